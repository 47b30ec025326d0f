//! The physics of what moves a structure: rams and winches, springs, latches, quakes and gales.
//!
//! Each part is worked once before each step, and acts only through the solver's own members and
//! pins. It is therefore as implicit as they are, and a structure with none steps as it always did.
//! Ballast needs no part: it is mass at a joint.

mod drive;
mod gale;
mod latch;
mod quake;
mod spring;

pub use drive::{Drive, Motion};
pub use gale::Gale;
pub use latch::{Hold, Latch};
pub use quake::Quake;
pub use spring::Spring;

/// Rises from 0 to 1 with neither speed nor acceleration at its ends, and so sets nothing ringing.
pub(crate) fn ease(share: f64) -> f64 {
    let x = share.clamp(0.0, 1.0);
    x * x * x * (10.0 + x * (6.0 * x - 15.0))
}

/// How strong a quake or a gale is at a time, from 0 to 1. It takes a second to come, and to go.
fn swell(time: f64, seconds: f64) -> f64 {
    ease(time) * ease(seconds - time)
}
