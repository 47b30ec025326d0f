//! Working the level maker.

use super::Player;
use game::input::{Input, Key};
use glam::Vec2;
use serde_json::Value;
use sim::level::Level;

impl Player {
    pub fn maker(&mut self) -> Value {
        self.seen()["maker"].take()
    }

    pub fn draft(&mut self) -> Level {
        serde_json::from_value(self.maker()["level"].take()).unwrap()
    }

    /// Taps a button in the open list, which is first scrolled to it.
    pub fn reach(&mut self, id: &str) {
        for notches in [-1.0; 200].into_iter().chain([1.0; 200]) {
            if self.has(id) {
                break;
            }
            let close = if self.has("close") { "close" } else { "back" };
            let [corner, size] = self.button(close);
            self.input(Input::Wheel(notches / 2.0, corner + size + Vec2::new(-2.0, 1.0) * size));
            self.wait(0.2);
        }
        self.wait(0.5);
        self.tap(id);
    }

    /// Waits for the Engineer, and tells whether the level is then proven.
    pub fn proof(&mut self) -> bool {
        while !self.maker()["proving"].is_null() {
            self.frame();
        }
        self.wait(0.6);
        self.maker()["proven"] == true
    }

    /// Shares what is on the screen as a link, and puts the dialog away.
    pub fn shared_code(&mut self) -> String {
        self.tap_all(["share", "share-link"]);
        if self.has("share-link") {
            self.key(Key::Back);
        }
        self.device.borrow().clipboard.lines().last().unwrap().into()
    }

    pub fn type_line(&mut self, text: &str) {
        self.wait(0.1);
        self.receive(platform::Arrival::Typed(text.into()));
    }
}
