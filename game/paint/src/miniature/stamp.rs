//! Plain shapes for things that stand on a map.

use super::curve::oval;
use crate::{Canvas, Rect, Rgba, colour::INK, mesh::mitre};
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

    /// The same with an ink outline outside it. The corners go anticlockwise.
    pub fn inked<const N: usize>(&mut self, corners: [(f32, f32); N], width: f32, colour: Rgba) {
        let at = |index: usize| Vec2::from(corners[index % N]);
        let out = |index: usize| (at(index) - at(index + 1)).perp().normalize_or_zero();
        let grown =
            |index: usize| (at(index) + mitre(out(index + N - 1) + out(index)) * width).into();
        self.shape::<N>(std::array::from_fn(grown), INK);
        self.shape(corners, colour);
    }

    /// The ink outline of a block that is yet to be drawn. A `hollow` one costs more triangles and
    /// less overdraw.
    pub fn outline(
        &mut self,
        [left, right]: [f32; 2],
        [bottom, top]: [f32; 2],
        width: f32,
        hollow: bool,
    ) {
        let block = Rect::around([self.place((left, top)), self.place((right, bottom))]);
        match hollow {
            true => self.canvas.border(block, width * self.scale, INK),
            false => self.canvas.rect(block.inset(-width * self.scale), INK),
        }
    }

    /// An oval too like what is behind it to need a feather.
    pub fn patch<const N: usize>(&mut self, centre: (f32, f32), radii: (f32, f32), colour: Rgba) {
        let outline = oval::<N>(self.place(centre), Vec2::from(radii) * self.scale, |_| 1.0);
        self.canvas.fan(&outline, colour);
    }

    pub fn oval<const N: usize>(&mut self, centre: (f32, f32), radii: (f32, f32), colour: Rgba) {
        let outline = oval::<N>(self.place(centre), Vec2::from(radii) * self.scale, |_| 1.0);
        self.canvas.convex(&outline, colour);
    }
}
