//! How the player likes the game on this device.

use crate::{
    Notice, Saves,
    format::{self, Contents},
};
use serde::{Deserialize, Deserializer, Serialize};
use std::ops::{Range, RangeInclusive};

/// A file that is not empty from the opening of the window until the first frames are drawn.
const STARTING: &str = "starting";
/// The sides that a remembered window may have, in logical pixels.
const WINDOW_SIDES: RangeInclusive<u32> = 100..=8192;

/// Controls never shrink below their standard size, which is the least that a finger needs.
pub const UI_SIZES: Range<f32> = 1.0..1.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The volumes are from 0 to 1.
    #[serde(deserialize_with = "volume")]
    pub master: f32,
    #[serde(deserialize_with = "volume")]
    pub music: f32,
    #[serde(deserialize_with = "volume")]
    pub effects: f32,
    pub mute: bool,
    pub fullscreen: bool,
    /// Multiplies the size of every control.
    #[serde(deserialize_with = "ui_size")]
    pub ui_size: f32,
    pub reduced_motion: bool,
    pub haptics: bool,
    pub relaxed_swing: bool,
    /// The desktop window's last width and height.
    #[serde(deserialize_with = "window")]
    pub window: Option<[u32; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            master: 1.0,
            music: 0.8,
            effects: 1.0,
            mute: false,
            fullscreen: false,
            ui_size: 1.0,
            reduced_motion: false,
            haptics: true,
            relaxed_swing: false,
            window: None,
        }
    }
}

impl Settings {
    /// Makes the changes that lead from `before` to `after`, and no others.
    fn follow(&mut self, before: &Self, after: &Self) {
        macro_rules! follow {
            ($($field:ident)*) => {
                Self { $($field: if before.$field == after.$field { self.$field } else { after.$field }),* }
            };
        }
        *self = follow!(
            master music effects mute fullscreen ui_size reduced_motion haptics relaxed_swing window
        );
    }
}

impl Contents for Settings {
    fn absorb(&mut self, mut other: Self) {
        other.follow(&Self::default(), self);
        *self = other;
    }
}

impl Saves {
    pub fn settings(&self) -> &Settings {
        self.settings.contents()
    }

    /// Saves those that differ from [`Self::settings`], and so keeps another window's changes.
    pub fn set_settings(&mut self, settings: Settings) {
        let before = *self.settings();
        self.settings.change(&mut self.storage, |saved| saved.follow(&before, &settings));
    }

    /// Call this before acting on any setting. If the last start never got as far as
    /// [`Self::end_start`], a setting may be to blame, and they all go back to their defaults.
    pub fn begin_start(&mut self) {
        // Another window's start may be unfinished because it is still going on.
        if !self.storage.join() || *self.settings() == Settings::default() {
            return;
        }
        if self.is_starting() {
            // A full store cannot keep the old ones, and the game must start all the same.
            let _ = self
                .storage
                .set_aside("settings", format::write(self.settings()).to_string().as_bytes());
            self.set_settings(Settings::default());
            self.storage.notify(Notice::SettingsReset);
        } else if !self.storage.is_newer() {
            let _ = self.storage.write(STARTING, b"yes");
        }
    }

    pub fn end_start(&mut self) {
        if self.is_starting() {
            let _ = self.storage.write(STARTING, b"");
        }
    }

    fn is_starting(&self) -> bool {
        self.storage.read(STARTING).is_ok_and(|file| file.is_some_and(|text| !text.is_empty()))
    }
}

fn window<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<[u32; 2]>, D::Error> {
    let size = Option::<[u32; 2]>::deserialize(deserializer)?;
    Ok(size.filter(|size| size.iter().all(|side| WINDOW_SIDES.contains(side))))
}

fn volume<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    Ok(f32::deserialize(deserializer)?.clamp(0.0, 1.0))
}

fn ui_size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    Ok(f32::deserialize(deserializer)?.clamp(UI_SIZES.start, UI_SIZES.end))
}
