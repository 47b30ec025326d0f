//! The city map: a page for each district, where the player's own buildings stand on their plots.
//! Every level is open from the start, so being stuck on one blocks nothing.

use crate::{
    action::Action,
    app::Services,
    library::{Library, Shelf},
    text,
    ui::{GAP, Layout, MUTED, Style, TARGET, Ui},
};
use glam::Vec2;
use paint::{
    Align, Rect, Rgba,
    colour::{AMBER, CREAM, INK, WHITE},
};
use sim::level::{District, Kind};

const PLOTS: usize = 8;

/// A district's ground, its water and what grows there, seen from above.
fn land(district: Option<District>) -> (Rgba, Rgba, [&'static str; 3]) {
    let (ground, water, growth) = match district {
        Some(District::Harbour) => (0x9bd48a, 0x4db3dc, ["tree_round", "lighthouse", "bush"]),
        Some(District::OldTown) => (0xe3b98a, 0x5f9fc9, ["tree_poplar", "townhouse_a", "fountain"]),
        Some(District::Canyon) => (0xeaa867, 0x48b8b0, ["cactus", "mesa_rock", "rock"]),
        Some(District::Highlands) => (0xdce9f2, 0x6fa9d6, ["pine_snow", "chalet", "tree_pine"]),
        Some(District::Downtown) => (0x5c5690, 0x343a78, ["office_b", "lamp", "office_a"]),
        None => (0x8cc9a8, 0x4db3dc, ["tree_pine", "windmill", "tree_round"]),
    };
    (Rgba::hex(ground), Rgba::hex(water), growth)
}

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
        let district = (entry.shelf == Shelf::Campaign).then(|| library.level(index).district);
        match pages.last_mut() {
            Some((last, levels)) if *last == district && levels.len() < PLOTS => levels.push(index),
            _ => pages.push((district, vec![index])),
        }
    }
    pages
}

pub fn page_of(level: usize, library: &Library) -> usize {
    pages(library).iter().position(|(_, levels)| levels.contains(&level)).unwrap_or(0)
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
            grid.cell(columns, rows, row * columns + column, gap)
        })
        .collect();
    paint_land(ui, *district, &plots);

    ui.icon_button(top.take_left(TARGET), "house", Some(Action::Back), Style::Card);
    if !ui.metrics.narrow() {
        ui.icon_button(top.take_right(TARGET), "gear", Some(Action::Settings), Style::Card);
    }
    let mut pager = top.at_most(380.0);
    ui.icon_button(
        pager.take_left(TARGET),
        "caret-left",
        page.checked_sub(1).map(Action::Page),
        Style::Card,
    );
    let next = (page + 1 < pages.len()).then_some(Action::Page(page + 1));
    ui.icon_button(pager.take_right(TARGET), "caret-right", next, Style::Card);
    let record = |&index: &usize| services.saves.record(&library.entries()[index].key);
    let stars: u32 = levels.iter().filter_map(record).map(|record| u32::from(record.stars)).sum();
    let heading = text::page(page, pages.len(), district.map(|_| (stars, 3 * levels.len())));
    ui.plate(pager, CREAM);
    ui.figure(pager, &heading, district.map_or(text::FREE_PLAY, text::district), Align::Centre);

    let suggested = library.next_unwon(&services.saves, None);
    for (&index, &plot) in levels.iter().zip(&plots) {
        paint_plot(ui, plot, index, suggested == Some(index), library, services);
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

fn paint_land(ui: &mut Ui, district: Option<District>, plots: &[Rect]) {
    let (ground, water, growth) = land(district);
    let size = ui.metrics.screen.size();
    ui.canvas.rect(ui.metrics.screen, ground);
    let mut random = fastrand::Rng::with_seed(district.map_or(9, |district| district as u64));
    let bend = random.f32() * 6.0;
    let river = |along: f32| {
        let across = 0.25 + 0.5 * along + 0.12 * (along * 7.0 + bend).sin();
        size * if size.x > size.y { Vec2::new(along, across) } else { Vec2::new(across, along) }
    };
    let course: Vec<_> = (-1..=25).map(|step| river(step as f32 / 24.0)).collect();
    for (width, colour) in [(66.0, ground.mix(CREAM, 0.5)), (52.0, water)] {
        course.windows(2).for_each(|reach| ui.canvas.line(reach[0], reach[1], width, colour));
    }
    for (width, colour) in [(22.0, CREAM), (17.0, INK.mix(MUTED, 0.4))] {
        plots
            .windows(2)
            .for_each(|pair| ui.canvas.line(pair[0].centre(), pair[1].centre(), width, colour));
    }
    let cells = (size / 64.0).ceil().as_uvec2();
    for cell in 0..cells.x * cells.y {
        let at = (Vec2::new((cell % cells.x) as f32, (cell / cells.x) as f32)
            + Vec2::new(random.f32(), random.f32()) * 0.6)
            * 64.0;
        let (picture, shown) = (growth[[0, 0, 0, 2, 2, 1][random.usize(..6)]], random.f32() < 0.5);
        let on_road = plots
            .windows(2)
            .any(|pair| at.distance(pair[0].centre().midpoint(pair[1].centre())) < 50.0);
        let hidden = plots.iter().any(|plot| plot.inset(-6.0).contains(at));
        if shown && !on_road && !hidden && course.iter().all(|bank| bank.distance(at) > 56.0) {
            ui.canvas.fit_picture(
                &format!("scenery/{picture}"),
                Rect::centred(at, Vec2::new(34.0, 44.0)),
            );
        }
    }
}

fn paint_plot(
    ui: &mut Ui,
    plot: Rect,
    index: usize,
    suggested: bool,
    library: &Library,
    services: &Services,
) {
    let (level, entry) = (library.level(index), &library.entries()[index]);
    let record = services.saves.record(&entry.key);
    let (face, ink) = ui.face(
        plot,
        Some(Action::Level(index)),
        if suggested { Style::Primary } else { Style::Card },
    );
    let mut picture = face.inset(5.0);
    let roomy = plot.size().y > 170.0;
    let caption = picture.take_bottom(if roomy { 30.0 } else { 18.0 });
    picture.max.y += GAP - 2.0;
    ui.label(&level.name, caption.inset(2.0), if roomy { 18.0 } else { 13.0 }, Align::Centre, ink);

    let built = record.filter(|record| record.won || record.best_floors > 0);
    let design = built.and_then(|record| record.best_play.as_ref()).map(|play| &play.design);
    paint::miniature(
        ui.canvas,
        picture,
        level,
        design,
        built.map_or(0, |record| record.best_floors),
    );
    ui.begin();

    let badge = picture.min + 15.0;
    ui.canvas.circle(badge, 12.0, if level.kind() == Kind::Skyspan { AMBER } else { CREAM });
    ui.canvas.icon(icon(level.kind()), badge, 16.0, INK);
    let corner = Vec2::new(picture.max.x - 33.0, badge.y);
    match record {
        Some(record) if record.won => {
            ui.canvas.round_rect(
                Rect::centred(corner, Vec2::new(60.0, 22.0)),
                11.0,
                INK.alpha(0.85),
            );
            ui.stars(corner, 15.0, [0, 1, 2].map(|star| record.stars > star));
        }
        _ if suggested => {
            let pulse = 1.0 + 0.08 * (ui.seconds * 4.0).sin() as f32;
            ui.canvas.circle(picture.centre(), 20.0 * pulse, INK.alpha(0.85));
            ui.canvas.icon("play", picture.centre(), 20.0 * pulse, WHITE);
        }
        _ => {}
    }
}
