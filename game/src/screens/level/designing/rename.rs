//! Gives a design a name.

use super::command::Command;
use crate::{
    screens::{Context, Request, Requests, Screen, common::close_button},
    t,
    ui::{style::*, *},
};
use saves::MAX_NAME;
use serde_json::Value;

pub struct Rename {
    pub number: u32,
    pub name: String,
}

enum Edit {
    Typed(String),
    Done,
}

impl Screen for Rename {
    /// It stands at the top, clear of a keyboard on the screen.
    fn widgets(&self, _: &Context) -> Widget {
        let field = text_field("name", t!("design-name"), &self.name, MAX_NAME, Edit::Typed).grow();
        let limit = text(t!("design-name-limit", letters = MAX_NAME), SMALL).colour(MUTED);
        let save = icon_button("confirm", "check", t!("save")).face(Style::Primary).on(Edit::Done);
        col![dialog(t!("rename"), 420.0).with([
            title_bar(t!("design-name"), close_button("close")),
            row![field, save],
            limit
        ])]
        .centre_across()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["play"]["overlay"] = "rename".into();
    }

    fn act(&mut self, action: &Action, _: &mut Context) -> Option<Requests> {
        match action.get()? {
            Edit::Typed(name) => self.name.clone_from(name),
            Edit::Done => {
                return Some(vec![Request::act(Command::Rename(self.number, self.name.clone()))]);
            }
        }
        Some(Vec::new())
    }
}
