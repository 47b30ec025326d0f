//! One straight piece of a bridge, in a design or in a level.

use crate::{
    geometry::{DVec2, Point},
    material::Material,
};
use serde::{Deserialize, Serialize};

/// The shortest beam, in metres.
pub const SHORTEST_BEAM: f64 = 0.25;
/// Forgives the rounding in a length that is exactly at a limit, in metres.
const ROUNDING: f64 = 1e-9;

/// A beam between two joints. Joints are the places where beams end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(Point, Point, Material)", into = "(Point, Point, Material)")]
pub struct Beam {
    /// The lesser end, so that a beam is the same whichever way it was drawn.
    pub a: Point,
    pub b: Point,
    pub material: Material,
}

impl Beam {
    pub fn new(from: Point, to: Point, material: Material) -> Self {
        Self { a: from.min(to), b: from.max(to), material }
    }

    pub fn ends(&self) -> [Point; 2] {
        [self.a, self.b]
    }

    /// The same beam with each end moved.
    pub(crate) fn mapped(self, moved: impl Fn(Point) -> Point) -> Self {
        Self::new(moved(self.a), moved(self.b), self.material)
    }

    pub(crate) fn shifted(self, offset: Point) -> Self {
        self.mapped(|end| end.shifted(offset))
    }

    /// In metres.
    pub fn length(&self) -> f64 {
        self.a.metres().distance(self.b.metres())
    }

    /// Not rounded. It is exact for a beam whose length is a whole number of centimetres.
    pub(crate) fn cents(&self) -> f64 {
        let Point { x, y } = self.a.offset_to(self.b);
        DVec2::new(x.into(), y.into()).length() * self.material.properties().cost
    }

    pub(crate) fn is_too_long(&self) -> bool {
        self.length() > self.material.properties().longest + ROUNDING
    }

    pub(crate) fn is_too_short(&self) -> bool {
        self.length() < SHORTEST_BEAM - ROUNDING
    }
}

impl From<(Point, Point, Material)> for Beam {
    fn from((from, to, material): (Point, Point, Material)) -> Self {
        Self::new(from, to, material)
    }
}

impl From<Beam> for (Point, Point, Material) {
    fn from(beam: Beam) -> Self {
        (beam.a, beam.b, beam.material)
    }
}
