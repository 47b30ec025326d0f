//! An author's pictures, as pixels that can be drawn in software.

use crate::scene::{SceneView, Sprite};
use fyrox::resource::texture::{Texture, TexturePixelKind as Kind};
use glam::UVec2;
use paint::Image;
use std::{collections::HashMap, rc::Rc};

/// By sprite. One whose texture is of a kind that no PNG gives is left out.
pub fn of(scene: SceneView) -> Vec<(u32, Rc<Image>)> {
    // Any number of sprites may show one picture.
    let mut images = HashMap::new();
    let pair = |sprite: Sprite| {
        let texture = sprite.texture?;
        let known = images.entry(texture.key());
        Some((sprite.id, known.or_insert_with(|| image(&texture.data_ref()).map(Rc::new)).clone()?))
    };
    scene.sprites().into_iter().filter_map(pair).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_png_of_any_depth_keeps_its_colours() {
        use ::image::{DynamicImage, ImageFormat, RgbaImage};
        let source = RgbaImage::from_raw(2, 1, vec![200, 100, 50, 128, 7, 8, 9, 255]).unwrap();
        let source = DynamicImage::from(source);
        let depths: [DynamicImage; 5] = [
            source.to_rgb8().into(),
            source.to_rgba16().into(),
            source.to_luma8().into(),
            source.to_luma_alpha8().into(),
            source,
        ];
        for picture in depths {
            let mut png = std::io::Cursor::new(Vec::new());
            picture.write_to(&mut png, ImageFormat::Png).unwrap();
            let texture = Texture::load_from_memory(png.get_ref(), Default::default()).unwrap();
            let pixels = image(&texture).unwrap().pixels().concat();
            assert_eq!(pixels, picture.to_rgba8().into_raw(), "{:?}", picture.color());
        }
    }
}
