//! Skyspan: a tower that stands on the player's bridge.

mod plinth;

use crate::{
    bridge::{Bridge, BridgeEvent},
    design::{Design, DesignError},
    ending::{Cause, Ending},
    level::{Level, TowerSite, Trip},
    tower::{
        Tower, TowerEvent, ticks,
        tuning::{LOWERING, TURNAROUND},
    },
    vehicle::Vehicle,
};
use plinth::Plinth;
use std::sync::Arc;

#[derive(Clone)]
pub struct Skyspan {
    pub bridge: Bridge,
    /// `None` in a load test, which lowers the finished tower's weight instead.
    pub tower: Option<Tower>,
    pub plinth: Plinth,
    level: Arc<Level>,
    tick: u32,
}

impl Skyspan {
    pub fn new(
        level: Arc<Level>,
        site: &TowerSite,
        design: &Design,
        tower: Option<Tower>,
    ) -> Result<Self, DesignError> {
        let mut timed = Level::clone(&level);
        if let Some(site) = timed.bridge_mut().filter(|_| tower.is_none()) {
            // So that the traffic meets the whole weight.
            site.traffic.iter_mut().for_each(|trip| trip.delay += LOWERING);
        }
        let bridge = Bridge::new(&timed, design);
        let plinth = Plinth::new(site, &bridge).ok_or(DesignError::NoDeck)?;
        Ok(Self { bridge, tower, plinth, level, tick: 0 })
    }

    pub fn step(
        &mut self,
        bridge_events: &mut Vec<BridgeEvent>,
        tower_events: &mut Vec<TowerEvent>,
    ) {
        self.tick += 1;
        self.bridge.step(bridge_events);
        self.plinth.follow(&self.bridge);
        if self.plinth.gave_way() {
            self.bridge.blame_deck();
        }
        let Some(tower) = &mut self.tower else {
            let share = self.test_weight().unwrap_or(0.0);
            return self.plinth.bear_test_weight(&mut self.bridge, share);
        };
        self.plinth.carry(tower, tower_events);
        if tower.ending().is_none() && self.tick.is_multiple_of(ticks(TURNAROUND)) {
            replace_haulers(&mut self.bridge, self.level.traffic());
        }
        self.plinth.bear(&mut self.bridge, tower.burden(), tower.ending() == Some(Ending::Won));
        tower.step(tower_events);
    }

    /// In a load test, the share of the weight that has been lowered. It eases in and out, so that
    /// the test measures weight and not impact.
    pub fn test_weight(&self) -> Option<f64> {
        let t = (f64::from(self.tick) * crate::STEP / LOWERING).min(1.0);
        self.tower.is_none().then_some(t * t * (3.0 - 2.0 * t))
    }

    pub fn ending(&self) -> Option<Ending> {
        let tower = self.tower.as_ref().map_or(Some(Ending::Won), Tower::ending);
        match (tower, self.bridge.ending()) {
            _ if self.plinth.gave_way() => Some(Ending::Lost(Cause::DeckGaveWay)),
            (Some(Ending::Lost(cause)), _) | (_, Some(Ending::Lost(cause))) => {
                Some(Ending::Lost(cause))
            }
            (Some(Ending::Won), Some(Ending::Won)) if self.plinth.has_held() => Some(Ending::Won),
            _ => None,
        }
    }
}

/// Sends a fresh hauler for each one that has reached its flag.
fn replace_haulers(bridge: &mut Bridge, trips: &[Trip]) {
    let arrived =
        bridge.vehicles(1.0).filter(|view| view.arrived && view.vehicle == Vehicle::Hauler);
    let due: Vec<_> = arrived
        .filter_map(|view| {
            // Haulers that share a flag all set off again from the first one's start.
            let same_flag =
                |trip: &&Trip| trip.vehicle == Vehicle::Hauler && trip.flag == view.flag;
            Some((view.trip, *trips.iter().find(same_flag)?))
        })
        .collect();
    if !due.is_empty() {
        bridge.retire_arrived();
    }
    for (index, trip) in due {
        bridge.dispatch(index, Trip { delay: 0.0, ..trip });
    }
}
