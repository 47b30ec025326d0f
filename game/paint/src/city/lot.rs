//! What stands on a lot: its tower, the ghost of one, or one that is landing.

use super::{
    frame::{Frame, Reach},
    layout::{cell_rect, tower_foot, tower_rect},
    look::Mark,
    plots,
    tower::{self, Setting},
};
use crate::{Canvas, colour::CREAM, miniature::stamp::Stamp};
use glam::Vec2;

/// How far a tower drops, and the seconds that it falls for and that its dust hangs.
const DROP: f32 = 70.0;
const FALL: f32 = 0.25;
const DUST: f32 = 0.7;

pub fn draw(canvas: &mut Canvas, frame: &Frame, lot: usize) {
    let (map, look) = (frame.city.map(), frame.look);
    let ghost = look.ghost.filter(|it| it.0 == lot).map(|it| it.1);
    let Some(building) = ghost.or(frame.city.building(lot)) else { return };
    let covered = tower_rect(map, lot, building.kind());
    if !frame.sees(covered.inset(-24.0)) {
        return;
    }
    frame.in_background(canvas, |canvas| plots::garden(canvas, frame, lot));

    let landing = look.landed.filter(|it| it.0 == lot && ghost.is_none()).map(|it| it.1 as f32);
    let (lift, opacity) = match (ghost, landing) {
        (Some(_), _) => (7.0 + 2.0 * frame.clock.sway(2.6, 0.0), 0.9),
        (_, Some(seconds)) if look.reduced_motion => (0.0, seconds / FALL),
        (_, Some(seconds)) if seconds < FALL => {
            (DROP * (1.0 - (seconds / FALL).max(0.0).powi(2)), 3.0 * seconds / FALL)
        }
        _ => (0.0, if hides_free_lot(frame, lot, covered.min.y) { 0.5 } else { 1.0 }),
    };
    let foot = tower_foot(map, lot);
    let setting = Setting {
        detail: frame.detail,
        outline: frame.outline,
        night: frame.night,
        is_deserted: ghost.is_none() && frame.reach(map.lots()[lot].way) == Reach::CutOff,
        seed: lot,
    };
    frame.in_foreground(canvas, ghost.is_some() || frame.marks[lot].is_some(), |canvas| {
        canvas.faded(opacity, |canvas| {
            let mut stamp = Stamp { canvas, foot: foot - Vec2::Y * lift, scale: 1.0 };
            tower::draw(&mut stamp, building, setting);
        });
    });
    let age = landing.filter(|_| !look.reduced_motion).map(|seconds| (seconds - FALL) / DUST);
    if let Some(age) = age.filter(|age| (0.0..1.0).contains(age)) {
        dust(canvas, foot, covered.size().x / 2.0, age);
    }
}

/// Whether a tower that reaches up to `top` covers much of a lot that the player is offered.
fn hides_free_lot(frame: &Frame, lot: usize, top: f32) -> bool {
    let lots = frame.city.map().lots();
    let behind = lots[lot].cell.moved(0, -1);
    let is_offered = |&it: &usize| lots[it].cell == behind && frame.marks[it] == Some(Mark::Free);
    top < cell_rect(behind).max.y - 20.0 && lots[lot].neighbours.iter().any(is_offered)
}

/// `age` runs from 0 to 1.
fn dust(canvas: &mut Canvas, foot: Vec2, half: f32, age: f32) {
    let spread = 1.0 - (1.0 - age).powi(3);
    for puff in -4..=4 {
        let side = puff as f32 / 4.0;
        let out = Vec2::new(side * (half + 16.0 * spread), (4.0 - 9.0 * side * side) * spread);
        let radius = (4.0 + 3.0 * side.abs() + (puff & 1) as f32) * (0.6 + 0.7 * spread);
        canvas.circle(foot + out, radius * (1.0 - age.powi(3)), CREAM.alpha(0.9 - 0.5 * age));
    }
}
