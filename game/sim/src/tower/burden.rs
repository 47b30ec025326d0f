//! What the tower does to whatever it stands on.

use super::{Tower, tuning::*};
use crate::{STEP, bridge::GRAVITY};
use std::f64::consts::PI;

#[derive(Clone, Copy, Debug, Default)]
pub struct Burden {
    /// In kilograms.
    pub mass: f64,
    /// The downward force of the latest landing, in newtons.
    pub blow: f64,
    /// Clockwise about the middle of the base, in newton metres.
    pub moment: f64,
}

impl Tower {
    pub(crate) fn burden(&self) -> Burden {
        if self.toppled.is_some() {
            return Burden::default();
        }
        let mass = f64::from(self.floors()) * self.site.floor_mass;
        let height = self.height();
        let arm = self.stack.mean_x() + SWAY_MOMENT * self.now.sway.mean_bend(height)
            - self.now.base.angle * height / 2.0;

        let (tick, offset) = self.last_landing;
        let progress = f64::from(self.now.tick - tick) * STEP / IMPACT_TIME;
        let pulse = if progress < 1.0 { libm::sin(PI * progress) } else { 0.0 };
        let blow = pulse * IMPACT * offset.abs() * self.site.floor_mass * GRAVITY;

        Burden { mass, blow, moment: mass * GRAVITY * arm + blow * self.stack.top_x() }
    }
}
