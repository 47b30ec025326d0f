//! How to keep progress that the browser may delete.

use super::{Context, GameCommand, Screen};
use crate::{
    t,
    ui::{style::*, *},
};
use serde_json::Value;

pub struct Eviction;

impl Screen for Eviction {
    fn widgets(&self, _: &Context) -> Widget {
        let buttons = row![
            button("back", None, t!("close")).face(Style::Quiet).on(GameCommand::Close).width(96.0),
            button("export", Some("export"), t!("export"))
                .face(Style::Primary)
                .on(GameCommand::Export)
                .grow(),
        ];
        let contents =
            [text(t!("eviction-title"), TITLE), paragraph(t!("eviction-note"), NOTE), buttons];
        col![dialog(t!("eviction-title"), 360.0).gap(PADDING).with(contents)].centre()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["screen"] = "eviction".into();
    }
}
