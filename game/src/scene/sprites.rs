//! Ordinary Rectangle nodes, which the painter draws by their z.

use crate::scripts::{Picture, Placed, Png};
use fyrox::{resource::texture::TextureResource, scene::dim2::rectangle::Rectangle};
use glam::DVec2;
use paint::{Camera, Canvas, Rect, Rgba};

pub struct Sprite {
    /// Names its texture on the canvas.
    pub id: u32,
    /// Clockwise from the top left, in metres.
    pub corners: [DVec2; 4],
    uv: Rect,
    colour: Rgba,
    /// A sprite whose texture is missing shows as its plain colour.
    pub texture: Option<TextureResource>,
}

impl Sprite {
    /// What a rectangle's material calls its texture.
    pub const TEXTURE: &str = "diffuseTexture";

    pub fn of(placed: Placed) -> Option<Self> {
        let (rectangle, corners) = (placed.node().cast::<Rectangle>()?, Self::outline(placed)?);
        let (uv, colour) = (rectangle.uv_rect(), rectangle.color());
        let carried = rectangle.try_get_script::<Picture>().and_then(|it| it.png.texture());
        Some(Self {
            id: placed.handle.index(),
            corners,
            uv: Rect::new(uv.x(), uv.y(), uv.w(), uv.h()),
            colour: Rgba([colour.r, colour.g, colour.b, colour.a]),
            texture: carried.or_else(|| Self::named_texture(rectangle).filter(is_drawable)),
        })
    }

    /// Its corners, without the work of decoding its picture.
    pub fn outline(placed: Placed) -> Option<[DVec2; 4]> {
        let rectangle = placed.node().cast::<Rectangle>().filter(|it| it.global_visibility())?;
        let sign = |flipped: bool| if flipped { -0.5 } else { 0.5 };
        let (x, y) = (sign(rectangle.is_flip_x()), sign(rectangle.is_flip_y()));
        let corners = [(-x, y), (x, y), (x, -y), (-x, -y)]
            .map(|corner| placed.transform().transform_point2(corner.into()));
        corners.iter().all(|corner| corner.is_finite()).then_some(corners)
    }

    /// The texture of a rectangle's material, whose file may be on its author's machine alone.
    pub fn named_texture(rectangle: &Rectangle) -> Option<TextureResource> {
        rectangle.material().state().data_ref()?.texture(Self::TEXTURE)
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, camera: &Camera) {
        let corners = self.corners.map(|corner| camera.to_screen(corner));
        match self.texture {
            Some(_) => canvas.sprite(self.id, corners, self.uv, self.colour),
            None => canvas.convex(&corners, self.colour),
        }
    }
}

/// A level's file can hold a texture of the engine's too, and claim any size for it.
fn is_drawable(texture: &TextureResource) -> bool {
    let is_from_level = texture.kind().is_embedded();
    texture.state().data_ref().is_some_and(|image| {
        let size = image.kind().rectangle_size().filter(|it| it.min() > 0 && it.max() <= Png::SIDE);
        let bytes = size.zip(image.pixel_kind().size_in_bytes());
        !is_from_level
            || bytes
                .is_some_and(|(size, each)| image.data().len() >= size.product() as usize * each)
    })
}
