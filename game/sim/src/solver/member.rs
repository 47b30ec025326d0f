//! A bar between two joints.
//!
//! With `s` the bar's span as built and `δ` the difference of its ends' displacements, its
//! *excess* is `e = δ·(s + δ/2)`: half the growth of its squared length. The energy `EA e²/2L³`
//! (Green's strain) gives the force `t (s + δ)` on an end, where `t = EA e/L³` is the *pull*.
//! That is exact under any rotation, needs no square root, and loses no digits to a small `δ`.

use super::{REACH, factor::outer};
use glam::{DMat2, DVec2};

/// The retardation time of every bar, in seconds. It damps a mode of ω rad/s by the ratio τω/2,
/// which quiets ringing and leaves the bounce of a whole span alone.
const RETARDATION: f64 = 0.0002;
/// How much the damper stiffens a bar within one step.
const DAMPED: f64 = 1.0 + RETARDATION / REACH;

#[derive(Clone, Copy, Debug)]
pub struct MemberSpec {
    pub ends: [usize; 2],
    /// EA, in newtons.
    pub stiffness: f64,
    /// The tension and the compression, both positive, that count as a full load, in newtons.
    pub limits: [f64; 2],
    pub tension_only: bool,
}

/// What every step reads and writes.
#[derive(Clone, Debug)]
pub(super) struct Member {
    pub ends: [u32; 2],
    pub span: DVec2,
    /// EA/L³, with the damper's share; zero once removed.
    pub rigidity: f64,
    /// The least strained excess: zero for a cable, which cannot push.
    floor: f64,
    /// The excess at which the bar is at its rest length.
    pub rest: f64,
    /// The excess at which spring and damper together will pull nothing in the coming step.
    neutral: f64,
    /// The excess beyond `rest` after the last step.
    strained: f64,
    /// The load per unit of excess in tension and, negative, in compression.
    load_rates: DVec2,
    /// The greatest loads so far in tension and in compression.
    peaks: DVec2,
}

impl Member {
    pub fn new(spec: &MemberSpec, ends: [u32; 2], span: DVec2) -> Self {
        let squared = span.length_squared();
        Self {
            ends,
            span,
            rigidity: DAMPED * spec.stiffness / (squared * squared.sqrt()),
            floor: if spec.tension_only { 0.0 } else { f64::NEG_INFINITY },
            rest: 0.0,
            neutral: 0.0,
            strained: 0.0,
            load_rates: spec.stiffness / (squared * DVec2::new(spec.limits[0], -spec.limits[1])),
            peaks: DVec2::ZERO,
        }
    }

    /// It keeps its own ends, and its peak starts afresh.
    pub fn take_state_of(&mut self, old: &Self) {
        *self = Self { ends: self.ends, peaks: old.load_rates * old.strained, ..old.clone() };
    }

    /// Gives it the stiffness that it would have, had its span been this long.
    pub fn resize(&mut self, length: f64) {
        let ratio = self.span.length() / length;
        self.rigidity *= ratio * ratio * ratio;
        self.load_rates *= ratio * ratio * ratio;
    }

    pub fn remove(&mut self) {
        (self.rigidity, self.load_rates) = (0.0, DVec2::ZERO);
    }

    pub fn set_rest_length(&mut self, length: f64) {
        let rest = self.excess_at(length);
        self.neutral += rest - self.rest;
        self.rest = rest;
    }

    /// For the coming step, makes it pull `force` at `length`, and `stiffness` more for each metre.
    pub fn follow_line(&mut self, length: f64, force: f64, stiffness: f64) {
        let rigidity = stiffness / (length * length);
        self.load_rates *= rigidity / self.rigidity;
        self.rigidity = rigidity;
        self.neutral = self.excess_at(length) - force / (length * rigidity);
        // So that `force` and `load` leave nothing out for a damper that this bar does not have.
        self.rest = self.excess_at(length) - DAMPED * force / (length * rigidity);
    }

    /// A pull is a force for each metre of length, so a longer bar bears more at the same excess.
    pub fn lengthen_loads(&mut self, ratio: f64) {
        self.load_rates *= ratio;
    }

    fn excess_at(&self, length: f64) -> f64 {
        (length * length - self.span.length_squared()) / 2.0
    }

    /// `δ`, from all the joints' displacements.
    pub fn opening(&self, displacements: &[DVec2]) -> DVec2 {
        displacements[self.ends[1] as usize] - displacements[self.ends[0] as usize]
    }

    fn excess(&self, opening: DVec2) -> f64 {
        opening.dot(self.span + opening * 0.5)
    }

    /// The pull in the coming step.
    pub fn pull(&self, opening: DVec2) -> f64 {
        larger(self.rigidity * (self.excess(opening) - self.neutral), self.floor)
    }

    /// The load in the coming step, were a cable able to push. A cable is taut from zero up.
    pub fn tautness(&self, opening: DVec2) -> f64 {
        (self.excess(opening) - self.neutral) * self.load_rates.x
    }

    /// The pull that resists turning. Leaving out the softening that compression brings keeps the
    /// matrix positive definite, so even a mechanism factors.
    ///
    /// A first guess runs along a tangent and so stretches a turning bar. Its pull would act as
    /// added mass, and the last step's is nearer the truth.
    pub fn straightening(&self, opening: DVec2, first_guess: bool) -> f64 {
        larger(if first_guess { self.rigidity * self.strained } else { self.pull(opening) }, 0.0)
    }

    /// The derivative of the end force, unless it is slack.
    pub fn tangent(&self, opening: DVec2, straightening: f64) -> DMat2 {
        outer(self.span + opening, self.rigidity)
            + DMat2::from_diagonal(DVec2::splat(straightening))
    }

    /// Ends a step, and returns the load as a tension and as a compression.
    pub fn commit(&mut self, opening: DVec2) -> DVec2 {
        let strained = larger(self.excess(opening) - self.rest, self.floor);
        let history = 4.0 * strained - self.strained;
        self.neutral = self.rest + history * (RETARDATION / (3.0 * REACH * DAMPED));
        self.strained = strained;
        let loads = self.load_rates * strained;
        self.peaks = loads.max(self.peaks);
        loads
    }

    /// Force over limit; tension is positive.
    pub fn load(&self) -> f64 {
        self.strained * if self.strained < 0.0 { -self.load_rates.y } else { self.load_rates.x }
    }

    /// The greatest loads so far in tension and in compression.
    pub fn peaks(&self) -> DVec2 {
        self.peaks
    }

    pub fn peak(&self) -> f64 {
        self.peaks.max_element()
    }

    /// The elastic force in newtons; tension is positive.
    pub fn force(&self, opening: DVec2) -> f64 {
        self.rigidity / DAMPED * self.strained * (self.span + opening).length()
    }

    /// The elastic energy in joules.
    pub fn energy(&self) -> f64 {
        self.rigidity / DAMPED * self.strained * self.strained / 2.0
    }
}

/// `f64::max` in one instruction, and with the same sign of zero on every processor.
pub(super) fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
