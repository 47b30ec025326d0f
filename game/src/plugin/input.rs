//! Gives each input to a control, or else to the screen on top.

use super::Game;
use crate::{
    input::{Input, Key},
    screens::{GameCommand, Mode, News},
    ui::{Action, Intent, KeyUse},
};
use fyrox::{plugin::PluginContext, scene::SceneContainer};

impl Game {
    /// `context.dt` is the time since the last frame.
    pub fn input(&mut self, input: Input, context: &mut PluginContext) {
        let scenes = &mut *context.scenes;
        self.pacing.begin_input(context.dt.into());
        if matches!(input, Input::Down(..) | Input::KeyDown(_)) {
            self.may_sound = true;
            self.attend(true, scenes);
        }
        if self.is_stray_tap(input, context.elapsed_time.into()) {
            return;
        }
        match input {
            Input::Attention(attentive) => self.attend(attentive, scenes),
            Input::KeyDown(key) => self.key(key, scenes),
            Input::KeyUp(key) => {
                self.ask(self.screens.top(), scenes, |screen, ctx| screen.key_up(key, ctx))
            }
            Input::Text(letter) => self.type_text(&letter.to_string(), false, scenes),
            _ => {
                if let Input::Down(pointer, _) = input {
                    let taps_only = self.mode(0, scenes).taps_only;
                    // Each finger is a tap of its own, even with another thumb resting on the glass.
                    if taps_only {
                        self.let_go(scenes);
                    }
                    self.screens.ui().forgive_near_misses(taps_only && pointer.is_finger());
                }
                let intent = self.screens.ui().point(input, self.metrics.unit);
                self.intend(intent, scenes);
            }
        }
    }

    /// Follows the pointers, and tells whether this press would act on what the last one revealed.
    fn is_stray_tap(&mut self, input: Input, seconds: f64) -> bool {
        let now = (seconds, self.pacing.frames);
        if let Input::Up(..) = input {
            self.double_tap.release(now);
        }
        let Input::Down(_, at) = input else { return false };
        !self.double_tap.press(self.screens.targets(), at / self.metrics.unit, now)
    }

    pub(super) fn mode(&mut self, index: usize, scenes: &SceneContainer) -> Mode {
        self.with_screen(index, scenes, |screen, ctx| screen.mode(ctx))
    }

    fn intend(&mut self, intent: Option<Intent>, scenes: &mut SceneContainer) {
        match intent {
            Some(Intent::Act(action)) => self.act(&action, scenes),
            Some(Intent::World(gesture)) => {
                self.ask(self.screens.top(), scenes, |screen, ctx| screen.gesture(gesture, ctx))
            }
            None => {}
        }
    }

    pub(super) fn key(&mut self, key: Key, scenes: &mut SceneContainer) {
        let top = self.screens.top();
        let menu = !self.mode(top, scenes).owns_keys;
        if let KeyUse::Taken(action) = self.screens.ui().key(key, menu) {
            return self.intend(action.map(Intent::Act), scenes);
        }
        match (self.with_screen(top, scenes, |screen, ctx| screen.key(key, ctx)), key) {
            (Some(requests), _) => self.carry_out(requests, scenes),
            (None, Key::Back) => self.act(&Action::new(GameCommand::Back), scenes),
            (None, Key::Ctrl('v')) => self.act(&Action::new(GameCommand::Paste), scenes),
            (None, Key::Fullscreen) => self.act(&Action::new(GameCommand::Fullscreen), scenes),
            _ => {}
        }
    }

    pub(super) fn type_text(&mut self, text: &str, whole: bool, scenes: &mut SceneContainer) {
        let action = self.screens.ui().type_text(text, whole);
        self.intend(action.map(Intent::Act), scenes);
    }

    /// Losing the player's attention pauses and silences. Everything is already saved.
    pub(super) fn attend(&mut self, attentive: bool, scenes: &mut SceneContainer) {
        self.pacing.wake();
        let was_attentive = !self.pacing.away;
        if attentive == was_attentive {
            return;
        }
        (self.pacing.away, self.today) = (!attentive, self.platform.today());
        self.saves.refresh();
        self.library.follow(&self.saves);
        if !attentive {
            self.sound.close(&mut *self.platform);
            self.interrupt(scenes);
        }
    }

    /// Pauses a run that nothing has paused yet.
    pub(super) fn interrupt(&mut self, scenes: &mut SceneContainer) {
        self.let_go(scenes);
        if self.screens.top() == 0 {
            self.ask(0, scenes, |page, ctx| page.hear(News::Interrupted, ctx));
        }
    }

    /// Ends whatever a pointer was doing.
    pub(super) fn let_go(&mut self, scenes: &mut SceneContainer) {
        let cancel = self.screens.ui().let_go();
        self.intend(cancel, scenes);
    }
}
