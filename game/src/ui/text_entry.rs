//! Typing in a text field, from a real keyboard or one on the screen.

use super::{Action, KeyUse, Role, Ui, widget::Behaviour};
use crate::input::Key;

/// It keeps its own copy of the text, because several keys can come between two frames.
pub(super) struct Typing {
    pub id: String,
    pub text: String,
    /// In bytes.
    pub caret: usize,
    /// Whether the next thing typed replaces all of it.
    pub selected: bool,
    /// Whether the device has yet to be asked for its keyboard.
    fresh: bool,
}

/// What a device that brings its own text box must show in it.
pub struct Prompt {
    pub label: String,
    pub text: String,
}

impl Ui {
    pub(super) fn start_typing(&mut self, id: &str) {
        if let Some(Behaviour::Type { text, .. }) =
            self.layout.find(id).map(|node| &node.widget.behaviour)
        {
            self.typing = Some(Typing {
                id: id.into(),
                text: text.clone(),
                caret: text.len(),
                selected: self.typing.is_none(),
                fresh: true,
            });
        }
    }

    /// Typing ends when its field goes, and begins at once on a screen that opens with one.
    pub(super) fn follow_text_fields(&mut self) {
        self.typing.take_if(|typing| self.layout.find(&typing.id).is_none());
        let field =
            self.layout.nodes.iter().find(|node| !self.live && node.widget.role == Role::TextField);
        if let Some(id) = field.map(|node| node.widget.id.clone()) {
            self.start_typing(&id);
        }
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// `Some` once each time that the player turns to a field.
    pub fn take_prompt(&mut self) -> Option<Prompt> {
        let typing = self.typing.as_mut()?;
        let label = &self.layout.find(&typing.id)?.widget.label;
        std::mem::take(&mut typing.fresh)
            .then(|| Prompt { label: label.clone(), text: typing.text.clone() })
    }

    /// Puts text in at the caret or, with `whole`, in place of what is there.
    pub fn type_text(&mut self, typed: &str, whole: bool) -> Option<Action> {
        let typing = self.typing.as_mut()?;
        let Behaviour::Type { most, changed, .. } = &self.layout.find(&typing.id)?.widget.behaviour
        else {
            return None;
        };
        if std::mem::take(&mut typing.selected) || whole {
            (typing.text, typing.caret) = (String::new(), 0);
        }
        let room = most.saturating_sub(typing.text.chars().count());
        let spaced = typed.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        let typed: String = spaced
            .filter(|&letter| !letter.is_control() && letter != '\u{feff}')
            .take(room)
            .collect();
        typing.text.insert_str(typing.caret, &typed);
        typing.caret += typed.len();
        Some(changed(typing.text.clone()))
    }

    pub(super) fn type_key(&mut self, key: Key) -> KeyUse {
        let Some(typing) = &mut self.typing else { return KeyUse::Free };
        let (before, after) = typing.text.split_at(typing.caret);
        let left = typing.caret - before.chars().next_back().map_or(0, char::len_utf8);
        let right = typing.caret + after.chars().next().map_or(0, char::len_utf8);
        match key {
            Key::Left => {
                (typing.caret, typing.selected) = (if typing.selected { 0 } else { left }, false)
            }
            Key::Right => (typing.caret, typing.selected) = (right, false),
            Key::Ctrl('a') => (typing.caret, typing.selected) = (typing.text.len(), true),
            Key::Backspace | Key::Delete => {
                let gone =
                    if key == Key::Delete { typing.caret..right } else { left..typing.caret };
                typing.caret = gone.start;
                typing.text.replace_range(gone, "");
                return KeyUse::Taken(self.type_text("", false));
            }
            // These arrive again as text, in their own case.
            Key::Char(_) | Key::Space => {}
            Key::Enter => {
                self.focus = None;
                return KeyUse::Free;
            }
            _ => return KeyUse::Free,
        }
        KeyUse::Taken(None)
    }
}
