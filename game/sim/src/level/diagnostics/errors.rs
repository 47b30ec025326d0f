//! The things that can be wrong with a level.

use strum_macros::{IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Diagnostic {
    pub piece: Piece,
    pub error: LevelError,
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Warning,
    /// The game refuses the level, but the editor can show it.
    Unplayable,
    /// The level must not be simulated or painted.
    Invalid,
}

/// The piece of a level that a diagnostic is about, by its place in the level's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Level,
    Frame,
    Water,
    Terrain(usize),
    Prop(usize),
    Bridge,
    Anchor(usize),
    Prebuilt(usize),
    NoBuild(usize),
    Trip(usize),
    Scheduled(usize),
    Tower,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum LevelError {
    OutOfRange { what: Quantity, least: f64, most: f64 },
    TooMany { what: Counted, most: usize },
    NoName,
    NoAnchors,
    NoMaterials,
    NoGoal,
    NoGround,
    CrossesItself,
    EmptyBudget,
    NoRoad,
    SuppliedTwice,
    AnchorInRock,
    AnchorInZone,
    AnchorOutOfBounds,
    Duplicate,
    BeamTooShort,
    BeamTooLong,
    BeamInRock,
    EmptyZone,
    FlagTooNear,
    StartOffGround,
    FlagOffGround,
    PlinthInRock,
    StarsOutOfOrder,
    NeverOpens,
    NothingOpens,
    ClosesUnopened,
    OpensAndCloses,
    ShipOffWater,
    ShipAground,
    StopOffRoute,
    StopTooSoon,
    FittingOnNothing,
    TowerIgnoresIt,
    FloorNeverComes,
    NeedsBridge,
    NoHauler,
    NeverRests,
    NoRent,
    GuysNeedStages,
    PrebuiltGuy,
    AnchorInAir,
    BeamLoose,
    SharedStart,
    SharedFlag,
    SameEvent,
    TerrainHidden,
}

/// A number that has a range.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Quantity {
    Position,
    FrameWidth,
    FrameHeight,
    ScaleAcross,
    ScaleUpwards,
    Delay,
    Pace,
    BaseWidth,
    Softness,
    FloorWidth,
    FloorMass,
    Floors,
    Lives,
    Rope,
    Trolley,
    Wind,
    Gusts,
    Mast,
    Setting,
    Step,
    ShipSize,
    Amplitude,
    Frequency,
    Duration,
    ExtraFloors,
    StageFloors,
    Rent,
}

/// Something that a level holds only so many of.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Counted {
    TextCharacters,
    SolutionCharacters,
    Terrains,
    Corners,
    Props,
    Anchors,
    PrebuiltBeams,
    Zones,
    Supplies,
    Vehicles,
    Events,
    Openings,
}
