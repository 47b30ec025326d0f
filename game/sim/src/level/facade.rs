//! How a city's tower looks. None of it changes a run.

use super::District;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use strum_macros::{IntoStaticStr, VariantArray};

/// What a city's tower is for. Each must adjoin all those before it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub enum TowerKind {
    #[default]
    Homes,
    Shops,
    Offices,
    Spire,
}

impl TowerKind {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The kinds that it must adjoin when it is placed.
    pub fn needs(self) -> &'static [Self] {
        &Self::VARIANTS[..self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Facade {
    /// It gives the walls their colour.
    pub kind: TowerKind,
    /// The districts whose floors, and whose roof, it has.
    pub floors: District,
    pub roof: District,
}
