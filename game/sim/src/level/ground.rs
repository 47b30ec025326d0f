//! Where the ground is solid.

use super::Terrain;
use crate::geometry::{DVec2, crossing, distance_to_segment, sides, surrounds};

impl Terrain {
    /// Each side of the outline, from one corner to the next.
    pub fn sides(&self) -> impl Iterator<Item = (DVec2, DVec2)> + '_ {
        sides(&self.outline)
    }

    /// The area inside the outline, in square metres: negative if it runs clockwise.
    pub fn signed_area(&self) -> f64 {
        self.sides().map(|(a, b)| a.perp_dot(b)).sum::<f64>() / 2.0
    }

    /// Whether it is narrow, as no bank is.
    pub fn is_pier(&self) -> bool {
        const WIDEST: f64 = 10.0;
        self.outline.iter().all(|corner| (corner.x - self.outline[0].x).abs() <= WIDEST)
    }

    /// How far `place` is from the outline, in metres: positive in the rock and negative outside.
    pub fn depth(&self, place: DVec2) -> f64 {
        let distances = self.sides().map(|(a, b)| distance_to_segment(a, b, place));
        let distance = distances.fold(f64::INFINITY, f64::min);
        if surrounds(&self.outline, place) { distance } else { -distance }
    }

    /// Whether the segment from `a` to `b` goes more than `graze` metres deep into the rock.
    pub fn buries(&self, a: DVec2, b: DVec2, graze: f64) -> bool {
        let deep = |share| {
            let place = a.lerp(b, share);
            surrounds(&self.outline, place) && self.depth(place) > graze
        };
        let mut cuts: Vec<f64> = self.sides().filter_map(|side| crossing((a, b), side)).collect();
        if cuts.is_empty() {
            return deep(0.0) || deep(0.5) || deep(1.0);
        }
        cuts.extend([0.0, 1.0]);
        cuts.sort_unstable_by(f64::total_cmp);
        // Between two cuts the segment is all inside or all outside.
        let stretch_is_deep = |cut: &[f64]| {
            [0.25, 0.5, 0.75].into_iter().any(|share| deep(cut[0] + (cut[1] - cut[0]) * share))
        };
        deep(0.0) || deep(1.0) || cuts.windows(2).any(stretch_is_deep)
    }
}
