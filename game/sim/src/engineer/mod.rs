//! The Engineer: a search that designs bridges. `docs/engineer.md` says how, and how well.
//!
//! It is deterministic. Its effort is counted in trials, and any number of cores give one result.

mod advisor;
mod anneal;
mod change;
mod forms;
mod job;
mod leaves;
mod mastery;
mod mend;
mod moves;
mod roads;
mod search;
mod shortcuts;
mod sizing;
mod solve;
mod task;
mod tidy;
mod trial;

pub use advisor::{Advice, Advisor};
pub use change::Change;
pub use job::{Cores, Job};
pub use mastery::{Mastery, mastery};
pub use shortcuts::{best_shortcut, shortcuts};
pub use solve::{EFFORT, Order, Solution};
pub use task::MOST_LOAD;
