//! Ships and airships, which come through the gap towards the viewer and so are seen bow-on.

use crate::geometry::{DVec2, crossing, sides, surrounds};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use strum_macros::{IntoStaticStr, VariantArray};

/// Seconds that a ship takes to pass, and between which of them it is level with the bridge.
pub const PASSAGE: f64 = 5.0;
pub const ABREAST: [f64; 2] = [2.4, 3.6];

/// Scenes and fingerprints store a kind by its place here, so a new one goes at the end.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum ShipKind {
    Yacht,
    Tug,
    Freighter,
    Clipper,
    Liner,
    Airship,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    pub kind: ShipKind,
    /// The middle of its waterline, or of the foot of an airship's gondola.
    pub at: DVec2,
    /// Multiplies its usual size.
    pub size: f64,
}

pub type Outline = ArrayVec<DVec2, 18>;

impl ShipKind {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The right half of its outline, from the bottom up, in metres. Its picture fills it.
    #[rustfmt::skip]
    fn half(self) -> &'static [(f64, f64)] {
        match self {
            Self::Yacht => &[(0.9, -0.3), (1.0, 0.0), (1.4, 1.0), (0.15, 7.0)],
            Self::Tug => &[
                (1.6, -0.3), (1.7, 0.0), (2.1, 1.4), (1.3, 1.5), (1.3, 3.4), (0.5, 3.6), (0.5, 5.0),
            ],
            Self::Freighter => &[
                (3.2, -0.3), (3.3, 0.0), (4.0, 2.2), (3.6, 2.3), (3.6, 5.0), (1.2, 5.0), (1.2, 6.0),
            ],
            Self::Clipper => &[
                (1.4, -0.3), (1.5, 0.0), (2.0, 2.0), (3.2, 3.0), (3.2, 6.0), (2.4, 8.5), (1.5, 10.5),
                (0.1, 12.0),
            ],
            Self::Liner => &[
                (3.5, -0.3), (3.6, 0.0), (5.0, 4.5), (4.4, 4.6), (4.4, 7.5), (3.0, 7.6), (3.0, 9.0),
                (1.2, 9.1), (1.2, 11.5),
            ],
            Self::Airship => &[
                (0.7, 0.0), (0.8, 1.0), (2.1, 1.8), (3.0, 3.9), (2.1, 6.0), (0.2, 6.9),
            ],
        }
    }
}

impl Ship {
    /// Anticlockwise, in the world.
    pub fn outline(&self) -> Outline {
        let right = self.kind.half().iter().copied();
        let left = right.clone().rev().map(|(x, y)| (-x, y));
        right.chain(left).map(|corner| self.at + DVec2::from(corner) * self.size).collect()
    }
}

/// The middle of the stretch of a segment that is inside an outline, if any of it is.
pub fn overlap(outline: &[DVec2], [a, b]: [DVec2; 2]) -> Option<DVec2> {
    let ends = [(a, 0.0), (b, 1.0)].into_iter().filter(|&(end, _)| surrounds(outline, end));
    let cuts = sides(outline).filter_map(|side| crossing((a, b), side));
    let shares = ends.map(|(_, share)| share).chain(cuts).map(|share| (share, share));
    let (first, last) = shares.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))?;
    Some(a.lerp(b, first.midpoint(last)))
}
