//! Small pieces that several screens show.

use super::{GameCommand, Route};
use crate::{
    t,
    ui::{Speaker, Style, Widget, icon_button, tile},
    words::Words,
};
use saves::LevelId;
use sim::level::{Kind, Level, Townsperson};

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

/// Who sends the player to a level, if anyone does.
pub fn speaker(level: &Level) -> Option<Speaker> {
    let who = Some(level.speaker).filter(|&who| who != Townsperson::Nobody)?;
    Some(Speaker { name: who.words(), portrait: format!("portraits/{}", <&str>::from(who)) })
}

/// The way back from a level: the map, the calendar, the maker or the city.
pub fn map_tile(id: &LevelId) -> Widget {
    let (icon, label) = match id.daily() {
        Some(_) => ("calendar-dots", t!("calendar")),
        None if id.is_draft() => ("hammer", t!("maker")),
        None if id.is_project() => ("city", t!("city")),
        None => ("map-trifold", t!("map")),
    };
    tile("map", icon, label).on(Route::Map(Some(id.clone())))
}
