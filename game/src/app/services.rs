//! What every screen shares: the device, the saves, the sound and the line of news.

use super::OnWin;
use crate::{
    sound::Sound,
    text,
    ui::{GAP, TARGET, Ui},
};
use glam::Vec2;
use paint::colour::{CREAM, INK};
use platform::{Haptic, Platform};
use saves::Saves;
use std::collections::VecDeque;

/// A toast stays this many seconds, and longer by the letter.
const TOAST_SECONDS: f64 = 1.8;
const SECONDS_PER_LETTER: f64 = 0.045;

pub struct Services {
    pub platform: Box<dyn Platform>,
    pub saves: Saves,
    pub sound: Sound,
    pub on_win: Option<OnWin>,
    /// Seconds of drawn frames since the game began.
    pub clock: f64,
    /// How many times a level's scene has been asked for afresh.
    pub scenes: u64,
    /// The words showing, and for how much longer.
    toast: Option<(String, f64)>,
    /// News about saves and files waits its turn, and is never pushed aside.
    warnings: VecDeque<String>,
    warning: bool,
    awake: bool,
}

impl Services {
    pub(super) fn new(platform: Box<dyn Platform>, on_win: Option<OnWin>) -> Self {
        Self {
            saves: Saves::open(platform.store()),
            platform,
            sound: Sound::new(),
            on_win,
            clock: 0.0,
            scenes: 0,
            toast: None,
            warnings: VecDeque::new(),
            warning: false,
            awake: false,
        }
    }

    pub fn say(&mut self, words: impl Into<String>) {
        if !self.warning {
            let words = words.into();
            let seconds = TOAST_SECONDS + words.len() as f64 * SECONDS_PER_LETTER;
            self.toast = Some((words, seconds));
        }
    }

    pub fn warn(&mut self, words: String) {
        if !self.warnings.contains(&words) && self.toast() != Some(&words) {
            self.warnings.push_back(words);
        }
    }

    /// Takes away words that belong to what the player has just left.
    pub fn hush(&mut self) {
        self.toast.take_if(|_| !self.warning);
    }

    pub fn toast(&self) -> Option<&str> {
        self.toast.as_ref().map(|(words, _)| words.as_str())
    }

    pub fn haptic(&mut self, kind: Haptic) {
        if self.saves.settings().haptics {
            self.platform.haptic(kind);
        }
    }

    pub(super) fn update(&mut self, seconds: f64, music: &'static str, awake: bool) {
        for notice in self.saves.drain_notices() {
            self.warn(text::notice(&notice));
        }
        let over = |(_, left): &mut (String, f64)| {
            *left -= seconds;
            *left <= 0.0
        };
        self.warning &= self.toast.take_if(over).is_none();
        if !self.warning
            && let Some(words) = self.warnings.pop_front()
        {
            self.say(words);
            self.warning = true;
        }
        self.sound.choose_music(music, &mut *self.platform);
        self.sound.update(seconds as f32, self.saves.settings());
        if std::mem::replace(&mut self.awake, awake) != awake {
            self.platform.keep_awake(awake);
        }
    }

    pub(super) fn paint_toast(&self, ui: &mut Ui) {
        let Some((words, left)) = &self.toast else { return };
        let rows = if ui.metrics.narrow() { 2.0 } else { 1.0 };
        let top =
            Vec2::new(ui.metrics.safe.centre().x, ui.metrics.safe.min.y + rows * (TARGET + GAP));
        ui.canvas.set_opacity((*left as f32 / 0.25).min(1.0));
        ui.bubble(words, top, INK, CREAM);
        ui.canvas.set_opacity(1.0);
    }
}
