//! The controls: drawn afresh each frame, and worked through one pointer layer for mouse and touch.
//!
//! The engine's own widgets do not serve here: only its button reacts to touch, and a drag that
//! merely ends on one clicks it. Everything in this module is measured in dp.

mod controls;
mod layout;
mod pointer;
mod widgets;

pub use controls::Controls;
pub use layout::{GAP, Layout, Metrics, TARGET};
pub use pointer::{Gesture, Intent, Pointers};
pub use widgets::{GREEN, MUTED, Style, Ui};
