//! Skyspan: a tower that stands on the player's bridge.

mod falling;
mod guys;
mod haulers;
mod load_test;
mod plinth;

pub use load_test::Forgiveness;
pub(crate) use load_test::{LoadTest, Trial, WORST_MOMENT};

use crate::{
    bridge::{Bridge, BridgeEvent, Occasion},
    design::{Design, DesignError},
    ending::{Cause, Ending},
    geometry::Pose,
    level::{FLOORS_HAULED, Level},
    tower::{
        Burden, Grade, Tower, TowerEvent, ticks,
        tuning::{CROWDED_BLOW, CROWDED_WITHIN, HAULER_ZONE, LAST_BLOW, WIND_DOWN},
    },
    vehicle::Vehicle,
};
use falling::Rubble;
use plinth::Plinth;
use std::sync::Arc;

/// About how long a floor takes to fall, in seconds.
pub(crate) const FALL_TIME: f64 = 0.35;

#[derive(Clone)]
pub(crate) struct Skyspan {
    pub bridge: Bridge,
    pub tower: Tower,
    plinth: Plinth,
    rubble: Option<Rubble>,
    level: Arc<Level>,
    tick: u32,
}

impl Skyspan {
    pub fn new(level: Arc<Level>, design: &Design, tower: Tower) -> Result<Self, DesignError> {
        let mut bridge = Bridge::new(&level, design);
        bridge.set_floors(0);
        let plinth = Plinth::new(tower.site(), &bridge).ok_or(DesignError::NoDeck)?;
        Ok(Self { bridge, tower, plinth, rubble: None, level, tick: 0 })
    }

    pub fn step(
        &mut self,
        bridge_events: &mut Vec<BridgeEvent>,
        tower_events: &mut Vec<TowerEvent>,
    ) {
        self.step_bridge(bridge_events, tower_events);
        match self.tower.rested() {
            // So that no chance bounce is built into the new beams.
            Some(rested) if rested >= LAST_BLOW && !self.bridge.is_busy() => {
                self.bridge.steady(0.1)
            }
            Some(_) => {}
            None => self.bridge.set_floors(self.tower.floors()),
        }
        if self.tower.ending().is_none() {
            haulers::keep_coming(&mut self.bridge, &self.level, self.tick);
        }
        let burden = self.burden();
        self.plinth.bear(&mut self.bridge, burden, self.tower.ending() == Some(Ending::Won));
        let (seen, floors) = (tower_events.len(), self.tower.floors());
        self.tower.step(tower_events);
        if self.tower.floors() > floors {
            self.blame_hauler();
        }
        if self.tower.site().floors_strike {
            falling::strike(&mut self.bridge, &mut self.tower, tower_events, seen);
            // On a deck that has given way they are part of its burden already.
            if let Some(direction) = self.tower.toppled().filter(|_| !self.plinth.gave_way()) {
                let (deck, tick) = (self.plinth.pose(1.0).centre, self.tick);
                let rubble = || Rubble::new(&self.tower, direction, deck, tick);
                self.rubble.get_or_insert_with(rubble).step(&mut self.bridge, tick);
            }
        }
    }

    /// The first half of a tick: the bridge moves, and the tower's footing with it.
    fn step_bridge(
        &mut self,
        bridge_events: &mut Vec<BridgeEvent>,
        tower_events: &mut Vec<TowerEvent>,
    ) {
        self.tick += 1;
        let seen = bridge_events.len();
        self.bridge.step(bridge_events);
        for event in &bridge_events[seen..] {
            if matches!(event, BridgeEvent::Arrived { vehicle: Vehicle::Hauler, .. }) {
                self.tower.deliver(FLOORS_HAULED);
            }
        }
        self.plinth.follow(&self.bridge);
        if self.plinth.gave_way() {
            self.bridge.blame_deck();
        }
        self.plinth.carry(&mut self.tower, &self.bridge, tower_events);
    }

    fn burden(&mut self) -> Burden {
        if self.tower.toppled().is_some() {
            self.bridge.let_guys_go();
        }
        if self.level.has_deliveries() {
            let (full, none) = CROWDED_WITHIN;
            let nearness = ((none - self.hauler_drive(0.0)) / (none - full)).clamp(0.0, 1.0);
            self.tower.set_jolt(1.0 + (CROWDED_BLOW - 1.0) * nearness);
        }
        guys::pull(&mut self.bridge, &mut self.tower, self.plinth.pose(1.0).centre)
    }

    fn blame_hauler(&mut self) {
        if self.level.has_deliveries() && self.is_hauler_near(WORST_MOMENT) {
            self.bridge.blame(Occasion::Hauler);
        }
    }

    /// Whether a hauler will be passing under the tower in so many seconds.
    pub fn is_hauler_near(&self, seconds: f64) -> bool {
        self.hauler_drive(seconds) < HAULER_ZONE
    }

    fn hauler_drive(&self, seconds: f64) -> f64 {
        haulers::drive_from(&self.bridge, self.level.traffic(), self.tower.site().base.x, seconds)
    }

    /// The most that the bridge would bear if a floor were let go now, and made a Good landing.
    pub fn forecast(&self) -> f64 {
        let (mut span, mut ignored) = (self.clone(), (Vec::new(), Vec::new()));
        let mut worst: f64 = 0.0;
        for tick in 0..ticks(FALL_TIME + 2.0 * WORST_MOMENT) {
            if tick == ticks(FALL_TIME) {
                span.tower.thump(Grade::Good);
            }
            span.step(&mut ignored.0, &mut ignored.1);
            worst = worst.max(span.bridge.load());
            if span.bridge.broken() > self.bridge.broken() {
                return 1.0;
            }
        }
        worst
    }

    /// Whether a stage is over, and time stands still until the bridge has been rebuilt.
    pub fn is_resting(&self) -> bool {
        self.tower.rested().is_some_and(|rested| rested >= WIND_DOWN) && !self.bridge.is_busy()
    }

    /// Begins the next stage on this design. After an error it is not to be used again.
    pub fn rebuild(&mut self, design: &Design) -> Result<(), DesignError> {
        let prebuilt = self.bridge.standing(self.level.prebuilt());
        self.bridge.rebuild(design.beams().iter().chain(prebuilt.beams()).copied());
        self.plinth.reseat(&self.bridge).ok_or(DesignError::NoDeck)?;
        let burden = self.burden();
        self.plinth.bear(&mut self.bridge, burden, false);
        haulers::begin_stage(&mut self.bridge, &self.level);
        self.tower.end_rest();
        Ok(())
    }

    /// The place on the deck under the middle of the plinth.
    pub fn plinth(&self, alpha: f64) -> Pose {
        self.plinth.pose(alpha)
    }

    pub fn ending(&self) -> Option<Ending> {
        match (self.tower.ending(), self.bridge.ending()) {
            _ if self.plinth.gave_way() => Some(Ending::Lost(Cause::DeckGaveWay)),
            // A deck that has broken tips the tower past its limit before it is seen to give way.
            (Some(Ending::Lost(Cause::Leaned)), _)
                if self.tower.site().floors_strike && self.bridge.failure().is_some() =>
            {
                Some(Ending::Lost(Cause::DeckGaveWay))
            }
            (Some(Ending::Lost(cause)), _) | (_, Some(Ending::Lost(cause))) => {
                Some(Ending::Lost(cause))
            }
            (Some(Ending::Won), Some(Ending::Won)) if self.plinth.has_held() => Some(Ending::Won),
            _ => None,
        }
    }
}
