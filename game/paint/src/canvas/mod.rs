//! Collects one frame's triangles, in the order they are to be drawn.

mod atlas;
mod bands;
mod shapes;
mod text;

pub use atlas::Atlas;
pub use text::{Align, DrawnText};

use crate::{Rect, Rgba};
use glam::{Affine2, Vec2};
use std::ops::Range;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Vertex {
    /// In pixels from the top left.
    pub position: [f32; 2],
    /// From 0 to 1 across the batch's texture.
    pub uv: [f32; 2],
    /// In sRGB, with straight alpha.
    pub colour: [u8; 4],
}

impl Vertex {
    fn plain(position: Vec2, colour: Rgba) -> Self {
        Self { position: position.into(), uv: atlas::SOLID, colour: colour.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Texture {
    None,
    /// The [`Atlas`], whose coverage multiplies alpha.
    Glyphs,
    /// An image of the caller's, which multiplies the colour.
    Sprite(u32),
}

/// One draw call. Its triangles wind either way.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub triangles: Range<usize>,
    pub texture: Texture,
    /// In whole pixels from the top left, inside the canvas.
    pub clip: Option<Rect>,
}

#[derive(Default)]
pub struct Canvas {
    vertices: Vec<Vertex>,
    triangles: Vec<[u32; 3]>,
    batches: Vec<Batch>,
    screen: Rect,
    transform: Affine2,
    /// Pixels per current unit.
    scale: f32,
    opacity: f32,
    /// Whether polygons and pictures go without their feather.
    is_rough: bool,
    clip: Option<Rect>,
    lettering: text::Lettering,
    /// The points and normals of the shape being drawn, kept to save allocating.
    rim: Vec<(Vec2, Vec2)>,
}

impl Canvas {
    pub fn new() -> Self {
        let mut canvas = Self::default();
        canvas.begin(Vec2::ZERO);
        canvas
    }

    /// Starts an empty frame, with no transform or clip and at full opacity.
    pub fn begin(&mut self, size: Vec2) {
        self.vertices.clear();
        self.triangles.clear();
        self.batches.clear();
        self.forget_texts();
        self.screen = Rect { min: Vec2::ZERO, max: size };
        self.set_transform(Affine2::IDENTITY);
        self.opacity = 1.0;
        self.clip = None;
        self.lettering.atlas.make_room();
    }

    /// Maps current units to pixels. Rounded shapes and text take it to scale both axes alike.
    pub fn set_transform(&mut self, transform: Affine2) {
        self.transform = transform;
        self.scale = transform.matrix2.determinant().abs().sqrt();
    }

    pub fn transform(&self) -> Affine2 {
        self.transform
    }

    pub fn set_opacity(&mut self, opacity: f32) {
        self.opacity = opacity.clamp(0.0, 1.0);
    }

    pub fn opacity(&self) -> f32 {
        self.opacity
    }

    /// Draws at a share of the present opacity.
    pub(crate) fn faded(&mut self, share: f32, draw: impl FnOnce(&mut Self)) {
        if share > 0.0 {
            let opacity = self.opacity;
            self.set_opacity(opacity * share.min(1.0));
            draw(self);
            self.opacity = opacity;
        }
    }

    /// If `is_rough`, draws polygons and pictures with hard edges, in a third of the triangles.
    pub(crate) fn rough(&mut self, is_rough: bool, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.is_rough, is_rough);
        draw(self);
        self.is_rough = before;
    }

    /// The side of a pixel, in current units.
    pub(crate) fn pixel(&self) -> f32 {
        self.scale.recip()
    }

    /// Changes the colours of the vertices from `first` on.
    pub(crate) fn recolour_from(&mut self, first: usize, change: impl Fn(Rgba) -> Rgba) {
        for vertex in &mut self.vertices[first..] {
            vertex.colour = change(Rgba(vertex.colour)).0;
        }
    }

    /// Keeps what follows inside a rectangle given in current units.
    pub fn set_clip(&mut self, clip: Option<Rect>) {
        self.clip = clip.map(|clip| {
            let Rect { min, max } = clip.transformed(self.transform);
            Rect { min: min.round(), max: max.round() }.intersection(self.screen)
        });
    }

    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.triangles
    }

    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    pub fn atlas(&self) -> &Atlas {
        &self.lettering.atlas
    }

