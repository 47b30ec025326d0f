//! A short beam of one material, for a button.

use crate::{
    Camera, Canvas, Moment, Rect,
    pen::{Pen, around},
    things::beam::{self, Member},
};
use glam::{Affine2, DVec2};
use sim::{geometry::Area, material::Material};

/// `rect` is in the canvas's current units.
pub fn beam_sample(canvas: &mut Canvas, rect: Rect, material: Material) {
    let (end, margin) = (DVec2::new(0.72, 0.2), 0.22);
    let camera = Camera::fitting(around(Area::between(-end, end), margin), rect.size(), 0.7);
    let moment = Moment { camera, seconds: 0.0, blueprint: 0.0, reduced_motion: true };
    let outer = canvas.transform();
    canvas.set_transform(outer * Affine2::from_translation(rect.min));
    let sample = [Member::new(-end, end, material)];
    beam::structure(&mut Pen::new(canvas, &moment), sample.into_iter(), None);
    canvas.set_transform(outer);
}
