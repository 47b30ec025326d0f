//! Filled outlines as triangles that know their own edge, so that it can be feathered.

use crate::Rect;
use glam::Vec2;
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers, math::point,
    path::Path,
};
use std::collections::HashMap;

pub use lyon_tessellation::FillRule;

/// How many times longer than the feather a sharp corner's point may grow.
const MITRE_LIMIT: f32 = 2.0;

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub points: Vec<Vec2>,
    pub triangles: Vec<[u32; 3]>,
    /// The sides of triangles that have no neighbour.
    pub edges: Vec<[u32; 2]>,
    /// For each point, the step that moves its edges outwards by one unit.
    pub(crate) normals: Vec<Vec2>,
    pub(crate) bounds: Rect,
    /// Twice the area over the perimeter: for a strip, its width.
    pub thickness: f32,
}

impl Mesh {
    /// Fills closed outlines. Those that cannot be filled, not being finite, give an empty mesh.
    pub fn fill(outlines: &[Vec<Vec2>], rule: FillRule) -> Self {
        let mut path = Path::builder();
        for outline in outlines.iter().filter(|o| o.len() > 2 && o.iter().all(|p| p.is_finite())) {
            path.begin(point(outline[0].x, outline[0].y));
            for p in &outline[1..] {
                path.line_to(point(p.x, p.y));
            }
            path.close();
        }
        let mut filled = VertexBuffers::<Vec2, u32>::new();
        let mut sink =
            BuffersBuilder::new(&mut filled, |v: FillVertex| v.position().to_array().into());
        let options = FillOptions::tolerance(1e-3).with_fill_rule(rule);
        match FillTessellator::new().tessellate_path(&path.build(), &options, &mut sink) {
            Ok(()) => Self::new(filled.vertices, filled.indices.as_chunks().0.to_vec()),
            Err(_) => Self::default(),
        }
    }

    /// Joins meshes at the points that they share, to within `quantum`, so that no seam is feathered.
    pub(crate) fn welded(parts: &[Self], quantum: f32) -> Self {
        let (mut points, mut indices, mut triangles) = (Vec::new(), HashMap::new(), Vec::new());
        for part in parts {
            let mut shared = |index: u32| {
                let point = part.points[index as usize];
                *indices.entry((point / quantum).round().as_ivec2()).or_insert_with(|| {
                    points.push(point);
                    points.len() as u32 - 1
                })
            };
            triangles.extend(part.triangles.iter().map(|triangle| triangle.map(&mut shared)));
        }
        Self::new(points, triangles)
    }

    /// The triangles must all wind the same way.
    pub(crate) fn new(points: Vec<Vec2>, triangles: Vec<[u32; 3]>) -> Self {
        let at = |index: u32| points[index as usize];
        let mut sides: Vec<_> =
            triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]).collect();
        sides.sort_unstable();
        let alone = |&[a, b]: &[u32; 2]| sides.binary_search(&[b, a]).is_err();
        let edges: Vec<_> = sides.iter().copied().filter(alone).collect();

        let twice_area: f32 =
            triangles.iter().map(|&[a, b, c]| (at(b) - at(a)).perp_dot(at(c) - at(a))).sum();
        let mut perimeter = f32::MIN_POSITIVE;
        let mut sums = vec![Vec2::ZERO; points.len()];
        for &[a, b] in &edges {
            let side = at(b) - at(a);
            perimeter += side.length();
            let outwards = side.perp().normalize_or_zero() * -twice_area.signum();
            sums[a as usize] += outwards;
            sums[b as usize] += outwards;
        }
        Self {
            normals: sums.into_iter().map(mitre).collect(),
            bounds: Rect::around(points.iter().copied()),
            thickness: twice_area.abs() / perimeter,
            points,
            triangles,
            edges,
        }
    }
}

/// The step that moves two edges out by one unit, given the sum of their unit normals.
pub(crate) fn mitre(sum: Vec2) -> Vec2 {
    (sum * 2.0 / sum.length_squared().max(1e-6)).clamp_length_max(MITRE_LIMIT)
}
