//! One attempt at a level of any kind.

mod play;
mod verdict;

pub use play::{Options, Play};
pub use verdict::{Cause, Ending, Verdict};
