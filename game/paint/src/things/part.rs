//! The moving parts: rams, winches' drums, springs, latches and ballast.

use super::member::Member;
use crate::{
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
    palette::{CONCRETE, IRON},
    pen::{Pen, at},
};
use glam::DVec2;
use sim::bridge::Activity;
use std::f64::consts::PI;

/// A ram's barrel, as a share of its built length: its shortest stroke still shows the rod's eye.
const BARREL: f64 = 0.46;
const COILS: u32 = 11;

/// It flashes while it is stalled.
fn body_colour(pen: &Pen, member: &Member) -> crate::Rgba {
    let flash = 0.7 + 0.3 * (pen.seconds * 14.0).cos() as f32;
    member.colour.mix(TENSION, if member.activity == Activity::Stalled { flash } else { 0.0 })
}

/// The barrel is at its first end.
pub fn ram(pen: &mut Pen, member: &Member, width: f64) {
    let (Member { a, b, built, .. }, outline) = (*member, 1.7 * pen.outline());
    let along = (b - a).normalize_or_zero();
    let mouth = a + along * (BARREL * built).min(a.distance(b));
    pen.bar(mouth, b, 0.3 * width + outline, INK);
    pen.bar(mouth, b, 0.3 * width, WHITE.mix(CONCRETE, 0.4));
    pen.bar(a, mouth, width + outline, INK);
    pen.bar(a, mouth, width, body_colour(pen, member));
    let shine = along.perp() * along.x.signum() * 0.24 * width;
    pen.bar(a + shine, mouth + shine, 0.2 * width, WHITE.alpha(0.35));
    let collar = along * 0.3 * width;
    pen.bar(
        mouth - collar - along * outline / 2.0,
        mouth + along * outline / 2.0,
        1.2 * width + outline,
        INK,
    );
    pen.bar(mouth - collar, mouth, 1.2 * width, IRON);
}

/// At its first end. It turns as the cable runs.
pub fn drum(pen: &mut Pen, member: &Member) {
    let radius = pen.dp(10.0).max(0.52);
    pen.disc(member.a, radius, body_colour(pen, member));
    let turn = member.a.distance(member.b) / radius;
    for spoke in 0..3 {
        let half = DVec2::from_angle(turn + f64::from(spoke) * PI / 3.0) * 0.78 * radius;
        pen.bar(member.a - half, member.a + half, 0.16 * radius, INK.alpha(0.55));
    }
}

pub fn spring(pen: &mut Pen, member: &Member, width: f64) {
    let Member { a, b, colour, .. } = *member;
    let across = (b - a).perp().normalize_or_zero() * 0.6 * width.max(pen.dp(8.0));
    let point = |coil: u32| match coil {
        0 => a,
        _ if coil == COILS + 3 => b,
        _ => {
            let share = (f64::from(coil) - 1.5).clamp(0.0, COILS.into()) / f64::from(COILS);
            let side =
                if coil == 1 || coil == COILS + 2 { 0.0 } else { f64::from(coil % 2) * 2.0 - 1.0 };
            a.lerp(b, 0.14 + 0.72 * share) + across * side
        }
    };
    let wire = 0.22 * width;
    for (gauge, colour) in [(wire + 1.7 * pen.outline(), INK), (wire, colour)] {
        (0..COILS + 3).for_each(|coil| pen.line(point(coil), point(coil + 1), gauge, colour));
    }
}

/// How far a fitting reaches from its joint, in metres.
pub fn reach(pen: &Pen, member: &Member) -> f64 {
    match member.amount {
        0 => pen.dp(11.0).max(0.5),
        kilograms => (0.065 * f64::from(kilograms).cbrt()).max(pen.dp(8.0)),
    }
}

/// Two half discs, one at each of its ends.
pub fn latch(pen: &mut Pen, member: &Member) {
    let radius = reach(pen, member);
    let [left, right] =
        if member.a.x > member.b.x + radius { [member.b, member.a] } else { [member.a, member.b] };
    let parted = if member.activity == Activity::Holding { 0.06 } else { 0.2 };
    for (centre, side) in [(left, -1.0), (right, 1.0)] {
        let rim = |step: usize| {
            DVec2::from_angle(step as f64 * PI / 8.0 - PI / 2.0) * 0.94 + DVec2::X * parted
        };
        let corners: [DVec2; 9] =
            std::array::from_fn(|step| rim(step) * DVec2::new(side, 1.0) * radius);
        pen.inked(at(centre), corners, member.colour);
    }
}

pub fn ballast(pen: &mut Pen, member: &Member) {
    let size = reach(pen, member);
    let shape = |corners: [(f64, f64); 4]| corners.map(|corner| DVec2::from(corner) * size);
    pen.inked(
        at(member.a),
        shape([(-1.0, -1.15), (1.0, -1.15), (0.75, 0.45), (-0.75, 0.45)]),
        member.colour,
    );
    pen.shape(
        at(member.a),
        shape([(-0.6, 0.32), (0.6, 0.32), (0.62, 0.18), (-0.62, 0.18)]),
        CREAM.alpha(0.4),
    );
    let [left, right] = [-0.86, 0.86].map(|x| member.a + DVec2::new(x, -0.82) * size);
    pen.bar(left, right, 0.3 * size, INK);
    pen.dashes(left, right, 0.22 * size, 0.5 * size, AMBER);
}
