//! Ordinary Rectangle nodes, which the painter draws by their z.

use crate::scripts::Placed;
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
    pub fn of(placed: Placed) -> Option<Self> {
        let rectangle = placed.node().cast::<Rectangle>().filter(|it| it.global_visibility())?;
        let sign = |flipped: bool| if flipped { -0.5 } else { 0.5 };
        let (x, y) = (sign(rectangle.is_flip_x()), sign(rectangle.is_flip_y()));
        let corners = [(-x, y), (x, y), (x, -y), (-x, -y)]
            .map(|corner| placed.transform().transform_point2(corner.into()));
        let (uv, colour) = (rectangle.uv_rect(), rectangle.color());
        let material = rectangle.material().state();
        let texture = material.data_ref().and_then(|material| material.texture("diffuseTexture"));
        corners.iter().all(|corner| corner.is_finite()).then(|| Self {
            id: placed.handle.index(),
            corners,
            uv: Rect::new(uv.x(), uv.y(), uv.w(), uv.h()),
            colour: Rgba([colour.r, colour.g, colour.b, colour.a]),
            texture: texture.filter(TextureResource::is_ok),
        })
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, camera: &Camera) {
        let corners = self.corners.map(|corner| camera.to_screen(corner));
        match self.texture {
            Some(_) => canvas.sprite(self.id, corners, self.uv, self.colour),
            None => canvas.convex(&corners, self.colour),
        }
    }
}
