//! What the player draws: a set of beams.

mod board;
mod drafting;
mod edit;
mod gesture;
mod guys;
mod history;
mod joining;
mod lesson;
mod loose;
mod mirror;
mod parts;
mod plans;
mod pointing;
mod preview;
mod rules;
mod shapes;
mod snap;
#[cfg(test)]
mod tests;
mod tools;

pub(crate) use board::{fixed_joints, nearest, sorted};
pub use drafting::Drafting;
pub(crate) use edit::count;
pub use history::History;
pub use lesson::{LessonPlan, Stroke};
pub use loose::loose_joints;
pub(crate) use mirror::Mirror;
pub use rules::{DesignError, check, guyed_floor, illegal_beams, repaired};
pub(crate) use rules::{check_beam, enters, pieces};
pub use tools::{Aim, Feedback, GRID, NoEffect, Preview, Tool};

use crate::{beam::Beam, geometry::Point, rules::Rules};
use serde::{Deserialize, Serialize};

/// The most beams that a design may hold.
pub const MAX_BEAMS: usize = 2000;

fn cents(beams: &[Beam]) -> f64 {
    beams.iter().map(Beam::cents).sum()
}

fn dollars(cents: f64) -> u32 {
    (cents / 100.0).round() as u32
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

    /// The beam that joins two joints or, given one joint twice, the fitting on it.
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
