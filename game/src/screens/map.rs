//! The campaign's map: a page for each district, where the player's own buildings stand on their plots.
//! Every level is open from the start, so being stuck on one blocks nothing.

use super::{Context, GameCommand, Presentation, Request, Requests, Route, Screen, plots};
use crate::{
    library::{Entry, Library, Shelf},
    sound::Effect,
    t,
    ui::{style::*, *},
    words::Words,
};
use glam::Vec2;
use paint::{Align, Canvas, colour::CREAM};
use saves::LevelId;
use serde_json::Value;
use sim::level::District;

const PLOTS: usize = 8;
/// The largest plot, and the least height of one whose sign has large letters.
const LARGEST_PLOT: (f32, f32) = (290.0, 270.0);
const ROOMY_PLOT: f32 = 170.0;

pub struct Map {
    page: usize,
}

#[derive(Clone, Copy)]
struct Turn(usize);

struct Page {
    /// `None` for free play.
    district: Option<District>,
    /// Places in the library.
    levels: Vec<usize>,
}

fn pages(library: &Library) -> Vec<Page> {
    let mut pages: Vec<Page> = Vec::new();
    for (index, entry) in library.entries().iter().enumerate() {
        let district = (entry.shelf == Shelf::Campaign).then(|| library.form(entry).level.district);
        match pages.last_mut() {
            Some(last) if last.district == district && last.levels.len() < PLOTS => {
                last.levels.push(index)
            }
            _ => pages.push(Page { district, levels: vec![index] }),
        }
    }
    pages
}

fn plot_id(index: usize) -> String {
    format!("level({index})")
}

impl Map {
    /// Open at a level's page. One that has been deleted was on the last.
    pub fn at(level: Option<&LevelId>, library: &Library) -> Self {
        let pages = pages(library);
        let has = |page: &Page| {
            page.levels
                .iter()
                .any(|&index| level.is_none_or(|id| library.entries()[index].id == *id))
        };
        Self { page: pages.iter().position(has).unwrap_or(pages.len() - 1) }
    }

    /// The page that shows, its place, and how many there are.
    fn page(&self, library: &Library) -> (Page, usize, usize) {
        let mut pages = pages(library);
        let (count, index) = (pages.len(), self.page.min(pages.len() - 1));
        (pages.swap_remove(index), index, count)
    }
}

impl Screen for Map {
    fn widgets(&self, ctx: &Context) -> Widget {
        let (page, index, count) = self.page(ctx.library);
        let earned: u8 = page
            .levels
            .iter()
            .map(|&level| ctx.saves.record(&ctx.library.entries()[level].id).stars())
            .sum();
        let (heading, name) = match page.district {
            Some(district) => (
                t!(
                    "map-page-with-stars",
                    page = index + 1,
                    pages = count,
                    earned = earned,
                    all = 3 * page.levels.len()
                ),
                match pages(ctx.library)[..index].iter().any(|it| it.district == page.district) {
                    true => t!("map-second-page", district = district.words()),
                    false => district.words(),
                },
            ),
            None => (t!("map-page", page = index + 1, pages = count), t!("free-play")),
        };
        let pager = row![
            icon_button("previous", "caret-left", t!("previous"))
                .on_if(index > 0, Turn(index.saturating_sub(1))),
            figure(heading, name, Align::Centre).plate(CREAM).grow(),
            icon_button("next", "caret-right", t!("next"))
                .on_if(index + 1 < count, Turn(index + 1)),
        ];
        let top = row![
            icon_button("back", "house", t!("back")).on(GameCommand::Back),
            row![pager.width_up_to(380.0)].centre_along().grow(),
            (!ctx.metrics.narrow())
                .then(|| icon_button("settings", "gear", t!("settings")).on(Route::Settings)),
        ];
        col![
            top.rigid(),
            row![grid_of_plots(&page, ctx)].centre().grow(),
            // For the stars that hang under the last row.
            page.district.map(|_| row![].height(GAP)),
            page.district.is_none().then(|| free_play_tools(ctx))
        ]
        .solid()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["screen"] = "map".into();
    }

