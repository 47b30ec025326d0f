//! One vehicle on its trip: a driver, a chassis and what it touches.

use super::{
    BridgeEvent, BridgeLoss, Crossing, VehicleView,
    chassis::{Chassis, Feeler, MAX_FEELERS, Motion},
    contact::{Contact, Drive, Tread},
    driver::Driver,
    failure::Failure,
    flight::{Flight, missing_road, next_edge},
    framework::Framework,
    land::Land,
    layout::Layout,
    surfaces::{self, Surfaces},
    tuning::{GRAVITY, TUNING},
};
use crate::{
    STEP,
    geometry::{DVec2, Pose},
    level::Trip,
    solver::{Coupling, hash_numbers},
};
use glam::{DVec4, Vec4Swizzles};
use std::hash::Hasher;

/// Ticks between searches for nearby surfaces.
const SURVEY_TICKS: u32 = 24;
/// How far a road may move in that time, in metres.
const SURVEY_MARGIN: f64 = 1.0;
/// Ticks in the air after which touching down counts as a landing.
const FLIGHT_TICKS: u32 = 36;
/// The cosine of the tilt past which bodywork, and not only wheels, can rest on a road.
const TIPPED: f64 = 0.5;
/// A vehicle this many metres below both ends of its trip, and going down this fast, is falling.
const FALLING: (f64, f64) = (1.0, 3.5);

#[derive(Clone, Debug)]
pub struct Traveller {
    pub driver: Driver,
    /// Its place in the level's traffic.
    index: usize,
    chassis: Chassis,
    surfaces: Surfaces,
    treads: [Tread; MAX_FEELERS],
    /// The wheels' angle, and its change in the last step.
    spin: (f64, f64),
    ticks_to_survey: u32,
    ticks_in_air: u32,
    /// The flight that it is on or would be, and the one that took it furthest across.
    flight: Flight,
    pub longest_flight: Flight,
    pub falling: bool,
    wet: bool,

    motion: Motion,
    correction: DVec4,
    /// Each with the index of its feeler.
    contacts: Vec<(usize, Contact)>,
}

impl Traveller {
    /// `cargo` is in kilograms.
    pub fn new(index: usize, trip: Trip, cargo: f64, framework: &Framework, land: &Land) -> Self {
        let driver = Driver::new(trip);
        let mut properties = trip.vehicle.properties();
        properties.body.mass += cargo;
        let foot = surfaces::parking(trip.start, properties.axle, framework, land);
        Self {
            chassis: Chassis::new(properties, driver.facing, foot),
            driver,
            index,
            surfaces: Surfaces::new(framework, land),
            treads: Default::default(),
            spin: (0.0, 0.0),
            ticks_to_survey: 0,
            ticks_in_air: 0,
            flight: Flight::default(),
            longest_flight: Flight::default(),
            falling: false,
            wet: false,
            motion: Motion::default(),
            correction: DVec4::ZERO,
            contacts: Vec::with_capacity(MAX_FEELERS),
        }
    }

    /// Makes it look afresh at the roads around it, as when one has broken.
    pub fn resurvey(&mut self) {
        self.ticks_to_survey = 0;
    }

    pub fn begin_step(&mut self, framework: &Framework, land: &Land) {
        self.motion = self
            .chassis
            .predict(if self.wet { TUNING.water_drag } else { 0.0 }, framework.structure.gravity.x);
        if self.ticks_to_survey == 0 {
            self.ticks_to_survey = SURVEY_TICKS;
            let stance = &self.motion.stance;
            let extent = |feeler: &Feeler| {
                stance.point(feeler.on_trailer, feeler.offset).distance(stance.centre)
                    + feeler.reach
            };
            let size = self.chassis.feelers.iter().map(extent).fold(0.0, f64::max);
            let travel = self.motion.velocity.xy().length() * STEP * f64::from(SURVEY_TICKS);
            self.surfaces.gather(stance.centre, size + travel + SURVEY_MARGIN, framework, land);
        }
        self.ticks_to_survey -= 1;
    }

