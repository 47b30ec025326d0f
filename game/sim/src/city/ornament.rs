//! What milestones and the campaign's stars open. None of it changes play.

use crate::level::District::{self, *};
use serde::{Deserialize, Serialize};
use strum_macros::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Landmark {
    Fountain,
    Windmill,
    ClockTower,
    Lighthouse,
    Church,
    Gatehouse,
    WaterTower,
    Turbine,
    Balloon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ornament {
    Floors(District),
    Roof(District),
    Landmark(Landmark),
}

/// Milestones are counted over every map, and stars over the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    Milestones(u32),
    Stars(u32),
}

/// Those for milestones fall on the ones that open no kind of tower.
pub const ORNAMENTS: [(Ornament, Need); 21] = [
    (Ornament::Floors(Harbour), Need::Nothing),
    (Ornament::Floors(OldTown), Need::Stars(6)),
    (Ornament::Floors(Canyon), Need::Stars(24)),
    (Ornament::Floors(Highlands), Need::Stars(60)),
    (Ornament::Floors(Docklands), Need::Stars(100)),
    (Ornament::Floors(Downtown), Need::Stars(150)),
    (Ornament::Roof(Harbour), Need::Nothing),
    (Ornament::Roof(OldTown), Need::Milestones(4)),
    (Ornament::Roof(Highlands), Need::Milestones(8)),
    (Ornament::Roof(Docklands), Need::Milestones(14)),
    (Ornament::Roof(Canyon), Need::Stars(12)),
    (Ornament::Roof(Downtown), Need::Stars(80)),
    (Ornament::Landmark(Landmark::Fountain), Need::Milestones(2)),
    (Ornament::Landmark(Landmark::Windmill), Need::Milestones(6)),
    (Ornament::Landmark(Landmark::ClockTower), Need::Milestones(9)),
    (Ornament::Landmark(Landmark::Lighthouse), Need::Milestones(12)),
    (Ornament::Landmark(Landmark::Church), Need::Milestones(18)),
    (Ornament::Landmark(Landmark::Gatehouse), Need::Milestones(24)),
    (Ornament::Landmark(Landmark::WaterTower), Need::Stars(40)),
    (Ornament::Landmark(Landmark::Turbine), Need::Stars(120)),
    (Ornament::Landmark(Landmark::Balloon), Need::Stars(180)),
];

impl Need {
    pub fn is_met(self, milestones: u32, stars: u32) -> bool {
        match self {
            Self::Nothing => true,
            Self::Milestones(least) => milestones >= least,
            Self::Stars(least) => stars >= least,
        }
    }
}
