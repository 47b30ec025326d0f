//! Describes a frame as JSON, so that tests can play through real input and check the outcome.

use super::{App, Panel, Screen};
use crate::library::Library;
use paint::Canvas;
use serde_json::{Map, Value, json};
use sim::design::Design;

impl App {
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The design on the drafting board, if a bridge level is open.
    pub fn design(&self) -> Option<&Design> {
        let Screen::Play(session) = &self.screen else { return None };
        session.design()
    }

    pub(crate) fn observation(&self, canvas: &Canvas) -> Value {
        let unit = self.metrics.unit;
        let buttons: Map<_, _> = self
            .controls
            .live()
            .map(|(action, rect)| {
                let (min, size) = (rect.min * unit, rect.size() * unit);
                (action.id(), json!([min.x, min.y, size.x, size.y]))
            })
            .collect();
        let session = match &self.screen {
            Screen::Play(session) => Some(session),
            _ => None,
        };
        json!({
            "frame": self.frames,
            "screen": match (self.panel, &self.screen) {
                (Some(Panel::Settings { .. }), _) => "settings",
                (Some(Panel::Credits), _) => "credits",
                (Some(Panel::Eviction), _) => "eviction",
                (None, Screen::Title(_)) => "title",
                (None, Screen::Map { .. }) => "map",
                (None, Screen::Play(_)) => "play",
            },
            "paused": session.is_some_and(|session| session.is_paused()),
            "size": self.metrics.pixels().round().as_uvec2().to_array(),
            "density": self.metrics.density,
            "dp": unit,
            "buttons": buttons,
            "focus": self.controls.focus().map(|action| action.id()),
            "toast": self.services.toast(),
            "sound": self.services.sound.is_open(),
            "draw_calls": canvas.batches().len(),
            "triangles": canvas.triangles().len(),
            "play": session.map(|session| session.observation()),
        })
    }
}
