//! The tower crane: its lattice mast and jib, and the trolley, rope and slings.

use crate::{
    Rgba,
    colour::{AMBER, CREAM, INK, TENSION},
    noise::cells,
    palette::{CONCRETE, IRON},
    pen::{Pen, at, span},
};
use glam::DVec2;
use sim::{
    floor::FloorKind,
    geometry::Pose,
    tower::{FloorView, Tower},
};
use std::f64::consts::FRAC_PI_2;

/// The side of one bay of the lattice, in metres.
const BAY: f64 = 0.8;
/// From the rope's pivot up to the jib's lower chord, in metres.
const TROLLEY: f64 = 0.25;
const BRACE: Rgba = Rgba::hex(0xe8971c);
const GLASS: Rgba = Rgba::hex(0xbfe6f7);

/// The mast, standing on the height `foot`, and the jib, cab and counterweight.
pub fn frame(pen: &mut Pen, tower: &Tower, alpha: f64, foot: f64) {
    let (site, pivot) = (tower.site(), tower.pivot(alpha));
    let (mast, jib) = (site.base.x + site.mast, pivot.y + TROLLEY);
    let (head, out) = (DVec2::new(mast, jib), -site.mast.signum());
    // Lengths along the jib, from the mast towards the tower, in whole bays.
    let bays = |metres: f64| (metres / BAY).ceil() * BAY;
    let served = (pivot.x - mast) * out;
    let tip = bays((site.mast.abs() + site.trolley + 0.9 * site.rope).max(served + 1.0));
    let tail = -bays((1.0 - served).max(4.5));
    let place = |along: f64, up: f64| DVec2::new(along * out, up);

    let peak = head + DVec2::Y * 3.0;
    for along in [0.8 * tip, 0.4 * tip, tail + 0.5] {
        pen.bar(
            peak,
            head + place(along, BAY),
            pen.dp(1.0).max(0.05),
            INK.mix(CONCRETE, 0.6 * pen.gloom),
        );
    }
    lattice(pen, DVec2::new(mast, foot), head + DVec2::Y * 2.0 * BAY, 1.1 * BAY);
    lattice(pen, head + place(tail, BAY / 2.0), head + place(tip, BAY / 2.0), BAY);
    pen.shape(
        at(head),
        [(-0.52, 2.0 * BAY), (0.52, 2.0 * BAY), (0.0, 3.1)].map(DVec2::from),
        AMBER,
    );
    pen.circle(
        peak + DVec2::Y * 0.1,
        0.15,
        TENSION.mix(CREAM, 0.3 + 0.3 * (3.0 * pen.seconds).sin() as f32),
    );
    let part = |along: [f64; 2], up| span(along.map(|x| x * out), up);
    for weight in 0..3 {
        let from = tail + 0.2 + 0.52 * f64::from(weight);
        pen.block(at(head), part([from, from + 0.48], [-1.2, 0.15]), 0.08, IRON);
    }
    pen.block(at(head), part([0.4, 1.6], [-1.25, 0.0]), 0.2, AMBER);
    pen.block(at(head), part([0.8, 1.48], [-0.8, -0.2]), 0.12, GLASS);
    pen.slab(at(DVec2::new(mast, foot)), span([-0.95, 0.95], [-0.1, 0.5]), 0.1, CONCRETE);
}

/// Two chords `depth` apart about the line from `from` to `to`, with a zigzag between them.
fn lattice(pen: &mut Pen, from: DVec2, to: DVec2, depth: f64) {
    if !pen.sees(from, to, depth) {
        return;
    }
    let (length, along) = (from.distance(to), (to - from).normalize_or_zero());
    let [one, other] = [pen.view.min, pen.view.max].map(|corner| (corner - from).dot(along));
    let [start, end] =
        [one.min(other) - BAY, one.max(other) + BAY].map(|metres| metres.clamp(0.0, length));
    let point = |metres: f64, side: f64| from + along * metres + along.perp() * side * depth / 2.0;
    if BAY > pen.dp(5.0) {
        let step = 0.75 * BAY;
        for brace in cells(start, end, step) {
            let side = if brace % 2 == 0 { 1.0 } else { -1.0 };
            let share = (length / step - brace as f64).min(1.0);
            let reached = point((brace as f64 + share) * step, side * (1.0 - 2.0 * share));
            pen.bar(point(brace as f64 * step, side), reached, 0.09, BRACE);
        }
    }
    for side in [-1.0, 1.0] {
        pen.line(point(start, side), point(end, side), 0.15, AMBER);
    }
    for metres in [0.0, length] {
        pen.line(point(metres, -1.0), point(metres, 1.0), 0.15, AMBER);
    }
}

/// The pose and width of the hanging floor, which grows out of the hook as it arrives.
pub fn slung(tower: &Tower, floor: &FloorView, alpha: f64) -> (Pose, f64) {
    let left = 1.0 - tower.arrival(alpha);
    let grown = 1.0 - left * left * (2.7 * left - 1.7);
    let centre = tower.hook(alpha).lerp(floor.pose.centre, grown);
    (Pose { centre, ..floor.pose }, grown * tower.site().floor_width)
}

/// The trolley, rope, hook and slings.
pub fn tackle(pen: &mut Pen, tower: &Tower, alpha: f64) {
    let pivot = tower.pivot(alpha);
    let hook = tower.hook(alpha);
    let (colour, gauge) = (INK.mix(CONCRETE, pen.gloom), pen.dp(1.2).max(0.06));
    pen.bar(pivot, hook, gauge, colour);
    if let Some(floor) = tower.hanging(alpha) {
        let (pose, width) = slung(tower, &floor, alpha);
        let height = if floor.kind == FloorKind::Roof { 0.0 } else { 0.5 };
        for side in [-0.44, 0.44].map(|side| side * floor.kind.properties().width) {
            pen.line(hook, pose.to_world(DVec2::new(side, height) * width), 0.8 * gauge, colour);
        }
    }
    let block = Pose { centre: hook, angle: (pivot - hook).to_angle() - FRAC_PI_2 };
    if !tower.ready() {
        let curl =
            [(0.0, 0.0), (0.0, -0.3), (0.13, -0.4), (0.12, -0.54), (0.0, -0.6), (-0.13, -0.5)];
        for ends in curl.map(|point| block.to_world(point.into())).windows(2) {
            pen.line(ends[0], ends[1], 1.3 * gauge, colour);
        }
    }
    pen.disc(hook, 0.19, AMBER);
    pen.slab(at(pivot), span([-0.55, 0.55], [-0.18, TROLLEY + 0.1]), 0.14, IRON);
    for side in [-0.3, 0.3] {
        pen.disc(pivot + DVec2::new(side, TROLLEY), 0.15, CONCRETE);
    }
}
