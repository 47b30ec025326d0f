//! How wheels take part in a step without changing the matrix.
//!
//! A force `f` at a point of a bar adds `G f` to the right-hand side, and the point moves by
//! `Gᵀ A⁻¹ (r + G f)`. With `A = L D Lᵀ` and `Y = L⁻¹ G` that is `Yᵀ D⁻¹ (L⁻¹ r + Y f)`. So between
//! the two halves of a solve, and for the cost of the short column `Y`, a wheel can ask where its
//! point will end up, push on it and ask again. The second half then moves every joint to match.

use super::{Spot, Structure};
use glam::{DMat2, DVec2};
use std::ops::Range;

/// A step in progress, with its solve half done.
pub struct Coupling<'a>(pub(super) &'a mut Structure);

/// A spot that can be pushed during a step.
#[derive(Clone, Debug)]
pub struct Handle {
    shares: [(u32, f64); 2],
    trail: Range<usize>,
    /// How far the spot gives within this step, in metres per newton.
    pub compliance: DMat2,
}

impl Coupling<'_> {
    /// Where a member's ends are expected to be after this step.
    pub fn ends(&self, member: usize) -> [DVec2; 2] {
        let structure = &*self.0;
        let ends = structure.members[member].ends;
        ends.map(|end| structure.joints[end as usize].home + structure.guess[end as usize])
    }

    /// The velocity that goes with `ends`.
    pub fn velocity(&self, spot: Spot) -> DVec2 {
        let shares = self.0.shares(spot).into_iter();
        shares.map(|(end, share)| self.0.guessed_velocity(end as usize) * share).sum()
    }

    pub fn grasp(&mut self, spot: Spot) -> Handle {
        let structure = &mut *self.0;
        let shares = structure.shares(spot);
        let start = structure.trails.len();
        structure.factor.trace(shares, &mut structure.trails);
        let trail = &structure.trails[start..];
        let compliance = trail.iter().map(|part| part.gather * part.spread).sum();
        Handle { shares, trail: start..structure.trails.len(), compliance }
    }

    /// How far from its expected place the spot will end, under all the pushes so far.
    pub fn shift(&self, handle: &Handle) -> DVec2 {
        let trail = self.0.trails[handle.trail.clone()].iter();
        trail.map(|part| part.gather * self.0.residual[part.place]).sum()
    }

    pub fn push(&mut self, handle: &Handle, force: DVec2) {
        let structure = &mut *self.0;
        for part in &structure.trails[handle.trail.clone()] {
            structure.residual[part.place] += part.spread * force;
        }
        for (end, share) in handle.shares {
            if end as usize >= structure.free {
                structure.residual[end as usize] += force * share;
            }
        }
    }
}
