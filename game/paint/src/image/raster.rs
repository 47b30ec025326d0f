//! Does with a canvas what the game's shaders do, in software.
//!
//! It takes one sample a pixel. The painter's feathered edges make that smooth.

use super::{Image, bilinear, channels};
use crate::{Atlas, Canvas, Rect, Texture, Vertex};
use glam::{I64Vec2, UVec2, Vec2, Vec4};
use std::{ops::Range, rc::Rc};

/// Corners are rounded to this fraction of a pixel, as a graphics card rounds them.
const SUBPIXELS: i64 = 256;
/// Corners are kept within this many pixels, so that no product of two overflows.
const FARTHEST: f32 = 2e6;

#[derive(Clone, Copy)]
enum Source<'a> {
    Plain,
    Glyphs(&'a Atlas),
    Sprite(&'a Image),
}

impl Image {
    /// Draws the part of `canvas` that falls in `rows` over what is there, and leaves it opaque. A
    /// sprite that is not among `sprites` shows as its plain colour.
    pub fn draw(&mut self, canvas: &Canvas, rows: Range<u32>, sprites: &[(u32, Rc<Self>)]) {
        let band = Rect::new(0.0, rows.start as f32, self.size.x as f32, rows.len() as f32)
            .intersection(Rect { min: Vec2::ZERO, max: self.size.as_vec2() });
        for batch in canvas.batches() {
            let window = batch.clip.map_or(band, |clip| clip.intersection(band));
            let source = match batch.texture {
                Texture::None => Source::Plain,
                Texture::Glyphs => Source::Glyphs(canvas.atlas()),
                Texture::Sprite(id) => (sprites.iter().find(|(known, _)| *known == id))
                    .map_or(Source::Plain, |(_, image)| Source::Sprite(image)),
            };
            for triangle in &canvas.triangles()[batch.triangles.clone()] {
                let corners = triangle.map(|index| &canvas.vertices()[index as usize]);
                if let Some(shape) = Shape::of(corners, window) {
                    self.fill(&shape, corners, source);
                }
            }
        }
    }

    fn fill(&mut self, shape: &Shape, corners: [&Vertex; 3], source: Source) {
        let colour = shape.slope(corners.map(|corner| channels(corner.colour)));
        let uv = || shape.slope(corners.map(|it| Vec4::new(it.uv[0], it.uv[1], 0.0, 0.0)));
        let textured = match source {
            Source::Plain => None,
            // Plain shapes join a batch of glyphs by sampling one solid texel.
            Source::Glyphs(_) if corners.iter().all(|it| it.uv == corners[0].uv) => None,
            _ => Some(uv()),
        };
        for (y, span) in shape.spans() {
            let row = y * self.size.x as usize;
            let pixels = &mut self.pixels[row + span.start..row + span.end];
            if textured.is_none() && colour.across == Vec4::ZERO {
                match bytes(colour.at(span.start, y)) {
                    opaque @ [.., u8::MAX] => pixels.fill(opaque),
                    veil => pixels.iter_mut().for_each(|pixel| blend(pixel, veil)),
                }
                continue;
            }
            for (pixel, x) in pixels.iter_mut().zip(span) {
                let mut shade = colour.at(x, y);
                if let Some(uv) = &textured {
                    shade *= source.sample(uv.at(x, y).truncate().truncate()) / 255.0;
                }
                blend(pixel, bytes(shade));
            }
        }
    }
}

impl Source<'_> {
    fn sample(self, uv: Vec2) -> Vec4 {
        match self {
            Self::Plain => Vec4::splat(255.0),
            Self::Glyphs(atlas) => bilinear(UVec2::splat(atlas.size as u32), uv, |index| {
                channels([u8::MAX, u8::MAX, u8::MAX, atlas.pixels[index]])
            }),
            Self::Sprite(image) => image.sample(uv),
        }
    }
}

fn bytes(colour: Vec4) -> [u8; 4] {
    (colour + 0.5).to_array().map(|channel| channel as u8)
}

