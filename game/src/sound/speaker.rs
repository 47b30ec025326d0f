//! Keeps the device's speaker open, trying again whenever it fails or stops.

use platform::{Mix, Platform};
use std::mem;

/// Seconds before the next try. Android needs a moment to route sound to new headphones, and each
/// failure doubles the wait, so that a device with no speaker is seldom asked.
const FIRST_WAIT: f64 = 0.25;
const LONGEST_WAIT: f64 = 8.0;

#[derive(Default)]
pub struct Speaker {
    open: bool,
    /// Seconds since it was last opened, or last failed.
    age: f64,
    /// How old a failure must be for another try.
    wait: f64,
    music_claimed: bool,
}

impl Speaker {
    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn keep_open(&mut self, seconds: f64, platform: &mut dyn Platform, mix: impl Fn() -> Mix) {
        self.age += seconds;
        if self.open {
            if self.age > LONGEST_WAIT {
                self.wait = 0.0;
            }
        } else if self.age >= self.wait {
            (self.open, self.age) = (platform.open_speaker(mix()), 0.0);
            if !self.open {
                self.wait_longer();
            }
        }
    }

    /// The claim outlasts a change of headphones, or another app's music would start in the gap.
    pub fn claim_music(&mut self, audible: bool, platform: &mut dyn Platform) {
        let claimed = audible && (self.open || self.music_claimed);
        if mem::replace(&mut self.music_claimed, claimed) != claimed {
            platform.claim_music(claimed);
        }
    }

    pub fn stopped(&mut self, platform: &mut dyn Platform) {
        if mem::take(&mut self.open) {
            platform.close_speaker();
            self.age = 0.0;
            self.wait_longer();
        }
    }

    /// The next try comes at once.
    pub fn close(&mut self, platform: &mut dyn Platform) {
        self.stopped(platform);
        self.claim_music(false, platform);
        self.wait = 0.0;
    }

    fn wait_longer(&mut self) {
        self.wait = (self.wait * 2.0).clamp(FIRST_WAIT, LONGEST_WAIT);
    }
}
