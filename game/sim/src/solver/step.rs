//! One step of a structure.

use super::{
    Coupling, MemberSpec, PROP_STIFFNESS, Prop, REACH, Structure, factor::outer, member::larger,
};
use glam::DVec2;

/// The most Newton corrections in a step. More than one is needed only when a cable snaps taut,
/// a joint strikes the ground, or something is flung.
const MAX_CORRECTIONS: usize = 12;
/// The share of its limit by which a step's linearisation may misjudge a member's force.
const FORCE_TOLERANCE: f64 = 0.005;
/// How far one member may take the true matrix from the factored one, as a share of that matrix.
/// A step is stable while all of a joint's members together stay under a third.
const DRIFT_TOLERANCE: f64 = 0.04;
/// In newton seconds per metre: enough that a joint lands without a bounce.
const PROP_DAMPING: f64 = 3e4;
/// The stiffness of a held axis, in newtons per metre. Beside it every other term rounds to zero.
const HELD: f64 = 1e40;

/// The squared correction that keeps a member within `FORCE_TOLERANCE`. Moving its ends by `Δ`
/// in opposite ways adds up to `2 EA Δ²/L²` of force that the linearisation does not see.
pub(super) fn trusted_correction(spec: &MemberSpec, span: DVec2) -> f64 {
    FORCE_TOLERANCE * spec.limits[0] * span.length_squared() / (2.0 * spec.stiffness)
}

impl Structure {
    /// Advances by one tick. `couple` adds the forces of whatever rides on the structure. It is
    /// called afresh for each correction, and its last call is the one that counts.
    pub fn step(&mut self, mut couple: impl FnMut(&mut Coupling)) {
        for (guess, joint) in self.guess.iter_mut().zip(&self.joints) {
            *guess = joint.displacement + joint.stride;
        }
        self.review_one_way_parts();
        for _ in 0..MAX_CORRECTIONS {
            self.gather_forces();
            if self.stale {
                self.factorise();
            }
            self.factor.forward(&mut self.residual);
            self.trails.clear();
            couple(&mut Coupling(self));
            self.factor.backward(&mut self.residual);

            let mut correction = 0.0;
            for (guess, change) in self.guess.iter_mut().zip(&self.residual[..self.free]) {
                *guess += *change;
                correction = larger(change.length_squared(), correction);
            }
            if !self.review_one_way_parts() && correction <= self.trusted {
                break;
            }
        }
        self.commit();
    }

    pub(super) fn guessed_velocity(&self, place: usize) -> DVec2 {
        self.joints[place].velocity_to(self.guess[place])
    }

    /// The ground's push at the guess; negative if it would have to pull.
    fn prop_force(&self, prop: &Prop) -> f64 {
        let place = prop.place as usize;
        PROP_STIFFNESS * (prop.level - self.guess[place].dot(prop.normal))
            - PROP_DAMPING * self.guessed_velocity(place).dot(prop.normal)
    }

    /// Notes which cables are taut and which props press at the guess, and says if any changed.
    fn review_one_way_parts(&mut self) -> bool {
        let mut changed = false;
        for (member, taut) in &mut self.cables {
            let member = &self.members[*member];
            let now = member.two_way_pull(member.opening(&self.guess)) >= 0.0;
            changed |= std::mem::replace(taut, now) != now;
        }
        self.stale |= changed;
        for index in 0..self.props.len() {
            let now = self.prop_force(&self.props[index]) > 0.0;
            changed |= std::mem::replace(&mut self.props[index].pressing, now) != now;
        }
        changed
    }

    /// Finds the unbalanced forces at the guess, and whether the factor is still fit for them.
    fn gather_forces(&mut self) {
        for ((force, joint), &guess) in self.residual.iter_mut().zip(&self.joints).zip(&self.guess)
        {
            let velocity = joint.velocity_to(guess);
            let slowing = (velocity - joint.coasting) * (1.0 / REACH) + velocity * joint.drag;
            *force = joint.applied + (self.gravity - slowing) * joint.mass;
        }

        let mut drift = 0.0;
        for (member, factored) in self.members.iter().zip(&self.factored) {
            let opening = member.opening(&self.guess);
            let pull = member.pull(opening);
            let force = (member.span + opening) * pull;
            self.residual[member.ends[0] as usize] += force;
            self.residual[member.ends[1] as usize] -= force;
            // Turning by θ changes the matrix by θ√(kβ²/m) of itself, and pulling by Δt β²/m.
            let turned = (opening - factored.opening).length_squared() * member.rigidity;
            let pulled = (pull - factored.pull).abs();
            drift = larger((turned * (1.0 / DRIFT_TOLERANCE) + pulled) * factored.give, drift);
        }
        self.stale |= drift > DRIFT_TOLERANCE;

        let mut factored = self.factored_props.iter();
        for prop in self.props.iter().filter(|prop| prop.pressing) {
            let force = prop.normal * self.prop_force(prop);
            self.residual[prop.place as usize] += force;
            self.stale |= !factored.next().is_some_and(|known| {
                known.place == prop.place && known.normal.abs_diff_eq(prop.normal, 1e-3)
            });
        }
        self.stale |= factored.next().is_some();
    }

    fn factorise(&mut self) {
        self.factor.reset(self.joints.iter().zip(&self.held).map(|(joint, &held)| {
            let inertia = joint.mass * (1.0 / REACH + joint.drag) * (1.0 / REACH);
            DVec2::select(held, DVec2::splat(HELD), DVec2::splat(inertia))
        }));
        for (member, factored) in self.members.iter().zip(&mut self.factored) {
            let opening = member.opening(&self.guess);
            self.factor.add_spring(member.ends, factored.link, member.tangent(opening));
            let moving = member.ends.iter().filter(|&&end| !self.held[end as usize].all());
            factored.give = moving.map(|&end| REACH * REACH / self.joints[end as usize].mass).sum();
            (factored.opening, factored.pull) = (opening, member.pull(opening));
        }
        self.factored_props.clear();
        for prop in self.props.iter().filter(|prop| prop.pressing) {
            let stiffness = outer(prop.normal, PROP_STIFFNESS + PROP_DAMPING / REACH);
            self.factor.add_ground(prop.place, stiffness);
            self.factored_props.push(*prop);
        }
        self.factor.factorise();
        self.factorisations += 1;
        self.stale = false;
    }

    fn commit(&mut self) {
        let mut longest = 0.0;
        for (joint, &settled) in self.joints.iter_mut().zip(&self.guess) {
            let velocity = joint.velocity_to(settled);
            joint.coasting = velocity + (velocity - joint.velocity) * (1.0 / 3.0);
            joint.velocity = velocity;
            joint.stride = settled - joint.displacement;
            joint.displacement = settled;
            joint.applied = DVec2::ZERO;
            longest = larger(joint.stride.length_squared(), longest);
        }
        self.longest_stride = longest.sqrt();
        self.worst_load = (self.members.iter_mut())
            .map(|member| member.commit(member.opening(&self.guess)))
            .fold(0.0, larger);
        self.props.clear();
    }
}

impl super::Joint {
    /// The velocity with which it would reach this displacement in the coming step.
    fn velocity_to(&self, displacement: DVec2) -> DVec2 {
        (displacement - self.displacement - self.stride * (1.0 / 3.0)) * (1.0 / REACH)
    }
}
