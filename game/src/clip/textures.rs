//! An author's pictures, as pixels that can be drawn in software.

use crate::scene::SceneView;
use fyrox::resource::texture::{Texture, TexturePixelKind as Kind};
use glam::UVec2;
use paint::Image;

/// By sprite. One whose texture is of a kind that no PNG gives is left out.
pub fn of(scene: SceneView) -> Vec<(u32, Image)> {
    let sprites = scene.sprites().into_iter();
    sprites.filter_map(|sprite| Some((sprite.id, image(&sprite.texture?.data_ref())?))).collect()
}

fn image(texture: &Texture) -> Option<Image> {
    // The bytes of a texel, and which of them are red, green, blue and alpha.
    let (stride, places): (_, &[usize]) = match texture.pixel_kind() {
        Kind::RGBA8 | Kind::SRGBA8 => (4, &[0, 1, 2, 3]),
        Kind::RGB8 | Kind::SRGB8 => (3, &[0, 1, 2]),
        Kind::LuminanceAlpha8 => (2, &[0, 0, 0, 1]),
        Kind::Luminance8 => (1, &[0, 0, 0]),
        Kind::RGBA16 => (8, &[1, 3, 5, 7]),
        Kind::RGB16 => (6, &[1, 3, 5]),
        Kind::LuminanceAlpha16 => (4, &[1, 1, 1, 3]),
        Kind::Luminance16 => (2, &[1, 1, 1]),
        _ => return None,
    };
    let size = texture.kind().rectangle_size()?;
    let pixels = texture.mip_level_data(0).chunks_exact(stride).map(|texel| {
        std::array::from_fn(|channel| places.get(channel).map_or(u8::MAX, |&place| texel[place]))
    });
    Image::new(UVec2::new(size.x, size.y), pixels.collect())
}