    fn presentation(&self) -> Presentation {
        Presentation::Page
    }

    fn act(&mut self, action: &Action, _: &mut Context) -> Option<Requests> {
        Turn(self.page) = *action.get()?;
        Some(vec![Effect::Tap.into()])
    }

    fn gesture(&mut self, gesture: Gesture, ctx: &mut Context) -> Requests {
        let (Gesture::Swipe(way), (_, index, count)) = (gesture, self.page(ctx.library)) else {
            return Vec::new();
        };
        let page = index.checked_add_signed((-way).into()).filter(|&page| page < count);
        Vec::from_iter(page.map(|page| Request::act(Turn(page))))
    }

    fn back(&mut self, _: &mut Context) -> Requests {
        vec![Request::act(Route::Title)]
    }

    fn paint_under(&self, canvas: &mut Canvas, layout: &Layout, ctx: &Context) {
        let (page, ..) = self.page(ctx.library);
        let form =
            |&index: &usize| (plot_id(index), ctx.library.form(&ctx.library.entries()[index]));
        plots::paint(canvas, page.district, page.levels.iter().map(form), layout, ctx);
    }
}

fn grid_of_plots(page: &Page, ctx: &Context) -> Widget {
    let (columns, rows) = if ctx.metrics.narrow() { (2, 4) } else { (4, 2) };
    let largest = Vec2::new(columns as f32 * LARGEST_PLOT.0, rows as f32 * LARGEST_PLOT.1);
    let size = (ctx.metrics.safe.size() - Vec2::Y * TARGET).min(largest);
    // The road runs between the plots, and is wider on a larger map.
    let gap = (size.min_element() * 0.07 - 8.0).clamp(10.0, 44.0);
    let letters = if size.y / rows as f32 - gap > ROOMY_PLOT { 17.0 } else { 13.0 };
    let suggested = ctx.library.next_unwon(ctx.saves, None).map(|entry| &entry.id);
    let rows = (0..rows).map(|row| {
        let cell = |column: usize| {
            // The road runs back along every second row.
            let level = page
                .levels
                .get(row * columns + if row % 2 == 0 { column } else { columns - 1 - column });
            level.map_or_else(space, |&index| {
                let entry = &ctx.library.entries()[index];
                plot(index, entry, suggested == Some(&entry.id), letters, ctx)
            })
        };
        // A page with one short row has it in the middle.
        let spare = columns.saturating_sub(page.levels.len());
        row![(0..columns).map(|column| cell((column + columns - spare / 2) % columns))]
            .gap(gap)
            .grow()
    });
    col![rows].gap(gap).width_up_to(largest.x).height_up_to(largest.y)
}

fn plot(index: usize, entry: &Entry, suggested: bool, letters: f32, ctx: &Context) -> Widget {
    let form = ctx.library.form(entry);
    let name = match entry.shelf {
        Shelf::Campaign => t!("numbered-level", number = index + 1, name = &form.level.name),
        _ => form.level.name.clone(),
    };
    plots::button(plot_id(index), name, form, suggested, letters, ctx)
}

fn free_play_tools(ctx: &Context) -> Widget {
    let tool = |id: &str, name, label| match ctx.metrics.narrow() {
        true => tile(id, name, label).width_up_to(120.0).height(TILE),
        false => button(id, Some(name), label).width_up_to(190.0),
    };
    row![
        tool("paste", "clipboard-text", t!("paste-code")).on(GameCommand::Paste),
        ctx.device
            .has_file_picker
            .then(|| tool("openfile", "folder-open", t!("open-level")).on(GameCommand::PickFile)),
        ctx.library
            .on(Shelf::Custom)
            .next()
            .map(|_| tool("mylevels", "users", t!("my-levels")).on(Route::MyLevels)),
    ]
    .centre_along()
    .rigid()
}
