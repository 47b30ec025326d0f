//! Asks before something that cannot be taken back, or not easily.

use super::{Context, GameCommand, Screen};
use crate::{
    t,
    ui::{style::*, *},
};
use saves::LevelId;
use serde_json::Value;
use std::any::Any;

pub struct Question {
    /// The question, a note on what yes would do, and the word for yes.
    words: [String; 3],
    yes: Action,
    /// Of the button for yes.
    id: &'static str,
}

impl Question {
    /// On yes it closes, and the screen under it gets the command.
    pub fn new(words: [String; 3], id: &'static str, yes: impl Any) -> Self {
        Self { words, yes: Action::new(yes), id }
    }

    pub fn delete_level(id: LevelId) -> Self {
        let words = [t!("delete-level-question"), t!("delete-level-note"), t!("delete")];
        Self::new(words, "confirmdeletelevel", GameCommand::DeleteLevel(id))
    }
}

impl Screen for Question {
    fn widgets(&self, _: &Context) -> Widget {
        let [question, note, answer] = self.words.clone();
        let answers = [
            button("close", Some("x"), t!("keep")).face(Style::Primary).on(GameCommand::Close),
            button(self.id, Some("check"), answer).face(Style::Danger).on(self.yes.clone()),
        ];
        let contents =
            [text(&*question, TITLE), paragraph(note, NOTE).colour(MUTED), grid(2, GAP, answers)];
        col![dialog(question, 340.0).gap(PADDING).with(contents)].centre()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        match seen["play"].is_object() {
            true => {
                seen["play"]["overlay"] =
                    if self.id == "confirmreset" { self.id } else { "question" }.into()
            }
            false => seen["screen"] = "question".into(),
        }
    }
}
