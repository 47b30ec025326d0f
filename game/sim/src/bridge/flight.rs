//! A vehicle's time in the air, kept to explain a fall and to draw a jump.

use super::{Failure, GRAVITY, framework::Framework, land::Land};
use crate::geometry::DVec2;

/// A vehicle that leaves the road rising this fast, in metres a second, or going this fast, has
/// jumped. Any other has driven off the end.
const RISING: f64 = 1.0;
const RUSHING: f64 = 7.0;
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
        self.velocity.y > RISING || self.velocity.x.abs() > RUSHING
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

/// The nearest end of a road or corner of the ground beyond `from` that is between these heights.
pub(super) fn next_edge(
    from: DVec2,
    facing: f64,
    heights: [f64; 2],
    framework: &Framework,
    land: &Land,
) -> Option<DVec2> {
    let ends = framework.roads().map(|road| framework.ends(road, 1.0));
    let ahead = |edge: &DVec2| (edge.x - from.x) * facing;
    ends.chain(land.edges.iter().copied())
        // Only what wheels could roll on.
        .filter(|[a, b]| (b.x - a.x).abs() > (b.y - a.y).abs())
        .map(|[a, b]| if ahead(&a) < ahead(&b) { a } else { b })
        .filter(|edge| ahead(edge) > 0.0 && (heights[0]..heights[1]).contains(&edge.y))
        .min_by(|one, other| ahead(one).total_cmp(&ahead(other)))
}
