//! Skyspan: a tower that stands on the player's bridge.
//!
//! The plinth has two feet on the deck. Each tick the tower's burden goes down into them, and
//! their movement comes back up as the tower's footing.

use crate::{
    STEP,
    bridge::{Bridge, DeckPoint, GRAVITY},
    design::{Design, Refusal},
    geometry::{DVec2, Pose},
    level::{Level, TowerSite, Trip},
    run::Cause,
    tower::{Burden, Outcome, Tower, TowerEvent, ticks, tuning::*},
    vehicle::Vehicle,
};

/// From the deck up to the first floor's foot, in metres.
pub const PLINTH_HEIGHT: f64 = 0.4;

#[derive(Clone)]
pub(crate) struct Skyspan {
    site: TowerSite,
    feet: [DeckPoint; 2],
    /// The y of the deck under the plinth before it took any weight.
    built_height: f64,
    before: Pose,
    plinth: Pose,
    /// The plinth's recent mean sag, and how far it has been moving about that, in metres.
    mean_sag: f64,
    bounce: f64,
    gave_way: bool,
    load_test: bool,
    tick: u32,
    /// The seconds for which the deck has borne the whole weight.
    held: f64,
    /// The trips that repeat for as long as the tower needs floors.
    hauls: Vec<Trip>,
}

impl Skyspan {
    pub fn new(
        level: &Level,
        site: &TowerSite,
        design: &Design,
        load_test: bool,
    ) -> Result<(Bridge, Self), Refusal> {
        let mut level = level.clone();
        let traffic = level.bridge.as_mut().map_or(&mut [][..], |site| &mut site.traffic);
        let hauls =
            traffic.iter().filter(|trip| trip.vehicle == Vehicle::Hauler).copied().collect();
        if load_test {
            // So that the traffic meets the whole weight.
            traffic.iter_mut().for_each(|trip| trip.delay += LOWERING);
        }
        let bridge = Bridge::new(&level, design);
        let foot = |side: f64| {
            let place = site.base + DVec2::X * side * site.base_width / 2.0;
            bridge.deck_point(place).ok_or(Refusal::NoDeck)
        };
        let feet = [foot(-1.0)?, foot(1.0)?];
        let plinth = between(feet, &bridge).ok_or(Refusal::NoDeck)?;
        let skyspan = Self {
            site: site.clone(),
            feet,
            built_height: plinth.centre.y,
            before: plinth,
            plinth,
            mean_sag: 0.0,
            bounce: 0.0,
            gave_way: false,
            load_test,
            tick: 0,
            held: 0.0,
            hauls,
        };
        Ok((bridge, skyspan))
    }

    /// Follows a step of the bridge, and comes before the tower's. A load test has no tower.
    pub fn step(
        &mut self,
        bridge: &mut Bridge,
        tower: Option<&mut Tower>,
        events: &mut Vec<TowerEvent>,
    ) {
        self.tick += 1;
        self.move_plinth(bridge);
        let (burden, whole) = match tower {
            Some(tower) => {
                self.carry(tower, events);
                if tower.outcome().is_none() && self.tick.is_multiple_of(ticks(TURNAROUND)) {
                    self.replace_haulers(bridge);
                }
                (tower.burden(), tower.outcome() == Some(Outcome::Roofed))
            }
            None => {
                let share = self.test_weight().unwrap_or(0.0);
                let floors = f64::from(self.site.floors.unwrap_or(0));
                let mass = share * floors * self.site.floor_mass;
                (Burden { mass, ..Burden::default() }, share == 1.0)
            }
        };
        if whole {
            self.held += STEP;
        }
        // A tower that is coming down with its deck goes on dragging the deck down.
        if !self.gave_way {
            self.press(bridge, burden);
        }
    }

    fn move_plinth(&mut self, bridge: &Bridge) {
        let (last, now) = (self.before, self.plinth);
        self.before = now;
        if let Some(Pose { centre, angle: tilt }) =
            between(self.feet, bridge).filter(|_| !self.gave_way)
        {
            self.plinth.centre = centre;
            self.plinth.angle += (tilt - now.angle) * TILT_RATE * STEP;
            let swing = self.sag() - self.mean_sag;
            self.mean_sag += swing * BOUNCE_DECAY * STEP;
            self.bounce += (swing.abs() - self.bounce) * BOUNCE_DECAY * STEP;
            self.gave_way = tilt.abs() > STEEPEST_DECK || self.sag() > DEEPEST_SAG;
        } else {
            self.gave_way = true;
            self.plinth = last.lerp(now, 2.0);
            self.plinth.centre.y -= GRAVITY * STEP * STEP;
        }
    }

    /// Sends a fresh hauler for each one that has reached its flag.
    fn replace_haulers(&self, bridge: &mut Bridge) {
        let due: Vec<Trip> = bridge
            .vehicles(1.0)
            .filter(|view| view.arrived && view.vehicle == Vehicle::Hauler)
            .filter_map(|view| self.hauls.iter().find(|trip| trip.flag == view.flag).copied())
            .collect();
        if !due.is_empty() {
            bridge.retire_arrived();
        }
        for trip in due {
            bridge.dispatch(Trip { delay: 0.0, ..trip });
        }
    }

    fn sag(&self) -> f64 {
        (self.built_height - self.plinth.centre.y).max(0.0)
    }

    fn carry(&self, tower: &mut Tower, events: &mut Vec<TowerEvent>) {
        if self.gave_way {
            tower.topple(-self.plinth.angle.signum(), Cause::DeckGaveWay, events);
        }
        let top = Pose { centre: self.plinth.to_world(DVec2::Y * PLINTH_HEIGHT), ..self.plinth };
        tower.stand_on(top, SAG_DRIVE * self.sag() + BOUNCE_DRIVE * self.bounce);
    }

    /// The feet share the mass and the blow, and take the moment as a couple.
    fn press(&self, bridge: &mut Bridge, burden: Burden) {
        let couple = burden.moment / self.site.base_width;
        for (slot, (foot, side)) in self.feet.into_iter().zip([-1.0, 1.0]).enumerate() {
            let force = DVec2::NEG_Y * (burden.blow / 2.0 + side * couple);
            bridge.set_burden(slot, foot, burden.mass / 2.0, force);
        }
    }

    pub fn plinth(&self, alpha: f64) -> Pose {
        self.before.lerp(self.plinth, alpha)
    }

    /// It eases in and out, so that the test measures weight and not impact.
    pub fn test_weight(&self) -> Option<f64> {
        let t = (f64::from(self.tick) * STEP / LOWERING).min(1.0);
        self.load_test.then_some(t * t * (3.0 - 2.0 * t))
    }

    pub fn gave_way(&self) -> bool {
        self.gave_way
    }

    /// Whether the deck has borne the whole tower for long enough to be trusted.
    pub fn has_held(&self) -> bool {
        self.held >= HOLDING
    }
}

/// The middle and the tilt of the deck between the feet, while it is under both.
fn between(feet: [DeckPoint; 2], bridge: &Bridge) -> Option<Pose> {
    let [left, right] = feet.map(|foot| bridge.deck_position(foot, 1.0));
    Some(Pose { centre: left?.midpoint(right?), angle: (right? - left?).to_angle() })
}
