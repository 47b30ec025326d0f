//! The game's one look: its sizes, in dp, and its colours.

use paint::{
    Rgba,
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
};

/// The least side of anything that can be tapped.
pub const TARGET: f32 = 48.0;
/// The side of a button with an icon over its caption.
pub const TILE: f32 = 56.0;
/// Between neighbouring controls.
pub const GAP: f32 = 8.0;
/// Inside a card's edge: around a row of buttons, and around words.
pub const TIGHT: f32 = 4.0;
pub const PADDING: f32 = 12.0;
pub const RADIUS: f32 = 14.0;
pub const ICON: f32 = 23.0;

/// Sizes of text.
pub const TINY: f32 = 11.0;
pub const SMALL: f32 = 12.0;
pub const NOTE: f32 = 14.0;
pub const BODY: f32 = 15.0;
pub const LABEL: f32 = 16.0;
pub const LARGE: f32 = 18.0;
pub const TITLE: f32 = 23.0;
/// The height of a line of text, over its size.
pub const LEADING: f32 = 1.3;

pub const GREEN: Rgba = Rgba::hex(0x2f9e63);
/// Secondary words.
pub const MUTED: Rgba = Rgba::hex(0x5a6385);
/// The empty part of a meter, and a button that lies on a card.
pub const TRACK: Rgba = Rgba::hex(0xebe1cd);

/// How a button looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// A cream button that floats over the world.
    Card,
    /// A button on a card, with no face of its own.
    Bare,
    /// A button on a card.
    Quiet,
    /// The tool or setting that is on.
    Chosen,
    /// The button that Enter presses.
    Primary,
    /// The same, for starting a test.
    Go,
    Danger,
}

impl Style {
    pub fn chosen_if(self, on: bool) -> Self {
        if on { Self::Chosen } else { self }
    }

    /// Of the face, and of what is on it.
    pub(super) fn colours(self) -> [Rgba; 2] {
        match self {
            Self::Card | Self::Bare => [CREAM, INK],
            Self::Quiet => [TRACK, INK],
            Self::Chosen | Self::Primary => [AMBER, INK],
            Self::Go => [GREEN, WHITE],
            Self::Danger => [TENSION, WHITE],
        }
    }
}