    /// How many times the frame covers the average pixel.
    pub fn overdraw(&self) -> f32 {
        let covered = self.batches.iter().flat_map(|batch| {
            self.triangles[batch.triangles.clone()].iter().map(|triangle| {
                let corners = triangle.map(|index| self.vertices[index as usize].position.into());
                area_inside(corners, batch.clip.unwrap_or(self.screen))
            })
        });
        covered.sum::<f32>() / self.screen.size().element_product().max(1.0)
    }

    /// Whether anything inside these bounds, in pixels, could be seen.
    pub(crate) fn shows(&self, bounds: Rect) -> bool {
        bounds.inset(-1.0).overlaps(self.window())
    }

    fn window(&self) -> Rect {
        self.clip.unwrap_or(self.screen)
    }

    /// Drops the triangles from `start` on that cannot be seen. Their vertices begin at `first`.
    fn cull_from(&mut self, start: usize, first: u32) {
        let Rect { min, max } = self.window();
        // A bit for each side of the window that a vertex is beyond.
        let beyond = Vec::from_iter(self.vertices[first as usize..].iter().map(|vertex| {
            let at = Vec2::from(vertex.position);
            at.cmple(min).bitmask() | at.cmpge(max).bitmask() << 2
        }));
        let mut kept = start;
        for index in start..self.triangles.len() {
            let triangle @ [a, b, c] = self.triangles[index];
            let sides = |vertex: u32| beyond[(vertex - first) as usize];
            self.triangles[kept] = triangle;
            kept += usize::from(sides(a) & sides(b) & sides(c) == 0);
        }
        self.triangles.truncate(kept);
    }

    /// The colour as it goes into vertices, unless it is invisible.
    fn paint(&self, colour: Rgba) -> Option<Rgba> {
        Some(colour.alpha(self.opacity)).filter(|colour| colour.0[3] > 0)
    }

    fn next_vertex(&self) -> u32 {
        self.vertices.len() as u32
    }

    fn vertex(&mut self, position: Vec2, colour: Rgba) {
        self.vertices.push(Vertex::plain(position, colour));
    }

    fn join_quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.triangles.extend([[a, b, c], [a, c, d]]);
    }

    /// Corners are in pixels, and match the corners of `uv`.
    fn textured_quad(&mut self, texture: Texture, corners: [Vec2; 4], uv: Rect, colour: Rgba) {
        let first = self.next_vertex();
        self.vertices.extend(corners.into_iter().zip(uv.corners()).map(|(corner, uv)| Vertex {
            position: corner.into(),
            uv: uv.into(),
            colour: colour.0,
        }));
        self.join_quad([first, first + 1, first + 2, first + 3]);
        self.batch(texture);
    }

    /// Puts the newest triangles in a batch. Plain ones can join glyphs, by the atlas's solid texel.
    fn batch(&mut self, texture: Texture) {
        let end = self.triangles.len();
        match self.batches.last_mut() {
            Some(last)
                if last.clip == self.clip
                    && (last.texture == texture
                        || (last.texture, texture) == (Texture::Glyphs, Texture::None)) =>
            {
                last.triangles.end = end;
            }
            last => {
                let start = last.map_or(0, |last| last.triangles.end);
                self.batches.push(Batch { triangles: start..end, texture, clip: self.clip });
            }
        }
    }
}

/// The area of a triangle that lies in `bounds`.
fn area_inside(triangle: [Vec2; 3], bounds: Rect) -> f32 {
    let polygon = bounds.clip(triangle.to_vec());
    let fan = polygon.windows(2).map(|side| (side[0] - polygon[0]).perp_dot(side[1] - polygon[0]));
    fan.sum::<f32>().abs() / 2.0
}