    /// Finds this step's contacts, forgetting any from an earlier try at it.
    pub fn touch(&mut self, bridge: &mut Coupling) {
        self.contacts.clear();
        self.correction = self.motion.falling;
        let stance = &self.motion.stance;
        let stride = self.motion.velocity.xy().length() * STEP;
        for (index, (feeler, tread)) in self.chassis.feelers.iter().zip(&self.treads).enumerate() {
            let centre = stance.point(feeler.on_trailer, feeler.offset);
            let mut touch = self.surfaces.rock(feeler, centre);
            if feeler.is_wheel || stance.axes[usize::from(feeler.on_trailer)].x < TIPPED {
                let was_depth = tread.touch.map_or(0.0, |touch| touch.depth);
                let road = self.surfaces.road(feeler, centre, (was_depth, stride), bridge);
                touch = touch.into_iter().chain(road).reduce(surfaces::deeper);
            }
            if let Some(touch) = touch {
                let (drive, correction) = (self.drive(feeler), &mut self.correction);
                let contact =
                    Contact::new((feeler, tread), touch, drive, &self.motion, correction, bridge);
                self.contacts.push((index, contact));
            }
        }
    }

    fn drive(&self, feeler: &Feeler) -> Drive {
        let Driver { speed, facing, .. } = self.driver;
        if !feeler.is_wheel || speed == 0.0 {
            return Drive { speed: 0.0, limits: [f64::NEG_INFINITY, f64::INFINITY] };
        }
        let properties = &self.chassis.properties;
        // The two driven axles share the engine as they share the weight; every axle has brakes.
        let driven = self.chassis.feelers[0].burden + self.chassis.feelers[1].burden;
        let share = if feeler.on_trailer { 0.0 } else { feeler.burden / driven };
        let pull = share * properties.pull * properties.mass() * GRAVITY;
        let limits = if facing > 0.0 { [f64::NEG_INFINITY, pull] } else { [-pull, f64::INFINITY] };
        Drive { speed: speed * facing, limits }
    }

    /// Makes one pass over its contacts, and says if another is needed.
    pub fn relax(&mut self, bridge: &mut Coupling) -> bool {
        let contacts = self.contacts.iter_mut();
        contacts
            .fold(false, |again, (_, contact)| again | contact.relax(&mut self.correction, bridge))
    }

    pub fn end_step(&mut self, land: &Land, events: &mut Vec<BridgeEvent>) {
        self.treads[..self.chassis.feelers.len()].fill(Tread::default());
        for (feeler, contact) in &self.contacts {
            self.treads[*feeler] = contact.finish();
        }
        let touch = self.treads.iter().find_map(|tread| tread.touch);
        let velocity = self.motion.velocity.xy();
        if let Some(touch) = touch.filter(|_| self.ticks_in_air > FLIGHT_TICKS && !self.wet) {
            let speed = velocity.dot(touch.normal).abs();
            events.push(BridgeEvent::Landed { at: touch.point, speed });
        }
        self.ticks_in_air = touch.map_or(self.ticks_in_air.saturating_add(1), |_| 0);

        self.follow_flight(touch.map(|touch| touch.point), events);
        let rim = touch.map_or(self.driver.speed * self.driver.facing, |touch| {
            -velocity.dot(touch.normal.perp())
        });
        let turn = -rim * STEP / self.chassis.properties.wheel_radius;
        self.spin = (self.spin.0 + turn, turn);

        let centre = self.chassis.place.xy();
        if centre.y < land.abyss {
            self.chassis.freeze();
        } else {
            self.chassis.commit(self.correction);
        }
        let was_wet = std::mem::replace(&mut self.wet, centre.y < land.water);
        if self.wet && !was_wet {
            let size = self.chassis.properties.body.length;
            events.push(BridgeEvent::Splash { at: DVec2::new(centre.x, land.water), size });
        }
        if self.wet || centre.y < land.abyss {
            self.driver.lose(BridgeLoss::Sank);
        }
    }

    fn follow_flight(&mut self, touching: Option<DVec2>, events: &mut Vec<BridgeEvent>) {
        let (foot, velocity) = (self.chassis.foot(&self.motion.stance), self.motion.velocity.xy());
        match touching {
            Some(edge) => self.flight = Flight { edge, from: foot, velocity, seconds: 0.0 },
            None if !self.wet && self.driver.status == Crossing::Underway => {
                self.flight.seconds += STEP;
                let across = |flight: Flight| flight.seconds * flight.velocity.x.abs();
                if across(self.flight) > across(self.longest_flight) {
                    self.longest_flight = self.flight;
                }
            }
            None => {}
        }
        let Trip { start, flag, .. } = self.driver.trip;
        let plunging = foot.y < start.y.min(flag.y) - FALLING.0
            && -velocity.y > FALLING.1.max(0.5 * velocity.x.abs());
        if (plunging || self.wet) && !std::mem::replace(&mut self.falling, true) {
            events.push(BridgeEvent::Falling { at: self.chassis.place.xy() });
        }
    }

