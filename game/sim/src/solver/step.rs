//! One step of a structure.

use super::{
    Coupling, MemberSpec, PROP_STIFFNESS, Prop, REACH, Structure,
    factor::outer,
    member::{Member, larger},
};
use crate::STEP;
use glam::DVec2;

/// The most Newton corrections in a step. More than one is needed only when a cable snaps taut,
/// a joint strikes the ground, or something is flung.
const MAX_CORRECTIONS: usize = 12;
/// The share of its limit by which a step's linearisation may misjudge a member's force.
const FORCE_TOLERANCE: f64 = 0.005;
/// The most steps between two looks at whether the shape has drifted.
const MAX_UNCHECKED_STEPS: f64 = 16.0;
/// The load, or the push, by which a cable may be wrongly slack or taut when a step ends.
const CABLE_TOLERANCE: f64 = 0.002;
/// How far one member may take the true matrix from the factored one, as a share of that matrix.
/// A step is stable while all of a joint's members together stay under a third.
pub(super) const DRIFT_TOLERANCE: f64 = 0.04;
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
        for attempt in 0..MAX_CORRECTIONS {
            let first_guess = attempt == 0;
            self.gather_forces(first_guess);
            if self.stale || self.parts_switched() || self.drifted(first_guess) {
                self.factorise(first_guess);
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
            if correction <= self.trusted && !self.surprised() {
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

    /// Whether any cable has gone taut or slack, by more than `margin`, since the factor was made.
    fn cable_switched(&self, margin: f64) -> bool {
        self.cables.iter().any(|&cable| {
            let member = &self.members[cable];
            let tautness = member.tautness(member.opening(&self.guess));
            if self.factored[cable].slack { tautness >= margin } else { tautness < -margin }
        })
    }

    /// Whether the correction has undone what it assumed about a cable or a prop.
    fn surprised(&self) -> bool {
        self.cable_switched(CABLE_TOLERANCE)
            || self.props.iter().any(|prop| (self.prop_force(prop) > 0.0) != prop.pressing)
    }

    /// Whether the taut cables or the pressing props differ from those in the factor.
    fn parts_switched(&self) -> bool {
        let mut factored = self.factored_props.iter();
        let known = self.props.iter().filter(|prop| prop.pressing).all(|prop| {
            factored.next().is_some_and(|known| {
                known.place == prop.place && known.normal.abs_diff_eq(prop.normal, 1e-3)
            })
        });
        !known || factored.next().is_some() || self.cable_switched(0.0)
    }

    /// Whether the shape has strayed from the factored one. A calm structure is seldom looked at.
    fn drifted(&mut self, first_guess: bool) -> bool {
        self.unchecked += larger(self.longest_stride / self.leeway, 1.0 / MAX_UNCHECKED_STEPS);
        if first_guess && self.unchecked < 1.0 {
            return false;
        }
        self.unchecked = 0.0;
        self.members.iter().zip(&self.factored).any(|(member, factored)| {
            // Turning by θ changes the matrix by θ√(kβ²/m) of itself, and pulling by Δt β²/m.
            let opening = member.opening(&self.guess);
            let turned = (opening - factored.opening).length_squared() * member.rigidity;
            let pulled =
                (member.straightening(opening, first_guess) - factored.straightening).abs();
            (turned * (1.0 / DRIFT_TOLERANCE) + pulled) * factored.give > DRIFT_TOLERANCE
        })
    }

    /// Finds the unbalanced forces at the guess, making the first guess on the way.
    fn gather_forces(&mut self, first_guess: bool) {
        let (guesses, residual) = (&mut self.guess[..], &mut self.residual[..]);
        for ((force, guess), joint) in residual.iter_mut().zip(&mut *guesses).zip(&self.joints) {
            let velocity = if first_guess {
                *guess = joint.displacement + joint.stride;
                joint.stride * (1.0 / STEP)
            } else {
                joint.velocity_to(*guess)
            };
            let slowing = (velocity - joint.coasting) * (1.0 / REACH) + velocity * joint.drag;
            *force = joint.applied + (self.gravity - slowing) * joint.mass;
        }
        add_member_forces(&self.members, guesses, &mut residual[..guesses.len()]);
        self.pins.iter().for_each(|pin| pin.add_force(&self.joints, guesses, residual));
        for index in 0..self.props.len() {
            let force = larger(self.prop_force(&self.props[index]), 0.0);
            let prop = &mut self.props[index];
            prop.pressing = force > 0.0;
            self.residual[prop.place as usize] += prop.normal * force;
        }
    }

    fn factorise(&mut self, first_guess: bool) {
        self.factor.reset(self.joints.iter().zip(&self.held).map(|(joint, &held)| {
            let inertia = joint.mass * (1.0 / REACH + joint.drag) * (1.0 / REACH);
            DVec2::select(held, DVec2::splat(HELD), DVec2::splat(inertia))
        }));
        for &cable in &self.cables {
            let member = &self.members[cable];
            self.factored[cable].slack = member.tautness(member.opening(&self.guess)) < 0.0;
        }
        if self.stale {
            self.weigh_members();
        }
        for (member, factored) in self.members.iter().zip(&mut self.factored) {
            factored.opening = member.opening(&self.guess);
            factored.rigidity = member.rigidity;
            factored.straightening = member.straightening(factored.opening, first_guess);
            if !factored.slack {
                let tangent = member.tangent(factored.opening, factored.straightening);
                self.factor.add_spring(member.ends, factored.link, tangent);
            }
        }
        self.pins.iter().for_each(|pin| pin.add_stiffness(&mut self.factor));
        self.factored_props.clear();
        for prop in self.props.iter().filter(|prop| prop.pressing) {
            let stiffness = outer(prop.normal, PROP_STIFFNESS + PROP_DAMPING / REACH);
            self.factor.add_ground(prop.place, stiffness);
            self.factored_props.push(*prop);
        }
        self.factor.factorise();
        self.factorisations += 1;
        (self.stale, self.unchecked) = (false, 0.0);
    }

    /// Works out what depends on the joints' masses.
    fn weigh_members(&mut self) {
        let mut touchiest = 0.0;
        for (member, factored) in self.members.iter().zip(&mut self.factored) {
            let moving = member.ends.iter().filter(|&&end| !self.held[end as usize].all());
            factored.give = moving.map(|&end| REACH * REACH / self.joints[end as usize].mass).sum();
            touchiest = larger(member.rigidity * factored.give, touchiest);
        }
        // Both its ends could go this far, in opposite ways, and use up half the tolerance.
        self.leeway = DRIFT_TOLERANCE / (4.0 * touchiest.sqrt());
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
        let settled = &self.guess[..];
        let loads = self.members.iter_mut().map(|member| member.commit(member.opening(settled)));
        self.worst_load = loads.fold(DVec2::ZERO, DVec2::max).max_element();
        self.props.clear();
    }
}

fn add_member_forces(members: &[Member], guesses: &[DVec2], forces: &mut [DVec2]) {
    for member in members {
        let opening = member.opening(guesses);
        let force = (member.span + opening) * member.pull(opening);
        forces[member.ends[0] as usize] += force;
        forces[member.ends[1] as usize] -= force;
    }
}

impl super::Joint {
    /// The velocity with which it would reach this displacement in the coming step.
    pub(super) fn velocity_to(&self, displacement: DVec2) -> DVec2 {
        (displacement - self.displacement - self.stride * (1.0 / 3.0)) * (1.0 / REACH)
    }
}
