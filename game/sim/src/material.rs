//! What beams are made of, and the moving parts, which a design holds as it does beams.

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
    Ram,
    Winch,
    Latch,
    Ballast,
    Spring,
    /// A cable from one of a Skyspan's floors down to a joint or an anchor.
    Guy,
}

/// One row of the materials table.
#[derive(Clone, Copy, Debug)]
pub struct Properties {
    /// Dollars per metre; for a latch each, and for ballast per tonne.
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

/// The values that a moving part can be set to: a ram's or a winch's stroke in percent of its
/// length, a spring's preload in kilonewtons, or ballast's mass in kilograms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Adjustment {
    pub least: i16,
    pub most: i16,
    /// The tools keep to multiples of this.
    pub step: i16,
    /// What a new one has.
    pub usual: i16,
}

impl Material {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
    /// Those that can be divided.
    pub const PLAIN: &[Self] = Self::VARIANTS.split_at(Self::Ram as usize).0;

    pub const fn properties(self) -> Properties {
        let (cost, mass, stiffness, longest, strength, stocky, thickness) = match self {
            Self::Road => (100.0, 40.0, 3e6, 4.0, 27e3, 4.0, 0.34),
            Self::ReinforcedRoad => (220.0, 60.0, 3e7, 4.0, 90e3, 4.0, 0.42),
            Self::Wood => (45.0, 9.0, 3e6, 4.0, 41e3, 3.4, 0.22),
            Self::Steel => (140.0, 20.0, 2.5e7, 8.0, 150e3, 5.0, 0.24),
            Self::Cable => (55.0, 3.0, 1.2e7, 40.0, 100e3, 0.0, 0.08),
            Self::Ram => (200.0, 25.0, 2.5e7, 6.0, 120e3, 6.0, 0.36),
            Self::Winch => (80.0, 3.0, 1.2e7, 30.0, 100e3, 0.0, 0.08),
            Self::Latch => (150.0, 0.0, 0.0, 0.0, f64::INFINITY, 0.0, 0.0),
            Self::Ballast => (120.0, 0.0, 0.0, 0.0, f64::INFINITY, 0.0, 0.0),
            Self::Spring => (110.0, 12.0, 1e5, 4.0, 60e3, 4.0, 0.4),
            Self::Guy => (20.0, 0.0, 0.0, 80.0, 60e3, 0.0, 0.1),
        };
        let (carries_wheels, tension_only) = match self {
            Self::Road | Self::ReinforcedRoad => (true, false),
            Self::Cable | Self::Winch | Self::Guy => (false, true),
            Self::Wood | Self::Steel | Self::Ram | Self::Latch | Self::Ballast | Self::Spring => {
                (false, false)
            }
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

    pub fn is_moving_part(self) -> bool {
        matches!(self, Self::Ram | Self::Winch | Self::Latch | Self::Ballast | Self::Spring)
    }

    /// Whether no tool divides it.
    pub fn is_one_piece(self) -> bool {
        self.is_moving_part() || self == Self::Guy
    }

    /// Whether it sits on a joint, rather than between two.
    pub fn is_fitting(self) -> bool {
        matches!(self, Self::Latch | Self::Ballast)
    }

    /// Whether it does something as the bridge opens.
    pub fn opens(self) -> bool {
        matches!(self, Self::Ram | Self::Winch | Self::Latch)
    }

    /// The most that it pushes or pulls during a stroke, in newtons.
    pub const fn drive_limit(self) -> Option<f64> {
        match self {
            Self::Ram => Some(25e3),
            Self::Winch => Some(15e3),
            _ => None,
        }
    }

    pub const fn adjustment(self) -> Option<Adjustment> {
        let (least, most, step, usual) = match self {
            Self::Ram => (-50, 50, 5, 25),
            Self::Winch => (-50, 50, 5, -25),
            Self::Ballast => (250, 6000, 250, 1000),
            Self::Spring => (-30, 30, 2, 0),
            _ => return None,
        };
        Some(Adjustment { least, most, step, usual })
    }
}
