//! Makes a card's PNG, a band of rows at a time.

use super::{Card, Replay, textures};
use glam::Vec2;
use paint::{Canvas, Image, Png, Rect, colour::INK};
use std::rc::Rc;

const ROWS_PER_STEP: u32 = 20;

pub struct Printing {
    canvas: Canvas,
    sprites: Vec<(u32, Rc<Image>)>,
    image: Image,
    /// `None` once it has been given out.
    png: Option<Png>,
    rows_done: u32,
}

impl Printing {
    /// The card shows the run as `replay` now has it.
    pub fn of_run(card: &Card, replay: &Replay) -> Self {
        Self::new(|canvas, rect| card.paint(canvas, rect, replay), textures::of(replay.scene()))
    }

    /// `paint` draws a card, with these textures.
    pub fn new(paint: impl FnOnce(&mut Canvas, Rect), sprites: Vec<(u32, Rc<Image>)>) -> Self {
        let (mut canvas, size) = (Canvas::new(), Card::SIZE * Card::PIXELS_PER_UNIT);
        canvas.begin(size);
        paint(&mut canvas, Rect { min: Vec2::ZERO, max: size });
        Self {
            canvas,
            sprites,
            image: Image::filled(size.as_uvec2(), INK),
            png: Some(Png::new(size.as_uvec2())),
            rows_done: 0,
        }
    }

    pub fn progress(&self) -> f32 {
        self.rows_done as f32 / self.image.size().y as f32
    }

    /// The last step gives the file.
    pub fn step(&mut self) -> Option<Vec<u8>> {
        let height = self.image.size().y;
        let rows = self.rows_done..height.min(self.rows_done + ROWS_PER_STEP);
        self.rows_done = rows.end;
        self.image.draw(&self.canvas, rows.clone(), &self.sprites);
        self.png.as_mut()?.add(&self.image, rows);
        self.png.take_if(|_| self.rows_done == height).map(Png::finish)
    }
}
