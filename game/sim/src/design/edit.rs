//! A change to a design, as the beams that go and the beams that come.

use super::{Beam, Design, cents, dollars};
use crate::material::Material;

/// Both lists are in canonical order, and no beam is in both.
#[derive(Clone, Debug, Default)]
pub(super) struct Edit {
    pub removed: Vec<Beam>,
    pub added: Vec<Beam>,
}

impl Edit {
    pub fn new(mut removed: Vec<Beam>, mut added: Vec<Beam>) -> Self {
        removed.sort_unstable();
        added.sort_unstable();
        Self { removed: without(&removed, &added), added: without(&added, &removed) }
    }

    pub fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.added.is_empty()
    }

    pub fn reversed(self) -> Self {
        Self { removed: self.added, added: self.removed }
    }

    pub fn applied_to(&self, design: &Design) -> Design {
        without(design.beams(), &self.removed).into_iter().chain(self.added.clone()).collect()
    }

    /// How much it changes the design's cost, in dollars.
    pub fn cost(&self, design: &Design) -> i64 {
        let before = cents(design.beams());
        let after = before + cents(&self.added) - cents(&self.removed);
        i64::from(dollars(after)) - i64::from(dollars(before))
    }
}

/// `beams` less one copy of each of `gone`. Both are in canonical order.
fn without(beams: &[Beam], gone: &[Beam]) -> Vec<Beam> {
    let mut gone = gone.iter().peekable();
    let stays = |beam: &&Beam| {
        while gone.next_if(|other| other < beam).is_some() {}
        gone.next_if_eq(beam).is_none()
    };
    beams.iter().filter(stays).copied().collect()
}

pub(crate) fn count(beams: &[Beam], material: Material) -> usize {
    beams.iter().filter(|beam| beam.material == material).count()
}
