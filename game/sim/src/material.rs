//! What beams are made of.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
    /// The drawn width, in metres.
    pub thickness: f64,
    pub carries_wheels: bool,
    pub tension_only: bool,
}

impl Material {
    pub const ALL: [Self; 5] =
        [Self::Road, Self::ReinforcedRoad, Self::Wood, Self::Steel, Self::Cable];

    pub const fn properties(self) -> Properties {
        let (cost, mass, stiffness, longest, strength, thickness) = match self {
            Self::Road => (100.0, 60.0, 1.2e7, 4.0, 54e3, 0.34),
            Self::ReinforcedRoad => (220.0, 90.0, 4e7, 4.0, 170e3, 0.42),
            Self::Wood => (45.0, 14.0, 1.2e7, 4.0, 82e3, 0.22),
            Self::Steel => (130.0, 30.0, 6e7, 8.0, 260e3, 0.24),
            Self::Cable => (50.0, 4.0, 2e7, 40.0, 200e3, 0.08),
        };
        Properties {
            cost,
            mass,
            stiffness,
            longest,
            strength,
            thickness,
            carries_wheels: matches!(self, Self::Road | Self::ReinforcedRoad),
            tension_only: matches!(self, Self::Cable),
        }
    }
}
