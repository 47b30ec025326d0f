//! The one thing that a city's player is asked to do next.

use super::{
    milestone::{Milestone, Unlock},
    state::{BridgeState, City},
};
use crate::level::TowerKind;

/// A number is a crossing's.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum_macros::IntoStaticStr, strum_macros::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    FirstTower,
    Place,
    /// Pay for a proposal.
    Build(usize),
    /// Earn so many more dollars for one.
    Save(usize, u32),
    Mend(usize),
    /// The banks that can be reached are full.
    Cross(usize),
    Strengthen(usize),
    /// Raise the first of a kind that has been opened.
    Try(TowerKind),
    TrySkyspan(usize),
    Reach(Milestone),
    /// The same with no lot left free, so that towers have to be replaced.
    Rebuild(Milestone),
    /// Every milestone has been reached.
    Grow,
}

impl City {
    /// The crossings whose near bank can be reached.
    pub fn crossings_in_reach(&self) -> impl Iterator<Item = usize> + Clone {
        let (crossings, obstacles) = (self.map.crossings(), self.obstacles());
        (0..crossings.len())
            .filter(move |&it| crossings[it].way.is_none_or(|way| obstacles[way].is_none()))
    }

    pub fn goal(&self) -> Goal {
        let crossings = self.crossings_in_reach();
        let first = |state| crossings.clone().find(|&it| self.bridge_state(it) == state);
        // One with a poorer tower than the one that stands is the player's to take or leave.
        let is_wanted = |crossing: &usize| {
            let new = self.proposal(*crossing).and_then(|it| it.tower.as_ref());
            new.zip(self.skyspan(*crossing))
                .is_none_or(|(new, old)| new.residents() >= old.residents())
        };
        let waiting =
            crossings.clone().filter(is_wanted).filter_map(|it| Some((self.shortfall(it)?, it)));
        let is_new = |&kind: &TowerKind| {
            self.buildings().all(|(_, it)| it.kind() < kind)
                && self.lock_on(Unlock::Tower(kind)).is_none()
        };
        let has_skyspan = (0..self.map.crossings().len()).any(|it| self.skyspan(it).is_some());
        let takes_skyspan = |&crossing: &usize| {
            let lot = self.map.crossings()[crossing].lot.filter(|_| !has_skyspan);
            lot.is_some_and(|lot| self.allows(lot, TowerKind::Homes).is_ok())
        };
        match waiting.min() {
            _ if self.in_hand().is_some() => Goal::Place,
            Some((0, crossing)) => Goal::Build(crossing),
            _ if self.buildings().next().is_none() => Goal::FirstTower,
            _ if let Some(it) = first(BridgeState::Broken)
                .filter(|it| self.proposal(*it).is_none() || !is_wanted(it)) =>
            {
                Goal::Mend(it)
            }
            Some((short, crossing)) => Goal::Save(crossing, short),
            _ if let Some(it) = first(BridgeState::Unbuilt)
                && self.to_beat(TowerKind::Homes) > Some(0) =>
            {
                Goal::Cross(it)
            }
            _ if let Some(it) = first(BridgeState::Busy) => Goal::Strengthen(it),
            _ if let Some(kind) = TowerKind::ALL.into_iter().find(is_new) => Goal::Try(kind),
            _ if let Some(it) = crossings.clone().find(takes_skyspan) => Goal::TrySkyspan(it),
            None if self.to_beat(TowerKind::Homes) > Some(0) => {
                self.next_milestone().map_or(Goal::Grow, Goal::Rebuild)
            }
            None => self.next_milestone().map_or(Goal::Grow, Goal::Reach),
        }
    }
}
