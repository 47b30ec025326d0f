//! What the player draws: a set of beams.

mod board;
mod drafting;
mod edit;
mod gesture;
mod hint;
mod history;
mod loose;
mod mirror;
mod plans;
mod preview;
mod rules;
mod shapes;
mod snap;
#[cfg(test)]
mod tests;
mod tools;

pub use drafting::Drafting;
pub use hint::hint;
pub use history::History;
pub use loose::loose_joints;
pub use rules::{GRAZE, Refusal, SHORTEST_BEAM, bounds, check, illegal_beams, repaired};
pub(crate) use rules::{too_long, too_short};
pub use tools::{Aim, Feedback, GRID, Preview, Tool};

use crate::{
    geometry::{DVec2, Point},
    material::Material,
    rules::Rules,
};
use serde::{Deserialize, Serialize};

/// The most beams that a design may hold.
pub const MAX_BEAMS: usize = 2000;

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
    fn mapped(self, moved: impl Fn(Point) -> Point) -> Self {
        Self::new(moved(self.a), moved(self.b), self.material)
    }

    fn shifted(self, offset: Point) -> Self {
        self.mapped(|end| end.shifted(offset))
    }

    /// In metres.
    pub fn length(&self) -> f64 {
        self.a.metres().distance(self.b.metres())
    }

    /// Not rounded. It is exact for a beam whose length is a whole number of centimetres.
    fn cents(&self) -> f64 {
        let Point { x, y } = self.a.offset_to(self.b);
        DVec2::new(x.into(), y.into()).length() * self.material.properties().cost
    }
}

fn cents(beams: &[Beam]) -> f64 {
    beams.iter().map(Beam::cents).sum()
}

fn dollars(cents: f64) -> u32 {
    (cents / 100.0).round() as u32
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

/// Beams in their canonical order, whatever order they were drawn in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Beam>", into = "Vec<Beam>")]
pub struct Design {
    beams: Vec<Beam>,
}

impl Design {
    pub fn beams(&self) -> &[Beam] {
        &self.beams
    }

    /// The beam that joins two joints.
    pub fn between(&self, from: Point, to: Point) -> Option<Beam> {
        let ends = [from.min(to), from.max(to)];
        self.beams.binary_search_by_key(&ends, Beam::ends).ok().map(|index| self.beams[index])
    }

    /// In whole dollars. Only the total is rounded, so the same length of a material costs the
    /// same in any number of pieces.
    pub fn cost(&self) -> u32 {
        dollars(cents(&self.beams))
    }

    /// What it cost when these rules were current.
    pub fn cost_under(&self, rules: Rules) -> u32 {
        if rules > Rules::FIRST {
            return self.cost();
        }
        let each = |beam: &Beam| (beam.length() * beam.material.properties().cost).round() as u32;
        self.beams.iter().map(each).fold(0, u32::saturating_add)
    }
}

impl From<Vec<Beam>> for Design {
    fn from(mut beams: Vec<Beam>) -> Self {
        beams.sort_unstable();
        Self { beams }
    }
}

impl From<Design> for Vec<Beam> {
    fn from(design: Design) -> Self {
        design.beams
    }
}

impl FromIterator<Beam> for Design {
    fn from_iter<I: IntoIterator<Item = Beam>>(beams: I) -> Self {
        Vec::from_iter(beams).into()
    }
}
