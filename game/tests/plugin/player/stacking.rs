//! How the player stacks a tower.

use super::{FINGER, Player};
use game::input::Input;
use serde_json::Value;

impl Player {
    /// Taps when a floor would land this many floor widths off centre, and waits for it to land.
    pub fn drop_floor(&mut self, offset: f64) {
        // A tap soon after Resume is taken for a second one.
        while self.now < self.tapped + 0.85 {
            self.frame();
        }
        let mut last = f64::NAN;
        loop {
            let play = self.play();
            if play["verdict"].is_object() || play["rest"].is_object() {
                return;
            }
            let aim = play["tower"]["aim"].as_f64().map_or(f64::NAN, |aim| aim - offset);
            let frames_to_go = aim / (last - aim);
            let is_clear = play["tower"]["yard"].is_null() || play["tower"]["hauler"] == false;
            if (0.0..=1.0).contains(&frames_to_go) && is_clear {
                let (when, at) = (self.now + frames_to_go / self.rate, self.middle());
                self.host.input(when, Input::Down(FINGER, at));
                self.host.input(when, Input::Up(FINGER, at));
                self.wait(0.2);
                self.until("the next floor", |play| {
                    play["tower"]["aim"].is_number()
                        || play["verdict"].is_object()
                        || play["rest"].is_object()
                });
                return;
            }
            last = aim;
            self.frame();
        }
    }

    pub fn stack_to_a_rest(&mut self) {
        while self.play()["rest"].is_null() {
            assert_eq!(self.play()["verdict"], Value::Null);
            self.drop_floor(0.0);
        }
    }

    pub fn stack_to_the_end(&mut self) -> Value {
        while self.play()["verdict"].is_null() {
            if self.play()["rest"].is_object() {
                self.rebuild_solution();
                self.tap("start");
            }
            self.drop_floor(0.0);
        }
        self.verdict()
    }
}
