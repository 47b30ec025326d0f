//! The test bench: hold, step, speed, the timeline and the inspector.

use super::{BAR, Purpose, Session, Trial};
use crate::{
    action::{Command, Slider},
    play::SPEEDS,
    text,
    ui::{GREEN, Layout, MUTED, Style, TARGET, Ui},
};
use glam::Vec2;
use paint::{
    Align, Rect,
    colour::{COMPRESSION, CREAM, INK, TENSION, WHITE},
};
use sim::{bridge::BeamView, run::Ending};

pub(super) fn paint(session: &Session, trial: &Trial, ui: &mut Ui, area: &mut Rect) {
    if let Some(beam) = session.inspected() {
        paint_inspector(session, &beam, trial.inspected == Some(beam.index), ui, *area);
    }
    let mut bar = area.take_bottom(BAR);
    // The timeline has a row of its own on a narrow screen.
    let own_row = ui.metrics.narrow().then(|| area.take_bottom(BAR - 6.0));
    let mut row = own_row.unwrap_or(bar);
    let stop = row.take_right(row.size().y);
    match (trial.purpose, trial.run().verdict()) {
        (Purpose::Replay, _) => ui.tile(
            stop,
            "pencil-simple",
            text::YOUR_TURN,
            Some(Command::Stop.into()),
            Style::Primary,
        ),
        (_, Some(_)) => {
            ui.tile(stop, "pencil-simple", text::EDIT, Some(Command::Stop.into()), Style::Primary)
        }
        (_, None) => ui.icon_button(stop, "stop", Some(Command::Stop.into()), Style::Danger),
    }
    bar = if own_row.is_some() { bar.at_most(5.0 * 68.0) } else { row.at_most(720.0) };
    ui.card(bar);
    let mut inside = bar.inset(5.0);
    let buttons = if own_row.is_some() { inside } else { inside.take_left(5.0 * 66.0) };
    if own_row.is_some() {
        ui.card(row);
        inside = row.inset(4.0);
    }
    paint_buttons(session, trial, ui, buttons);
    paint_timeline(trial, ui, inside);

    let onward = match (trial.purpose, trial.run().verdict().filter(|_| trial.outcome.is_some())) {
        (Purpose::LoadTest, Some(verdict)) if verdict.won() => {
            Some(("crane-tower", text::BUILD, Command::Start, Style::Go))
        }
        (Purpose::LoadTest, _) | (_, None) => None,
        _ => Some(("trophy", text::RESULTS, Command::Results, Style::Card)),
    };
    if let Some((icon, label, command, style)) = onward {
        let above_stop = { *area }.take_bottom(stop.size().y).take_right(stop.size().x);
        ui.tile(above_stop, icon, label, Some(command.into()), style);
        if ui.metrics.narrow() {
            area.take_bottom(stop.size().y);
        }
    }
    let top = Vec2::new(area.centre().x, area.max.y - TARGET + 8.0);
    match trial.run().verdict().map(|verdict| (verdict.ending, verdict)) {
        Some((Ending::Lost(cause), _)) => {
            let words = text::post_mortem(cause, trial.first_break);
            ui.bubble(
                &words,
                top - Vec2::Y * if ui.metrics.narrow() { 20.0 } else { 0.0 },
                TENSION,
                WHITE,
            );
        }
        Some((Ending::Won, verdict)) if trial.purpose == Purpose::LoadTest => {
            ui.bubble(&text::load_test_held(verdict.peak_load, verdict.broken), top, GREEN, WHITE);
        }
        _ => {
            let card = Rect::new(area.min.x, area.max.y - 42.0, 150.0, 42.0);
            ui.plate(card, CREAM);
            trial
                .run()
                .bridge()
                .into_iter()
                .for_each(|bridge| super::stacking::load_gauge(ui, card, bridge));
        }
    }
}

fn paint_buttons(session: &Session, trial: &Trial, ui: &mut Ui, row: Rect) {
    let cell = |index| row.cell(5, 1, index, 0.0);
    let (icon, label) =
        if trial.playback.paused() { ("play", text::PLAY) } else { ("pause", text::HOLD) };
    ui.tile(cell(0), icon, label, Some(Command::Hold.into()), Style::Bare);
    ui.tile(cell(1), "skip-forward", text::STEP, Some(Command::Step.into()), Style::Bare);
    let (room, ink) = ui.captioned(cell(2), text::SPEED, Some(Command::Speed.into()), Style::Bare);
    ui.label(&text::speed(SPEEDS[session.bench.speed]), room, 17.0, Align::Centre, ink);
    let catching = Style::Bare.chosen_if(session.bench.pause_on_break);
    ui.tile(cell(3), "lightning", text::CATCH, Some(Command::PauseOnBreak.into()), catching);
    let inspecting = Style::Bare.chosen_if(session.bench.inspector);
    ui.tile(cell(4), "gauge", text::INSPECT, Some(Command::Inspector.into()), inspecting);
}

fn paint_timeline(trial: &Trial, ui: &mut Ui, rect: Rect) {
    let share = |tick: u32| (tick as f32 / trial.playback.furthest().max(1) as f32).min(1.0);
    let rail = ui.slider(rect, Slider::Timeline, share(trial.run().tick()));
    let mut last = f32::MIN;
    for &tick in trial.playback.break_ticks() {
        let x = rail.min.x + rail.size().x * share(tick);
        if x - last >= 3.0 {
            last = x;
            ui.canvas.rect(Rect::new(x - 1.0, rail.min.y - 15.0, 2.0, 7.0), TENSION);
        }
    }
}

/// A beam that the player has picked gets a card beside it. The hardest-working beam changes from
/// moment to moment, so its card stays in the corner of `area`.
fn paint_inspector(session: &Session, beam: &BeamView, picked: bool, ui: &mut Ui, area: Rect) {
    let size = Vec2::new(206.0, 70.0);
    let spot = session.view.to_screen(beam.a.midpoint(beam.b));
    let beside = (spot - Vec2::new(size.x / 2.0, size.y + 22.0)).min(area.max - size).max(area.min);
    let min = if picked { beside } else { area.min };
    let card = Rect { min, max: min + size };
    ui.plate(card, CREAM);
    if picked && spot.y > card.max.y {
        let foot = Vec2::new(spot.x.clamp(card.min.x + 24.0, card.max.x - 24.0), card.max.y - 1.0);
        let tip = foot + (spot - foot).clamp_length_max(16.0);
        ui.canvas.convex(&[foot - Vec2::X * 9.0, foot + Vec2::X * 9.0, tip], CREAM);
    }
    let tint = if beam.force < 0.0 { COMPRESSION } else { TENSION };
    let lines = text::inspection(beam).into_iter().zip([(15.0, INK), (15.0, tint), (12.0, MUTED)]);
    for (index, (line, (size, colour))) in lines.enumerate() {
        let row = card.inset(6.0).cell(1, 3, index, 0.0).at_most(card.size().x - 24.0);
        ui.label(&line, row, size, Align::Left, colour);
    }
}
