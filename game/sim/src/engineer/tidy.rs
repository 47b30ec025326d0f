//! What makes a design look built rather than scribbled, and lets a finger draw it.

use crate::{
    beam::Beam,
    design::sorted,
    geometry::{Point, crossing, distance_to_segment},
};

/// The shortest beam, and the least room between a beam and a joint that is not its own, in metres.
const SHORTEST: f64 = 0.9;
const CLEARANCE: f64 = 0.3;
/// The cosine of the sharpest corner between two stiff beams: 10°.
const SHARPEST: f64 = 0.985;

fn is_stiff(beam: &Beam) -> bool {
    !beam.material.properties().tension_only && !beam.material.is_moving_part()
}

pub(super) fn grazes(beam: &Beam, joint: Point) -> bool {
    let reach = (CLEARANCE * Point::PER_METRE) as i32;
    (beam.a.x - reach..=beam.b.x + reach).contains(&joint.x)
        && !beam.ends().contains(&joint)
        && distance_to_segment(beam.a.metres(), beam.b.metres(), joint.metres()) < CLEARANCE
}

/// Whether two beams cross, or meet in a sliver.
pub(super) fn clash(one: &Beam, other: &Beam) -> bool {
    if one.b.x < other.a.x || other.b.x < one.a.x {
        return false;
    }
    let ways = |beam: &Beam| [beam.ends(), [beam.b, beam.a]];
    let pairs = ways(one).into_iter().flat_map(|first| ways(other).map(|second| (first, second)));
    let along = |[from, to]: [Point; 2]| from.offset_to(to).metres().normalize_or_zero();
    let line = |beam: &Beam| (beam.a.metres(), beam.b.metres());
    match pairs.into_iter().find(|(first, second)| first[0] == second[0]) {
        Some((first, second)) => along(first).dot(along(second)) > SHARPEST,
        None => crossing(line(one), line(other)).is_some(),
    }
}

/// How many stubs, near misses, slivers and crossings there are. Cables may fan out and cross.
pub(super) fn blemishes(beams: &[Beam], fixed: &[Point]) -> usize {
    let members = Vec::from_iter(beams.iter().filter(|beam| beam.is_member()));
    let joints = sorted(members.iter().flat_map(|beam| beam.ends()).chain(fixed.iter().copied()));
    let of_beam = |(index, beam): (usize, &&Beam)| {
        let later = members[index + 1..].iter().take_while(|other| other.a.x <= beam.b.x);
        let clashes = later.filter(|other| is_stiff(beam) && is_stiff(other) && clash(beam, other));
        usize::from(beam.length() < SHORTEST)
            + joints.iter().filter(|&&joint| grazes(beam, joint)).count()
            + clashes.count()
    };
    members.iter().enumerate().map(of_beam).sum()
}

/// At how many joints the road changes its slope.
pub(super) fn kinks(beams: &[Beam]) -> usize {
    let roads = Vec::from_iter(beams.iter().filter(|beam| beam.is_road()));
    let bends = |one: &Beam| roads.iter().any(|next| next.a == one.b && !in_line(one, next));
    roads.iter().filter(|one| bends(one)).count()
}

pub(super) fn slope(beam: &Beam) -> f64 {
    f64::from(beam.b.y - beam.a.y) / f64::from(beam.b.x - beam.a.x).max(1.0)
}

pub(super) fn in_line(one: &Beam, other: &Beam) -> bool {
    /// What rounding to centimetres can do to the slope of a short beam.
    const ROUNDING: f64 = 0.015;
    (slope(one) - slope(other)).abs() < ROUNDING
}
