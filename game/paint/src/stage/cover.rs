//! How high the ground stands without a break, column by column. Nothing is drawn behind it.

use glam::DVec2;
use sim::geometry::Area;
use std::ops::RangeInclusive;

const COLUMNS: usize = 512;
/// Corners this close to the waterline, in metres, are on it.
const ROUNDING: f64 = 1e-3;

pub(super) struct Cover {
    /// The first and last columns also stand for everything beyond them.
    heights: Vec<f64>,
    near: Area,
    /// The least and greatest x of any ground.
    reach: RangeInclusive<f64>,
}

impl Cover {
    /// `sides` outline the ground above `waterline`, anticlockwise.
    pub fn new(sides: &[(DVec2, DVec2)], waterline: f64, near: Area) -> Self {
        let xs = || sides.iter().map(|side| side.0.x);
        let reach = xs().fold(f64::MAX, f64::min)..=xs().fold(f64::MIN, f64::max);
        let mut cover = Self { heights: vec![f64::NEG_INFINITY; COLUMNS], near, reach };
        let (feet, others): (Vec<_>, Vec<_>) =
            sides.iter().partition(|(a, b)| a.y.max(b.y) < waterline + ROUNDING);
        for &(a, b) in feet {
            let columns = cover.columns(a.x.min(b.x), a.x.max(b.x));
            cover.heights[columns].fill(f64::INFINITY);
        }
        let at_end = |x: f64| x == *cover.reach.start() || x == *cover.reach.end();
        let beyond = |x: f64| at_end(x) && !(near.min.x..near.max.x).contains(&x);
        for &(a, b) in others.into_iter().filter(|(a, b)| a.x != b.x || !beyond(a.x)) {
            for column in cover.columns(a.x.min(b.x), a.x.max(b.x)) {
                cover.heights[column] = cover.heights[column].min(a.y.min(b.y));
            }
        }
        cover
    }

    pub fn height(&self, left: f64, right: f64) -> Option<f64> {
        let lowest = self.heights[self.columns(left, right)].iter().copied().reduce(f64::min);
        lowest
            .filter(|y| y.is_finite() && self.reach.contains(&left) && self.reach.contains(&right))
    }

    fn columns(&self, left: f64, right: f64) -> RangeInclusive<usize> {
        let column =
            |x: f64| ((x - self.near.min.x) / self.near.size().x * COLUMNS as f64) as usize;
        column(left).min(COLUMNS - 1)..=column(right).min(COLUMNS - 1)
    }
}
