//! Turns a curved path into as few triangles as a tolerance allows.

use lyon_geom::{CubicBezierSegment, QuadraticBezierSegment, point};
use paint::{
    Vec2,
    mesh::{FillRule, Mesh},
};
use std::collections::BTreeMap;
use usvg::tiny_skia_path::{Path, PathSegment, Point};

/// The first filling finds the true edge of a path that overlaps itself, as strokes do. That edge
/// is then thinned, moved onto the grid of `quantum` and filled again.
pub fn mesh(path: &Path, rule: FillRule, tolerance: f32, quantum: f32) -> Mesh {
    let whole = Mesh::fill(&flatten(path, tolerance / 4.0), rule);
    // Thinning by much of its width would pinch a hairline into a row of wedges.
    let tolerance = (whole.thickness / 3.0).clamp(tolerance / 4.0, tolerance);
    let thinned = loops(&whole).into_iter().map(|outline| {
        let mut kept = Vec::new();
        thin(&outline, tolerance, &mut kept);
        kept.into_iter().map(|p| (p / quantum).round() * quantum).collect()
    });
    Mesh::fill(&thinned.collect::<Vec<_>>(), FillRule::NonZero)
}

fn flatten(path: &Path, tolerance: f32) -> Vec<Vec<Vec2>> {
    let at = |p: Point| point(p.x, p.y);
    let mut outlines: Vec<Vec<Vec2>> = Vec::new();
    let mut from = point(0.0, 0.0);
    for segment in path.segments() {
        let points: Vec<_> = match segment {
            PathSegment::MoveTo(to) => {
                outlines.push(Vec::new());
                vec![at(to)]
            }
            PathSegment::LineTo(to) => vec![at(to)],
            PathSegment::QuadTo(ctrl, to) => {
                let curve = QuadraticBezierSegment { from, ctrl: at(ctrl), to: at(to) };
                curve.flattened(tolerance).collect()
            }
            PathSegment::CubicTo(one, two, to) => {
                let curve = CubicBezierSegment { from, ctrl1: at(one), ctrl2: at(two), to: at(to) };
                curve.flattened(tolerance).collect()
            }
            PathSegment::Close => continue,
        };
        from = points.last().copied().unwrap_or(from);
        if let Some(outline) = outlines.last_mut() {
            outline.extend(points.iter().map(|p| Vec2::new(p.x, p.y)));
        }
    }
    outlines
}

/// The mesh's edges joined end to end. Each loop finishes on the point that it starts from.
fn loops(mesh: &Mesh) -> Vec<Vec<Vec2>> {
    let mut onward = BTreeMap::<u32, Vec<u32>>::new();
    for &[from, to] in &mesh.edges {
        onward.entry(from).or_default().push(to);
    }
    let walks = mesh.edges.iter().map(|&[start, _]| {
        let walk = std::iter::successors(Some(start), |at| onward.get_mut(at)?.pop());
        walk.map(|index| mesh.points[index as usize]).collect::<Vec<_>>()
    });
    walks.filter(|outline| outline.len() > 3).collect()
}

/// Douglas and Peucker's thinning: keeps the points that matter, all but the last.
fn thin(line: &[Vec2], tolerance: f32, kept: &mut Vec<Vec2>) {
    let (start, chord) = (line[0], line[line.len() - 1] - line[0]);
    let stray = |index: usize| {
        let offset = line[index] - start;
        let share = offset.dot(chord) / chord.length_squared().max(f32::MIN_POSITIVE);
        offset.distance(chord * share.clamp(0.0, 1.0))
    };
    match (1..line.len() - 1).max_by(|&a, &b| stray(a).total_cmp(&stray(b))) {
        Some(furthest) if stray(furthest) > tolerance => {
            thin(&line[..=furthest], tolerance, kept);
            thin(&line[furthest..], tolerance, kept);
        }
        _ => kept.push(start),
    }
}
