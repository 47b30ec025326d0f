//! The populations that a city aims at, and what each opens.

use super::{map::CityMap, tuning::GRANT};
use crate::level::TowerKind;

pub const MILESTONES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub population: u32,
    pub opens: Option<Unlock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    Tower(TowerKind),
    Skyspans,
    NextMap,
}

impl Milestone {
    /// In dollars.
    pub fn grant(self) -> u32 {
        (GRANT.0 + self.population / GRANT.1) / 50 * 50
    }
}

impl CityMap {
    /// The plan's five, with others between them so that the next is never far off.
    pub fn milestones(&self) -> [Milestone; MILESTONES] {
        let [shops, offices, skyspans, spires, last] = self.plan().milestones;
        let opening = |population, unlock| Milestone { population, opens: Some(unlock) };
        let between = |from: u32, to: u32, sixths: u32| {
            let population = from + (to - from) / 6 * sixths;
            Milestone { population: (population / 100 * 100).max(from), opens: None }
        };
        [
            opening(shops, Unlock::Tower(TowerKind::Shops)),
            between(shops, offices, 3),
            opening(offices, Unlock::Tower(TowerKind::Offices)),
            between(offices, skyspans, 3),
            opening(skyspans, Unlock::Skyspans),
            between(skyspans, spires, 3),
            opening(spires, Unlock::Tower(TowerKind::Spire)),
            between(spires, last, 2),
            between(spires, last, 4),
            opening(last, Unlock::NextMap),
        ]
    }
}
