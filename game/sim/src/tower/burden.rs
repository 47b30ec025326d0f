//! What the tower does to whatever it stands on.

use super::{Tower, tuning::*};
use crate::bridge::{GRAVITY, pulse};

#[derive(Clone, Copy, Debug, Default)]
pub struct Burden {
    /// In kilograms.
    pub mass: f64,
    /// The downward force of the latest landing and of the guys, in newtons.
    pub blow: f64,
    /// The guys' pull to the right, in newtons.
    pub shear: f64,
    /// Clockwise about the middle of the base, in newton metres.
    pub moment: f64,
}

impl Burden {
    pub fn lerp(self, to: Self, share: f64) -> Self {
        let mix = |from: f64, to: f64| from + (to - from) * share;
        Self {
            mass: mix(self.mass, to.mass),
            blow: mix(self.blow, to.blow),
            shear: mix(self.shear, to.shear),
            moment: mix(self.moment, to.moment),
        }
    }
}

/// The latest landing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Impact {
    pub tick: u32,
    /// In floor widths.
    pub offset: f64,
    /// The blow that it has whatever its offset, in plain floors' weights.
    pub least: f64,
}

impl Tower {
    pub(crate) fn burden(&self) -> Burden {
        if self.toppled.is_some() {
            return Burden::default();
        }
        let (mass, height) = (self.mass(), self.height());
        let arm = self.stack.mean_x() + SWAY_MOMENT * self.now.sway.mean_bend(height)
            - self.now.base.angle * height / 2.0;

        let Impact { tick, offset, least } = self.impact;
        let pulse = pulse(self.now.tick - tick);
        let blow = pulse * IMPACT * offset.abs() * self.site.floor_mass * GRAVITY
            + pulse * least * self.jolt * self.site.floor_mass * GRAVITY;

        Burden { mass, blow, shear: 0.0, moment: mass * GRAVITY * arm + blow * self.stack.top_x() }
    }

    /// The part of the burden's moment that comes of the sway.
    pub(crate) fn sway_moment(&self) -> f64 {
        self.mass() * GRAVITY * SWAY_MOMENT * self.now.sway.mean_bend(self.height())
    }

    /// In kilograms.
    pub fn mass(&self) -> f64 {
        self.stack.mass * self.site.floor_mass
    }

    /// The least blow of the floor that is on the hook, or in the air.
    pub(super) fn least_blow(&self) -> f64 {
        if self.site.floors_strike { LANDING_BLOW * self.offer.hook.properties().mass } else { 0.0 }
    }
}
