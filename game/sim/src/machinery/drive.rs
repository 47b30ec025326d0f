//! A ram, or on a cable a winch: a member whose length is driven, with no more than a set force.
//!
//! During a stroke it gives way to more than that force, as a relief valve does, but never past where
//! the stroke began. Between strokes it is an ordinary beam.

use super::ease;
use crate::{STEP, solver::Structure};

/// The top speed, as a multiple of the stroke's mean. Easing needs 1.875, and the rest is for
/// catching up.
const TOP_SPEED: f64 = 2.2;
/// How hard a drive that is late slows for the end, in strokes per stroke's time squared. Easing
/// needs 5.8.
const BRAKING: f64 = 6.0;
/// The share of its spare force that a drive may take up in one step, should nothing yield.
const BITE: f64 = 0.5;
/// The share of its ends' last motion that it counts on again. The rest damps it, so that it slows
/// as it nears its limit, as a pump does.
const FOLLOW: f64 = 0.9;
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
    /// The distance between its ends a step ago, during a stroke.
    span: Option<f64>,
}

impl Drive {
    pub fn new(member: usize, length: f64, limit: f64) -> Self {
        let (from, to, motion) = (length, length, Motion::Still);
        Self { member, limit, length, from, to, progress: 0.0, pace: 0.0, motion, span: None }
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

    /// Ends a stroke where it has got to.
    pub fn halt(&mut self) {
        self.to = self.length;
    }

    pub fn work(&mut self, structure: &mut Structure) {
        if self.length == self.to {
            (self.motion, self.span) = (Motion::Still, None);
            return;
        }
        self.progress += self.pace;
        let travel = self.to - self.from;
        let wanted = self.to - travel * (1.0 - ease(self.progress));
        let resistance = -travel.signum() * structure.force(self.member);
        // A broken one has no stiffness, and so runs free.
        let spare = BITE * (self.limit - resistance) / structure.stiffness(self.member);
        let span = structure.length(self.member);
        let yielded = (span - self.span.replace(span).unwrap_or(span)) * travel.signum();
        let stoppable = (2.0 * BRAKING * (self.to - self.length) / travel).sqrt();
        let most =
            (travel.abs() * self.pace * TOP_SPEED.min(stoppable)).min(spare + FOLLOW * yielded);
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
