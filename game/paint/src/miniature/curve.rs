//! Smooth lines across the map, and the bands of colour that follow them.

use crate::{Canvas, Rgba};
use glam::Vec2;

/// Points along the cubic Bézier curve with these controls, both ends included.
pub fn bezier([a, b, c, d]: [Vec2; 4], pieces: usize) -> impl Iterator<Item = Vec2> {
    (0..=pieces).map(move |piece| {
        let t = piece as f32 / pieces as f32;
        let s = 1.0 - t;
        a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
    })
}

/// For each point of a line, the unit step to the right of someone who walks along it.
pub fn normals(line: &[Vec2]) -> Vec<Vec2> {
    let along = |i: usize| line[(i + 1).min(line.len() - 1)] - line[i.saturating_sub(1)];
    (0..line.len()).map(|i| along(i).perp().normalize_or_zero()).collect()
}

/// Fills between two lines, and smooths the `outer` one's edge on the side of its `normals`.
/// `colour` is given the number of each piece.
pub fn band(
    canvas: &mut Canvas,
    [inner, outer]: [&[Vec2]; 2],
    normals: &[Vec2],
    colour: impl Fn(usize) -> [Rgba; 2],
) {
    for i in 0..inner.len().saturating_sub(1) {
        let [from, to] = colour(i);
        canvas.quad([inner[i], inner[i + 1], outer[i + 1], outer[i]], [from, from, to, to]);
        feather(canvas, [outer[i], outer[i + 1]], [normals[i], normals[i + 1]], to);
    }
}

/// A line of even width, smooth along both sides.
pub fn stroke(canvas: &mut Canvas, line: &[Vec2], width: f32, colour: Rgba) {
    let normals = normals(line);
    let [left, right] = [-0.5, 0.5].map(|side| offset(line, &normals, side * (width - 1.0)));
    band(canvas, [&left, &right], &normals, |_| [colour; 2]);
    for (edge, normals) in left.windows(2).zip(normals.windows(2)) {
        feather(canvas, [edge[0], edge[1]], [-normals[0], -normals[1]], colour);
    }
}

/// Fades an edge out over one pixel.
fn feather(canvas: &mut Canvas, [a, b]: [Vec2; 2], normals: [Vec2; 2], colour: Rgba) {
    let (pixel, clear) = (canvas.transform().matrix2.x_axis.length_recip(), colour.alpha(0.0));
    canvas.quad(
        [a, b, b + normals[1] * pixel, a + normals[0] * pixel],
        [colour, colour, clear, clear],
    );
}

/// A line moved `distance` along its normals.
pub fn offset(line: &[Vec2], normals: &[Vec2], distance: f32) -> Vec<Vec2> {
    line.iter().zip(normals).map(|(&point, &normal)| point + normal * distance).collect()
}

/// The corners of an oval whose radius is scaled by `swell` of each corner's angle.
pub fn oval<const N: usize>(centre: Vec2, radii: Vec2, swell: impl Fn(f32) -> f32) -> [Vec2; N] {
    // Turning by steps saves a sine and a cosine for each corner.
    let step = std::f32::consts::TAU / N as f32;
    let (turn, mut out) = (Vec2::from_angle(step), Vec2::X);
    std::array::from_fn(|corner| {
        let point = centre + out * radii * swell(step * corner as f32);
        out = turn.rotate(out);
        point
    })
}
