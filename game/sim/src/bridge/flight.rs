//! Where a vehicle has no road under it: gaps, and its flights over them or into them.

use super::{Failure, GRAVITY, Layout, framework::Framework, land::Land};
use crate::{
    geometry::{DVec2, Point},
    level::Trip,
};
use std::ops::Range;

/// A vehicle that leaves the road rising this fast, in metres a second, or rushing, has
/// jumped. Any other has driven off the end.
const RISING: f64 = 1.0;
/// Seconds between the points of an arc.
const ARC_STEP: f64 = 1.0 / 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flight {
    /// Where it last touched anything.
    pub edge: DVec2,
    /// The place under its middle, and its velocity, as it left.
    pub from: DVec2,
    pub velocity: DVec2,
    pub seconds: f64,
}

impl Flight {
    pub fn is_jump(&self) -> bool {
        self.velocity.y > RISING || self.velocity.x.abs() > Trip::RUSHING
    }

    fn after(&self, seconds: f64) -> DVec2 {
        self.from + (self.velocity - DVec2::Y * GRAVITY * seconds / 2.0) * seconds
    }

    /// The path of the place under its middle.
    pub fn arc(&self) -> impl Iterator<Item = DVec2> {
        let steps = (self.seconds / ARC_STEP).ceil();
        (0..=steps as u32).map(move |step| self.after(self.seconds * f64::from(step) / steps))
    }

    /// Why it did not reach `edge`, if it did not.
    pub(super) fn short_of(&self, edge: DVec2) -> Option<Failure> {
        if !self.is_jump() {
            return Some(Failure::Gap(self.edge, edge));
        }
        let spare = self.velocity.y * self.velocity.y - 2.0 * GRAVITY * (edge.y - self.from.y);
        if spare < 0.0 {
            return Some(Failure::JumpedLow(edge));
        }
        let down = self.after((self.velocity.y + spare.sqrt()) / GRAVITY);
        let short = (edge.x - down.x) * self.velocity.x.signum();
        (short > 0.0).then_some(Failure::FellShort(edge, short))
    }
}

/// The first stretch of a trip with neither road nor ground, unless it is meant as a jump, or
/// the vehicle is to be carried.
pub(super) fn missing_road(trip: &Trip, layout: &Layout, land: &Land) -> Option<[DVec2; 2]> {
    /// A wheel rolls over any less, in metres.
    const CRACK: f64 = 0.5;
    if trip.is_rushing() || trip.stop.is_some() {
        return None;
    }
    let facing = (trip.flag.x - trip.start.x).signum();
    let roads = layout.beams.iter().filter(|beam| beam.is_road());
    let ground = land
        .edges
        .iter()
        .copied()
        .filter(|edge| edge.iter().any(|end| landing_heights(trip).contains(&end.y)));
    let mut ways = Vec::from_iter(roads.map(|beam| beam.ends().map(Point::metres)).chain(ground));
    ways.iter_mut().for_each(|way| way.sort_by(|a, b| (a.x * facing).total_cmp(&(b.x * facing))));
    ways.retain(is_rollable);
    ways.sort_by(|one, other| (one[0].x * facing).total_cmp(&(other[0].x * facing)));
    let mut reached = trip.start;
    for [from, to] in ways {
        let ahead = (from.x - reached.x) * facing;
        if ahead > CRACK || (ahead > 0.0 && from.distance(reached) > CRACK) {
            return ((trip.flag.x - reached.x) * facing > 0.0).then_some([reached, from]);
        } else if (to.x - reached.x) * facing > 0.0 {
            reached = to;
        }
    }
    None
}

fn is_rollable([a, b]: &[DVec2; 2]) -> bool {
    (b.x - a.x).abs() > (b.y - a.y).abs()
}

/// Ground outside these is a river bed or an overhang, and no part of the way.
fn landing_heights(&Trip { start, flag, .. }: &Trip) -> Range<f64> {
    start.y.min(flag.y) - 1.0..start.y.max(flag.y) + 3.0
}

/// The nearest end of a road or corner of the ground beyond `from` that a jump could land on.
pub(super) fn next_edge(
    from: DVec2,
    trip: &Trip,
    framework: &Framework,
    land: &Land,
) -> Option<DVec2> {
    let ends = framework.roads().map(|road| framework.ends(road, 1.0));
    let ahead = |edge: &DVec2| (edge.x - from.x) * (trip.flag.x - trip.start.x).signum();
    ends.chain(land.edges.iter().copied())
        .filter(is_rollable)
        .map(|[a, b]| if ahead(&a) < ahead(&b) { a } else { b })
        .filter(|edge| ahead(edge) > 0.0 && landing_heights(trip).contains(&edge.y))
        .min_by(|one, other| ahead(one).total_cmp(&ahead(other)))
}
