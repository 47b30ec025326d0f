//! Small pictures for buttons: a beam of one material, and a design on its site.

use crate::{
    Camera, Canvas, Moment, Rect,
    colour::{AMBER, INK},
    mesh::{FillRule, Mesh},
    palette,
    pen::{Pen, around, union},
    things::{beam, member::Member},
};
use glam::{Affine2, DVec2, Vec2};
use sim::{beam::Beam, design::Design, geometry::Area, level::Level, material::Material};

/// `rect` is in the canvas's current units.
pub fn beam_sample(canvas: &mut Canvas, rect: Rect, material: Material) {
    let (end, margin) = (DVec2::new(0.72, 0.2), 0.22);
    let margin = if material.is_fitting() { 0.5 } else { margin };
    let camera = Camera::fitting(around(Area::between(-end, end), margin), rect.size(), 0.7);
    let moment = Moment { camera, seconds: 0.0, blueprint: 0.0, reduced_motion: true };
    let outer = canvas.transform();
    canvas.set_transform(outer * Affine2::from_translation(rect.min));
    let sample = [match material {
        _ if material.is_fitting() => Member::new(DVec2::ZERO, DVec2::ZERO, material),
        _ => Member::new(-end, end, material),
    }];
    beam::structure(&mut Pen::new(canvas, &moment), sample.into_iter(), None);
    canvas.set_transform(outer);
}

/// A level's ground and anchors with a design on them, filling `rect`.
pub fn design_sample(canvas: &mut Canvas, rect: Rect, level: &Level, design: &Design) {
    let beams = design.beams().iter().chain(level.prebuilt());
    let joints = level.anchors().iter().copied().chain(beams.flat_map(Beam::ends));
    let subject = union(joints.map(|joint| Area::between(joint.metres(), joint.metres())));
    let subject = subject.map_or(level.frame, |it| around(it, 1.2));
    site_sample(canvas, rect, Camera::fitting(subject, rect.size(), 1.0), level, design);
}

/// The same through any camera, whose viewport is the size of `rect`.
pub fn site_sample(
    canvas: &mut Canvas,
    rect: Rect,
    camera: Camera,
    level: &Level,
    design: &Design,
) {
    let colours = palette(level.district);
    let beams = || design.beams().iter().chain(level.prebuilt());
    let anchors = || level.anchors().iter();
    let place = |at: DVec2| rect.min + camera.to_screen(at);

    canvas.gradient(rect, colours.sky[1], colours.sky[2]);
    if let Some(water) = level.water {
        let top = Vec2::new(rect.min.x, place(DVec2::Y * water).y);
        canvas.rect(Rect { min: top, max: rect.max }.intersection(rect), colours.water[0]);
    }
    for ground in &level.terrain {
        let outline = rect.clip(ground.outline.iter().copied().map(place).collect());
        let mesh = Mesh::fill(&[outline], FillRule::NonZero);
        canvas.mesh(&mesh, Affine2::IDENTITY, true, |_| colours.earth);
    }
    let gauge = (camera.pixels_per_metre as f32 / 7.0).sqrt().clamp(0.6, 1.2);
    beam::miniature(canvas, beams(), gauge, place);
    for anchor in anchors().map(|anchor| place(anchor.metres())) {
        canvas.circle(anchor, 2.8 * gauge, INK);
        canvas.circle(anchor, 1.9 * gauge, AMBER);
    }
}
