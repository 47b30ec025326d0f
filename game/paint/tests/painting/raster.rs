//! Does with a canvas what the game's shader does, in software.

use paint::{Canvas, Rect, Texture, Vec2};

/// Corners are rounded to this fraction of a pixel, as a graphics card rounds them.
const SUBPIXELS: i64 = 256;

/// Rows from the top, drawn over `background`.
pub fn rasterise(canvas: &Canvas, size: Vec2, background: [u8; 3]) -> Vec<[u8; 3]> {
    let mut image = vec![background; size.element_product() as usize];
    let atlas = canvas.atlas();
    for batch in canvas.batches() {
        let clip = batch.clip.unwrap_or(Rect { min: Vec2::ZERO, max: size });
        for triangle in &canvas.triangles()[batch.triangles.clone()] {
            let corners = triangle.map(|index| canvas.vertices()[index as usize]);
            cover(corners.map(|corner| corner.position.into()), clip, |x, y, weights| {
                let blend = |of: [f32; 3]| (0..3).map(|i| of[i] * weights[i]).sum::<f32>();
                let channel = |c: usize| blend(corners.map(|corner| corner.colour[c].into()));
                let mut alpha = channel(3) / 255.0;
                if batch.texture == Texture::Glyphs {
                    let side = atlas.size;
                    let [u, v] =
                        [0, 1].map(|i| (blend(corners.map(|c| c.uv[i])) * side as f32) as usize);
                    alpha *= f32::from(atlas.pixels[v * side + u]) / 255.0;
                }
                for (c, under) in image[y * size.x as usize + x].iter_mut().enumerate() {
                    *under = (channel(c) * alpha + f32::from(*under) * (1.0 - alpha) + 0.5) as u8;
                }
            });
        }
    }
    image
}

/// Visits each pixel whose centre is in the triangle, with the weights of its corners there. A
/// centre on an edge belongs to just one of the triangles that share it.
fn cover(corners: [Vec2; 3], clip: Rect, mut visit: impl FnMut(usize, usize, [f32; 3])) {
    let fixed = corners.map(|corner| (corner * SUBPIXELS as f32).round().as_i64vec2());
    let area = (fixed[1] - fixed[0]).perp_dot(fixed[2] - fixed[0]);
    if area == 0 {
        return;
    }
    let edges = [1, 2, 0].map(|i| (fixed[i], (fixed[(i + 1) % 3] - fixed[i]) * area.signum()));
    let bounds = Rect::around(corners).inset(-1.0).intersection(clip);
    for y in bounds.min.y as i64..bounds.max.y as i64 {
        for x in bounds.min.x as i64..bounds.max.x as i64 {
            let centre = glam::I64Vec2::new(x, y) * SUBPIXELS + SUBPIXELS / 2;
            let depths = edges.map(|(start, along)| along.perp_dot(centre - start));
            if (0..3).all(|i| (depths[i], edges[i].1.y, edges[i].1.x) > (0, 0, 0)) {
                visit(x as usize, y as usize, depths.map(|d| d as f32 / area.abs() as f32));
            }
        }
    }
}
