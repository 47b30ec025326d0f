//! A level's design slots.

use crate::{document::Contents, stored_play::StoredPlay};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, mem};

/// How many designs the player can switch between on a level.
pub const SLOTS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Designs {
    pub slots: [Option<StoredPlay>; SLOTS],
    /// Designs from an import or another window that found no slot free.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub spares: BTreeSet<StoredPlay>,
}

impl Designs {
    /// Fills a slot that was believed to hold `known`. If it held something else, that is moved,
    /// and the answer is true.
    pub fn put(&mut self, slot: usize, new: Option<StoredPlay>, known: Option<StoredPlay>) -> bool {
        match mem::replace(&mut self.slots[slot], new) {
            old if old == known => false,
            old => old.is_some_and(|old| self.keep(old, Some(slot))),
        }
    }

    pub fn fill_from_spares(&mut self, slot: usize) {
        if self.slots[slot].is_none() {
            self.slots[slot] = self.spares.pop_first();
        }
    }

    /// Finds a design a place other than the slot in use, and tells whether it had none before.
    fn keep(&mut self, design: StoredPlay, in_use: Option<usize>) -> bool {
        if self.holds(&design) {
            return false;
        }
        match (0..SLOTS).find(|&slot| self.slots[slot].is_none() && Some(slot) != in_use) {
            Some(free) => self.slots[free].replace(design).is_none(),
            None => self.spares.insert(design),
        }
    }

    fn holds(&self, design: &StoredPlay) -> bool {
        self.slots.iter().flatten().any(|held| held == design) || self.spares.contains(design)
    }
}

impl Contents for Designs {
    fn absorb(&mut self, mut other: Self) {
        // A design keeps its slot where it can, before the rest look for room.
        let before = self.clone();
        for (ours, theirs) in self.slots.iter_mut().zip(&mut other.slots) {
            if ours.is_none() {
                *ours = theirs.take_if(|design| !before.holds(design));
            }
        }
        for design in other.slots.into_iter().flatten().chain(other.spares) {
            self.keep(design, None);
        }
    }
}
