//! Ordinary Rectangle nodes, which the painter draws among the scenery.

use fyrox::{
    core::{algebra::Point3, pool::Handle},
    graph::SceneGraph,
    resource::texture::TextureResource,
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node},
};
use glam::DVec2;
use paint::{Camera, Canvas, Rect, Rgba};

pub struct Sprite {
    /// Clockwise from the top left, in metres.
    pub corners: [DVec2; 4],
    uv: Rect,
    colour: Rgba,
    /// A sprite whose texture is missing shows as its plain colour.
    pub texture: Option<TextureResource>,
}

impl Sprite {
    pub fn of(node: &Node) -> Option<Self> {
        let rectangle = node.cast::<Rectangle>().filter(|_| node.global_visibility())?;
        let sign = |flipped: bool| if flipped { -0.5 } else { 0.5 };
        let (x, y) = (sign(rectangle.is_flip_x()), sign(rectangle.is_flip_y()));
        let corners = [(-x, y), (x, y), (x, -y), (-x, -y)].map(|(x, y)| {
            let corner = node.global_transform().transform_point(&Point3::new(x, y, 0.0));
            DVec2::new(corner.x.into(), corner.y.into())
        });
        let (uv, colour) = (rectangle.uv_rect(), rectangle.color());
        let material = rectangle.material().state();
        let texture = material.data_ref().and_then(|material| material.texture("diffuseTexture"));
        corners.iter().all(|corner| corner.is_finite()).then(|| Self {
            corners,
            uv: Rect::new(uv.x(), uv.y(), uv.w(), uv.h()),
            colour: Rgba([colour.r, colour.g, colour.b, colour.a]),
            texture: texture.filter(TextureResource::is_ok),
        })
    }
}

/// The sprites from `root` down, farthest first.
pub fn collect(graph: &Graph, root: Handle<Node>) -> Vec<Sprite> {
    let mut found: Vec<_> = graph
        .traverse_iter(root)
        .filter_map(|(_, node)| Some((node.global_position().z, Sprite::of(node)?)))
        .collect();
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    found.into_iter().map(|(_, sprite)| sprite).collect()
}

/// Each textured sprite's id on the canvas is its index in `sprites`.
pub fn paint(sprites: &[Sprite], canvas: &mut Canvas, camera: &Camera) {
    for (index, sprite) in sprites.iter().enumerate() {
        let corners = sprite.corners.map(|corner| camera.to_screen(corner));
        match sprite.texture {
            Some(_) => canvas.sprite(index as u32, corners, sprite.uv, sprite.colour),
            None => canvas.convex(&corners, sprite.colour),
        }
    }
}
