//! Small drawings for the interface. Their rectangles are in the canvas's current units.

use crate::{
    Camera, Canvas, Moment, Rect,
    pen::{Pen, around, at, spot, union},
    things::{
        beam::{self, Member},
        floor::{Floors, Look},
    },
};
use glam::{Affine2, DVec2};
use sim::{design::Design, geometry::Area, level::Level, material::Material};

/// A taller tower is shown with this many floors, or it would be a sliver.
const MOST_FLOORS: u32 = 7;

/// The player's bridge, or tower of so many `floors`, or both, standing on the bottom of `rect`.
pub fn miniature(
    canvas: &mut Canvas,
    rect: Rect,
    level: &Level,
    design: Option<&Design>,
    floors: u32,
) {
    let prebuilt = level.bridge.iter().flat_map(|site| &site.prebuilt);
    let members: Vec<_> =
        prebuilt.chain(design.into_iter().flat_map(Design::beams)).map(Member::at_rest).collect();
    let shown = floors.min(MOST_FLOORS);
    let looks = level.tower.iter().flat_map(|site| {
        (0..shown).map(move |index| Look {
            index,
            pose: at(site.base + DVec2::Y * (f64::from(index) + 0.5) * site.floor_width),
            width: site.floor_width,
            roof: index + 1 == shown && site.floors.is_none_or(|all| floors >= all),
            lights: 2,
            squash: 0.0,
        })
    });
    let beams = members.iter().map(|member| around(Area::between(member.a, member.b), 0.25));
    let storeys = looks
        .clone()
        .map(|look| spot(look.pose.centre, look.width * if look.roof { 0.8 } else { 0.5 }));
    let Some(area) = union(beams.chain(storeys)) else { return };
    let mut camera = Camera::fitting(area, rect.size(), 0.75);
    camera.centre.y += area.min.y - camera.visible().min.y;
    within(canvas, rect, camera, |pen| {
        let styles = Floors::new(level.district);
        looks.for_each(|look| styles.draw(pen, &look));
        for member in &members {
            beam::sketch(pen, &member.darkened(), 2.0);
        }
    });
}

/// A short beam of one material, for a button.
pub fn beam_sample(canvas: &mut Canvas, rect: Rect, material: Material) {
    let (end, margin) = (DVec2::new(0.72, 0.2), 0.22);
    let camera = Camera::fitting(around(Area::between(-end, end), margin), rect.size(), 0.7);
    within(canvas, rect, camera, |pen| {
        beam::structure(pen, [Member::new(-end, end, material)].into_iter(), None)
    });
}

fn within(canvas: &mut Canvas, rect: Rect, camera: Camera, draw: impl FnOnce(&mut Pen)) {
    let outer = canvas.transform();
    if canvas.shows(rect.transformed(outer)) {
        canvas.set_transform(outer * Affine2::from_translation(rect.min));
        draw(&mut Pen::new(
            canvas,
            &Moment { camera, seconds: 0.0, blueprint: 0.0, reduced_motion: true },
        ));
        canvas.set_transform(outer);
    }
}
