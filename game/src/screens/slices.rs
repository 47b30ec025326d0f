//! Long work, done a little in each frame.

use web_time::Instant;

/// The seconds of each frame that it may have, and its share of a longer one, in which the
/// processor is mostly waiting for the picture to be drawn.
const BUDGET: f64 = 0.006;
const SHARE: f64 = 1.0 / 3.0;

/// Calls `step` while it says that there is more to do, and a frame of so many seconds has time.
pub fn work_a_slice(seconds: f64, mut step: impl FnMut() -> bool) {
    let began = Instant::now();
    while step() && began.elapsed().as_secs_f64() < BUDGET.max(SHARE * seconds) {}
}
