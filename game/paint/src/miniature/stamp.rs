//! Plain shapes for things that stand on a map.

use super::curve::oval;
use crate::{Canvas, Rect, Rgba};
use glam::Vec2;

/// Draws in units, from a thing's foot and with y up.
pub struct Stamp<'a> {
    pub canvas: &'a mut Canvas,
    pub foot: Vec2,
    pub scale: f32,
}

impl Stamp<'_> {
    pub fn place(&self, (x, y): (f32, f32)) -> Vec2 {
        self.foot + Vec2::new(x, -y) * self.scale
    }

    pub fn shape<const N: usize>(&mut self, corners: [(f32, f32); N], colour: Rgba) {
        self.canvas.convex(&corners.map(|corner| self.place(corner)), colour);
    }

    pub fn block(&mut self, [left, right]: [f32; 2], [bottom, top]: [f32; 2], colour: Rgba) {
        let (min, max) = (self.place((left, top)), self.place((right, bottom)));
        self.canvas.rect(Rect { min, max }, colour);
    }

    pub fn oval<const N: usize>(&mut self, centre: (f32, f32), radii: (f32, f32), colour: Rgba) {
        let outline = oval::<N>(self.place(centre), Vec2::from(radii) * self.scale, |_| 1.0);
        self.canvas.convex(&outline, colour);
    }
}
