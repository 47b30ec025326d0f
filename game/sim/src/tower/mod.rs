//! The tower game: a crane, the floors that it drops, and how they sway.
//!
//! A step costs the same at any height. `docs/tower.md` gives the rules in prose.

mod burden;
mod crane;
mod drop;
mod flight;
mod landing;
mod mock_up;
mod offer;
mod score;
mod stack;
mod stray;
mod sway;
pub mod tuning;
mod view;
mod wind;

pub(crate) use burden::Burden;
pub use landing::Grade;
pub use offer::Offer;
pub use view::FloorView;

use crate::{
    STEP, TICKS_PER_SECOND,
    ending::{Cause, Ending},
    geometry::{DVec2, Pose},
    level::{Kind, Level, TowerSite},
};
use burden::Impact;
use crane::Crane;
use flight::Flight;
use score::Score;
use stack::{Floor, Stack};
use std::{hash::Hasher, sync::Arc};
use stray::Stray;
use sway::Sway;
use tuning::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TowerEvent {
    /// A new floor hangs from the crane.
    Hooked,
    /// The player has taken the other floor.
    Swapped,
    Released,
    /// `at` is the middle of the floor's foot, `floor` its index, `chain` the perfect landings in
    /// the running combo, and `residents` those who move in at once.
    Landed {
        at: DVec2,
        floor: u32,
        grade: Grade,
        chain: u32,
        residents: u32,
    },
    /// A floor that missed struck the tower.
    Glanced {
        at: DVec2,
    },
    /// A floor missed, and a life is lost.
    Missed {
        at: DVec2,
    },
    /// A floor that missed met the ground or the water, and is gone.
    Smashed {
        at: DVec2,
        splash: bool,
    },
    ComboEnded {
        bonus: u32,
    },
    /// A stage's last floor has landed, and all its residents have moved in.
    Rested,
    /// A load test has tried a landing on the plinth.
    Thumped {
        at: DVec2,
    },
    Roofed,
    Toppled,
}

#[derive(Clone, Copy, Debug)]
enum Hook {
    Empty {
        until: u32,
    },
    Loaded {
        since: u32,
    },
    Dropped {
        flight: Flight,
        perfect_zone: f64,
    },
    /// Between stages, since this tick.
    Resting {
        since: u32,
    },
    /// In a load test, where nothing is dropped and nothing falls.
    MockUp,
    Finished,
}

/// All that moves by itself, at one tick.
#[derive(Clone, Copy, Debug)]
struct Motion {
    tick: u32,
    wind: f64,
    crane: Crane,
    sway: Sway,
    /// The middle of the foundation's top.
    base: Pose,
    /// How far the top floor still is from its seat.
    unseated: Pose,
}

impl Motion {
    fn seconds(&self) -> f64 {
        f64::from(self.tick) * STEP
    }
}

#[derive(Clone, Debug)]
pub struct Tower {
    level: Arc<Level>,
    site: TowerSite,
    tempo: f64,
    before: Motion,
    now: Motion,
    /// What the foundation stands on, and the drive that its movement gives the sway.
    footing: Pose,
    footing_drive: f64,
    /// What its guys add to the calm.
    guyed: f64,
    /// What a passing hauler multiplies a landing's least blow by.
    jolt: f64,
    /// Whether a quake is filling the meter.
    shaken: bool,
    stack: Stack,
    hook: Hook,
    offer: Offer,
    /// The floors that wait in the yard, where haulers bring them.
    yard: Option<u32>,
    strays: Vec<Stray>,
    instability: f64,
    impact: Impact,
    score: Score,
    lives: u32,
    toppled: Option<f64>,
    ending: Option<Ending>,
}

impl Tower {
    /// The level's tower site, with nothing built on it.
    pub fn new(level: Arc<Level>, site: TowerSite, relaxed: bool) -> Self {
        let plinth = if level.kind() == Kind::Skyspan { site.plinth_height() } else { 0.0 };
        let footing = Pose { centre: site.base + DVec2::Y * plinth, angle: 0.0 };
        let motion = Motion {
            tick: 0,
            wind: site.wind,
            crane: Crane::new(&site, footing.centre),
            sway: Sway::new(&site),
            base: footing,
            unseated: Pose::default(),
        };
        Self {
            tempo: if relaxed { RELAXED_TEMPO } else { 1.0 },
            before: motion,
            now: motion,
            footing,
            footing_drive: 0.0,
            guyed: 0.0,
            jolt: 1.0,
            shaken: false,
            offer: Offer::new(&site, 0),
            yard: level.has_deliveries().then_some(YARD),
            stack: Stack::default(),
            hook: Hook::Empty { until: ticks(RELOAD) },
            strays: Vec::new(),
            instability: 0.0,
            impact: Impact::default(),
            score: Score::default(),
            lives: if site.floors.is_some() { site.lives.max(1) } else { 1 },
            toppled: None,
            ending: None,
            level,
            site,
        }
    }

