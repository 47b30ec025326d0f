//! The city map: a page for each district, where the player's own buildings stand on their plots.
//! Every level is open from the start, so being stuck on one blocks nothing.

use crate::{
    action::Action,
    app::Services,
    library::{Library, Shelf},
    text,
    ui::{GAP, Layout, Style, TARGET, Ui},
};
use glam::Vec2;
use paint::{
    Align, Plot, Rect,
    colour::{CREAM, INK},
};
use saves::{LevelId, Record};
use sim::level::{District, Kind, Level};

const PLOTS: usize = 8;

pub(super) fn icon(kind: Kind) -> &'static str {
    match kind {
        Kind::Tower => "buildings",
        Kind::Bridge => "bridge",
        Kind::Skyspan => "crane-tower",
    }
}

/// Each page's district, or `None` for free play, and its levels.
fn pages(library: &Library) -> Vec<(Option<District>, Vec<usize>)> {
    let mut pages: Vec<(_, Vec<_>)> = Vec::new();
    for (index, entry) in library.entries().iter().enumerate() {
        let district = (entry.shelf == Shelf::Campaign).then(|| library.form(entry).level.district);
        match pages.last_mut() {
            Some((last, levels)) if *last == district && levels.len() < PLOTS => levels.push(index),
            _ => pages.push((district, vec![index])),
        }
    }
    pages
}

pub fn page_of(id: &LevelId, library: &Library) -> usize {
    let pages = pages(library);
    let has = |levels: &[usize]| levels.iter().any(|&index| library.entries()[index].id == *id);
    pages.iter().position(|(_, levels)| has(levels)).unwrap_or(pages.len() - 1)
}

pub fn paint(ui: &mut Ui, page: usize, library: &Library, services: &Services) {
    let pages = pages(library);
    let page = page.min(pages.len() - 1);
    let (district, levels) = &pages[page];
    ui.begin();

    let mut room = ui.metrics.safe;
    let mut top = room.take_top(TARGET);
    let tools = district.is_none().then(|| room.take_bottom(TARGET));
    let (columns, rows) = if ui.metrics.narrow() { (2, 4) } else { (4, 2) };
    let grid = Rect::centred(
        room.centre(),
        room.size().min(Vec2::new(columns as f32 * 290.0, rows as f32 * 270.0)),
    );
    let gap = (grid.size().min_element() * 0.07 - 8.0).clamp(10.0, 44.0);
    let plots: Vec<_> = (0..levels.len())
        .map(|index| {
            // The road runs back along every second row.
            let (row, column) = (index / columns, index % columns);
            let column = if row % 2 == 0 { column } else { columns - 1 - column };
            let plot = grid.cell(columns, rows, row * columns + column, gap);
            // A page with a short single row has it in the middle.
            let spare = columns.saturating_sub(levels.len()) as f32 * (plot.size().x + gap);
            Rect::centred(plot.centre() + Vec2::X * spare / 2.0, plot.size())
        })
        .collect();
    let record = |&index: &usize| services.saves.record(&library.entries()[index].id);
    let form = |index: usize| library.form(&library.entries()[index]);
    let built = |&index: &usize| {
        let bests = services.saves.bests(form(index));
        (bests.run.map(|run| run.play.play().design), bests.floors)
    };
    let built: Vec<_> = levels.iter().map(built).collect();
    let sites = levels.iter().zip(&plots).zip(&built).map(|((&index, &rect), (design, floors))| {
        Plot { rect, level: &form(index).level, design: design.as_ref(), floors: *floors }
    });
    let sites: Vec<_> = sites.collect();
    paint::city(ui.canvas, ui.metrics.screen, *district, &sites, ui.seconds);

    ui.icon_button(top.take_left(TARGET), "house", Some(Action::Back), Style::Card);
    if !ui.metrics.narrow() {
        ui.icon_button(top.take_right(TARGET), "gear", Some(Action::Settings), Style::Card);
    }
    let mut pager = top.at_most(380.0);
    ui.icon_button(
        pager.take_left(TARGET),
        "caret-left",
        (page > 0).then_some(Action::Previous),
        Style::Card,
    );
    let next = (page + 1 < pages.len()).then_some(Action::Next);
    ui.icon_button(pager.take_right(TARGET), "caret-right", next, Style::Card);
    let stars: u32 = levels.iter().map(|index| u32::from(record(index).stars())).sum();
    let heading = text::page(page, pages.len(), district.map(|_| (stars, 3 * levels.len())));
    ui.plate(pager, CREAM);
    ui.figure(pager, &heading, district.map_or(text::FREE_PLAY, text::district), Align::Centre);

    let suggested = library.next_unwon(&services.saves, None);
    for (&index, &plot) in levels.iter().zip(&plots) {
        paint_sign(
            ui,
            plot,
            (index, district.is_some()),
            suggested.is_some_and(|entry| entry.id == form(index).id),
            &form(index).level,
            record(&index),
        );
    }
    if let Some(row) = tools.map(|row| row.at_most(400.0)) {
        let count = 1 + usize::from(services.platform.has_file_picker());
        ui.button(
            row.cell(count, 1, 0, GAP).at_most(200.0),
            "clipboard-text",
            text::OPEN_CODE,
            Action::Paste,
            Style::Card,
        );
        if count > 1 {
            ui.button(
                row.cell(count, 1, 1, GAP),
                "folder-open",
                text::OPEN_LEVEL,
                Action::OpenFile,
                Style::Card,
            );
        }
    }
}

/// The level's name and stars, on a sign at the foot of its plot. The whole plot is the button.
fn paint_sign(
    ui: &mut Ui,
    plot: Rect,
    (index, numbered): (usize, bool),
    suggested: bool,
    level: &Level,
    record: &Record,
) {
    let size = if plot.size().y > 170.0 { 17.0 } else { 13.0 };
    let name = if numbered { text::numbered(index + 1, &level.name) } else { level.name.clone() };
    let width = (ui.canvas.text_width(&name, size) + size * 3.2).min(plot.size().x);
    let foot = Vec2::new(plot.centre().x, plot.max.y - size);
    let pulse = if suggested { 1.5 * (ui.seconds * 4.0).sin() as f32 } else { 0.0 };
    let sign = Rect::centred(foot, Vec2::new(width, size * 2.0));
    let style = if suggested { Style::Primary } else { Style::Card };
    let (_, ink) =
        ui.face_within(plot, sign.inset(pulse.min(0.0)), Some(Action::Level(index)), style);
    let mut inside = sign.inset(size / 2.0);
    let badge = inside.take_left(size * 1.1).centre();
    inside.min.x -= GAP / 2.0;
    ui.canvas.icon(if suggested { "play" } else { icon(level.kind()) }, badge, size * 1.1, ink);
    ui.label(&name, inside, size, Align::Centre, ink);
    if record.won() {
        let row = Rect::centred(foot + Vec2::Y * size * 1.25, Vec2::new(4.2, 1.35) * size);
        ui.canvas.round_rect(row, row.size().y / 2.0, INK);
        ui.stars(row.centre(), size, [0, 1, 2].map(|star| record.stars() > star));
    }
}
