//! Places and shapes. X points right and y up.

pub use glam::DVec2;
use serde::{Deserialize, Serialize};

/// A place in a design, in whole centimetres, so that designs compare and travel exactly.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const PER_METRE: f64 = 100.0;

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point closest to a place given in metres.
    pub fn nearest(metres: DVec2) -> Self {
        let cm = (metres * Self::PER_METRE).round();
        Self::new(cm.x as i32, cm.y as i32)
    }

    pub fn metres(self) -> DVec2 {
        DVec2::new(self.x.into(), self.y.into()) / Self::PER_METRE
    }

    pub fn shifted(self, offset: Self) -> Self {
        Self::new(self.x.saturating_add(offset.x), self.y.saturating_add(offset.y))
    }

    pub fn offset_to(self, other: Self) -> Self {
        Self::new(other.x.saturating_sub(self.x), other.y.saturating_sub(self.y))
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// An upright rectangle, in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub min: DVec2,
    pub max: DVec2,
}

impl Area {
    /// The rectangle with these opposite corners.
    pub fn between(a: DVec2, b: DVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The least that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The least that holds this place too.
    pub fn including(self, place: DVec2) -> Self {
        self.union(Self { min: place, max: place })
    }

    /// Anticlockwise from the bottom left.
    pub fn corners(&self) -> [DVec2; 4] {
        [self.min, DVec2::new(self.max.x, self.min.y), self.max, DVec2::new(self.min.x, self.max.y)]
    }

    pub fn centre(&self) -> DVec2 {
        (self.min + self.max) / 2.0
    }

    pub fn size(&self) -> DVec2 {
        self.max - self.min
    }

    pub fn contains(&self, place: DVec2) -> bool {
        place.cmpge(self.min).all() && place.cmple(self.max).all()
    }
}

/// Where a body's centre is, in metres, and how far it has turned anticlockwise, in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub centre: DVec2,
    pub angle: f64,
}

impl Pose {
    /// Where a place on the body, measured from its centre along its own axes, is in the world.
    pub fn to_world(self, local: DVec2) -> DVec2 {
        self.centre + DVec2::from_angle(self.angle).rotate(local)
    }

    pub fn to_local(self, place: DVec2) -> DVec2 {
        DVec2::from_angle(-self.angle).rotate(place - self.centre)
    }

    pub fn lerp(self, to: Self, share: f64) -> Self {
        Self {
            centre: self.centre.lerp(to.centre, share),
            angle: self.angle + (to.angle - self.angle) * share,
        }
    }
}

/// How far along the segment from `a` to `b`, from 0 to 1, it comes closest to `place`.
pub fn share_along(a: DVec2, b: DVec2, place: DVec2) -> f64 {
    let span = b - a;
    ((place - a).dot(span) / span.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
}

pub fn distance_to_segment(a: DVec2, b: DVec2, place: DVec2) -> f64 {
    a.lerp(b, share_along(a, b, place)).distance(place)
}

/// Each corner of a closed outline with the next.
pub fn sides(outline: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

pub(crate) fn surrounds(outline: &[DVec2], place: DVec2) -> bool {
    let to_the_right = sides(outline).filter(|&(a, b)| {
        (a.y > place.y) != (b.y > place.y) && ((b - a).perp_dot(place - a) > 0.0) == (b.y > a.y)
    });
    to_the_right.count() % 2 == 1
}

/// How far along the first segment, from 0 to 1, it meets the second. Parallel ones never meet.
pub(crate) fn crossing((a, b): (DVec2, DVec2), (c, d): (DVec2, DVec2)) -> Option<f64> {
    let turn = (b - a).perp_dot(d - c);
    let (first, second) = ((c - a).perp_dot(d - c) / turn, (c - a).perp_dot(b - a) / turn);
    ((0.0..=1.0).contains(&first) && (0.0..=1.0).contains(&second)).then_some(first)
}
