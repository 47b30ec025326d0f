//! The read-outs while a tower rises: residents, lives, combo, sway and the bridge's load.

use super::{Purpose, Session, Trial, alarm};
use crate::{
    action::Command,
    text,
    ui::{GAP, Layout, MUTED, Style, TARGET, Ui},
};
use glam::Vec2;
use paint::{
    Align, Rect,
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
};
use sim::{bridge::Bridge, tower::Tower};

/// Seconds that the word for a landing stays.
const CALLOUT_SECONDS: f64 = 1.1;
const GAUGE: f32 = 42.0;
/// The height of Skyspan's two gauges, and the width of the read-outs down the right side.
pub(super) const GAUGES: f32 = 2.0 * GAUGE + 6.0;
pub(super) const SIDE: f32 = 88.0;

pub(super) fn paint(session: &Session, trial: &Trial, ui: &mut Ui, mut top: Rect, area: &mut Rect) {
    let Some(tower) = trial.run().tower() else { return };
    paint_callout(session, trial, ui);
    let site = tower.site();

    if site.floors.is_some() {
        let hearts = top.take_right(site.lives as f32 * 25.0 + 14.0);
        ui.plate(hearts, CREAM);
        for life in 0..site.lives {
            let at = hearts.left_middle() + Vec2::X * (19.5 + 25.0 * life as f32);
            ui.canvas.icon(
                "heart",
                at,
                22.0,
                if life < tower.lives() { TENSION } else { MUTED.alpha(0.3) },
            );
        }
    } else if session.best_residents > 0 {
        let best = top.take_right(96.0);
        ui.plate(best, CREAM);
        ui.figure(best, text::BEST, &text::number(session.best_residents), Align::Centre);
    }
    let score = top.take_right(top.size().x.min(136.0));
    ui.plate(score, CREAM);
    let mut inside = score.inset(10.0);
    ui.canvas.icon("users", inside.take_left(24.0).centre(), 24.0, INK);
    ui.label(&text::number(tower.residents()), inside, 22.0, Align::Centre, INK);

    let rows = if trial.run().bridge().is_some() { 2 } else { 1 };
    let mut bottom = area.take_bottom(GAUGES - GAUGE * (2 - rows) as f32);
    let gauges = bottom.take_left(if ui.metrics.narrow() { 128.0 } else { 170.0 });
    ui.plate(gauges, CREAM);
    let row = |index| gauges.inset(3.0).cell(1, rows, index, 0.0);
    gauge(ui, row(0), text::SWAY, tower.sway() as f32);
    if let Some(bridge) = trial.run().bridge() {
        load_gauge(ui, row(1), bridge);
    }
    bottom.min.y = bottom.max.y - TARGET;
    let floors = bottom.take_right(SIDE);
    ui.plate(floors, CREAM);
    ui.figure(floors, text::FLOOR, &text::floors_of(tower.floors(), site.floors), Align::Centre);

    let mut side = Rect {
        min: Vec2::new(area.max.x - SIDE, area.min.y),
        max: Vec2::new(area.max.x, floors.min.y - GAP),
    };
    if trial.purpose == Purpose::Replay {
        ui.tile(
            side.take_bottom(56.0),
            "crane-tower",
            text::YOUR_TURN,
            Some(Command::Stop.into()),
            Style::Primary,
        );
    }
    paint_side(tower, ui, side);
}

/// Once a beam has gone, what the rest bear says little about the bridge.
pub(super) fn load_gauge(ui: &mut Ui, rect: Rect, bridge: &Bridge) {
    match bridge.broken() {
        0 => gauge(ui, rect, &text::bridge_load(bridge.load()), bridge.load() as f32),
        broken => gauge(ui, rect, &text::broken(broken), 1.0),
    }
}

/// A heading over a meter.
fn gauge(ui: &mut Ui, rect: Rect, heading: &str, share: f32) {
    let (left, width) = (rect.min.x + 10.0, rect.size().x - 20.0);
    ui.label(heading, Rect::new(left, rect.min.y + 6.0, width, 14.0), 11.0, Align::Left, MUTED);
    ui.meter(Rect::new(left, rect.max.y - 18.0, width, 10.0), share, alarm(share));
}

fn paint_side(tower: &Tower, ui: &mut Ui, mut side: Rect) {
    if tower.site().wind != 0.0 || tower.site().gusts != 0.0 {
        let card = side.take_bottom(34.0);
        ui.plate(card, CREAM);
        let mut inside = card.inset(7.0);
        ui.canvas.icon("wind", inside.take_left(18.0).centre(), 18.0, MUTED);
        let arrow = if tower.wind() < 0.0 { "arrow-left" } else { "arrow-right" };
        ui.canvas.icon(arrow, inside.take_right(16.0).centre(), 16.0, INK);
        ui.label(&format!("{:.0}", tower.wind().abs()), inside, 16.0, Align::Centre, INK);
    }
    if let Some((chain, left)) = tower.combo() {
        let card = side.take_bottom(GAUGE);
        ui.plate(card, INK);
        ui.label(
            &text::combo(chain, tower.combo_bonus()),
            Rect { max: card.max - Vec2::Y * 14.0, ..card }.inset(6.0),
            12.0,
            Align::Centre,
            AMBER,
        );
        ui.meter(
            Rect::new(card.min.x + 10.0, card.max.y - 16.0, card.size().x - 20.0, 8.0),
            left as f32,
            AMBER,
        );
    }
}

fn paint_callout(session: &Session, trial: &Trial, ui: &mut Ui) {
    let Some(callout) = trial.callout.as_ref().filter(|callout| callout.age < CALLOUT_SECONDS)
    else {
        return;
    };
    // It shows below the landing, where it hides nothing of the next floor's swing.
    let below = session.level.tower.as_ref().map_or(0.0, |site| site.floor_width) * 1.2;
    let at = session.view.to_screen(callout.at - glam::DVec2::Y * below)
        + Vec2::Y * 14.0 * (1.0 - ui.ease(callout.age, 0.4));
    ui.canvas.set_opacity(((CALLOUT_SECONDS - callout.age) / 0.3).min(1.0) as f32);
    let width = ui.canvas.text_width(&callout.words, 20.0) + 24.0;
    ui.canvas.round_rect(Rect::centred(at, Vec2::new(width, 32.0)), 16.0, INK.alpha(0.85));
    ui.canvas.text(&callout.words, at, 20.0, Align::Centre, WHITE);
    ui.canvas.set_opacity(1.0);
}
