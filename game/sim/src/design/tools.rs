//! What passes between the drafting board and the screen.

use super::{Beam, DesignError};
use crate::{
    geometry::{Area, DVec2},
    material::Material,
};
use strum::VariantArray;
use strum_macros::VariantArray;

/// The spacing of the grid, in metres.
pub const GRID: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum_macros::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    #[default]
    Build,
    Erase,
    Move,
    Split,
    Select,
    Arc,
}

impl Tool {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

/// Where a finger or the mouse points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// In the world, in metres.
    pub at: DVec2,
    /// The zoom, which sets how near counts as a hit.
    pub metres_per_dp: f64,
    pub touch: bool,
}

/// What letting go would do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// In canonical order.
    pub added: Vec<Beam>,
    /// In canonical order.
    pub removed: Vec<Beam>,
    /// Why it would not be allowed.
    pub error: Option<DesignError>,
    /// Where the pointer has snapped to.
    pub cursor: Option<DVec2>,
    /// The centre and radius of the circle that one beam can reach.
    pub reach: Option<(DVec2, f64)>,
    /// The ends of the line that the pointer has snapped to.
    pub guide: Option<[DVec2; 2]>,
    /// The length being drawn, in metres; zero for tools that draw none.
    pub length: f64,
    /// The change in the design's cost, in dollars.
    pub cost: i64,
    /// The selection box.
    pub marquee: Option<Area>,
}

/// Something that the player should hear or feel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Placed(Material),
    Erased,
    /// Every beam was erased at once.
    Cleared,
    Moved,
    Split,
    /// A moving part was set.
    Adjusted,
    Selected,
    Copied,
    Undone,
    Redone,
    Refused(DesignError),
    NoEffect(NoEffect),
}

/// Why a tool did nothing, when nothing was against the rules.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum_macros::IntoStaticStr, strum_macros::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum NoEffect {
    NoJointHere,
    NoBeamHere,
    /// An anchor, or a beam that came with the level.
    Fixed,
    NoRoad,
    /// The level offers only road and cable.
    NoBrace,
    AlreadyBraced,
    NothingBuilt,
    NothingSelected,
    NothingCopied,
    /// Flipped, the selection would be as it is.
    Symmetrical,
    NothingToUndo,
    NothingToRedo,
    /// A fitting needs a beam to sit on.
    BareJoint,
    BallastOnAnchor,
    NoPartHere,
    NoPartInHand,
}
