//! One replay, used by turns for the preview, the card's file and the clip's.

use crate::{
    clip::{self, Card, Filming, Printing, Replay, Trim},
    library::Library,
};
use glam::Vec2;
use paint::{Canvas, Rect};
use sim::TICKS_PER_SECOND;
use std::{cell::RefCell, rc::Rc};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Card,
    Clip,
}

enum Job {
    Printing(Box<Printing>),
    Filming(Box<Filming>),
}

pub struct Studio {
    /// Shared with the widget that paints the preview.
    replay: Rc<RefCell<Replay>>,
    card: Rc<Card>,
    format: Format,
    trim: Trim,
    job: Option<Job>,
    png: Option<Vec<u8>>,
    gif: Option<Vec<u8>>,
    /// The tick that the preview should be at, or `None` if it must begin again.
    playhead: Option<f64>,
}

impl Studio {
    pub fn new(replay: Replay, format: Format, card: Card) -> Self {
        Self {
            trim: replay.highlights().trim,
            replay: Rc::new(replay.into()),
            card: card.into(),
            format,
            job: None,
            png: None,
            gif: None,
            playhead: None,
        }
    }

    pub fn show(&mut self, format: Format) {
        if std::mem::replace(&mut self.format, format) != format {
            self.cancel();
        }
    }

    pub fn card(&self) -> &Card {
        &self.card
    }

    pub fn trim(&self) -> Trim {
        self.trim
    }

    /// The ticks that a clip can be cut from.
    pub fn ticks(&self) -> u32 {
        self.replay.borrow().highlights().ticks
    }

    pub fn set_trim(&mut self, trim: Trim) {
        let trim = trim.within(self.ticks());
        if std::mem::replace(&mut self.trim, trim) != trim {
            self.gif = None;
            self.cancel();
        }
    }

    pub fn film(&mut self, library: &Library) {
        let filming = Filming::new(&mut self.replay.borrow_mut(), library, self.trim);
        self.job = Some(Job::Filming(filming.into()));
    }

    pub fn is_filming(&self) -> bool {
        matches!(self.job, Some(Job::Filming(_)))
    }

    pub fn cancel(&mut self) {
        (self.job, self.playhead) = (None, None);
    }

    pub fn progress(&self) -> Option<f32> {
        Some(match self.job.as_ref()? {
            Job::Printing(printing) => printing.progress(),
            Job::Filming(filming) => filming.progress(),
        })
    }

    pub fn file(&self, format: Format) -> Option<&[u8]> {
        match format {
            Format::Card => self.png.as_deref(),
            Format::Clip => self.gif.as_deref(),
        }
    }

    /// Lets time pass in the clip's preview, which waits for a device that cannot keep up.
    pub fn pass(&mut self, seconds: f64) {
        let replay = &mut *self.replay.borrow_mut();
        if self.format == Format::Clip && self.job.is_none() && replay.has_arrived() {
            let next = self.playhead.map(|tick| tick + seconds * f64::from(TICKS_PER_SECOND));
            self.playhead = next.filter(|&tick| tick < self.trim.end().into());
            self.playhead.iter().for_each(|&tick| replay.play_to(tick as u32));
        }
    }

    /// Does a little of what is to be done, and tells whether there was any.
    pub fn work(&mut self) -> bool {
        let replay = &mut *self.replay.borrow_mut();
        match &mut self.job {
            Some(Job::Printing(printing)) => {
                self.png = printing.step();
                self.job.take_if(|_| self.png.is_some());
            }
            Some(Job::Filming(filming)) => {
                self.gif = filming.step(replay);
                if self.gif.is_some() {
                    (self.job, self.playhead) = (None, None);
                }
            }
            None if self.playhead.is_none() => {
                let tick = match self.format {
                    Format::Card => replay.highlights().still,
                    Format::Clip => self.trim.start,
                };
                replay.cue(tick);
                self.playhead = Some(tick.into());
            }
            None if !replay.has_arrived() => replay.step(),
            None if self.format == Format::Card && self.png.is_none() => {
                self.job = Some(Job::Printing(Printing::of_run(&self.card, replay).into()));
            }
            None => return false,
        }
        true
    }

    /// The shape of the preview, and what paints it.
    pub fn preview(&self) -> (Vec2, impl Fn(&mut Canvas, Rect) + use<>) {
        let (replay, card, format) = (self.replay.clone(), self.card.clone(), self.format);
        let size = match format {
            Format::Card => Card::SIZE,
            Format::Clip => clip::clip_size(replay.borrow().run().level()),
        };
        (size, move |canvas: &mut Canvas, rect| match format {
            Format::Card => card.paint(canvas, rect, &replay.borrow()),
            Format::Clip => clip::paint_frame(canvas, rect, &replay.borrow()),
        })
    }
}
