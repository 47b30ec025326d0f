//! The daily levels, each made from a seed and a difficulty of 0 (Monday) to 6 (Sunday).

mod chance;
mod crossing;
mod gorge;
mod scenery;
#[cfg(test)]
mod tests;
mod tower;
mod traffic;
mod twist;

pub use crossing::crossing;
pub use tower::tower;
pub use twist::Twist;
