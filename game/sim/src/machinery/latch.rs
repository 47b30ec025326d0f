//! Locks two joints together once they meet, and lets them part.
//!
//! It takes hold of its halves where they lie, and then draws them together as a tapered bolt would.
//! To let go, it eases off the force that it bore. Either way every load moves straight from what it
//! was to what it will be.

use super::ease;
use crate::{
    STEP,
    geometry::DVec2,
    solver::{Grip, Structure},
};

/// How far apart the halves may be for the bolt to find its socket, in metres.
const CATCH: f64 = 0.25;
/// How slowly they must be moving, in metres a second.
const CALM: f64 = 0.05;
/// The damper that slows them within reach, in newton seconds per metre: about critical for leaves
/// of a few tonnes.
const BUFFER: f64 = 2e4;
/// That of a steel beam a metre long, in newtons per metre.
const STIFFNESS: f64 = 2.5e7;
/// Seconds that the bolt takes to go home, or to come out.
const THROW: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Locked,
    Parted,
    /// On its way from one of those to the other.
    Turning,
    /// It should lock, and its halves are out of reach.
    Missed,
}

#[derive(Clone, Debug)]
pub struct Latch {
    pub pin: usize,
    /// Whether it is to lock.
    pub shut: bool,
    hold: Hold,
    grip: Grip,
    /// The grip's bias when the bolt began to move, which then eases to nothing.
    first_bias: DVec2,
    progress: f64,
}

impl Latch {
    /// It starts locked, as it was built.
    pub fn new(pin: usize) -> Self {
        let grip = Grip { stiffness: STIFFNESS, ..Grip::default() };
        Self { pin, shut: true, hold: Hold::Locked, grip, first_bias: DVec2::ZERO, progress: 1.0 }
    }

    pub fn hold(&self) -> Hold {
        self.hold
    }

    /// The force with which it holds its halves, in newtons.
    pub fn force(&self, structure: &Structure) -> f64 {
        (structure.pin_gap(self.pin) * self.grip.stiffness + self.grip.bias).length()
    }

    pub fn work(&mut self, structure: &mut Structure) {
        let gap = structure.pin_gap(self.pin);
        let within_reach = self.shut && gap.length() <= CATCH;
        let was_holding = self.grip.stiffness > 0.0;
        let holding = match was_holding {
            true => self.shut,
            false => within_reach && structure.pin_rate(self.pin).length() <= CALM,
        };
        if holding != was_holding {
            // The new bias leaves the force as it was.
            let stiffness = if holding { STIFFNESS } else { 0.0 };
            self.first_bias = self.grip.bias + gap * (self.grip.stiffness - stiffness);
            (self.grip.stiffness, self.progress) = (stiffness, 0.0);
        }
        self.progress = (self.progress + STEP / THROW).min(1.0);
        self.grip.bias = self.first_bias * (1.0 - ease(self.progress));
        self.grip.damping = if within_reach { BUFFER } else { 0.0 };
        structure.set_pin(self.pin, self.grip);
        self.hold = match (self.shut, holding) {
            _ if self.progress < 1.0 => Hold::Turning,
            (true, true) => Hold::Locked,
            (true, false) if within_reach => Hold::Turning,
            (true, false) => Hold::Missed,
            (false, _) => Hold::Parted,
        };
    }
}
