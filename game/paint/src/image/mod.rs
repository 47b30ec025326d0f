//! Pictures as pixels: a canvas drawn with no graphics card, and the files that are made of it.

mod gif;
mod png;
mod quantise;
mod raster;

pub use gif::Gif;
pub use png::Png;
pub use quantise::Census;

use crate::Rgba;
use glam::{UVec2, Vec2, Vec4};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    size: UVec2,
    /// Rows from the top, in sRGB with straight alpha.
    pixels: Vec<[u8; 4]>,
}

impl Image {
    pub fn filled(size: UVec2, colour: Rgba) -> Self {
        Self { size, pixels: vec![colour.0; size.element_product() as usize] }
    }

    /// `None` if it is empty, or the pixels do not fill that size.
    pub fn new(size: UVec2, pixels: Vec<[u8; 4]>) -> Option<Self> {
        let fits = pixels.len() as u64 == size.as_u64vec2().element_product();
        (fits && !pixels.is_empty()).then_some(Self { size, pixels })
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    fn sample(&self, uv: Vec2) -> Vec4 {
        bilinear(self.size, uv, |index| channels(self.pixels[index]))
    }
}

/// From 0 to 255.
fn channels(colour: [u8; 4]) -> Vec4 {
    Vec4::from(colour.map(f32::from))
}

/// Blends the four texels around `uv`, which is clamped to the edges, as the game's sampler does.
fn bilinear(size: UVec2, uv: Vec2, texel: impl Fn(usize) -> Vec4) -> Vec4 {
    let at = (uv * size.as_vec2() - 0.5).max(Vec2::ZERO);
    let near = at.as_uvec2().min(size - 1);
    let (far, share) = ((near + 1).min(size - 1), (at - near.as_vec2()).min(Vec2::ONE));
    let row = |y: u32| {
        let [left, right] = [near.x, far.x].map(|x| texel((y * size.x + x) as usize));
        left.lerp(right, share.x)
    };
    row(near.y).lerp(row(far.y), share.y)
}
