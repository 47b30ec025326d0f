//! A wheel or a corner against road or rock: a one-way spring and damper across the surface, and
//! a tyre along it. Both are implicit, and solved together with the bridge.

use super::{
    chassis::{Feeler, Motion},
    tuning::{GRAVITY, TUNING},
};
use crate::{
    STEP,
    geometry::DVec2,
    solver::{Coupling, Handle, REACH, Spot},
};
use glam::DVec4;

/// How far a suspension closes before it bottoms out, in metres.
const TRAVEL: f64 = 0.17;
/// How many times faster than its suspension a vehicle bounces on its stops or its bodywork.
const STOP_RATE: f64 = 9.0;
/// A tyre's force per kilogram carried, for each metre a second of slip.
const TYRE_DAMPING: f64 = 30.0;
/// The same for each metre of slip so far, which holds a parked vehicle on a slope.
const TYRE_STIFFNESS: f64 = 300.0;

/// A change in a contact's forces, as a share of its load, too small to unsettle the others.
const SETTLED: f64 = 0.05;

/// Where a feeler meets a surface.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub point: DVec2,
    pub normal: DVec2,
    pub depth: f64,
    /// `None` on rock.
    pub road: Option<Spot>,
}

/// What a feeler carries from one step to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tread {
    pub touch: Option<Touch>,
    /// The force on the vehicle across the surface and along it, in newtons.
    pub forces: [f64; 2],
    /// The part of the force along the surface that the tyre's twist holds.
    twist: f64,
}

/// What the driver asks of a wheel.
#[derive(Clone, Copy, Debug)]
pub struct Drive {
    /// The rim's speed, in metres a second; positive rolls to the right.
    pub speed: f64,
    /// The least and the greatest force to the right, in newtons.
    pub limits: [f64; 2],
}

/// A force that falls in a straight line as the step carries the vehicle along it.
#[derive(Clone, Copy, Debug)]
struct Row {
    direction: DVec2,
    lever: DVec4,
    /// The vehicle's correction for each newton.
    response: DVec4,
    /// The force if the guess holds.
    guessed: f64,
    stiffness: f64,
    /// How far the two sides part for each newton.
    compliance: f64,
}

#[derive(Clone, Debug)]
pub struct Contact {
    pub tread: Tread,
    rows: [Row; 2],
    handle: Option<Handle>,
    friction: f64,
    limits: [f64; 2],
}

impl Contact {
    /// Starts from the last step's forces, which leaves little to find.
    pub fn new(
        (feeler, last): (&Feeler, &Tread),
        touch: Touch,
        drive: Drive,
        motion: &Motion,
        correction: &mut DVec4,
        bridge: &mut Coupling,
    ) -> Self {
        let handle = touch.road.map(|spot| bridge.grasp(spot));
        let surface_velocity = touch.road.map_or(DVec2::ZERO, |spot| bridge.velocity(spot));
        let row = |direction: DVec2, preload: f64, spring: f64, damper: f64| {
            let lever = motion.stance.lever(feeler.on_trailer, touch.point, direction);
            let response = motion.compliance * lever;
            let speed = lever.dot(motion.velocity) - direction.dot(surface_velocity);
            let give = handle.as_ref().map_or(0.0, |at| direction.dot(at.compliance * direction));
            Row {
                direction,
                lever,
                response,
                guessed: preload - damper * speed,
                stiffness: spring + damper / REACH,
                compliance: lever.dot(response) + give,
            }
        };

        let rate = (GRAVITY / TUNING.suspension_sag).sqrt();
        let mut spring = feeler.burden * rate * rate;
        let mut damper = feeler.burden * rate * 2.0 * TUNING.suspension_damping;
        let mut preload = spring * touch.depth;
        let bottomed = touch.depth - if feeler.is_wheel { TRAVEL } else { 0.0 };
        if bottomed > 0.0 {
            let stop = spring * STOP_RATE * STOP_RATE;
            preload += stop * bottomed;
            spring += stop;
            damper *= STOP_RATE;
        }
        let tyre = feeler.burden * (TYRE_DAMPING + TYRE_STIFFNESS * STEP);
        let rows = [
            row(touch.normal, preload, spring, damper),
            row(-touch.normal.perp(), last.twist + tyre * drive.speed, 0.0, tyre),
        ];

        let mut contact = Self {
            tread: Tread { touch: Some(touch), ..*last },
            rows,
            handle,
            friction: if feeler.is_wheel { TUNING.tyre_friction } else { TUNING.rock_friction },
            limits: drive.limits,
        };
        contact.apply(last.forces, correction, bridge);
        contact
    }

    fn apply(&mut self, forces: [f64; 2], correction: &mut DVec4, bridge: &mut Coupling) {
        let [across, along] = &self.rows;
        *correction += across.response * forces[0] + along.response * forces[1];
        if let Some(handle) = &self.handle {
            bridge.push(handle, -(across.direction * forces[0] + along.direction * forces[1]));
        }
    }

    /// Brings this contact's forces into line with all the others, and says if they were far out.
    pub fn relax(&mut self, correction: &mut DVec4, bridge: &mut Coupling) -> bool {
        let shift = self.handle.as_ref().map_or(DVec2::ZERO, |handle| bridge.shift(handle));
        let old = self.tread.forces;
        let wanted = |row: &Row, force: f64, correction: DVec4| {
            let parted = row.lever.dot(correction) - row.direction.dot(shift);
            let lacking = row.guessed - row.stiffness * parted - force;
            force + lacking / (1.0 + row.stiffness * row.compliance)
        };
        let across = wanted(&self.rows[0], old[0], *correction).max(0.0);
        let pressed = *correction + self.rows[0].response * (across - old[0]);
        let grip = self.friction * across;
        let along = wanted(&self.rows[1], old[1], pressed);
        let along = along.min(grip.min(self.limits[1])).max(self.limits[0].max(-grip));
        self.tread.forces = [across, along];
        let change = [across - old[0], along - old[1]];
        self.apply(change, correction, bridge);
        change[0].abs() + change[1].abs() > SETTLED * across
    }

    /// The state to carry into the next step.
    pub fn finish(&self) -> Tread {
        // The tyre's spring takes its share of the force that was reached, so it never winds up.
        const SHARE: f64 = TYRE_STIFFNESS * STEP / (TYRE_DAMPING + TYRE_STIFFNESS * STEP);
        let twist = self.tread.twist + (self.tread.forces[1] - self.tread.twist) * SHARE;
        Tread { twist, ..self.tread }
    }
}
