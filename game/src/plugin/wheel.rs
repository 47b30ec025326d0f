//! Tells a mouse's wheel, which zooms, from two fingers on a trackpad, which pan. No system says
//! which it is, so it goes by how they move: a wheel by whole notches, and only up and down.

use crate::ui::NOTCH_ZOOM;
use fyrox::event::MouseScrollDelta;
use glam::Vec2;

/// The dp that a notch scrolls a web page by, and that a line of a trackpad's scroll stands for.
const NOTCH: f32 = 100.0;
const LINE: f32 = 40.0;
/// Fingers start more gently than this, in dp. A notch never does.
const GENTLE: f32 = 40.0;
/// Seconds of stillness after which the next movement is judged afresh.
const REST: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Notches(f32),
    /// In dp.
    Scroll(Vec2),
}

#[derive(Default)]
pub struct Wheel {
    /// Until when the trackpad counts as still in use.
    trackpad_until: f32,
}

impl Wheel {
    /// A pinch comes as a scroll with Ctrl, in browsers and on Windows.
    pub fn read(&mut self, delta: MouseScrollDelta, per_dp: f32, ctrl: bool, now: f32) -> Turn {
        let (dp, notches, whole) = match delta {
            MouseScrollDelta::LineDelta(x, y) => (Vec2::new(x, y) * LINE, y, y.fract() == 0.0),
            MouseScrollDelta::PixelDelta(by) => {
                let dp = Vec2::new(by.x as f32, by.y as f32) / per_dp;
                (dp, dp.y / NOTCH, dp.y.abs() >= GENTLE)
            }
        };
        if whole && dp.x == 0.0 && now >= self.trackpad_until {
            return Turn::Notches(notches);
        }
        self.trackpad_until = now + REST;
        if ctrl { Turn::Notches(dp.y / NOTCH / NOTCH_ZOOM.ln()) } else { Turn::Scroll(dp) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels(x: f64, y: f64) -> MouseScrollDelta {
        MouseScrollDelta::PixelDelta((x, y).into())
    }

    #[test]
    fn a_wheel_zooms_two_fingers_pan_however_fast_and_a_pinch_zooms_by_its_spread() {
        let wheel = &mut Wheel::default();
        assert_eq!(wheel.read(pixels(0.0, 200.0), 2.0, false, 1.0), Turn::Notches(1.0));
        assert_eq!(
            wheel.read(MouseScrollDelta::LineDelta(0.0, -1.0), 1.0, false, 1.1),
            Turn::Notches(-1.0)
        );
        for (now, y) in [(2.0, 4.0), (2.1, 240.0)] {
            let turn = wheel.read(pixels(0.0, y), 2.0, false, now);
            assert_eq!(turn, Turn::Scroll(Vec2::new(0.0, y as f32 / 2.0)));
        }
        assert_eq!(wheel.read(pixels(0.0, 200.0), 2.0, false, 3.0), Turn::Notches(1.0));
        let Turn::Notches(notches) = wheel.read(pixels(0.0, 10.0), 1.0, true, 4.0) else {
            panic!()
        };
        assert!((NOTCH_ZOOM.powf(notches) - 0.1_f32.exp()).abs() < 1e-5);
    }
}
