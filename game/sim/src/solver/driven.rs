//! Members whose law is set from outside before each step: rams, winches and springs.

use super::{Structure, step::DRIFT_TOLERANCE};
use std::mem;

impl Structure {
    /// In metres, after the last step.
    pub fn length(&self, member: usize) -> f64 {
        let member = &self.members[member];
        (member.span + member.opening(&self.guess)).length()
    }

    /// The newtons that it takes to stretch a member by a metre, as it now is.
    pub fn stiffness(&self, member: usize) -> f64 {
        self.members[member].rigidity * self.lengths[member] * self.lengths[member]
    }

    /// Drives a member, as a hydraulic ram would. It keeps its limits at any length.
    pub fn set_rest_length(&mut self, member: usize, length: f64) {
        self.reckon_at(member, length);
        self.members[member].set_rest_length(length);
    }

    /// For the coming step, makes a member pull `force` at `length`, and `stiffness` more for each
    /// metre beyond. [`Self::energy`] then knows nothing of what it stores. A removed one stays so.
    pub fn follow_line(&mut self, member: usize, length: f64, force: f64, stiffness: f64) {
        if self.members[member].rigidity == 0.0 {
            return;
        }
        self.reckon_at(member, length);
        self.members[member].follow_line(length, force, stiffness);
        let (now, then) = (self.members[member].rigidity, self.factored[member].rigidity);
        self.stale |= (now - then).abs() > DRIFT_TOLERANCE * then;
    }

    fn reckon_at(&mut self, member: usize, length: f64) {
        self.members[member]
            .lengthen_loads(length / mem::replace(&mut self.lengths[member], length));
    }
}
