//! What the player brings to a run.

use crate::{design::Design, rules::Rules};
use serde::{Deserialize, Serialize};

/// Everything that the player did. With its level, it decides a run to the bit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    pub design: Design,
    /// For each floor let go, how many ticks had run by then. They rise.
    pub drops: Vec<u32>,
    /// Whether the relaxed swing was on.
    pub relaxed: bool,
    /// A bit for each of the level's events: whether it was switched on, if it is optional.
    #[serde(default)]
    pub extras: u16,
    /// The ticks at which the other floor was put on the hook. They rise.
    #[serde(default)]
    pub swaps: Vec<u32>,
    /// The whole design as each rest left it.
    #[serde(default)]
    pub rebuilds: Vec<Design>,
}

impl Recording {
    /// Whether `later` is this, with nothing or more after it.
    pub fn leads_to(&self, later: &Self) -> bool {
        self.design == later.design
            && later.drops.starts_with(&self.drops)
            && later.rebuilds.starts_with(&self.rebuilds)
    }

    /// The design that the run ended with.
    pub fn last_design(&self) -> &Design {
        self.rebuilds.last().unwrap_or(&self.design)
    }

    /// The design of the stage with this index, or the last if there is no such stage.
    pub fn design_of_stage(&self, stage: usize) -> &Design {
        self.rebuilds[..stage.min(self.rebuilds.len())].last().unwrap_or(&self.design)
    }

    pub(super) fn in_order(mut self) -> Self {
        self.drops.sort_unstable();
        self.swaps.sort_unstable();
        self
    }

    /// How to run it under today's rules.
    pub fn options(&self) -> Options {
        Options { relaxed: self.relaxed, extras: self.extras, ..Options::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// A slower swing, and so a wider window for each drop.
    pub relaxed: bool,
    /// As in a recording.
    pub extras: u16,
    /// In Skyspan, try a mock-up of the tower on the bridge instead of building it.
    pub load_test: bool,
    /// Today's, unless this is the replay of an older run.
    pub rules: Rules,
}
