//! The kinds of floor.

use serde::{Deserialize, Serialize};
use strum_macros::{IntoStaticStr, VariantArray};

/// Fingerprints store a kind by its place here, so a new one goes at the end.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum FloorKind {
    #[default]
    Plain,
    Roof,
    Wide,
    Penthouse,
    Damper,
    Garden,
}

/// One row of the floors table, as multiples of a plain floor. All are equally high.
#[derive(Clone, Copy, Debug)]
pub struct Properties {
    /// The next floor's offset is judged against this.
    pub width: f64,
    pub mass: f64,
    /// In percent. It scales the floor's share of a combo too.
    pub residents: u32,
}

impl FloorKind {
    /// Those that a level can offer.
    pub const SPECIAL: [Self; 4] = [Self::Wide, Self::Penthouse, Self::Damper, Self::Garden];

    pub const fn properties(self) -> Properties {
        let (width, mass, residents) = match self {
            Self::Plain | Self::Roof | Self::Garden => (1.0, 1.0, 100),
            Self::Wide => (1.4, 1.0, 50),
            Self::Penthouse => (0.7, 1.0, 200),
            Self::Damper => (1.0, 3.0, 0),
        };
        Properties { width, mass, residents }
    }
}
