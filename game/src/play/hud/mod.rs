//! The controls and read-outs over a level.

mod bench;
mod menus;
mod results;
mod stacking;
mod toolbar;

pub(super) use results::ring_stars;

use super::{Overlay, Purpose, Session, Trial, tutorial};
use crate::{
    action::Command,
    app::Services,
    library::Library,
    text,
    ui::{GAP, GREEN, Layout, MUTED, Metrics, Style, TARGET, Ui},
};
use paint::{
    Align, Rect,
    colour::{AMBER, CREAM, INK, TENSION},
};

/// The height of the bar along the bottom.
const BAR: f32 = 62.0;

/// The part of the screen that the HUD leaves clear for the camera's subject.
pub(super) fn room(metrics: Metrics, trial: Option<&Trial>, results: bool) -> Rect {
    let mut room = metrics.safe;
    if results {
        results::place(&mut room, metrics);
    } else if trial.is_some_and(|trial| !trial.on_bench()) {
        room.min.y += if metrics.narrow() { TARGET + GAP } else { GAP };
        room.max.y -= if metrics.narrow() { BAR } else { 0.0 };
    } else {
        let rows = if metrics.narrow() { 2.0 } else { 1.0 };
        room.min.y += rows * TARGET;
        room.max.y -= rows * BAR;
    }
    room
}

/// Where a Skyspan's bridge is shown while the camera is up the tower: above the gauges.
pub(super) fn bridge_window(metrics: Metrics) -> Rect {
    let mut room = metrics.safe.inset(4.0);
    room.take_bottom(stacking::GAUGES + 2.0);
    let width =
        if metrics.narrow() { room.size().x - stacking::SIDE - GAP } else { room.size().x * 0.3 };
    room.take_bottom((width * 0.48).min(170.0)).take_left(width.min(380.0))
}

pub(super) fn paint(session: &Session, ui: &mut Ui, library: &Library, services: &Services) {
    let mut area = ui.metrics.safe;
    let age = services.clock - session.overlay_since;
    if let (Overlay::Results, Some(trial)) = (session.overlay, &session.trial) {
        return results::paint(session, trial, ui, age, library, services);
    }
    let mut top = area.take_top(TARGET);
    ui.icon_button(top.take_left(TARGET), "pause", Some(Command::Pause.into()), Style::Card);
    match (&session.trial, &session.drafting) {
        (Some(trial), _) if !trial.on_bench() => {
            if !ui.metrics.narrow() {
                name_card(session, ui, top.take_left((top.size().x * 0.26).min(220.0)), library);
            }
            stacking::paint(session, trial, ui, top, &mut area);
        }
        (trial, board) => {
            let cost = trial.as_ref().map_or_else(
                || board.as_ref().map_or(0, |board| board.design().cost()),
                |trial| trial.run().cost(),
            );
            bridge_heading(session, ui, top, &mut area, cost, library, services);
            match (trial, board) {
                (Some(trial), _) => bench::paint(session, trial, ui, &mut area),
                (None, Some(board)) => toolbar::paint(session, board, ui, &mut area, services),
                (None, None) => {}
            }
        }
    }
    match (session.overlay, &session.drafting) {
        _ if ui.covered => {}
        (Overlay::Pause, _) => {
            menus::pause(session, services.saves.record(&session.form.id), ui, age)
        }
        (Overlay::Tools, Some(board)) => menus::tools(board, ui, age),
        (Overlay::Designs, _) => menus::designs(session, ui, age),
        (Overlay::Question(question), _) => menus::question(question, session, ui, age),
        (Overlay::ConfirmReset, _) => menus::confirm_reset(ui, age),
        _ if session.tutoring => tutorial::paint(session, ui, area),
        _ => {}
    }
}

fn name_card(session: &Session, ui: &mut Ui, rect: Rect, library: &Library) {
    let level = &session.level;
    let heading = match library.number(&session.form.id) {
        _ if session.trial.as_ref().is_some_and(|trial| trial.purpose == Purpose::Replay) => {
            text::REPLAY.to_owned()
        }
        Some(number) => text::place(level.district, number),
        None => text::FREE_PLAY.to_uppercase(),
    };
    ui.plate(rect, CREAM);
    ui.figure(rect, &heading, &level.name, Align::Left);
}

/// The level's name, the budget and the stars.
fn bridge_heading(
    session: &Session,
    ui: &mut Ui,
    mut top: Rect,
    area: &mut Rect,
    cost: u32,
    library: &Library,
    services: &Services,
) {
    let stars = top.take_right(if ui.metrics.narrow() { 92.0 } else { 116.0 });
    ui.face(stars, Some(Command::Goals.into()), Style::Card);
    ui.stars(stars.centre(), stars.size().x / 4.6, services.saves.record(&session.form.id).goals);

    let purse = if ui.metrics.narrow() {
        name_card(session, ui, top, library);
        area.take_top(TARGET).at_most(260.0)
    } else {
        name_card(session, ui, top.take_left((top.size().x * 0.45).min(220.0)), library);
        let width = top.size().x.min(270.0);
        let left = (area.centre().x - width / 2.0).min(top.max.x - width).max(top.min.x);
        Rect::new(left, top.min.y, width, TARGET)
    };
    ui.plate(purse, CREAM);
    let Some(budget) = session.level.bridge.as_ref().and_then(|site| site.budget) else {
        return ui.figure(purse, text::NO_BUDGET, &text::money(cost), Align::Centre);
    };
    let share = cost as f32 / budget.max(1) as f32;
    let figures = Rect::new(purse.min.x + 12.0, purse.min.y + 6.0, purse.size().x - 24.0, 22.0);
    ui.label(
        &text::money(cost),
        figures,
        18.0,
        Align::Left,
        if share > 1.0 { TENSION } else { INK },
    );
    ui.label(&text::of_budget(budget), figures, 13.0, Align::Right, MUTED);
    let meter = Rect::new(figures.min.x, purse.max.y - 16.0, figures.size().x, 8.0);
    ui.meter(meter, share, if share > 1.0 { TENSION } else { GREEN });
}

/// Green while there is room, amber as it runs out, red at the limit.
fn alarm(share: f32) -> paint::Rgba {
    match share {
        ..0.55 => GREEN,
        ..0.8 => AMBER,
        _ => TENSION,
    }
}
