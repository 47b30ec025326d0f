//! Reflection in an upright line.

use super::Beam;
use crate::{geometry::Point, level::Level};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mirror {
    /// Twice the line's x, in centimetres, which keeps a reflection exact.
    doubled: i32,
}

impl Mirror {
    /// The line halfway between the leftmost point and the rightmost.
    pub fn amid(points: impl Iterator<Item = Point> + Clone) -> Self {
        let xs = points.map(|point| point.x);
        Self { doubled: xs.clone().min().unwrap_or(0).saturating_add(xs.max().unwrap_or(0)) }
    }

    /// The line down the middle of a level's anchors.
    pub fn of_site(level: &Level) -> Self {
        Self::amid(level.anchors().iter().copied())
    }

    /// In metres.
    pub fn axis(self) -> f64 {
        f64::from(self.doubled) / 2.0 / Point::PER_METRE
    }

    pub fn point(self, point: Point) -> Point {
        Point::new(self.doubled.saturating_sub(point.x), point.y)
    }

    pub fn beam(self, beam: Beam) -> Beam {
        beam.mapped(|end| self.point(end))
    }
}
