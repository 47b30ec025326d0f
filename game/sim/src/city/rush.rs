//! How heavy a rush hour is.

use super::tuning::RUSH_HOURS;
use crate::{level::Level, vehicle::Vehicle};
use serde::{Deserialize, Serialize};

/// A row of the table of rush hours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "usize")]
pub struct Rush(usize);

impl From<usize> for Rush {
    fn from(row: usize) -> Self {
        Self(row.min(RUSH_HOURS.len() - 1))
    }
}

impl Rush {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..RUSH_HOURS.len()).map(Self)
    }

    pub fn of(commuters: u32) -> Self {
        Self(RUSH_HOURS.partition_point(|&(most, _)| most < commuters))
    }

    /// The one that crosses a level.
    pub fn on(level: &Level) -> Option<Self> {
        Self::all()
            .find(|rush| rush.vehicles().iter().eq(level.traffic().iter().map(|it| &it.vehicle)))
    }

    /// Leader first.
    pub fn vehicles(self) -> &'static [Vehicle] {
        RUSH_HOURS[self.0].1
    }

    /// `None` for the heaviest.
    pub fn most_commuters(self) -> Option<u32> {
        self.next().map(|_| RUSH_HOURS[self.0].0)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }
}
