//! A design on its level: what is where, and whether an edit may be made.

use super::{
    Beam, Design, DesignError, MAX_BEAMS,
    edit::{Edit, count},
    rules,
};
use crate::{
    geometry::{DVec2, Point},
    level::Level,
    material::Material,
};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub level: Arc<Level>,
    pub prebuilt: Design,
    design: Design,
    fixed: Vec<Point>,
    /// Those of the floors that stand, in order, and whether a guy is being drawn, which they attract.
    pub eyelets: Vec<Point>,
    guying: bool,
    /// Whatever a beam can be drawn from, in order.
    joints: Vec<Point>,
}

/// The distinct points, in order.
pub(crate) fn sorted(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut points = Vec::from_iter(points);
    points.sort_unstable();
    points.dedup();
    points
}

/// The anchors, and the joints of the beams that come with the level, in order.
pub(crate) fn fixed_joints(level: &Level) -> Vec<Point> {
    sorted(level.prebuilt().iter().flat_map(Beam::ends).chain(level.anchors().iter().copied()))
}

/// The closest of `things` that is no further than `radius`.
pub(crate) fn nearest<T>(things: impl Iterator<Item = (f64, T)>, radius: f64) -> Option<T> {
    let near = things.filter(|(distance, _)| *distance <= radius);
    near.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, thing)| thing)
}

pub(super) fn beam_near<'a>(
    beams: impl IntoIterator<Item = &'a Beam>,
    place: DVec2,
    radius: f64,
) -> Option<Beam> {
    let distance = |beam: &Beam| beam.distance(beam.a.metres(), beam.b.metres(), place);
    nearest(beams.into_iter().map(|beam| (distance(beam), *beam)), radius)
}

impl Board {
    pub fn new(level: Arc<Level>, design: Design) -> Self {
        let prebuilt = rules::prebuilt(&level);
        let fixed = fixed_joints(&level);
        let mut board = Self {
            level,
            prebuilt,
            design: Design::default(),
            fixed,
            eyelets: vec![],
            guying: false,
            joints: vec![],
        };
        board.set_design(design);
        board
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    pub fn set_design(&mut self, design: Design) {
        self.design = design;
        self.set_guying(self.guying);
    }

    pub fn set_guying(&mut self, guying: bool) {
        let own = self.design.beams().iter().filter(|beam| !beam.is_guy()).flat_map(Beam::ends);
        let given = self.fixed.iter().chain(self.eyelets.iter().filter(|_| guying));
        (self.joints, self.guying) = (sorted(own.chain(given.copied())), guying);
    }

    pub fn joints(&self) -> &[Point] {
        &self.joints
    }

    pub fn fixed(&self) -> &[Point] {
        &self.fixed
    }

    pub fn is_fixed(&self, joint: Point) -> bool {
        self.fixed.binary_search(&joint).is_ok() || self.is_eyelet(joint)
    }

    /// The design's beams and the prebuilt ones, without the fittings and the guys.
    pub fn all_beams(&self) -> impl Iterator<Item = &Beam> {
        self.design.beams().iter().chain(self.prebuilt.beams()).filter(|beam| beam.is_member())
    }

    /// The closest joint within `radius` metres, of those that are `wanted`.
    pub fn joint_near(
        &self,
        place: DVec2,
        radius: f64,
        wanted: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        let first = self.joints.partition_point(|joint| joint.metres().x < place.x - radius);
        let strip = self.joints[first..].iter().take_while(|j| j.metres().x <= place.x + radius);
        let near = strip.map(|&joint| (joint.metres().distance(place), joint));
        nearest(near.filter(|&(distance, joint)| distance <= radius && wanted(joint)), radius)
    }

    /// The edit that takes away `cleared` and builds `laid`. A laid beam replaces any beam between
    /// the same joints, a later one in the list included; a prebuilt beam stays as it is. A fitting
    /// or a guy goes with its joint's last beam.
    pub fn edit(&self, cleared: &[Beam], mut laid: Vec<Beam>) -> Edit {
        laid.retain(|beam| self.prebuilt.between(beam.a, beam.b).is_none());
        laid.sort_by_key(Beam::ends);
        laid.dedup_by_key(|beam| beam.ends());
        let mut going = Vec::from_iter(cleared.iter().chain(&laid).map(Beam::ends));
        going.sort_unstable();
        let goes = |beam: &&Beam| going.binary_search(&beam.ends()).is_ok();
        let mut removed = Vec::from_iter(self.design.beams().iter().filter(goes).copied());
        if self.design.beams().iter().chain(&laid).any(|beam| !beam.is_member()) {
            let staying = self.design.beams().iter().filter(|it| !goes(it));
            let after = staying.clone().chain(&laid).chain(self.prebuilt.beams());
            let held = sorted(after.filter(|beam| beam.is_member()).flat_map(Beam::ends));
            let is_bare = |beam: &Beam| {
                let [foot, _] = beam.foot_and_eyelet();
                let anchored = beam.is_guy() && self.level.anchors().contains(&foot);
                !beam.is_member() && !anchored && held.binary_search(&foot).is_err()
            };
            removed.extend(staying.copied().filter(is_bare));
            laid.retain(|beam| !is_bare(beam));
        }
        Edit::new(removed, laid)
    }

    /// Judges only what an edit adds, so that a design that a changed level has made illegal can
    /// still be put right a beam at a time.
    pub fn check(&self, edit: &Edit) -> Result<(), DesignError> {
        let grows_past = |now: usize, removed: usize, added: usize, limit: usize| {
            added > removed && now + added - removed > limit
        };
        let beams = self.design.beams();
        if grows_past(beams.len(), edit.removed.len(), edit.added.len(), MAX_BEAMS) {
            return Err(DesignError::TooManyBeams);
        }
        self.check_beams(&edit.added)?;
        let runs_out = |&material: &Material| {
            let [now, removed, added] =
                [beams, &edit.removed, &edit.added].map(|beams| count(beams, material));
            rules::pieces(&self.level, material)
                .is_some_and(|limit| grows_past(now, removed, added, limit as usize))
        };
        Material::ALL
            .into_iter()
            .find(runs_out)
            .map_or(Ok(()), |m| Err(DesignError::OutOfPieces(m)))
    }

    pub fn check_beams(&self, beams: &[Beam]) -> Result<(), DesignError> {
        let bounds = self.level.bounds();
        beams.iter().try_for_each(|beam| {
            if beam.is_guy() {
                self.check_guy(beam)?;
            } else if !beam.ends().iter().all(|end| bounds.contains(end.metres())) {
                return Err(DesignError::OutOfBounds);
            }
            rules::check_beam(&self.level, beam)
        })
    }
}
