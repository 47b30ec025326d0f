//! Small pieces that several screens show.

use super::GameCommand;
use crate::{
    t,
    ui::{Style, Widget, icon_button},
};
use sim::level::Kind;

/// The id of the part of a screen that its widgets leave clear for the camera's subject.
pub const ROOM: &str = "room";

pub fn kind_icon(kind: Kind) -> &'static str {
    match kind {
        Kind::Tower => "buildings",
        Kind::Bridge => "bridge",
        Kind::Skyspan => "crane-tower",
    }
}

/// The cross in a dialog's corner.
pub fn close_button(id: &str) -> Widget {
    icon_button(id, "x", t!("close")).face(Style::Bare).on(GameCommand::Close)
}
