//! Whether a run was won and, if not, why.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost(Cause),
}

/// Why a run was lost. The endless tower always ends in one of these.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum_macros::IntoStaticStr,
    strum_macros::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// A floor missed the tower, and it was the last life.
    Missed,
    /// The sway meter filled, mostly from rough landings.
    Swayed,
    /// The sway meter filled, mostly from floors stacked to one side.
    Leaned,
    /// The deck under the plinth broke, or tipped the tower off.
    DeckGaveWay,
    /// A vehicle fell.
    Sank,
    /// A vehicle could not reach its flag.
    Stalled,
    /// A vehicle turned over.
    Overturned,
    /// A recording ran out of drops, or the run out of time.
    Unfinished,
    /// A ship met the bridge.
    ShipStruck,
    /// The sway meter filled while a quake shook the tower.
    Shaken,
}
