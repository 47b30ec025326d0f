//! How a run ended, and what it earned.

use crate::rules::Rules;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub rules: Rules,
    pub ending: Ending,
    /// One for each goal met.
    pub stars: u8,
    /// On a bridge and in Skyspan: won, in budget, nothing broken. On a tower: won, then the two
    /// thresholds of residents. A loss meets none, and neither does a load test.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost(Cause),
}

/// Why a run was lost. The endless tower always ends in one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// A floor missed the tower, and it was the last life.
    Missed,
    /// The sway meter filled, mostly from rough landings.
    Swayed,
    /// The sway meter filled, mostly from floors stacked to one side.
    Leaned,
    /// The deck under the plinth broke, or tipped the tower off.
    DeckGaveWay,
    /// A vehicle fell.
    Sank,
    /// A vehicle could not reach its flag.
    Stalled,
    /// A vehicle turned over.
    Overturned,
    /// A recorded play ran out of drops, or the run out of time.
    Unfinished,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Missed => "a floor missed the tower",
            Self::Swayed => "the tower swayed too far",
            Self::Leaned => "the tower leaned too far",
            Self::DeckGaveWay => "the deck gave way under the tower",
            Self::Sank => "a vehicle fell",
            Self::Stalled => "a vehicle could not reach its flag",
            Self::Overturned => "a vehicle turned over",
            Self::Unfinished => "the work was left unfinished",
        })
    }
}
