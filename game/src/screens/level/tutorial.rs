//! The tutorials' banner and hand. Each phase works its lesson out from the state of the level, so
//! that it keeps up with whatever the player does.

use super::{phase::Pointing, state::LevelCommand};
use crate::{
    t,
    ui::{style::*, *},
};
use glam::Vec2;
use paint::{
    Canvas, Rect,
    colour::{AMBER, WHITE},
};

const HAND: f32 = 56.0;
/// Seconds that the hand takes to show one drag.
const DRAG_SECONDS: f64 = 1.7;

pub fn banner(lesson: String) -> Widget {
    let words = row![text(lesson, LABEL).grow()].centre().pad_sides(GAP, 0.0).plate(AMBER).grow();
    let skip = button("skiptutorial", None, t!("skip")).on(LevelCommand::SkipTutorial).width(72.0);
    row![row![words, skip].width_up_to(440.0)].centre_along()
}

pub fn paint_hand(canvas: &mut Canvas, pointing: Pointing, seconds: f64) {
    let phase = (seconds / DRAG_SECONDS).fract() as f32;
    let (tip, pressing) = match pointing {
        Pointing::Tap(at) => (at, (phase * 2.0).fract() < 0.5),
        Pointing::Drag(from, to) => {
            let along = ((phase - 0.15) / 0.6).clamp(0.0, 1.0);
            (from.lerp(to, along * along * (3.0 - 2.0 * along)), phase < 0.85)
        }
    };
    if pressing {
        canvas.ring(tip, 13.0, 3.0, WHITE);
    }
    let corner = tip + Vec2::new(-HAND * 0.38, if pressing { 0.0 } else { 5.0 });
    canvas.fit_picture("ui/hand", Rect::new(corner.x, corner.y, HAND, HAND));
}
