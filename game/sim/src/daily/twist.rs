//! The one idea that sets a daily level apart.

use strum_macros::{IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Twist {
    /// Nothing may be built under the middle of the road.
    Channel,
    /// Nothing may be built above the road.
    LowCeiling,
    /// There is one material to brace with, and too little of it for a plain truss.
    Ration,
    /// There are only road and cable, and anchors on the rock overhead.
    Cables,
    /// There are cable, steel for a few masts, and anchors behind the banks.
    Masts,
    /// The far bank has no anchor, and may not be leant on.
    OneSided,
    /// Two vehicles meet on the bridge.
    Oncoming,
    /// Part of an old truss still stands.
    Ruin,

    // The rest are for towers.
    Gusts,
    Trolley,
    Barge,
    NarrowFloors,
    LongRope,
    SpecialFloors,
}
