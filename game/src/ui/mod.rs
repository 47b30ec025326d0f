//! Widgets, laid out by `taffy` and worked by mouse, touch and keys. It knows nothing of the game.
//!
//! A screen builds a fresh tree of [`Widget`]s each frame, and [`Ui`] keeps what outlives one: the
//! focus, the pointers, each list's place and the text being typed. Everything is measured in dp.
//!
//! The engine's own widgets do not serve here: only its button reacts to touch, and a drag that
//! merely ends on one clicks it.

mod action;
mod controls;
mod double_tap;
mod edges;
mod floating;
mod focus;
mod frame;
mod layout;
mod metrics;
mod painting;
mod pointer;
mod scrolling;
pub mod style;
#[cfg(test)]
mod tests;
mod text_entry;
mod toasts;
mod widget;

pub use action::{Action, KeyUse};
pub use controls::*;
pub use double_tap::{DOUBLE_TAP, DoubleTap, Targets};
pub use edges::EdgeGuard;
pub use layout::Layout;
pub use metrics::Metrics;
pub use painting::{Clock, slider_rail};
pub use pointer::{Gesture, Intent, NEAR_MISS, NOTCH_ZOOM, SLOP};
pub use style::Style;
pub use toasts::Toasts;
pub use widget::{Role, Widget};

use glam::Vec2;
use pointer::Grip;
use scrolling::Scrolls;
use text_entry::Typing;

/// What the interface remembers from one frame to the next.
#[derive(Default)]
pub struct Ui {
    layout: Layout,
    /// False from a change of screen until the next layout, so that no input finds a stale control.
    live: bool,
    /// What a tap outside every widget asks for; with none, it goes to the world.
    outside: Option<Action>,
    /// The ids of the controls that have the keyboard, and that a pointer is pressing.
    focus: Option<String>,
    pressed: Option<String>,
    hover: Option<Vec2>,
    /// The control that is held, hovered over or focused, and for how many seconds it has been.
    dwell: Option<(String, f32)>,
    grip: Grip,
    /// How far beyond its edge a control takes a press, in dp.
    reach: f32,
    scrolls: Scrolls,
    typing: Option<Typing>,
}
