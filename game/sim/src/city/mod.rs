//! The city: a map of lots, cut into banks by water. `docs/city.md` has the rules.

mod building;
mod code;
mod goal;
mod levels;
mod map;
mod mayor;
mod milestone;
mod moves;
mod ornament;
mod plan;
mod planner;
mod rush;
mod rush_hour;
pub mod sample;
mod span;
mod state;
pub mod tuning;

pub use building::{Building, Storey};
pub use code::is_code;
pub use goal::Goal;
pub use levels::Project;
pub use map::{
    CityMap, Crossing, FLOORS, Lot, MAX_CROSSINGS, MAX_LOTS, MAX_SIDE, MAX_WIND, MapError, SPANS,
};
pub use mayor::{Drawings, Mayor, Tally};
pub use milestone::{MILESTONES, Milestone, Unlock};
pub use ornament::{Landmark, Need, ORNAMENTS, Ornament};
pub use plan::{Cell, CrossingPlan, Footing, Ground, MapPlan};
pub use planner::{Placement, Planner};
pub use rush::Rush;
pub use rush_hour::RushTest;
pub use span::{Proposal, Span};
pub use state::{BridgeState, City, Refusal};
