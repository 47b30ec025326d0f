//! Repeating movements.

/// In seconds.
#[derive(Clone, Copy)]
pub struct Clock(pub f64);

impl Clock {
    /// Swings between −1 and 1, at `pace` radians a second.
    pub fn sway(self, pace: f64, phase: f32) -> f32 {
        (self.0 * pace + f64::from(phase)).sin() as f32
    }

    /// Runs from 0 to 1 and starts again, every `period` seconds.
    pub fn lap(self, period: f32, phase: f32) -> f32 {
        (self.0 / f64::from(period) + f64::from(phase)).rem_euclid(1.0) as f32
    }
}
