//! Carries out what screens and their controls ask for.

use super::Game;
use crate::{
    scene::LiveScene,
    screens::{Context, GameCommand, Request, Requests, Route, Screen, level::LevelScreen},
    sound::{Cue, Effect},
    ui::Action,
};
use fyrox::scene::SceneContainer;
use saves::LevelForm;
use std::any::Any;

impl Game {
    /// Calls one of a screen's methods, and does what it returns.
    pub(super) fn ask(
        &mut self,
        index: usize,
        scenes: &mut SceneContainer,
        call: impl FnOnce(&mut dyn Screen, &mut Context) -> Requests,
    ) {
        let requests = self.with_screen(index, scenes, call);
        self.carry_out(requests, scenes);
    }

    pub(super) fn carry_out(&mut self, requests: Requests, scenes: &mut SceneContainer) {
        for request in requests {
            match request {
                Request::Act(action) => self.act(&action, scenes),
                Request::Open(screen) => self.open(screen, scenes),
                Request::Say(words) => self.toasts.answer(words),
                Request::Quote(speaker, words) => self.toasts.quote(speaker, words),
                Request::Hush => self.toasts.dismiss(),
                Request::Cue(cue) => self.cue(cue),
                Request::Load(form) => self.load(&form, scenes),
                Request::Show(nodes, level) => {
                    self.unload(scenes);
                    self.scene = Some(LiveScene::new(&nodes, level, scenes));
                }
                Request::Shelve(level) => {
                    self.saves.keep_level(*level);
                    self.library.follow(&self.saves);
                }
                Request::Tell(message) => {
                    if let Some(scene) = &mut self.scene {
                        scene.send(message);
                    }
                }
                Request::Share { lines, code } => self.share(lines, &code),
                Request::HandOver { title, extension, mime, bytes } => {
                    self.hand_over(&title, extension, mime, &bytes)
                }
                Request::Won(recording) => {
                    self.start.on_win.iter().for_each(|tell| tell(&recording))
                }
            }
        }
    }

    /// Offers an action to each screen from the top down, closing those that do not know it.
    pub(super) fn act(&mut self, action: &Action, scenes: &mut SceneContainer) {
        if let Some(route) = action.get::<Route>() {
            self.cue(Effect::Tap.into());
            return self.go(route, scenes);
        }
        if let Some(command) = action.get() {
            return self.command(command, scenes);
        }
        loop {
            match self
                .with_screen(self.screens.top(), scenes, |screen, ctx| screen.act(action, ctx))
            {
                Some(requests) => return self.carry_out(requests, scenes),
                None if self.close(scenes) => {}
                None => return,
            }
        }
    }

    fn command(&mut self, command: &GameCommand, scenes: &mut SceneContainer) {
        let effect = match command {
            GameCommand::Back => {
                return self.ask(self.screens.top(), scenes, |screen, ctx| screen.back(ctx));
            }
            GameCommand::Close => {
                self.close(scenes);
                Effect::Back
            }
            GameCommand::Quit => {
                self.quitting = self.platform.can_quit();
                Effect::Back
            }
            GameCommand::Fullscreen => {
                self.fullscreen.wanted = Some(!self.fullscreen.actual);
                Effect::Toggle
            }
            GameCommand::Paste => {
                self.platform.request_paste();
                Effect::Tap
            }
            GameCommand::PickFile => {
                self.platform.request_file();
                Effect::Tap
            }
            GameCommand::Export => {
                self.export(scenes);
                Effect::Tap
            }
            GameCommand::DeleteLevel(id) => {
                self.close(scenes);
                self.saves.delete_level(id);
                self.library.follow(&self.saves);
                if (self.screens.page() as &dyn Any).is::<LevelScreen>() {
                    self.go(&Route::Map(Some(id.clone())), scenes);
                }
                Effect::Erase
            }
        };
        self.cue(effect.into());
    }

    pub(super) fn open(&mut self, screen: Box<dyn Screen>, scenes: &mut SceneContainer) {
        self.let_go(scenes);
        self.screens.open(screen, self.pacing.clock());
        self.pacing.wake();
    }

    fn close(&mut self, scenes: &mut SceneContainer) -> bool {
        if self.screens.top() > 0 {
            self.let_go(scenes);
        }
        self.screens.close()
    }

    pub(super) fn unload(&mut self, scenes: &mut SceneContainer) {
        self.scene.take().into_iter().for_each(|scene| scene.remove(scenes));
    }

    fn load(&mut self, form: &LevelForm, scenes: &mut SceneContainer) {
        self.unload(scenes);
        self.scene = Some(self.library.stage(form, scenes));
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Play { effect, gain, pitch } => self.sound.play(effect, gain as f32, pitch),
            Cue::Sustain(effect, level) => self.sound.sustain(effect, level as f32),
            Cue::Haptic(kind) if self.saves.settings().haptics => self.platform.haptic(kind),
            Cue::Haptic(_) => {}
        }
    }
}
