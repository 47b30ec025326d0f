//! Teaches by pointing at the next thing to do. Each step is worked out from the state of the
//! level, so the lesson keeps up with whatever the player does.

use super::{Purpose, Session, Trial};
use crate::{
    action::Command,
    text,
    ui::{GAP, Layout, Style, TARGET, Ui},
};
use glam::Vec2;
use paint::{
    Rect,
    colour::{AMBER, INK, WHITE},
};
use sim::design::{Drafting, Tool};

/// The levels that teach.
pub const TUTORIALS: [&str; 2] = ["first-span", "first-floors"];
const HAND: f32 = 56.0;
/// Seconds that the hand takes to show one drag.
const DRAG_SECONDS: f64 = 1.7;

enum Pointing {
    Nowhere,
    Tap(Vec2),
    Drag(Vec2, Vec2),
}

pub(super) fn paint(session: &Session, ui: &mut Ui, mut room: Rect) {
    let lesson = match (&session.trial, &session.drafting) {
        (Some(trial), _) => stacking(trial, ui, room),
        (None, Some(board)) => building(session, board, ui),
        (None, None) => None,
    };
    let Some((words, pointing)) = lesson else { return };
    // Beside the gauges, where there is room, it hides neither the foundation nor the crane.
    let row = if session.trial.is_some() && !ui.metrics.narrow() {
        let mut row = { ui.metrics.safe }.take_bottom(TARGET);
        row.take_left(170.0);
        row.take_right(88.0);
        row
    } else {
        room.take_top(TARGET)
    };
    let mut row = row.at_most(440.0);
    let skip = row.take_right(72.0);
    let (face, ink) = ui.face(skip, Some(Command::SkipTutorial.into()), Style::Card);
    ui.label(text::SKIP, face, 15.0, paint::Align::Centre, ink);
    ui.plate(row, AMBER);
    ui.label(words, row.inset(GAP), 17.0, paint::Align::Centre, INK);

    let phase = (ui.seconds / DRAG_SECONDS).fract() as f32;
    let (tip, pressing) = match pointing {
        Pointing::Nowhere => return,
        Pointing::Tap(at) => (at, (phase * 2.0).fract() < 0.5),
        Pointing::Drag(from, to) => {
            let along = ((phase - 0.15) / 0.6).clamp(0.0, 1.0);
            (from.lerp(to, along * along * (3.0 - 2.0 * along)), phase < 0.85)
        }
    };
    if pressing {
        ui.canvas.ring(tip, 13.0, 3.0, WHITE);
    }
    let lift = if pressing { 0.0 } else { 5.0 };
    let corner = tip + Vec2::new(-HAND * 0.38, lift);
    ui.canvas.fit_picture("ui/hand", Rect::new(corner.x, corner.y, HAND, HAND));
}

/// Whether the lesson still marks where a floor would land. The roof is placed without that.
pub(super) fn shows_aim(trial: &Trial) -> bool {
    trial.run().tower().is_some_and(|tower| Some(tower.floors() + 1) < tower.site().floors)
}

fn building(session: &Session, board: &Drafting, ui: &Ui) -> Option<(&'static str, Pointing)> {
    let button = |command: Command| {
        ui.controls.find(command.into()).map(|(_, rect)| Pointing::Tap(rect.centre()))
    };
    let built = board.design().beams();
    let anchors = &session.level.bridge.as_ref()?.anchors;
    let stands =
        |at| anchors.contains(&at) || built.iter().any(|beam| beam.a == at || beam.b == at);
    let missing = session.solution.beams().iter().filter(|beam| !built.contains(beam));
    let Some(next) =
        missing.filter(|beam| stands(beam.a) || stands(beam.b)).min_by_key(|beam| beam.material)
    else {
        return Some((text::LESSON_TEST, button(Command::Start)?));
    };
    let road = next.material.properties().carries_wheels;
    if board.material() != next.material || board.tool() != Tool::Build {
        let words = if road { text::LESSON_PICK_ROAD } else { text::LESSON_PICK_WOOD };
        return Some((words, button(Command::Material(next.material))?));
    }
    let ends = if stands(next.a) { [next.a, next.b] } else { [next.b, next.a] };
    let [from, to] = ends.map(|end| session.view.to_screen(end.metres()));
    let pointing =
        if session.hands.finger.is_some() { Pointing::Nowhere } else { Pointing::Drag(from, to) };
    Some((if road { text::LESSON_ROAD } else { text::LESSON_TRUSS }, pointing))
}

fn stacking(trial: &Trial, ui: &Ui, room: Rect) -> Option<(&'static str, Pointing)> {
    let tower = trial
        .run()
        .tower()
        .filter(|_| trial.purpose == Purpose::Attempt && trial.outcome.is_none())?;
    let spot =
        Vec2::new(room.centre().x + (room.size().x * 0.3).min(150.0), ui.metrics.screen.centre().y);
    let lined_up = tower.hanging(1.0).is_some() && tower.aim().abs() < 0.4;
    Some(match tower.floors() {
        0 => (text::LESSON_DROP, Pointing::Tap(spot)),
        1 => (text::LESSON_EARLY, if lined_up { Pointing::Tap(spot) } else { Pointing::Nowhere }),
        2 => (text::LESSON_PERFECT, Pointing::Nowhere),
        _ if shows_aim(trial) => (text::LESSON_SWAY, Pointing::Nowhere),
        _ => (text::LESSON_UNAIDED, Pointing::Nowhere),
    })
}
