//! What the author sees over the level and the player does not: the grid, reaches, routes, the
//! crane's swing, the tower's height and the camera's frame.

use crate::shapes::Shape;
use paint::{
    Affine2, Align, Camera, Canvas, Rgba, Vec2,
    colour::{AMBER, COMPRESSION, INK, TENSION, WHITE},
};
use sim::{
    geometry::{DVec2, sides},
    level::{BridgeSite, Level, TowerSite},
    tower::tuning,
};

struct Sketch<'a> {
    canvas: &'a mut Canvas,
    camera: Camera,
}

impl Sketch<'_> {
    fn line(&mut self, a: DVec2, b: DVec2, width: f32, colour: Rgba) {
        self.canvas.line(self.camera.to_screen(a), self.camera.to_screen(b), width, colour);
    }

    fn outline(&mut self, points: &[DVec2], width: f32, colour: Rgba) {
        sides(points).for_each(|(a, b)| self.line(a, b, width, colour));
    }

    fn note(&mut self, words: &str, at: DVec2, colour: Rgba) {
        self.canvas.text(
            words,
            self.camera.to_screen(at) + Vec2::new(5.0, -10.0),
            13.0,
            Align::Left,
            colour,
        );
    }
}

pub fn paint(canvas: &mut Canvas, camera: Camera, level: &Level, selected: &[Shape]) {
    canvas.set_transform(Affine2::IDENTITY);
    let sketch = &mut Sketch { canvas, camera };
    grid(sketch);
    sketch.outline(&level.frame.corners(), 1.5, WHITE);
    sketch.note("Camera frame", DVec2::new(level.frame.min.x, level.frame.max.y), INK);
    for &corner in level.terrain.iter().flat_map(|terrain| &terrain.outline) {
        sketch.canvas.circle(camera.to_screen(corner), 4.5, INK);
        sketch.canvas.circle(camera.to_screen(corner), 3.0, WHITE);
    }
    level.bridge().into_iter().for_each(|site| bridge(sketch, site));
    level.tower().into_iter().for_each(|site| tower(sketch, site));
    for shape in selected {
        sketch.outline(&shape.outline, 5.0, INK);
        sketch.outline(&shape.outline, 2.5, AMBER);
    }
}

fn grid(sketch: &mut Sketch) {
    let view = sketch.camera.visible();
    let roomy = |step: &f64| step * sketch.camera.pixels_per_metre > 14.0;
    let Some(step) = [0.5, 1.0, 5.0, 25.0].into_iter().find(roomy) else { return };
    for axis in 0..2 {
        for line in (view.min[axis] / step).ceil() as i64..=(view.max[axis] / step) as i64 {
            let (mut a, mut b) = (view.min, view.max);
            let place = line as f64 * step;
            (a[axis], b[axis]) = (place, place);
            let major = place % (step * 5.0).max(5.0) == 0.0;
            sketch.line(a, b, 1.0, INK.alpha(if major { 0.22 } else { 0.07 }));
            if major {
                sketch.note(&format!("{place} m"), a, INK.alpha(0.7));
            }
        }
    }
}

fn bridge(sketch: &mut Sketch, site: &BridgeSite) {
    let rigid = site
        .supplies
        .iter()
        .map(|supply| supply.material.properties())
        .filter(|of| !of.tension_only);
    let reach = rigid.map(|of| of.longest).fold(0.0, f64::max) * sketch.camera.pixels_per_metre;
    for anchor in &site.anchors {
        sketch.canvas.ring(
            sketch.camera.to_screen(anchor.metres()),
            reach as f32,
            1.5,
            COMPRESSION.alpha(0.7),
        );
    }
    for (lane, trip) in site.traffic.iter().enumerate() {
        let lift = DVec2::Y * (2.6 + 0.4 * lane as f64);
        let (from, to) = (trip.start + lift, trip.flag + lift);
        let back = (from - to).normalize_or_zero() * 0.5;
        for tail in [from, to + back + back.perp() / 2.0, to + back - back.perp() / 2.0] {
            sketch.line(tail, to, 2.0, TENSION.alpha(0.8));
        }
    }
}

fn tower(sketch: &mut Sketch, site: &TowerSite) {
    let pivot = site.base + DVec2::Y * (site.rope + (tuning::CLEARANCE + 0.5) * site.floor_width);
    let swing = |step: i32| {
        let share = f64::from(step) / 12.0;
        let angle = share * tuning::WIDEST_SWING;
        pivot + DVec2::new(share * site.trolley + angle.sin() * site.rope, -angle.cos() * site.rope)
    };
    (-12..12).for_each(|step| sketch.line(swing(step), swing(step + 1), 2.0, COMPRESSION));
    sketch.note("Widest swing", swing(12), COMPRESSION);
    if let Some(floors) = site.floors {
        let size = DVec2::new(site.floor_width, f64::from(floors) * site.floor_width);
        let foot = site.base - DVec2::X * size.x / 2.0;
        sketch.outline(
            &sim::geometry::Area { min: foot, max: foot + size }.corners(),
            1.5,
            INK.alpha(0.6),
        );
        sketch.note(&format!("{floors} floors, {:.1} m", size.y), foot + size, INK);
    }
}
