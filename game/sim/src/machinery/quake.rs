//! The ground shaking from side to side.
//!
//! Everything is simulated as the ground sees it, so anchors and rock stay where they are, and the
//! quake is a sideways gravity that is equal and opposite to the ground's acceleration.

use super::swell;
use crate::STEP;
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quake {
    /// How far the ground goes to each side, in metres.
    pub amplitude: f64,
    /// In hertz.
    pub frequency: f64,
    pub seconds: f64,
}

impl Quake {
    /// How far to the right the ground is, this many seconds after the start.
    pub fn shift(&self, time: f64) -> f64 {
        self.amplitude * swell(time, self.seconds) * libm::sin(TAU * self.frequency * time)
    }

    /// What to add to gravity's x for the step that ends then. It is the shift's second derivative
    /// as BDF2 takes one, so whatever is not tied to the ground stays exactly where it was.
    pub fn lurch(&self, time: f64) -> f64 {
        let weights = [9.0, -24.0, 22.0, -8.0, 1.0];
        let past = (0..).map(|steps| self.shift(time - f64::from(steps) * STEP));
        -weights.iter().zip(past).map(|(weight, shift)| weight * shift).sum::<f64>()
            / (4.0 * STEP * STEP)
    }
}
