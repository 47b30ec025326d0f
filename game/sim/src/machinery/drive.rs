//! A ram, or on a cable a winch: a member whose length is driven, with no more than a set force.
//!
//! During a stroke it gives way to more than that force, as a relief valve does, but never past where
//! the stroke began. Between strokes it is an ordinary beam.

use super::ease;
use crate::{STEP, solver::Structure};

/// The top speed, as a multiple of the stroke's mean. Easing needs 1.875, and the rest is for
/// catching up.
const TOP_SPEED: f64 = 2.2;
/// The share of its spare force that a drive may take up in one step, should nothing yield. It
/// slows as it nears its limit, as a pump does.
const BITE: f64 = 0.5;
/// A drive that is asked to move, and bears this share of its limit, has stalled.
const STALL: f64 = 0.99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    Moving,
    Stalled,
}

#[derive(Clone, Debug)]
pub struct Drive {
    pub member: usize,
    /// The most that it can push or pull, in newtons.
    pub limit: f64,
    /// Its length under no load, in metres.
    length: f64,
    from: f64,
    to: f64,
    /// The share of the stroke's time that has passed, and that passes in a step.
    progress: f64,
    pace: f64,
    motion: Motion,
}

impl Drive {
    pub fn new(member: usize, length: f64, limit: f64) -> Self {
        let (from, to, motion) = (length, length, Motion::Still);
        Self { member, limit, length, from, to, progress: 0.0, pace: 0.0, motion }
    }

    pub fn length(&self) -> f64 {
        self.length
    }

    pub fn motion(&self) -> Motion {
        self.motion
    }

    /// Begins a stroke. Drives that are given the same time keep in step, whatever their loads.
    pub fn stroke(&mut self, to: f64, seconds: f64) {
        (self.from, self.to, self.progress, self.pace) = (self.length, to, 0.0, STEP / seconds);
        self.motion = Motion::Moving;
    }

    pub fn work(&mut self, structure: &mut Structure) {
        if self.length == self.to {
            self.motion = Motion::Still;
            return;
        }
        self.progress += self.pace;
        let travel = self.to - self.from;
        let wanted = self.to - travel * (1.0 - ease(self.progress));
        let resistance = -travel.signum() * structure.force(self.member);
        // A broken one has no stiffness, and so runs free.
        let spare = BITE * (self.limit - resistance) / structure.stiffness(self.member);
        let most = (travel.abs() * self.pace * TOP_SPEED).min(spare);
        let length = match (wanted - self.length) * travel.signum() <= most {
            true => wanted,
            false => self.length + most * travel.signum(),
        };
        self.length = length.clamp(self.from.min(self.to), self.from.max(self.to));
        self.motion =
            if resistance > STALL * self.limit { Motion::Stalled } else { Motion::Moving };
        structure.set_rest_length(self.member, self.length);
    }
}
