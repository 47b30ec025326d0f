//! What the author sees over the level and the player does not: the grid, zones, handles, reaches,
//! routes, the schedule, strokes, the crane's swing, the tower's height and the camera's frame.

use crate::shapes::{self, Shape};
use game::{
    scripts::{self, Placed},
    words::Words,
};
use paint::{
    Affine2, Align, Camera, Canvas, Rect, Rgba, Vec2,
    colour::{AMBER, COMPRESSION, INK, TENSION, WHITE},
};
use sim::{
    bridge::GRAVITY,
    geometry::{DVec2, sides},
    level::{BridgeSite, Level, TowerSite},
    tower::tuning,
};
use std::f64::consts::TAU;

const ZONE: &str = "No building";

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

pub fn paint(canvas: &mut Canvas, camera: Camera, level: &Level, root: Placed, selected: &[Shape]) {
    canvas.set_transform(Affine2::IDENTITY);
    let sketch = &mut Sketch { canvas, camera };
    grid(sketch);
    sketch.outline(&level.frame.corners(), 1.5, WHITE);
    sketch.note("Camera frame", DVec2::new(level.frame.min.x, level.frame.max.y), INK);
    zones(sketch.canvas, camera, root);
    level.bridge().into_iter().for_each(|site| bridge(sketch, site));
    schedule(sketch, root);
    let plinth = level.skyspan().map_or(0.0, TowerSite::plinth_height);
    level.tower().into_iter().for_each(|site| tower(sketch, site, site.base + DVec2::Y * plinth));
    selection(canvas, camera, root, selected);
}

/// The outline of what is selected, and the handles to drag.
pub fn selection(canvas: &mut Canvas, camera: Camera, root: Placed, selected: &[Shape]) {
    let sketch = &mut Sketch { canvas, camera };
    for shape in selected {
        sketch.outline(&shape.outline, 5.0, INK);
        sketch.outline(&shape.outline, 2.5, AMBER);
    }
    handles(sketch, root, selected);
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
        if !site.schedule.is_empty() || trip.step > 0 {
            sketch.note(&format!("Step {}", trip.step), from, TENSION);
        }
        if let Some(stop) = trip.stop {
            sketch.note(&format!("Waits until step {}", stop.until), stop.at + lift, TENSION);
        }
    }
    for drive in site.prebuilt.iter().filter(|beam| beam.material.drive_limit().is_some()) {
        let way = (drive.b.metres() - drive.a.metres()).normalize_or_zero();
        let (middle, half) = (drive.middle() + way.perp() / 2.0, way * drive.open_length() / 2.0);
        sketch.line(middle - half, middle + half, 2.0, AMBER);
        sketch.note(&format!("{:.1} m open", drive.open_length()), middle, INK);
    }
}

/// How a node of the schedule is labelled.
pub struct Event {
    pub icon: &'static str,
    step: u32,
    what: String,
}

pub fn event(placed: Placed) -> Option<Event> {
    let node = placed.node();
    let (icon, step, what) = if let Some(it) = node.try_get_script::<scripts::Opening>() {
        let (icon, what) =
            if *it.closes { ("arrow-line-down", "close") } else { ("arrow-line-up", "open") };
        (icon, *it.step, what.into())
    } else if let Some(it) = node.try_get_script::<scripts::Ship>() {
        ("boat", *it.step, it.placed(placed).kind.words().to_lowercase())
    } else if let Some(it) = node.try_get_script::<scripts::Quake>() {
        let peak = f64::from(*it.amplitude) * (TAU * f64::from(*it.frequency)).powi(2) / GRAVITY;
        ("pulse", *it.step, format!("quake of {peak:.1} g"))
    } else {
        let it = node.try_get_script::<scripts::Gale>()?;
        let way = if *it.speed < 0.0 { "left" } else { "right" };
        ("wind", *it.step, format!("gale of {} m/s to the {way}", it.speed.abs()))
    };
    Some(Event { icon, step, what })
}

/// Each event's step and what it does, at its node.
fn schedule(sketch: &mut Sketch, root: Placed) {
    for (node, Event { icon, step, what }) in root.tree().filter_map(|it| Some((it, event(it)?))) {
        let (at, words) = (sketch.camera.to_screen(node.at()), format!("Step {step}: {what}"));
        sketch.canvas.circle(at, 14.0, WHITE);
        sketch.canvas.icon(icon, at, 18.0, INK);
        sketch.canvas.text(&words, at + Vec2::X * 18.0, 13.0, Align::Left, INK);
    }
}

/// The game shows zones only on its blueprint.
pub fn zones(canvas: &mut Canvas, camera: Camera, root: Placed) {
    let sketch = &mut Sketch { canvas, camera };
    for zone in root.all::<scripts::NoBuildZone>().filter_map(|(node, _)| shapes::area(node)) {
        let rect = Rect::around(zone.corners().map(|corner| camera.to_screen(corner)));
        sketch.canvas.rect(rect, TENSION.alpha(0.25));
        sketch.outline(&zone.corners(), 1.5, TENSION);
        if rect.size().cmpgt(Vec2::new(sketch.canvas.text_width(ZONE, 13.0) + 8.0, 20.0)).all() {
            sketch.canvas.text(ZONE, rect.centre(), 13.0, Align::Centre, INK);
        }
    }
}

/// Round for the ground's corners and a beam's ends, and square for a box's.
fn handles(sketch: &mut Sketch, root: Placed, selected: &[Shape]) {
    for corner in root.places::<scripts::Corner>() {
        sketch.canvas.circle(sketch.camera.to_screen(corner), 4.5, INK);
        sketch.canvas.circle(sketch.camera.to_screen(corner), 3.0, WHITE);
    }
    let boxes = shapes::stretchable(root, |node| selected.iter().any(|it| it.node == node));
    for corner in boxes.flat_map(|(_, area)| area.corners()) {
        let square = Rect::centred(sketch.camera.to_screen(corner), Vec2::splat(10.0));
        sketch.canvas.rect(square, INK);
        sketch.canvas.rect(square.inset(2.0), WHITE);
    }
}

/// `base` is the middle of the first floor's foot.
fn tower(sketch: &mut Sketch, site: &TowerSite, base: DVec2) {
    let pivot = base + DVec2::Y * (site.rope + (tuning::CLEARANCE + 0.5) * site.floor_width);
    let swing = |step: i32| {
        let share = f64::from(step) / 12.0;
        let angle = share * tuning::WIDEST_SWING;
        pivot + DVec2::new(share * site.trolley + angle.sin() * site.rope, -angle.cos() * site.rope)
    };
    (-12..12).for_each(|step| sketch.line(swing(step), swing(step + 1), 2.0, COMPRESSION));
    sketch.note("Widest swing", swing(12), COMPRESSION);
    if let Some(floors) = site.floors {
        let size = DVec2::new(site.floor_width, f64::from(floors) * site.floor_width);
        let foot = base - DVec2::X * size.x / 2.0;
        sketch.outline(
            &sim::geometry::Area { min: foot, max: foot + size }.corners(),
            1.5,
            INK.alpha(0.6),
        );
        sketch.note(&format!("{floors} floors, {:.1} m", size.y), foot + size, INK);
        let stops = std::iter::successors(site.next_stop(0), |&floor| site.next_stop(floor));
        for rest in stops.take_while(|&floor| floor < floors) {
            let left = foot + DVec2::Y * f64::from(rest) * site.floor_width;
            sketch.line(left, left + DVec2::X * size.x, 1.5, INK.alpha(0.6));
            sketch.note(&format!("Rest at {rest}"), left + DVec2::X * size.x, INK);
        }
    }
}
