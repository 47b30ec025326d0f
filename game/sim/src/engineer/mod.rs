//! The Engineer: a search that designs bridges. `docs/engineer.md` says how, and how well.
//!
//! It is deterministic. Its effort is counted in trials, and any number of cores give one result.

mod anneal;
mod forms;
mod job;
mod moves;
mod roads;
mod search;
mod sizing;
mod solve;
mod task;
mod tidy;
mod trial;

pub use job::{Cores, Job};
pub use solve::{EFFORT, Order, Solution};
pub use task::MOST_LOAD;
