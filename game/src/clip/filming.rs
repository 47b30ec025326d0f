//! Makes a clip's GIF. The run is played twice: first for a few frames to choose the colours by.

use super::{
    Replay, Trim,
    caption::{self, PILL},
    highlights::TICKS_PER_FRAME,
    textures,
};
use crate::{library::Library, t};
use glam::Vec2;
use paint::{
    Align, Canvas, Census, Gif, Image, Rect,
    colour::{CREAM, INK},
};
use sim::{TICKS_PER_SECOND, level::Level};
use std::rc::Rc;

const HUNDREDTHS_PER_FRAME: u16 = (100 * TICKS_PER_FRAME / TICKS_PER_SECOND) as u16;
/// The colours are chosen by one frame in so many.
const SAMPLE_EVERY: u32 = 10;
/// The share of the work that the first playing is.
const SAMPLING: f32 = 0.15;
const MARGIN: f32 = 10.0;
const NAME: f32 = 16.0;
const SMALL: f32 = 12.0;
const STAR: f32 = 20.0;

/// In pixels.
pub fn clip_size(level: &Level) -> Vec2 {
    Vec2::new(480.0, if level.tower().is_some() { 480.0 } else { 320.0 })
}

/// Draws the frame that `replay` has reached, as large as fits in `rect`.
pub fn paint_frame(canvas: &mut Canvas, rect: Rect, replay: &Replay) {
    let (run, size) = (replay.run(), clip_size(replay.run().level()));
    caption::fitted(canvas, rect, size, |canvas| {
        let frame = Rect { min: Vec2::ZERO, max: size };
        let clear =
            Rect { min: Vec2::new(0.0, MARGIN + PILL * NAME), max: size - Vec2::Y * MARGIN };
        replay.paint(canvas, frame, clear, replay.view());

        let top = MARGIN + PILL * NAME / 2.0;
        for name in caption::lines(canvas, &run.level().name, NAME, 0.65 * size.x, 1) {
            caption::pill(canvas, &name, Vec2::new(MARGIN, top), NAME, Align::Left, CREAM);
        }
        if replay.verdict().won() {
            let plate = Vec2::new(4.0 * STAR, PILL * NAME);
            let plate = Rect::centred(Vec2::new(size.x - MARGIN - plate.x / 2.0, top), plate);
            canvas.round_rect(plate, plate.size().y / 2.0, CREAM);
            let start = Vec2::new(plate.min.x + 0.4 * STAR, top);
            caption::stars(canvas, replay.verdict().goals, start, STAR);
        }
        let foot = size.y - MARGIN - PILL * SMALL / 2.0;
        caption::mark_if_relaxed(canvas, run, Vec2::new(MARGIN, foot), SMALL);
        let corner = Vec2::new(size.x - MARGIN, foot);
        caption::pill(canvas, &t!("game"), corner, SMALL, Align::Right, INK);
    });
}

pub struct Filming {
    trim: Trim,
    canvas: Canvas,
    sprites: Vec<(u32, Rc<Image>)>,
    image: Image,
    census: Census,
    /// `None` during the first playing.
    gif: Option<Gif>,
    /// The frame that is being worked on, and whether `image` has it yet.
    frame: u32,
    is_drawn: bool,
}

impl Filming {
    /// Nothing else may move `replay` until the clip is made or given up.
    pub fn new(replay: &mut Replay, library: &Library, trim: Trim) -> Self {
        let trim = trim.within(replay.highlights().ticks);
        replay.restage(library);
        replay.cue(trim.start);
        Self {
            trim,
            canvas: Canvas::new(),
            sprites: textures::of(replay.scene()),
            image: Image::filled(clip_size(replay.run().level()).as_uvec2(), INK),
            census: Census::default(),
            gif: None,
            frame: 0,
            is_drawn: false,
        }
    }

    fn frames(&self) -> u32 {
        self.trim.length / TICKS_PER_FRAME
    }

    pub fn progress(&self) -> f32 {
        let share = self.frame as f32 / self.frames() as f32;
        if self.gif.is_some() { SAMPLING + (1.0 - SAMPLING) * share } else { SAMPLING * share }
    }

    /// The last step gives the file.
    pub fn step(&mut self, replay: &mut Replay) -> Option<Vec<u8>> {
        if self.frame == self.frames() {
            if let Some(gif) = self.gif.take() {
                return Some(gif.finish());
            }
            self.gif = Some(Gif::new(self.image.size(), std::mem::take(&mut self.census)));
            self.frame = 0;
            replay.cue(self.trim.start);
        } else if !replay.has_arrived() {
            replay.step();
        } else if !std::mem::replace(&mut self.is_drawn, true) {
            self.draw(replay);
        } else {
            self.take_frame(replay);
        }
        None
    }

    fn draw(&mut self, replay: &Replay) {
        let size = self.image.size();
        self.canvas.begin(size.as_vec2());
        paint_frame(&mut self.canvas, Rect { min: Vec2::ZERO, max: size.as_vec2() }, replay);
        self.image.draw(&self.canvas, 0..size.y, &self.sprites);
    }

    fn take_frame(&mut self, replay: &mut Replay) {
        self.frame = match &mut self.gif {
            Some(gif) => {
                gif.add(&self.image, HUNDREDTHS_PER_FRAME);
                self.frame + 1
            }
            None => {
                self.census.count(&self.image);
                // The last frame is always among the samples.
                (self.frame + SAMPLE_EVERY).min(self.frames() - 1).max(self.frame + 1)
            }
        };
        self.is_drawn = false;
        replay.play_to(self.trim.start + self.frame * TICKS_PER_FRAME);
    }
}
