//! Shapes with no feather: those whose edges fade, or need no smoothing.

use super::{Canvas, Texture, Vertex};
use crate::{Rect, Rgba};
use glam::Vec2;

impl Canvas {
    /// A hard-edged polygon whose first corner can see all the others.
    pub(crate) fn fan(&mut self, corners: &[Vec2], colour: Rgba) {
        let (first, transform) = (self.next_vertex(), self.transform);
        let corners = corners.iter().map(|&corner| transform.transform_point2(corner));
        let Some(colour) = self.paint(colour).filter(|_| self.shows(Rect::around(corners.clone())))
        else {
            return;
        };
        self.triangles
            .extend((2..corners.len() as u32).map(|it| [first, first + it - 1, first + it]));
        self.vertices.extend(corners.map(|corner| Vertex::plain(corner, colour)));
        self.batch(Texture::None);
    }

    /// The outline of a rectangle, lying outside it.
    pub(crate) fn border(&mut self, inner: Rect, width: f32, colour: Rgba) {
        let Rect { min, max } = inner.inset(-width);
        for (min, max) in [
            (min, max.with_y(inner.min.y)),
            (min.with_y(inner.max.y), max),
            (min, max.with_x(inner.min.x)),
            (min.with_x(inner.max.x), max),
        ] {
            self.rect(Rect { min, max }, colour);
        }
    }

    /// An oval that fades from its middle to nothing.
    pub(crate) fn glow(&mut self, centre: Vec2, radii: Vec2, colour: Rgba) {
        const SIDES: u32 = 8;
        let Some(colour) = self.paint(colour) else { return };
        let (first, step) = (self.next_vertex(), Vec2::splat(std::f32::consts::FRAC_1_SQRT_2));
        self.vertex(self.transform.transform_point2(centre), colour);
        let mut out = Vec2::X;
        for side in 0..SIDES {
            self.vertex(self.transform.transform_point2(centre + out * radii), colour.alpha(0.0));
            self.triangles.push([first, first + 1 + side, first + 1 + (side + 1) % SIDES]);
            out = step.rotate(out);
        }
        self.batch(Texture::None);
    }

    /// Bands of colour that run from each cross-section to the next.
    pub(crate) fn ribbon<const N: usize>(
        &mut self,
        sections: impl Iterator<Item = [(Vec2, Rgba); N]>,
    ) {
        for (index, section) in sections.enumerate() {
            let here = self.next_vertex();
            for (point, colour) in section {
                self.vertex(self.transform.transform_point2(point), colour.alpha(self.opacity));
            }
            for at in (here..here + N as u32 - 1).filter(|_| index > 0) {
                self.join_quad([at - N as u32, at + 1 - N as u32, at + 1, at]);
            }
        }
        self.batch(Texture::None);
    }
}
