//! What beams are made of.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use strum_macros::{IntoStaticStr, VariantArray};

/// Share codes store a material by its place here, so a new one goes at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Material {
    Road,
    ReinforcedRoad,
    Wood,
    Steel,
    Cable,
}

/// One row of the materials table.
#[derive(Clone, Copy, Debug)]
pub struct Properties {
    /// Dollars per metre.
    pub cost: f64,
    /// Kilograms per metre, half lumped on each joint.
    pub mass: f64,
    /// Axial stiffness EA, in newtons.
    pub stiffness: f64,
    /// The longest beam, in metres.
    pub longest: f64,
    /// The force that breaks a beam, in newtons.
    pub strength: f64,
    /// The length beyond which a beam buckles before it is crushed, in metres.
    pub stocky: f64,
    /// The drawn width, in metres.
    pub thickness: f64,
    pub carries_wheels: bool,
    pub tension_only: bool,
}

impl Properties {
    /// The compression that breaks a beam of this length, in newtons. Past the stocky length it
    /// falls with the square of the length, as Euler's buckling load does.
    pub fn compression_limit(&self, length: f64) -> f64 {
        let ratio = (self.stocky / length).min(1.0);
        self.strength * ratio * ratio
    }
}

impl Material {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub const fn properties(self) -> Properties {
        let (cost, mass, stiffness, longest, strength, stocky, thickness) = match self {
            Self::Road => (100.0, 40.0, 3e6, 4.0, 27e3, 4.0, 0.34),
            Self::ReinforcedRoad => (220.0, 60.0, 3e7, 4.0, 90e3, 4.0, 0.42),
            Self::Wood => (45.0, 9.0, 3e6, 4.0, 41e3, 3.4, 0.22),
            Self::Steel => (140.0, 20.0, 2.5e7, 8.0, 150e3, 5.0, 0.24),
            Self::Cable => (55.0, 3.0, 1.2e7, 40.0, 100e3, 0.0, 0.08),
        };
        let (carries_wheels, tension_only) = match self {
            Self::Road | Self::ReinforcedRoad => (true, false),
            Self::Wood | Self::Steel => (false, false),
            Self::Cable => (false, true),
        };
        Properties {
            cost,
            mass,
            stiffness,
            longest,
            strength,
            stocky,
            thickness,
            carries_wheels,
            tension_only,
        }
    }
}
