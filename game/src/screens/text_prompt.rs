//! Asks for one line of text.

use super::{Context, Request, Requests, Screen, common::close_button};
use crate::{
    t,
    ui::{style::*, *},
};
use serde_json::Value;

pub struct TextPrompt {
    label: String,
    text: String,
    /// In characters.
    most: usize,
    /// Makes the command for the screen under it.
    done: Box<dyn Fn(String) -> Action>,
}

enum Edit {
    Typed(String),
    Done,
}

impl TextPrompt {
    pub fn new(
        label: String,
        text: &str,
        most: usize,
        done: impl Fn(String) -> Action + 'static,
    ) -> Self {
        Self { label, text: text.into(), most, done: Box::new(done) }
    }
}

impl Screen for TextPrompt {
    /// It stands at the top, clear of a keyboard on the screen.
    fn widgets(&self, _: &Context) -> Widget {
        let field =
            text_field("name", self.label.clone(), &self.text, self.most, Edit::Typed).grow();
        let limit = text(t!("text-limit", letters = self.most), SMALL).colour(MUTED);
        let save = icon_button("confirm", "check", t!("save")).face(Style::Primary).on(Edit::Done);
        col![dialog(self.label.clone(), 420.0).with([
            title_bar(self.label.clone(), close_button("close")),
            row![field, save],
            limit
        ])]
        .centre_across()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        match seen["play"].is_object() {
            true => seen["play"]["overlay"] = "rename".into(),
            false => seen["screen"] = "rename".into(),
        }
    }

    fn act(&mut self, action: &Action, _: &mut Context) -> Option<Requests> {
        match action.get()? {
            Edit::Typed(text) => self.text.clone_from(text),
            Edit::Done => return Some(vec![Request::Act((self.done)(self.text.clone()))]),
        }
        Some(Vec::new())
    }
}
