//! How the player likes the game on this device.

use crate::document::Contents;
use serde::{Deserialize, Deserializer, Serialize};
use std::ops::Range;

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
    pub(crate) fn follow(&mut self, before: &Self, after: &Self) {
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

fn volume<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    Ok(f32::deserialize(deserializer)?.clamp(0.0, 1.0))
}

fn ui_size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    Ok(f32::deserialize(deserializer)?.clamp(UI_SIZES.start, UI_SIZES.end))
}
