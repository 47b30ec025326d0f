//! A soft member with a damper, which obeys Hooke's law however far it gives.
//!
//! A plain member would not: Green's strain softens as it shortens, and gives way at 58% of its
//! length. So before each step the member is told the straight line that the spring will follow.

use crate::solver::{REACH, Structure};

/// The solver divides by a length, so a spring that is crushed flat counts as this long, in metres.
const SHORTEST: f64 = 0.01;

#[derive(Clone, Debug)]
pub struct Spring {
    pub member: usize,
    /// The length at which it pushes nothing. Longer than as built, it gives a preload.
    pub free_length: f64,
    /// In newtons per metre.
    stiffness: f64,
    /// In newton seconds per metre.
    damping: f64,
    /// Its length a step before the last.
    before: Option<f64>,
}

impl Spring {
    pub fn new(member: usize, free_length: f64, stiffness: f64, damping: f64) -> Self {
        Self { member, free_length, stiffness, damping, before: None }
    }

    pub fn work(&mut self, structure: &mut Structure) {
        let now = structure.length(self.member);
        let stride = now - self.before.replace(now).unwrap_or(now);
        // The length is stepped by BDF2, as the joints are.
        let (expected, coasting) = (now + stride, now + stride / 3.0);
        let damper = self.damping / REACH;
        let force = self.stiffness * (expected - self.free_length) + damper * (expected - coasting);
        structure.follow_line(self.member, expected.max(SHORTEST), force, self.stiffness + damper);
    }
}
