//! The daily levels, each made from a seed and a difficulty of 0 (Monday) to 6 (Sunday).
//!
//! Players' codes and bests name them by date, so what a seed makes must never change.

mod almanac;
mod crossing;
mod proof;
mod streak;
#[cfg(test)]
mod tests;
mod tower;
mod traffic;
mod twist;
mod week;

pub use almanac::{CYCLE, Daily, FIRST_DAY, Page, Puzzle, difficulty};
pub use crossing::crossing;
pub use proof::{Unproven, prove, prove_apart, prove_crossing, solution};
pub use streak::Streak;
pub use tower::tower;
pub use twist::Twist;
