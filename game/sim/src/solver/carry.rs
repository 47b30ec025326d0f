//! Sets a new structure going where an old one has got to.

use super::{Joint, Structure};
use glam::DVec2;

impl Structure {
    /// Puts a joint so far from its home, at rest.
    pub fn displace(&mut self, joint: usize, displacement: DVec2) {
        self.guess[self.places[joint] as usize] = displacement;
        self.joint_mut(joint).displacement = displacement;
    }

    /// Gives a joint the place and the motion of one of the old structure's that has the same home.
    pub fn carry_joint(&mut self, joint: usize, old: &Self, was: usize) {
        self.displace(joint, old.joint(was).displacement);
        let own = self.joint_mut(joint);
        *own = Joint { mass: own.mass, ..old.joint(was).clone() };
    }

    /// Makes a new member as if it had been built this long.
    pub fn fit(&mut self, member: usize, length: f64) {
        self.set_rest_length(member, length);
        self.members[member].resize(length);
    }

    /// Gives a member the rest length and the strain of the same one in the old structure.
    pub fn carry_member(&mut self, member: usize, old: &Self, was: usize) {
        self.members[member].take_state_of(&old.members[was]);
        self.lengths[member] = old.lengths[was];
    }
}
