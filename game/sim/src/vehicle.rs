//! The kinds of vehicle.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use strum_macros::{IntoStaticStr, VariantArray};

/// Scenes and fingerprints store a vehicle by its place here, so a new one goes at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Vehicle {
    Scooter,
    Car,
    Bus,
    /// A tractor and its trailer.
    Truck,
    /// The flatbed that brings floors in Skyspan.
    Hauler,
}

/// One row of the vehicles table. Lengths are in metres from the ground under a body's middle,
/// with the vehicle facing right.
#[derive(Clone, Copy, Debug)]
pub struct Properties {
    pub body: Body,
    /// The axles are this far ahead of the middle and behind it.
    pub axle: f64,
    pub wheel_radius: f64,
    pub trailer: Option<Trailer>,
    /// The cruising speed, in metres a second.
    pub speed: f64,
    /// The engine's greatest pull over the whole weight: the sine of the slope that stalls it.
    pub pull: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Body {
    /// In kilograms.
    pub mass: f64,
    pub length: f64,
    pub height: f64,
}

/// A trailer rests on its own axle and on a hitch over the tractor's rear axle.
#[derive(Clone, Copy, Debug)]
pub struct Trailer {
    pub body: Body,
    /// How far its axle is behind its middle.
    pub axle: f64,
    /// How far the hitch is ahead of its middle.
    pub kingpin: f64,
    pub hitch_height: f64,
}

impl Properties {
    /// In kilograms, with the trailer.
    pub fn mass(&self) -> f64 {
        self.body.mass + self.trailer.map_or(0.0, |trailer| trailer.body.mass)
    }
}

impl Vehicle {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub const fn properties(self) -> Properties {
        let (mass, length, height, axle, wheel_radius, speed, pull) = match self {
            Self::Scooter => (250.0, 1.5, 1.4, 0.52, 0.22, 5.0, 0.55),
            Self::Car => (1400.0, 2.8, 1.3, 0.88, 0.28, 4.5, 0.6),
            Self::Bus => (3800.0, 5.0, 2.1, 1.6, 0.38, 4.0, 0.45),
            Self::Truck => (2600.0, 2.4, 2.1, 0.7, 0.38, 3.6, 0.4),
            Self::Hauler => (2000.0, 3.6, 1.8, 1.15, 0.36, 4.5, 0.5),
        };
        let trailer = match self {
            Self::Truck => Some(Trailer {
                body: Body { mass: 3600.0, length: 4.4, height: 2.3 },
                axle: 1.4,
                kingpin: 1.9,
                hitch_height: 0.8,
            }),
            Self::Scooter | Self::Car | Self::Bus | Self::Hauler => None,
        };
        Properties { body: Body { mass, length, height }, axle, wheel_radius, trailer, speed, pull }
    }
}
