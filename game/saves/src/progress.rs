//! What the player has seen and chosen, apart from scores and designs.

use crate::{
    LevelId, Saves,
    format::{Contents, Migration},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Those finished or skipped.
    tutorials: BTreeSet<LevelId>,
    /// The number of the design that each level opens on.
    pub chosen_designs: BTreeMap<LevelId, u32>,
    /// Whether the player knows that this device may delete the saves.
    warned_of_eviction: bool,
    /// A digest of each file in the levels folder that has been taken in.
    folder_files: BTreeSet<u64>,
}

impl Progress {
    /// The part that means something on another device.
    pub fn portable(&self) -> Self {
        Self { tutorials: self.tutorials.clone(), ..Self::default() }
    }
}

impl Contents for Progress {
    const MIGRATIONS: &[Migration] = &[from_version_1];

    fn absorb(&mut self, other: Self) {
        self.tutorials.extend(other.tutorials);
        self.folder_files.extend(other.folder_files);
        self.warned_of_eviction |= other.warned_of_eviction;
        for (level, number) in other.chosen_designs {
            self.chosen_designs.entry(level).or_insert(number);
        }
    }
}

/// Slots were counted from 0, and designs are numbered from 1.
fn from_version_1(fields: &mut Map<String, Value>) {
    let Some(Value::Object(slots)) = fields.remove("slots") else { return };
    let number = |(level, slot): (String, Value)| {
        Some((level, (slot.as_u64().filter(|&slot| slot < 3)? + 1).into()))
    };
    fields.insert(
        "chosen_designs".into(),
        Map::from_iter(slots.into_iter().filter_map(number)).into(),
    );
}

impl Saves {
    pub fn tutorial_done(&self, level: &LevelId) -> bool {
        self.progress.contents().tutorials.contains(level)
    }

    pub fn set_tutorial_done(&mut self, level: &LevelId, done: bool) {
        self.progress.change(&mut self.storage, |Progress { tutorials, .. }| {
            if done { tutorials.insert(level.clone()) } else { tutorials.remove(level) }
        });
    }

    pub fn folder_files(&self) -> &BTreeSet<u64> {
        &self.progress.contents().folder_files
    }

    pub fn set_folder_files(&mut self, digests: BTreeSet<u64>) {
        self.progress.change(&mut self.storage, |progress| progress.folder_files = digests);
    }

    pub fn warned_of_eviction(&self) -> bool {
        self.progress.contents().warned_of_eviction
    }

    pub fn set_warned_of_eviction(&mut self) {
        self.progress.change(&mut self.storage, |progress| progress.warned_of_eviction = true);
    }
}
