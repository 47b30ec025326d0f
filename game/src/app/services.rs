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
use saves::{LevelId, Saves};
use sim::design::History;
use std::collections::{BTreeMap, VecDeque};

/// A toast stays this many seconds, and longer by the letter.
const TOAST_SECONDS: f64 = 1.8;
const SECONDS_PER_LETTER: f64 = 0.045;

/// Words, and for how many more seconds they show.
type Toast = (String, f64);

fn toast(words: String) -> Toast {
    let seconds = TOAST_SECONDS + words.len() as f64 * SECONDS_PER_LETTER;
    (words, seconds)
}

pub struct Services {
    pub platform: Box<dyn Platform>,
    pub saves: Saves,
    pub sound: Sound,
    pub on_win: Option<OnWin>,
    /// Seconds of drawn frames since the game began.
    pub clock: f64,
    /// How many times a level's scene has been asked for afresh.
    pub scenes: u64,
    /// The answer to what the player last did. It replaces the one before.
    answer: Option<Toast>,
    /// News about saves and files, which shows whenever there is no answer.
    news: VecDeque<Toast>,
    /// The undo history of each design that has been open, by its level and number.
    pub histories: BTreeMap<(LevelId, u32), History>,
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
            answer: None,
            news: VecDeque::new(),
            histories: BTreeMap::new(),
            awake: false,
        }
    }

    pub fn say(&mut self, words: impl Into<String>) {
        self.answer = Some(toast(words.into()));
    }

    pub fn warn(&mut self, words: String) {
        if self.news.iter().all(|(waiting, _)| *waiting != words) {
            self.news.push_back(toast(words));
        }
    }

    /// Takes away words that belong to what the player has just left.
    pub fn hush(&mut self) {
        self.answer = None;
    }

    fn showing(&self) -> Option<&Toast> {
        self.answer.as_ref().or(self.news.front())
    }

    pub fn toast(&self) -> Option<&str> {
        self.showing().map(|(words, _)| words.as_str())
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
        if self.answer.is_some() {
            self.answer.take_if(over);
        } else {
            self.news.pop_front_if(over);
        }
        self.sound.choose_music(music, &mut *self.platform);
        self.sound.update(seconds as f32, self.saves.settings());
        if std::mem::replace(&mut self.awake, awake) != awake {
            self.platform.keep_awake(awake);
        }
    }

    pub(super) fn paint_toast(&self, ui: &mut Ui) {
        let Some((words, left)) = self.showing() else { return };
        let rows = if ui.metrics.narrow() { 2.0 } else { 1.0 };
        let top =
            Vec2::new(ui.metrics.safe.centre().x, ui.metrics.safe.min.y + rows * (TARGET + GAP));
        ui.canvas.set_opacity((*left as f32 / 0.25).min(1.0));
        ui.bubble(words, top, INK, CREAM);
        ui.canvas.set_opacity(1.0);
    }
}
