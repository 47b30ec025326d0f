//! What shows that a bridge is wanted.

use crate::{
    Canvas,
    colour::{INK, TENSION, WHITE},
};
use glam::Vec2;

/// A surveyor's line along a `path` from 0 to 1, whose dashes have moved on by `creep` of one.
pub fn dashes(canvas: &mut Canvas, count: f32, creep: f32, width: f32, path: impl Fn(f32) -> Vec2) {
    let count = count.max(1.0);
    for dash in -1..count as i32 {
        let start = dash as f32 + creep;
        let [a, b] = [start, start + 0.55].map(|end| path((end / count).clamp(0.0, 1.0)));
        canvas.bar(a, b, width, WHITE.alpha(0.9));
    }
}

pub fn barrier(canvas: &mut Canvas, foot: Vec2, unit: f32) {
    let place = |x: f32, up: f32| foot + Vec2::new(x, -up) * unit;
    for x in [-3.4, 3.4] {
        canvas.bar(place(x, -1.5), place(x, 5.0), 1.2 * unit, INK);
    }
    canvas.bar(place(-5.7, 5.6), place(5.7, 5.6), 4.6 * unit, INK);
    for (stripe, colour) in [TENSION, WHITE, TENSION, WHITE, TENSION].into_iter().enumerate() {
        let x = 2.0 * stripe as f32 - 5.0;
        canvas.bar(place(x, 5.6), place(x + 2.0, 5.6), 3.2 * unit, colour);
    }
}
