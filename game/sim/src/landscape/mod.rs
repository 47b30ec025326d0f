//! The makings of a level that is generated: its rock, its scenery and its queue of traffic.
//!
//! Players' codes and bests rest on the daily levels, so what these make must never change.

mod chance;
pub mod gorge;
mod plot;
mod scenery;
pub mod traffic;

pub use chance::Chance;
pub use plot::{TOWER_FRAME, basin, plot};
pub use scenery::Scenery;
