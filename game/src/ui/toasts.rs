//! Short messages that show for a while, one at a time.

use super::{BUBBLE, Layout, Metrics, Speaker, Ui, bubble, col, quotation, style::GAP};
use glam::Vec2;
use paint::{
    Canvas, Rect,
    colour::{CREAM, INK},
};
use std::collections::VecDeque;

/// A toast stays this many seconds, and longer by the letter. It takes the last of them to fade.
const SECONDS: f64 = 1.8;
const SECONDS_PER_LETTER: f64 = 0.045;
const FADE: f64 = 0.25;
/// The width that a toast tries where its usual one finds no room.
const NARROW: f32 = 240.0;

struct Toast {
    words: String,
    speaker: Option<Speaker>,
    seconds_left: f64,
}

impl Toast {
    fn new(words: String) -> Self {
        Self {
            seconds_left: SECONDS + words.len() as f64 * SECONDS_PER_LETTER,
            words,
            speaker: None,
        }
    }
}

#[derive(Default)]
pub struct Toasts {
    /// The answer to what the player last did. It replaces the one before.
    answer: Option<Toast>,
    /// One that a dialog has come in the way of.
    postponed: Option<Toast>,
    /// Each waits its turn, and shows while there is no answer.
    news: VecDeque<Toast>,
    /// Toasts lie over every screen, and so have a tree of their own.
    ui: Ui,
}

impl Toasts {
    pub fn answer(&mut self, words: String) {
        self.answer = Some(Toast::new(words));
    }

    /// The same from someone, whose face and name take a little longer to take in.
    pub fn quote(&mut self, speaker: Speaker, words: String) {
        let toast = Toast::new(words);
        self.answer = Some(Toast {
            speaker: Some(speaker),
            seconds_left: toast.seconds_left + SECONDS,
            ..toast
        });
    }

    pub fn queue(&mut self, words: String) {
        if self.news.iter().all(|waiting| waiting.words != words) {
            self.news.push_back(Toast::new(words));
        }
    }

    /// Takes away an answer that belongs to what the player has just left.
    pub fn dismiss(&mut self) {
        self.answer = None;
    }

    /// Keeps the answer for [`Self::resume`].
    pub fn postpone(&mut self) {
        self.postponed = self.answer.take();
    }

    pub fn resume(&mut self) {
        self.answer = self.postponed.take().or(self.answer.take());
    }

    pub fn showing(&self) -> Option<&str> {
        self.answer.as_ref().or(self.news.front()).map(|toast| toast.words.as_str())
    }

    pub fn update(&mut self, seconds: f64) {
        let over = |toast: &mut Toast| {
            toast.seconds_left -= seconds;
            toast.seconds_left <= 0.0
        };
        if self.answer.is_some() {
            self.answer.take_if(over);
        } else {
            self.news.pop_front_if(over);
        }
    }

    /// Finds the place nearest the top that covers nothing of `under`, and returns it with whether
    /// there was one.
    pub fn arrange(
        &mut self,
        canvas: &mut Canvas,
        metrics: Metrics,
        under: &Layout,
    ) -> Option<(Rect, bool)> {
        let Toast { words, speaker, .. } = self.answer.as_ref().or(self.news.front())?;
        let taken = Vec::from_iter(under.taken());
        let top = metrics.safe.centre().with_y(metrics.safe.min.y);
        let mut try_width = |width: f32| {
            let toast = match speaker {
                Some(speaker) => quotation(speaker, words).pad(GAP).plate(CREAM),
                None => bubble(words.clone(), INK, CREAM),
            };
            let toast = toast.width_at_most(width.min(metrics.safe.size().x));
            let toast = toast.anchored(top, Vec2::new(0.5, 0.0), taken.clone());
            self.ui.lay_out(col![toast], None, metrics, canvas);
            let rect = self.ui.layout().taken().next()?;
            Some((rect, taken.iter().all(|other| !other.overlaps(rect))))
        };
        let free = [BUBBLE, NARROW].into_iter().filter_map(&mut try_width).find(|&(_, free)| free);
        free.or_else(|| try_width(BUBBLE))
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let Some(toast) = self.answer.as_ref().or(self.news.front()) else { return };
        canvas.set_opacity((toast.seconds_left / FADE) as f32);
        self.ui.paint(canvas);
        canvas.set_opacity(1.0);
    }
}
