//! Who drives a vehicle: sets off, holds a speed, waits at its stop, stops at the flag, or gives up.

use super::{BridgeEvent, BridgeLoss, Crossing, tuning::TUNING};
use crate::{STEP, geometry::DVec2, level::Trip};

/// The advance that counts as headway, in metres.
const HEADWAY: f64 = 0.2;
/// How far past its flag a vehicle aims to stop, in metres, so that it surely gets there.
const OVERRUN: f64 = 0.3;
/// How near its stop a vehicle has reached it, in metres.
const STOPPED: f64 = 0.03;
/// A vehicle stuck this far below both ends of its trip has fallen, in metres.
const FALLEN: f64 = 2.5;
/// The cosine of the tilt past which a vehicle has overturned.
const UPRIGHT: f64 = 0.2;

#[derive(Clone, Debug)]
pub struct Driver {
    pub trip: Trip,
    pub facing: f64,
    pub status: Crossing,
    /// The speed asked of the wheels, in metres a second.
    pub speed: f64,
    pub started: bool,
    /// Whether it stands at its stop.
    stopped: bool,
    /// Seconds since its step began, less those spent at its stop.
    pub clock: f64,
    /// The least distance to the flag so far, and when that last shrank by `HEADWAY`.
    closest: (f64, f64),
}

impl Driver {
    pub fn new(trip: Trip) -> Self {
        Self {
            trip,
            facing: if trip.flag.x < trip.start.x { -1.0 } else { 1.0 },
            status: Crossing::Underway,
            speed: 0.0,
            started: false,
            stopped: false,
            clock: 0.0,
            closest: (f64::INFINITY, 0.0),
        }
    }

    /// Whether it has nothing to do in this step of the schedule, or has done it.
    pub fn is_resting(&self, step: u32) -> bool {
        let held = self.stopped && self.trip.stop.is_some_and(|stop| step < stop.until);
        self.status == Crossing::Crossed || step < self.trip.step || held
    }

    /// Takes one tick's decisions for a vehicle standing on `foot`, with `lean` the cosine of its tilt.
    pub fn step(
        &mut self,
        step: u32,
        (foot, lean): (DVec2, f64),
        grounded: bool,
        events: &mut Vec<BridgeEvent>,
    ) {
        let Trip { vehicle, flag, delay, pace, stop, .. } = self.trip;
        if self.status == Crossing::Underway && self.is_resting(step) {
            return;
        }
        self.clock += STEP;
        let to_stop =
            stop.filter(|stop| step < stop.until).map(|it| (it.at.x - foot.x) * self.facing);
        let remaining = (flag.x - foot.x) * self.facing;
        if self.status != Crossing::Underway {
            self.speed = (self.speed - TUNING.braking * STEP).max(0.0);
        } else if self.clock > TUNING.time_limit {
            self.give_up(foot, lean);
        } else if self.clock > delay {
            if !std::mem::replace(&mut self.started, true) {
                events.push(BridgeEvent::SetOff { vehicle });
            }
            let room = to_stop.unwrap_or(remaining + OVERRUN);
            let stoppable = (2.0 * TUNING.braking * room.max(0.0)).sqrt();
            let cruising = vehicle.properties().speed * pace;
            // A brisker driver also gets up to speed sooner, so a run-up keeps its length.
            let gain = TUNING.acceleration * pace.max(1.0) * STEP;
            self.speed = (self.speed + gain).min(cruising).min(stoppable);

            let level = (foot.y - flag.y).abs() < TUNING.flag_reach;
            if to_stop.is_some_and(|distance| distance < STOPPED) && grounded {
                (self.stopped, self.started, self.speed) = (true, false, 0.0);
                self.closest.1 = self.clock;
            } else if remaining <= 0.0 && level && grounded && lean > UPRIGHT {
                self.status = Crossing::Crossed;
                events.push(BridgeEvent::Arrived { vehicle, at: flag });
            } else if remaining < self.closest.0 - HEADWAY {
                self.closest = (remaining, self.clock);
            } else if self.clock - self.closest.1 > TUNING.patience {
                self.give_up(foot, lean);
            }
        }
    }

    fn give_up(&mut self, foot: DVec2, lean: f64) {
        self.lose(if foot.y < self.trip.start.y.min(self.trip.flag.y) - FALLEN {
            BridgeLoss::Sank
        } else if lean > UPRIGHT {
            BridgeLoss::Stalled
        } else {
            BridgeLoss::Overturned
        });
    }

    /// Ends the trip, unless it has ended already.
    pub fn lose(&mut self, loss: BridgeLoss) {
        if self.status == Crossing::Underway {
            self.status = Crossing::Failed(loss);
        }
    }
}