    pub fn step(&mut self, events: &mut Vec<TowerEvent>) {
        self.before = self.now;
        self.now = self.next_motion();
        self.step_strays(events);
        if self.rested().is_none() {
            self.score.drain(STEP * self.tempo, events);
        }
        match self.hook {
            Hook::MockUp => return,
            Hook::Empty { until } if self.now.tick >= until && self.yard != Some(0) => {
                self.yard = self.yard.map(|floors| floors - 1);
                self.hook = Hook::Loaded { since: self.now.tick };
                events.push(TowerEvent::Hooked);
            }
            Hook::Dropped { flight, perfect_zone } => self.fall(flight, perfect_zone, events),
            _ => {}
        }
        if self.ending.is_none() && self.sway() >= 1.0 {
            let lean = self.lean();
            if self.shaken {
                self.topple(lean.signum(), Cause::Shaken, events);
            } else if lean.abs() >= LEAN_BLAME {
                self.topple(lean.signum(), Cause::Leaned, events);
            } else {
                self.topple(self.impact.offset.signum(), Cause::Swayed, events);
            }
        }
    }

    fn next_motion(&self) -> Motion {
        let site = &self.site;
        let mut motion = self.now;
        motion.tick += 1;
        let seconds = motion.seconds();
        motion.wind = wind::speed(site, seconds);
        motion.crane.step(site, self.tempo, seconds * self.tempo, motion.wind, self.still_top().x);
        if self.toppled.is_some() {
            return motion;
        }
        // The roof ties the building together, and it comes to rest.
        let meter = if self.ending.is_some() { 0.0 } else { self.sway() };
        let drive = meter + self.footing_drive + WIND_DRIVE * motion.wind.abs();
        let reach = motion.crane.reach(site, self.tempo);
        motion.sway.drive(site, self.tempo, self.floors(), drive, reach);
        motion.sway.calm(self.calm());
        motion.sway.step();
        motion.base = motion.sway.soften(site, self.footing, seconds);
        let Pose { centre, angle } = motion.unseated;
        motion.unseated = Pose {
            centre: centre.map(|metres| faded(metres, SEATING_RATE)),
            angle: faded(angle, SEATING_RATE),
        };
        motion
    }

    /// Moves what the foundation stands on, and sets how much its movement drives the sway.
    pub(crate) fn stand_on(&mut self, footing: Pose, drive: f64) {
        if self.toppled.is_none() {
            (self.footing, self.footing_drive) = (footing, drive);
        }
    }

    /// Sets what its guys add to the calm.
    pub(crate) fn set_guyed(&mut self, guyed: f64) {
        self.guyed = guyed;
    }

    pub(crate) fn set_jolt(&mut self, jolt: f64) {
        self.jolt = jolt;
    }

    /// For this tick, a quake moves its base at this many metres a second.
    pub(crate) fn shake(&mut self, speed: Option<f64>) {
        self.shaken = speed.is_some();
        let excess = (speed.unwrap_or(0.0) - LEAST_SHAKE).max(0.0);
        self.instability += QUAKE_UPSET * excess * STEP / self.calm();
    }

    /// A hauler has brought floors. It takes away those that the yard has no room for.
    pub(crate) fn deliver(&mut self, floors: u32) {
        self.yard = self.yard.map(|waiting| (waiting + floors).min(YARD));
    }

    /// Begins the next stage.
    pub(crate) fn end_rest(&mut self) {
        self.hook = Hook::Empty { until: self.now.tick + ticks(RELOAD_AFTER_REST) };
    }

    /// Brings the building down, toward the right (1) or the left (−1).
    pub(crate) fn topple(&mut self, direction: f64, cause: Cause, events: &mut Vec<TowerEvent>) {
        if self.toppled.is_none() {
            self.toppled = Some(direction);
            self.end(Ending::Lost(cause), events);
            events.push(TowerEvent::Toppled);
        }
    }

    /// Stops the work. A floor in the air falls away.
    pub(crate) fn end(&mut self, ending: Ending, events: &mut Vec<TowerEvent>) {
        if let Hook::Dropped { flight, .. } = self.hook {
            let side = (flight.pose.centre.x - self.still_top().x).signum();
            let kind = self.offer.hook;
            self.strays.push(Stray { flight, kind, side, age: 0.0, glanced: false });
        }
        self.score.end_combo(events);
        self.hook = Hook::Finished;
        self.ending = Some(ending);
    }

    pub(crate) fn digest(&self, hasher: &mut impl Hasher) {
        let Motion { tick, crane, sway, base, .. } = self.now;
        let Score { residents, chain, meter, banked, .. } = self.score;
        for count in [tick, self.floors(), self.lives, residents, chain, banked] {
            hasher.write_u32(count);
        }
        let falling = self.falling(1.0).map_or(Pose::default(), |floor| floor.pose);
        let poses = [crane.load, base, sway.axis(self.height()), falling];
        let places = poses.into_iter().flat_map(|pose| [pose.centre.x, pose.centre.y, pose.angle]);
        let others = [crane.velocity.x, self.instability, self.lean(), self.stack.mean_x(), meter];
        for value in places.chain(others) {
            hasher.write_u64(value.to_bits());
        }
    }
}

/// The nearest whole number of ticks.
pub(crate) fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(TICKS_PER_SECOND)).round() as u32
}

fn wave(seconds: f64, period: f64) -> f64 {
    libm::sin(std::f64::consts::TAU * seconds / period)
}

/// One step of decay at `rate` per second. It ends at zero, short of the slow subnormal numbers.
fn faded(value: f64, rate: f64) -> f64 {
    if value.abs() < 1e-9 { 0.0 } else { value * (1.0 - rate * STEP) }
}
