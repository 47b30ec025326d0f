//! How a run ended, and what it earned.

use crate::{
    design::Design,
    ending::Ending,
    level::{Goal, Level, Limit, Master},
    rules::Rules,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub rules: Rules,
    pub ending: Ending,
    /// One for each goal met.
    pub stars: u8,
    /// Which of the level's goals were met. A load test meets none.
    pub goals: [bool; 3],
    /// The design's cost, in dollars.
    pub cost: u32,
    /// The greatest share of its limit that any beam bore.
    pub peak_load: f64,
    /// How many beams broke.
    pub broken: u32,
    pub floors: u32,
    pub residents: u32,
    /// The state of the whole simulation at `tick`.
    pub hash: u64,
    pub tick: u32,
}

impl Verdict {
    pub fn won(&self) -> bool {
        self.ending == Ending::Won
    }

    /// Whether it is a win with nothing broken, and within a limit. `design` is the run's last.
    pub fn keeps(&self, limit: Limit, level: &Level, design: &Design) -> bool {
        self.stars > 0
            && self.broken == 0
            && self.peak_load <= limit.most_load()
            && limit.excess(level, design.beams()) == 0
    }

    pub fn meets_challenge(&self, level: &Level, design: &Design) -> bool {
        level
            .challenge
            .as_ref()
            .is_some_and(|it| self.cost <= it.price && self.keeps(it.limit, level, design))
    }

    pub fn summary(&self) -> Summary {
        Summary { stars: self.stars, cost: self.cost, residents: self.residents }
    }
}

/// The result that a code or a best had when it was made. A loss has no stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub stars: u8,
    pub cost: u32,
    pub residents: u32,
}

impl Summary {
    /// Whether its figures are good enough for a goal. Any goal that they do not decide counts as met.
    pub fn meets(self, goal: Goal) -> bool {
        match goal {
            Goal::Budget(budget) => budget.is_none_or(|budget| self.cost <= budget),
            Goal::Residents(least) => self.residents >= least,
            Goal::Cross | Goal::Finish | Goal::NothingBroken => true,
        }
    }

    /// What a master is measured by: the bridge's cost or, with no bridge, the residents.
    pub fn figure_on(self, level: &Level) -> u32 {
        if level.bridge().is_some() { self.cost } else { self.residents }
    }

    /// Whether it has three stars, and is as good as the level's master.
    pub fn masters(self, level: &Level) -> bool {
        let matches = |master: &Master| match level.bridge() {
            Some(_) => self.cost <= master.figure,
            None => self.residents >= master.figure,
        };
        self.stars == 3 && level.master.as_ref().is_some_and(matches)
    }
}
