//! A wind along the bridge, which rises out of the gap and comes in gusts.
//!
//! Each beam is a flat plate, pressed across its length. So a raised leaf is a sail, and a level
//! deck is lifted.

use super::swell;
use crate::{geometry::DVec2, material::Material};
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;

/// Half the air's density times a plate's drag coefficient, in kilograms a cubic metre.
const DRAG: f64 = 0.75;
/// The sine of the angle at which it rises.
const RISE: f64 = 0.25;
/// How wide a road is, in metres. Any other beam shows its thickness, on each side of the road.
const ROADWAY: f64 = 3.0;
/// The share of the top speed that is lost between gusts, and the gusts in a second.
const LULL: f64 = 0.3;
const GUSTS: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gale {
    /// At the height of a gust, in metres a second; positive blows to the right.
    pub speed: f64,
    pub seconds: f64,
}

impl Gale {
    /// Its speed this many seconds after the start.
    pub fn wind(&self, time: f64) -> f64 {
        let lull = LULL * (1.0 + libm::cos(TAU * GUSTS * time)) / 2.0;
        self.speed * swell(time, self.seconds) * (1.0 - lull)
    }

    /// The force of such a wind on a beam that runs along `span`, in newtons.
    pub fn force(wind: f64, material: Material, span: DVec2) -> DVec2 {
        let of = material.properties();
        let breadth = if of.carries_wheels { ROADWAY } else { 2.0 * of.thickness };
        let way = DVec2::new(wind.signum() * (1.0 - RISE * RISE).sqrt(), RISE);
        span.perp().normalize_or_zero() * (DRAG * wind * wind * breadth * way.dot(span.perp()))
    }
}
