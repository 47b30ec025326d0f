//! Holds two joints together, as a damped spring of no length that is as stiff in every direction.

use super::{Joint, REACH, Structure, factor::Factor, pattern::Pattern};
use glam::{DMat2, DVec2};

/// The force on a pin's first joint is `stiffness × gap + damping × its rate + bias`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grip {
    /// In newtons per metre.
    pub stiffness: f64,
    /// In newton seconds per metre.
    pub damping: f64,
    /// In newtons.
    pub bias: DVec2,
}

#[derive(Clone, Debug)]
pub(super) struct Pin {
    ends: [u32; 2],
    link: Option<u32>,
    grip: Grip,
}

impl Grip {
    fn tangent(&self) -> f64 {
        self.stiffness + self.damping / REACH
    }
}

impl Pin {
    pub fn new(ends: [u32; 2], pattern: &Pattern) -> Self {
        Self { ends, link: pattern.link(ends), grip: Grip::default() }
    }

    fn difference(&self, of: impl Fn(usize) -> DVec2) -> DVec2 {
        of(self.ends[1] as usize) - of(self.ends[0] as usize)
    }

    pub fn add_force(&self, joints: &[Joint], guesses: &[DVec2], forces: &mut [DVec2]) {
        let force = self.difference(|end| guesses[end]) * self.grip.stiffness
            + self.difference(|end| joints[end].velocity_to(guesses[end])) * self.grip.damping
            + self.grip.bias;
        forces[self.ends[0] as usize] += force;
        forces[self.ends[1] as usize] -= force;
    }

    pub fn add_stiffness(&self, factor: &mut Factor) {
        let tangent = DMat2::from_diagonal(DVec2::splat(self.grip.tangent()));
        factor.add_spring(self.ends, self.link, tangent);
    }
}

impl Structure {
    /// A pin starts with no grip. [`Self::energy`] leaves out what it stores.
    pub fn set_pin(&mut self, pin: usize, grip: Grip) {
        self.stale |= std::mem::replace(&mut self.pins[pin].grip, grip).tangent() != grip.tangent();
    }

    /// From a pin's first joint to its second.
    pub fn pin_gap(&self, pin: usize) -> DVec2 {
        self.pins[pin].difference(|end| self.joints[end].displacement)
    }

    /// How fast that gap changes.
    pub fn pin_rate(&self, pin: usize) -> DVec2 {
        self.pins[pin].difference(|end| self.joints[end].velocity)
    }
}
