//! One straight piece of a bridge, in a design or in a level.

use crate::{
    geometry::{DVec2, Point, distance_to_segment},
    material::Material,
};
use serde::{Deserialize, Serialize};

/// The shortest beam, in metres.
pub const SHORTEST_BEAM: f64 = 0.25;
/// Forgives the rounding in a length that is exactly at a limit, in metres.
const ROUNDING: f64 = 1e-9;

/// A beam between two joints. Joints are the places where beams end.
///
/// A fitting is a beam of no length: both its ends are its joint. So it is moved, mirrored, copied,
/// undone and stored by the same code, and a joint has at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Beam {
    /// The lesser end, so that a beam is the same whichever way it was drawn.
    pub a: Point,
    pub b: Point,
    pub material: Material,
    pub setting: Setting,
}

/// How a moving part has been set. A plain beam has the default.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Setting {
    /// In the units of its material's adjustment.
    pub amount: i16,
    /// A bit for each of the level's openings in which it stays as built, lowest first.
    pub rests: u8,
}

impl Setting {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Serialize, Deserialize)]
struct Stored(
    Point,
    Point,
    Material,
    #[serde(default, skip_serializing_if = "Setting::is_default")] Setting,
);

impl Beam {
    /// A moving part has its usual setting.
    pub fn new(from: Point, to: Point, material: Material) -> Self {
        let amount = material.adjustment().map_or(0, |it| it.usual);
        Self { a: from.min(to), b: from.max(to), material, setting: Setting { amount, rests: 0 } }
    }

    pub fn set_to(self, amount: i16) -> Self {
        Self { setting: Setting { amount, ..self.setting }, ..self }
    }

    pub fn is_fitting(&self) -> bool {
        self.material.is_fitting()
    }

    pub fn is_road(&self) -> bool {
        self.material.properties().carries_wheels
    }

    pub fn is_guy(&self) -> bool {
        self.material == Material::Guy
    }

    /// Whether it is one of the solver's members, and so makes joints of its ends.
    pub fn is_member(&self) -> bool {
        !self.is_fitting() && !self.is_guy()
    }

    /// A guy's foot, and the eyelet that it goes up to.
    pub fn foot_and_eyelet(&self) -> [Point; 2] {
        if self.a.y <= self.b.y { [self.a, self.b] } else { [self.b, self.a] }
    }

    /// Whether it moves, or parts, in any of the openings whose bits are set.
    pub fn works_in(&self, openings: u8) -> bool {
        self.material.opens() && openings & !self.setting.rests != 0
    }

    /// A ram's or a winch's length at the end of its stroke, in metres.
    pub fn open_length(&self) -> f64 {
        self.length() * (1.0 + f64::from(self.setting.amount) / 100.0)
    }

    pub fn middle(&self) -> DVec2 {
        self.a.metres().midpoint(self.b.metres())
    }

    /// How near a pointer is to it when its ends are at `a` and `b`, in metres. A fitting covers its
    /// joint's beams, and so counts as nearer.
    pub fn distance(&self, a: DVec2, b: DVec2, place: DVec2) -> f64 {
        const FITTING: f64 = 0.45;
        match self.is_fitting() {
            true => a.distance(place).min(b.distance(place)) - FITTING,
            false => distance_to_segment(a, b, place),
        }
    }

    /// Whether a move has brought its ends together, and so left nothing of it.
    pub(crate) fn has_vanished(&self) -> bool {
        self.a == self.b && !self.is_fitting()
    }

    pub(crate) fn is_set_in_range(&self) -> bool {
        let Setting { amount, rests } = self.setting;
        let range = self.material.adjustment().map_or(0..=0, |it| it.least..=it.most);
        range.contains(&amount) && (rests == 0 || self.material.opens())
    }

    pub fn ends(&self) -> [Point; 2] {
        [self.a, self.b]
    }

    /// The same beam with each end moved.
    pub(crate) fn mapped(self, moved: impl Fn(Point) -> Point) -> Self {
        Self { setting: self.setting, ..Self::new(moved(self.a), moved(self.b), self.material) }
    }

    pub(crate) fn shifted(self, offset: Point) -> Self {
        self.mapped(|end| end.shifted(offset))
    }

    /// In metres.
    pub fn length(&self) -> f64 {
        self.a.metres().distance(self.b.metres())
    }

    /// Not rounded. It is exact for a beam whose length is a whole number of centimetres.
    pub(crate) fn cents(&self) -> f64 {
        let Point { x, y } = self.a.offset_to(self.b);
        let hundredths = match self.material {
            Material::Latch => 100.0,
            Material::Ballast => f64::from(self.setting.amount) / 10.0,
            _ => DVec2::new(x.into(), y.into()).length(),
        };
        hundredths * self.material.properties().cost
    }

    pub(crate) fn is_too_long(&self) -> bool {
        self.length() > self.material.properties().longest + ROUNDING
    }

    pub(crate) fn is_too_short(&self) -> bool {
        !self.is_fitting() && self.length() < SHORTEST_BEAM - ROUNDING
    }
}

impl From<(Point, Point, Material)> for Beam {
    fn from((from, to, material): (Point, Point, Material)) -> Self {
        Self::new(from, to, material)
    }
}

impl From<Stored> for Beam {
    fn from(Stored(from, to, material, setting): Stored) -> Self {
        Self { setting, ..Self::new(from, to, material) }
    }
}

impl From<Beam> for Stored {
    fn from(Beam { a, b, material, setting }: Beam) -> Self {
        Self(a, b, material, setting)
    }
}
