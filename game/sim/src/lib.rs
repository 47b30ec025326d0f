//! The rules of Span & Spire, with no engine in them.
//!
//! Everything here is deterministic to the bit on x86-64, ARM64 and wasm: a fixed step, `f64` with
//! `libm` beyond + − × ÷ √, integer design coordinates, no hash-map iteration and no clock.

pub mod balance;
pub mod beam;
pub mod bot;
pub mod bridge;
pub mod city;
pub mod code;
pub mod daily;
pub mod design;
pub mod dice;
pub mod ending;
pub mod engineer;
pub mod floor;
pub mod geometry;
mod landscape;
pub mod level;
pub mod machinery;
pub mod maker;
pub mod material;
pub mod mechanics;
pub mod rules;
pub mod run;
pub mod scenes;
pub mod ship;
pub mod skyspan;
pub mod solver;
pub mod suggest;
pub mod tower;
pub mod truss;
pub mod vehicle;

/// Simulation steps in a second.
pub const TICKS_PER_SECOND: u32 = 240;
/// One simulation step, in seconds.
pub const STEP: f64 = 1.0 / TICKS_PER_SECOND as f64;
