//! How near counts as a hit, and where a pointer settles.

use super::{
    Aim, Beam, GRID, NoEffect,
    board::{Board, beam_near},
};
use crate::{
    beam::SHORTEST_BEAM,
    geometry::{DVec2, Point, share_along},
    material::Material,
};

/// A distance on the screen, in dp.
#[derive(Clone, Copy)]
pub(super) struct Radius {
    mouse: f64,
    touch: f64,
}

/// A press this near a joint or a beam takes hold of it. A thumb lands up to 20 dp off, and trembles.
pub(super) const GRAB: Radius = Radius { mouse: 22.0, touch: 30.0 };
/// The end of a drag jumps to a joint this near. Less than `GRAB`, to leave the grid within reach.
pub(super) const MAGNET: Radius = Radius { mouse: 12.0, touch: 22.0 };
/// A press that strays no further than this is a tap.
pub(super) const TAP: Radius = Radius { mouse: 5.0, touch: 12.0 };
/// A tap this near a joint means the joint, not one of its beams.
const ON_JOINT: Radius = Radius { mouse: 7.0, touch: 10.0 };
/// A sweep erases the beams that it passes this near.
pub(super) const SWEEP: Radius = Radius { mouse: 2.0, touch: 4.0 };
/// A pointer keeps its grid point until another is nearer by this much, so that a tremble or a
/// lifting finger does not flick between two.
const STICKY: Radius = Radius { mouse: 1.0, touch: 4.0 };

/// The end of a beam jumps to a level, an upright or an anchor's line from this near.
const LINE: Radius = Radius { mouse: 6.0, touch: 20.0 };
/// Nor from further than this share of the beam's length or, for a short one, this many metres. So
/// a slope of one step of the grid can still be drawn.
const LINE_SLIP: (f64, f64) = (0.07, 0.4);
/// A pointer this near a grid point means it.
const DEAD_ON: Radius = Radius { mouse: 1.0, touch: 1.0 };

impl Aim {
    pub(super) fn is_dead_on(&self) -> bool {
        self.at.map(to_grid).distance(self.at) <= self.metres(DEAD_ON)
    }

    pub(super) fn metres(&self, radius: Radius) -> f64 {
        self.metres_per_dp * if self.touch { radius.touch } else { radius.mouse }
    }
}

pub(super) fn to_grid(metres: f64) -> f64 {
    (metres / GRID).round() * GRID
}

/// The grid point for `place`, staying at the `last` one while that is nearly as good.
pub(super) fn grid_point(aim: Aim, place: DVec2, last: Option<DVec2>) -> Point {
    let nearest = place.map(to_grid);
    let allowed = nearest.distance(place) + aim.metres(STICKY).min(GRID / 4.0);
    let kept = last.filter(|last| last.map(to_grid) == *last && last.distance(place) < allowed);
    Point::nearest(kept.unwrap_or(nearest))
}

/// Where on `beam` a new joint goes: with the grid on, on a grid line or at the middle.
pub(super) fn along(beam: Beam, place: DVec2, grid: bool) -> Option<Point> {
    let (a, b) = (beam.a.metres(), beam.b.metres());
    // A centimetre to spare, for rounding.
    let least = (SHORTEST_BEAM + 0.01) / beam.length();
    let mut share = share_along(a, b, place);
    if grid {
        let axis = usize::from((b - a).x.abs() < (b - a).y.abs());
        let on_line = (to_grid(a.lerp(b, share)[axis]) - a[axis]) / (b - a)[axis];
        share = if (on_line - share).abs() < (0.5 - share).abs() { on_line } else { 0.5 };
    }
    (least <= 0.5).then(|| Point::nearest(a.lerp(b, share.clamp(least, 1.0 - least))))
}

impl Board {
    pub fn grabbed_joint(&self, aim: Aim) -> Option<Point> {
        self.joint_near(aim.at, aim.metres(GRAB), |_| true)
    }

    pub fn grabbed_beam(&self, aim: Aim) -> Option<Beam> {
        beam_near(self.design().beams(), aim.at, aim.metres(GRAB))
    }

    /// The joint that draws in something dragged to `place`, of those that are `wanted`.
    pub fn magnet(&self, aim: Aim, place: DVec2, wanted: impl Fn(Point) -> bool) -> Option<Point> {
        self.joint_near(place, aim.metres(MAGNET), wanted)
    }

    /// The place on the nearest line that a beam from `from` was surely meant to end on, and the
    /// point that the line comes from. Lines run level and upright from the beam's start, level
    /// from each anchor and, for a road, from its start to each anchor.
    pub fn on_line(&self, aim: Aim, from: Point, material: Material) -> Option<(Point, DVec2)> {
        let (start, properties) = (from.metres(), material.properties());
        let length = start.distance(aim.at);
        if length <= properties.longest && aim.is_dead_on() {
            return None;
        }
        let anchors = self.level.anchors().iter().map(|anchor| anchor.metres());
        let ahead = |anchor: &DVec2| {
            properties.carries_wheels && (*anchor - aim.at).dot(aim.at - start) > 0.0
        };
        let reach = aim.metres(LINE).min((LINE_SLIP.0 * length).max(LINE_SLIP.1));
        let nearest = |lines: &mut dyn Iterator<Item = (DVec2, DVec2)>| {
            let off = |&(origin, way): &(DVec2, DVec2)| way.perp_dot(aim.at - origin).abs();
            lines.filter(|line| off(line) < reach).min_by(|a, b| off(a).total_cmp(&off(b)))
        };
        let slopes = &mut anchors.clone().filter(ahead).map(|it| (it, (start - it).normalize()));
        let (origin, way) = nearest(&mut [(start, DVec2::X), (start, DVec2::Y)].into_iter())
            .or_else(|| nearest(slopes))
            .or_else(|| nearest(&mut anchors.clone().map(|anchor| (anchor, DVec2::X))))?;
        let axis = usize::from(way.x.abs() < way.y.abs());
        let along = (to_grid(aim.at[axis]) - origin[axis]) / way[axis];
        Some((Point::nearest(origin + way * along), origin))
    }

    /// Why a tool that works on the player's beams found none here.
    pub fn why_no_beam(&self, aim: Aim) -> NoEffect {
        let prebuilt = beam_near(self.prebuilt.beams(), aim.at, aim.metres(GRAB));
        let fixed = self.joint_near(aim.at, aim.metres(GRAB), |joint| self.is_fixed(joint));
        if prebuilt.is_some() || fixed.is_some() { NoEffect::Fixed } else { NoEffect::NoBeamHere }
    }

    /// The shift, less than half a grid cell, that lands one of `points` on a joint.
    pub fn docking(&self, aim: Aim, points: impl Iterator<Item = Point>) -> Option<Point> {
        let radius = aim.metres(MAGNET).min(GRID * 0.49);
        let shifts = points.filter_map(|point| {
            self.joint_near(point.metres(), radius, |_| true).map(|joint| point.offset_to(joint))
        });
        shifts.min_by_key(|shift| shift.x * shift.x + shift.y * shift.y)
    }

    /// What a tap of the eraser means: a fitting, every beam of a joint, or one beam.
    pub fn tapped_beams(&self, aim: Aim) -> Vec<Beam> {
        let radius = aim.metres(ON_JOINT).min(GRID / 2.0);
        match self.joint_near(aim.at, radius, |joint| self.design().between(joint, joint).is_none())
        {
            Some(joint) => {
                let beams = self.design().beams().iter();
                beams.filter(|beam| beam.ends().contains(&joint)).copied().collect()
            }
            None => Vec::from_iter(self.grabbed_beam(aim)),
        }
    }
}
