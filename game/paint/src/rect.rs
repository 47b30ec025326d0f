//! Upright rectangles on the screen, where y points down.

use glam::{Affine2, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: Vec2::new(x, y), max: Vec2::new(x + width, y + height) }
    }

    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    /// The least rectangle that holds all the points.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let nothing = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
        points.into_iter().fold(nothing, |r, p| Self { min: r.min.min(p), max: r.max.max(p) })
    }

    pub fn centre(&self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Smaller by `margin` on every side; a negative margin grows it.
    pub fn inset(&self, margin: f32) -> Self {
        Self { min: self.min + margin, max: self.max - margin }
    }

    pub fn overlaps(&self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The part shared with `other`, which has no area if they are apart.
    pub fn intersection(&self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Vec2; 4] {
        [self.min, Vec2::new(self.max.x, self.min.y), self.max, Vec2::new(self.min.x, self.max.y)]
    }

    /// The part of a polygon that is inside, found by cutting it at each side in turn.
    pub fn clip(&self, mut polygon: Vec<Vec2>) -> Vec<Vec2> {
        let inward = [Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::X];
        for (corner, inwards) in self.corners().into_iter().zip(inward) {
            let whole = std::mem::take(&mut polygon);
            for (&a, &b) in whole.iter().zip(whole.iter().cycle().skip(1)) {
                let [depth_a, depth_b] = [a, b].map(|p| (p - corner).dot(inwards));
                if depth_a >= 0.0 {
                    polygon.push(a);
                }
                if (depth_a >= 0.0) != (depth_b >= 0.0) {
                    polygon.push(a.lerp(b, depth_a / (depth_a - depth_b)));
                }
            }
        }
        polygon
    }

    /// The upright rectangle around this one once it is transformed.
    pub fn transformed(&self, transform: Affine2) -> Self {
        Self::around(self.corners().map(|corner| transform.transform_point2(corner)))
    }
}
