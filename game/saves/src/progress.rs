//! What the player has seen and chosen, apart from scores and designs.

use crate::{SLOTS, document::Contents};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Those finished or skipped.
    pub tutorials: BTreeSet<String>,
    /// The chosen design slot, by level id.
    pub slots: BTreeMap<String, usize>,
}

impl Progress {
    pub fn slot(&self, level_id: &str) -> usize {
        self.slots.get(level_id).copied().filter(|&slot| slot < SLOTS).unwrap_or(0)
    }
}

impl Contents for Progress {
    fn absorb(&mut self, other: Self) {
        self.tutorials.extend(other.tutorials);
        for (level_id, slot) in other.slots {
            self.slots.entry(level_id).or_insert(slot);
        }
    }
}
