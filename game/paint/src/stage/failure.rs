//! Points to what went wrong, on the bridge as it was built.

use crate::{
    colour::{AMBER, INK, TENSION, WHITE},
    pen::Pen,
    things::{beam, member::Member},
};
use glam::DVec2;
use sim::{
    beam::Beam,
    bridge::{Failure, Flight},
    geometry::{Point, sides},
};

fn pulse(pen: &Pen) -> f32 {
    0.5 + 0.5 * (pen.seconds * 4.0).cos() as f32
}

/// What goes under the beams.
pub(super) fn glow(pen: &mut Pen, failure: &Failure) {
    let colour = TENSION.alpha(0.55 + 0.35 * pulse(pen));
    match (*failure, failure.beam()) {
        (Failure::Folded(bay, _), _) => {
            let bay = bay.map(Point::metres);
            sides(&bay).for_each(|(a, b)| pen.line(a, b, pen.dp(10.0).max(0.42), colour));
            dashed(pen, bay[0], bay[2]);
        }
        (Failure::Bent(corner, _), _) => {
            let [left, joint, right] = corner.map(Point::metres);
            [left, right]
                .into_iter()
                .for_each(|end| pen.line(joint, end, pen.dp(10.0).max(0.42), colour));
            dashed(pen, left, right);
        }
        (Failure::Unlatched(joint, _), _) => {
            pen.circle(joint.metres(), pen.dp(22.0).max(0.8), colour)
        }
        (Failure::Hinged(joint, _) | Failure::Unsupported(_, joint), _) => {
            pen.circle(joint.metres(), pen.dp(17.0), colour);
        }
        (_, Some(beam)) => beam::halo(pen, &Member::at_rest(&beam), 5.0, colour),
        (Failure::Gap(from, to), _) => dashed(pen, from, to),
        (Failure::FellShort(edge, _), _) => pen.ring(edge, pen.dp(16.0), pen.dp(3.0), colour),
        _ => {}
    }
}

/// The bridge as it was built, for the marks to lie on once it has gone.
pub(super) fn outline(pen: &mut Pen, beams: impl Iterator<Item = Beam>) {
    for Beam { a, b, .. } in beams {
        pen.bar(a.metres(), b.metres(), pen.dp(2.0), INK.mix(WHITE, pen.gloom).alpha(0.5));
    }
}

/// A beam that is missing.
fn dashed(pen: &mut Pen, a: DVec2, b: DVec2) {
    pen.dashes(a, b, pen.dp(5.5), pen.dp(14.0), INK);
    pen.dashes(a, b, pen.dp(3.5), pen.dp(14.0), AMBER);
}

/// What goes over them.
pub(super) fn badge(pen: &mut Pen, failure: &Failure) {
    let at = failure.place();
    let ripple = (pen.seconds * 0.8).fract();
    pen.ring(at, pen.dp(11.0 + 16.0 * ripple), pen.dp(2.0), WHITE.alpha(1.0 - ripple as f32));
    if !matches!(failure, Failure::Folded(..)) {
        pen.disc(at, pen.dp(11.0), TENSION);
        let icon = if failure.broken().is_some() { "lightning" } else { "warning" };
        pen.icon(icon, at, pen.dp(13.0), WHITE);
    }
    pen.claim(at, DVec2::splat(pen.dp(11.0)));
}

/// The path of a jump.
pub(super) fn arc(pen: &mut Pen, flight: &Flight) {
    for place in flight.arc() {
        pen.circle(place, pen.dp(3.2), INK);
        pen.circle(place, pen.dp(2.2), AMBER);
    }
}