/// Red and blue are worked together, in the two halves of a word.
fn blend(under: &mut [u8; 4], over: [u8; 4]) {
    let alpha = u32::from(over[3]) + u32::from(over[3] >> 7);
    let mix = |mask: u32| {
        let [over, under] = [over, *under].map(|colour| u32::from_le_bytes(colour) & mask);
        (over * alpha + under * (256 - alpha) + (mask & 0x80_8080)) >> 8 & mask
    };
    *under = (mix(0xff_00ff) | mix(0x00_ff00) | 0xff00_0000).to_le_bytes();
}

/// A triangle, in subpixels, and the pixels that it may reach.
struct Shape {
    corners: [I64Vec2; 3],
    /// Twice the signed area.
    area: i64,
    min: I64Vec2,
    max: I64Vec2,
}

/// Four values that vary evenly over a triangle.
struct Slope {
    /// The first corner, in pixels from the centre of the first pixel, and the values there.
    origin: Vec2,
    first: Vec4,
    across: Vec4,
    down: Vec4,
}

impl Slope {
    fn at(&self, x: usize, y: usize) -> Vec4 {
        self.first
            + self.across * (x as f32 - self.origin.x)
            + self.down * (y as f32 - self.origin.y)
    }
}

impl Shape {
    /// `None` if none of it can show in `window`.
    fn of(corners: [&Vertex; 3], window: Rect) -> Option<Self> {
        let places = corners.map(|corner| Vec2::from(corner.position));
        if !Rect::around(places).overlaps(window) {
            return None;
        }
        let corners @ [a, b, c] = places.map(|place| {
            // Shifted to be positive, so that the cast rounds the same way on both sides of zero.
            let far = f64::from(FARTHEST) * SUBPIXELS as f64;
            let place = place.min(Vec2::splat(FARTHEST)).max(Vec2::splat(-FARTHEST));
            (place.as_dvec2() * SUBPIXELS as f64 + (far + 0.5)).as_i64vec2() - far as i64
        });
        let pixel = |place: I64Vec2| (place + SUBPIXELS / 2) >> SUBPIXELS.ilog2();
        let min = pixel(a.min(b).min(c) - 1).max(window.min.as_i64vec2());
        let max = pixel(a.max(b).max(c)).min(window.max.as_i64vec2());
        let area = (b - a).perp_dot(c - a);
        (area != 0 && min.cmplt(max).all()).then_some(Self { corners, area, min, max })
    }

    fn slope(&self, [first, second, third]: [Vec4; 3]) -> Slope {
        let [a, b, c] = self.corners;
        let scale = SUBPIXELS as f32 / self.area as f32;
        let [to_b, to_c] = [b - a, c - a].map(|side| side.as_vec2() * scale);
        Slope {
            origin: a.as_vec2() / SUBPIXELS as f32 - 0.5,
            first,
            across: (second - first) * to_c.y - (third - first) * to_b.y,
            down: (third - first) * to_b.x - (second - first) * to_c.x,
        }
    }

    /// Each row, and the pixels of it whose centres are inside. A centre on an edge belongs to just
    /// one of the triangles that share it.
    fn spans(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let first_centre = self.min * SUBPIXELS + SUBPIXELS / 2;
        // For each edge, how far inside it the first centre is, and the gain in a pixel each way.
        let edges = [0, 1, 2].map(|index| {
            let start = self.corners[index];
            let along = (self.corners[(index + 1) % 3] - start) * self.area.signum();
            let gives_way = i64::from((along.y, along.x) < (0, 0));
            (along.perp_dot(first_centre - start) - gives_way, along.perp() * SUBPIXELS)
        });
        let (min, size) = (self.min, self.max - self.min);
        (0..size.y).filter_map(move |row| {
            let (mut from, mut to) = (0, size.x);
            for (depth, gain) in edges {
                let depth = depth + gain.y * row;
                match (depth >= 0, depth + gain.x * (size.x - 1) >= 0) {
                    (true, true) => {}
                    (false, false) => return None,
                    (false, true) => from = from.max((gain.x - 1 - depth) / gain.x),
                    (true, false) => to = to.min(depth / -gain.x + 1),
                }
            }
            let span = (min.x + from) as usize..(min.x + to) as usize;
            (from < to).then_some(((min.y + row) as usize, span))
        })
    }
}