    /// The gap in its road that it has not got across, if it is on its way down.
    pub fn gap(&self, layout: &Layout, land: &Land) -> Option<Failure> {
        let Driver { trip, facing, status, .. } = self.driver;
        let doomed = self.falling || matches!(status, Crossing::Failed(_));
        let [from, to] = doomed.then(|| missing_road(&trip, layout, land))??;
        ((to.x - self.chassis.place.x) * facing > 0.0).then_some(Failure::Gap(from, to))
    }

    /// Why it is lost, once it is, as far as its own trip can tell.
    pub fn failure(&self, framework: &Framework, land: &Land) -> Option<Failure> {
        let Driver { trip, facing, status, .. } = self.driver;
        let Crossing::Failed(loss) = status else { return None };
        let (stance, flight) = (&self.motion.stance, self.longest_flight);
        let foot = self.chassis.foot(stance);
        let missed = next_edge(flight.edge, &trip, framework, land)
            .filter(|edge| flight.seconds > 0.0 && (edge.x - foot.x) * facing > 0.0)
            .and_then(|edge| flight.short_of(edge));
        // Past this share of what stalls it, a slope is to blame.
        let steep = stance.axes[0].y * facing > 0.7 * self.chassis.properties.pull;
        Some(match loss {
            BridgeLoss::Sank | BridgeLoss::ShipStruck => {
                missed.unwrap_or(Failure::Fell(flight.edge))
            }
            BridgeLoss::Overturned => Failure::Overturned(foot),
            BridgeLoss::Stalled if steep => Failure::TooSteep(foot),
            BridgeLoss::Stalled => Failure::Stuck(foot),
        })
    }

    /// `step` is the number of the schedule's present step.
    pub fn steer(&mut self, step: u32, events: &mut Vec<BridgeEvent>) {
        let stance = &self.motion.stance;
        let standing = (self.chassis.foot(stance), stance.axes[0].x);
        self.driver.step(step, standing, self.ticks_in_air == 0, events);
    }

    fn wheels(&self) -> impl Iterator<Item = (&Feeler, &Tread)> {
        self.chassis.feelers.iter().zip(&self.treads).filter(|(feeler, _)| feeler.is_wheel)
    }

    /// The mass that its wheels rest on road beams, in kilograms.
    pub fn mass_on_deck(&self) -> f64 {
        let on_road = |tread: &Tread| tread.touch.is_some_and(|touch| touch.road.is_some());
        self.wheels().filter(|(_, tread)| on_road(tread)).map(|(wheel, _)| wheel.burden).sum()
    }

    /// `shaken` is whether a beam has just broken.
    pub fn view(&self, alpha: f64, shaken: bool) -> VehicleView {
        let (stance, body, trailer) = self.chassis.poses(alpha);
        let angle = self.spin.0 - self.spin.1 * (1.0 - alpha);
        // Before the first step nothing has been touched, and the wheels stand as parked.
        let parked = self.ticks_in_air == 0 && self.contacts.is_empty();
        let droop = if parked { 0.0 } else { TUNING.suspension_sag };
        let wheel = |(feeler, tread): (&Feeler, &Tread)| {
            let up = stance.axes[usize::from(feeler.on_trailer)].perp();
            let lift = tread
                .touch
                .map_or(up * -droop, |touch| touch.normal * (touch.depth - TUNING.suspension_sag));
            let centre = stance.point(feeler.on_trailer, feeler.offset) + lift;
            (Pose { centre, angle }, self.chassis.properties.wheel_radius)
        };
        VehicleView {
            trip: self.index,
            vehicle: self.driver.trip.vehicle,
            facing: self.driver.facing,
            body,
            trailer,
            wheels: self.wheels().map(wheel).collect(),
            flag: self.driver.trip.flag,
            arrived: self.driver.status == Crossing::Crossed,
            released: self.driver.clock,
            alarmed: (self.falling || shaken) && self.driver.status == Crossing::Underway,
            falling: self.falling,
            speed: self.chassis.velocity.xy().length(),
            wheel_load: self.wheels().map(|(_, tread)| tread.forces[0]).sum(),
        }
    }

    pub fn hash_into(&self, hasher: &mut impl Hasher) {
        hash_numbers(hasher, self.chassis.place.to_array());
        hash_numbers(hasher, self.chassis.velocity.to_array());
    }
}
