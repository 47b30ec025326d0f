//! What a level asks of a player who has its three stars.

use super::Level;
use crate::{beam::Beam, material::Material};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The best that the Engineer did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Master {
    /// The bridge's price in dollars or, with no bridge, the tower's residents.
    pub figure: u32,
    /// The text of a `Recording` that earns it, with three stars.
    pub proof: String,
}

/// A win with nothing broken, within a limit and a price.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub limit: Limit,
    /// In dollars.
    pub price: u32,
    /// The text of a `Recording` that meets it.
    pub proof: String,
}

/// With stages, it is the finished bridge that keeps to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Without(Material),
    /// The design touches no more anchors than this.
    Anchors(u32),
    /// It has no more parts than this.
    Parts(u32),
    /// No part of it stands higher than the road, or hangs lower.
    NothingAbove,
    NothingBelow,
    /// No beam bears more than this percentage of what would break it.
    Load(u32),
}

impl Limit {
    /// How many beams or anchors too many a design has.
    pub fn excess(self, level: &Level, beams: &[Beam]) -> usize {
        let heights = || {
            beams
                .iter()
                .chain(level.prebuilt())
                .filter(|it| it.is_road())
                .flat_map(Beam::ends)
                .map(|end| end.y)
        };
        let beyond = |is_out: &dyn Fn(i32) -> bool| {
            beams.iter().filter(|it| is_out(it.a.y) || is_out(it.b.y)).count()
        };
        match self {
            Self::NothingAbove => heights().max().map_or(0, |top| beyond(&|y| y > top)),
            Self::NothingBelow => heights().min().map_or(0, |foot| beyond(&|y| y < foot)),
            Self::Without(material) => beams.iter().filter(|it| it.material == material).count(),
            Self::Anchors(most) => level.anchors_used(beams).saturating_sub(most as usize),
            Self::Parts(most) => beams.len().saturating_sub(most as usize),
            Self::Load(_) => 0,
        }
    }

    /// The greatest share of its limit that a beam may bear.
    pub fn most_load(self) -> f64 {
        if let Self::Load(percent) = self { f64::from(percent) / 100.0 } else { 1.0 }
    }
}

/// As scenes hold it: `without steel`, `anchors 2`, `parts 9`, `nothing above` or `load 50`.
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Without(material) => write!(f, "without {}", <&str>::from(material)),
            Self::Anchors(most) => write!(f, "anchors {most}"),
            Self::Parts(most) => write!(f, "parts {most}"),
            Self::NothingAbove => write!(f, "nothing above"),
            Self::NothingBelow => write!(f, "nothing below"),
            Self::Load(percent) => write!(f, "load {percent}"),
        }
    }
}

impl Limit {
    pub fn read(text: &str) -> Option<Self> {
        let (kind, what) = text.trim().split_once(' ')?;
        let number = what.trim().parse().ok();
        match kind {
            "without" => Material::ALL
                .into_iter()
                .find(|it| <&str>::from(it) == what.trim())
                .map(Self::Without),
            "anchors" => number.map(Self::Anchors),
            "parts" => number.map(Self::Parts),
            "nothing" if what.trim() == "above" => Some(Self::NothingAbove),
            "nothing" if what.trim() == "below" => Some(Self::NothingBelow),
            "load" => number.map(Self::Load),
            _ => None,
        }
    }
}

impl Level {
    pub fn anchors_used(&self, beams: &[Beam]) -> usize {
        let is_used = |anchor: &&_| beams.iter().any(|beam| beam.ends().contains(anchor));
        self.anchors().iter().filter(is_used).count()
    }
}
