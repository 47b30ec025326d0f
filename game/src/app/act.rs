//! Carries out actions: moving between screens, and changing settings.

use super::{App, Panel, Screen};
use crate::{
    action::{Action, Command, Slider, Switch},
    library::ENDLESS,
    play::{Session, TUTORIALS},
    screens::{Title, map},
    sound::Effect,
    text,
};
use saves::{LevelId, UI_SIZES};
use sim::level::Kind;

/// Levels played, after which the saves are worth a warning.
const REAL_PROGRESS: usize = 3;

impl App {
    pub(super) fn act(&mut self, action: Action) {
        if action == Action::Back
            && self.panel.is_none()
            && self.session().is_some_and(|(session, _)| session.cancel())
        {
            return self.let_go();
        }
        // A key may act in the middle of a drag. Most end it; these change what is being drawn.
        if !matches!(
            action,
            Action::Slide(..)
                | Action::Play(
                    Command::Grid | Command::Mirror | Command::Material(_) | Command::Undo
                )
        ) {
            self.let_go();
        }
        match action {
            Action::Back => return self.back(),
            Action::Play(Command::Share) => self.share(),
            Action::Play(command) => {
                if let Some((session, services)) = self.session() {
                    session.command(command, services);
                }
                return;
            }
            Action::Slide(slider, value) => return self.slide(slider, value),
            Action::Toggle(switch) => return self.toggle(switch),
            Action::Map => self.open_map(),
            Action::Settings => self.open_panel(Some(Panel::Settings { page: 0 })),
            Action::Credits => self.open_panel(Some(Panel::Credits)),
            Action::Tower => self.carry_on(Kind::Tower),
            Action::Bridge => self.carry_on(Kind::Bridge),
            Action::Skyspan => self.carry_on(Kind::Skyspan),
            Action::Endless => self.open_key(ENDLESS),
            Action::Level(index) => {
                if let Some(id) = self.library.entries().get(index).map(|entry| entry.id.clone()) {
                    self.open_level(&id);
                }
            }
            Action::BestRun => self.watch_best(),
            Action::ConfirmDeleteLevel => {
                if let Some((session, services)) = self.session() {
                    services.saves.delete_level(&session.form.id);
                    self.open_map();
                }
            }
            Action::Page(page) => self.panel = self.panel.map(|_| Panel::Settings { page }),
            Action::Previous | Action::Next => {
                if let Screen::Map { page } = &mut self.screen {
                    *page = page.saturating_add_signed(if action == Action::Next { 1 } else { -1 });
                    self.controls.clear();
                }
            }
            Action::Paste => self.services.platform.request_paste(),
            Action::OpenFile => self.services.platform.request_file(),
            Action::Export => self.export(),
            Action::Tutorials => {
                TUTORIALS.iter().for_each(|key| {
                    self.services.saves.set_tutorial_done(&LevelId::built_in(key), false)
                });
                self.open_key(TUTORIALS[0]);
            }
        }
        self.services.sound.play(Effect::Tap);
    }

    fn back(&mut self) {
        self.services.sound.play(Effect::Back);
        match (self.panel, &mut self.screen) {
            (Some(Panel::Credits), _) => self.open_panel(Some(Panel::Settings { page: 2 })),
            (Some(_), _) => self.open_panel(None),
            (None, Screen::Play(session)) => {
                if !session.back(&mut self.services) {
                    self.open_map();
                }
            }
            (None, Screen::Map { .. }) => self.show(Screen::Title(Title::default())),
            (None, Screen::Title(_)) => self.quitting = self.services.platform.can_quit(),
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.open_panel(None);
        self.screen = screen;
        let saves = &mut self.services.saves;
        if self.storage_may_be_evicted
            && !saves.warned_of_eviction()
            && saves.levels_played() >= REAL_PROGRESS
        {
            saves.set_warned_of_eviction();
            self.open_panel(Some(Panel::Eviction));
        }
        self.screen_since = self.services.clock;
        // A file dropped on a window that is not in front waits for the player.
        if let (false, Screen::Play(session)) = (self.attentive, &mut self.screen) {
            session.interrupt(&mut self.services);
        }
        self.services.sound.play(Effect::Whoosh);
        self.wake();
    }

    fn open_panel(&mut self, panel: Option<Panel>) {
        self.let_go();
        self.controls.clear();
        if self.panel.is_none() {
            self.panel_since = self.services.clock;
        }
        self.panel = panel;
    }

    /// Keeps what the open level would otherwise lose.
    pub(super) fn leave_level(&mut self) {
        if let Some((session, services)) = self.session() {
            session.leave(services);
        }
    }

    fn open_map(&mut self) {
        self.leave_level();
        self.services.hush();
        self.read_levels_folder();
        let near = match &self.screen {
            Screen::Play(session) => Some(&session.form.id),
            _ => self.library.next_unwon(&self.services.saves, None).map(|entry| &entry.id),
        };
        self.show(Screen::Map { page: near.map_or(0, |id| map::page_of(id, &self.library)) });
    }

    pub(super) fn open_level(&mut self, id: &LevelId) {
        self.leave_level();
        if let Some(entry) = self.library.get(id) {
            let session = Session::new(self.library.form(entry).clone(), &mut self.services);
            self.show(Screen::Play(Box::new(session)));
        }
    }

    fn open_key(&mut self, key: &str) {
        self.open_level(&LevelId::built_in(key));
    }

    fn carry_on(&mut self, kind: Kind) {
        match self.library.next_unwon(&self.services.saves, Some(kind)) {
            Some(entry) => self.open_level(&entry.id.clone()),
            None => {
                self.open_map();
                self.services.say(text::ALL_WON);
            }
        }
    }

    fn toggle(&mut self, switch: Switch) {
        if switch == Switch::Fullscreen && !self.services.platform.can_switch_fullscreen() {
            return;
        }
        self.services.sound.play(Effect::Toggle);
        self.change_settings(|settings| {
            *crate::screens::settings::switch(settings, switch) ^= true
        });
    }

    fn slide(&mut self, slider: Slider, value: f32) {
        // Whole twentieths, so that a drag saves a few times and not at every pixel.
        let volume = (value * 20.0).round() / 20.0;
        let before = *self.settings();
        match slider {
            Slider::Master => self.change_settings(|settings| settings.master = volume),
            Slider::Music => self.change_settings(|settings| settings.music = volume),
            Slider::Effects => self.change_settings(|settings| settings.effects = volume),
            Slider::UiSize => {
                let size = UI_SIZES.start
                    + (UI_SIZES.end - UI_SIZES.start) * (value * 10.0).round() / 10.0;
                self.change_settings(|settings| settings.ui_size = size);
            }
            Slider::Timeline => {
                if let Some((session, _)) = self.session() {
                    session.scrub(value);
                }
            }
        }
        if *self.settings() != before {
            self.services.sound.play(Effect::Tap);
        }
    }
}
