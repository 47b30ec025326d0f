//! A design's beams as the solver's joints, members and pins.

use crate::{
    beam::Beam,
    geometry::Point,
    material::Material,
    solver::{JointSpec, MemberSpec},
};
use glam::BVec2;
use std::cmp::Ordering;

/// Members are numbered as the beams are.
#[derive(Debug)]
pub struct Layout {
    /// All but the fittings and the guys.
    pub beams: Vec<Beam>,
    /// Each beam's length with no load, in metres. One that went into a sagging bridge was cut to fit.
    pub(super) lengths: Vec<f64>,
    pub joints: Vec<JointSpec>,
    pub members: Vec<MemberSpec>,
    pub(super) roads: Vec<usize>,
    /// Each with the joints that it holds together, the anchor first if it is on one.
    pub(super) latches: Vec<(Beam, [usize; 2])>,
    /// Each with its joint.
    pub(super) ballast: Vec<(Beam, usize)>,
    /// Each with the joint at its foot.
    pub(super) guys: Vec<(Beam, usize)>,
}

/// A latch divides its joint. On an anchor, each half is latched to the anchor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Half {
    Whole,
    Left,
    Right,
}

impl Layout {
    pub fn new(beams: impl Iterator<Item = Beam>, anchors: &[Point]) -> Self {
        let (beams, mut fittings): (Vec<_>, Vec<_>) =
            beams.filter(|beam| !beam.has_vanished()).partition(Beam::is_member);
        let guys = Vec::from_iter(fittings.extract_if(.., |it| it.is_guy()));
        let foot = |guy: &Beam| guy.foot_and_eyelet()[0];
        fittings.sort_unstable();
        let (latches, ballast): (Vec<_>, Vec<_>) =
            fittings.into_iter().partition(|it| it.material == Material::Latch);
        let xs = || anchors.iter().map(|anchor| i64::from(anchor.x));
        let middle = xs().min().unwrap_or(0) + xs().max().unwrap_or(0);
        let place = |end: Point, far: Point| {
            let half = match far.x.cmp(&end.x) {
                _ if latches.binary_search_by_key(&end, |latch| latch.a).is_err() => Half::Whole,
                Ordering::Less => Half::Left,
                Ordering::Greater => Half::Right,
                // A hoist goes with the side nearer the middle of the site, and a post stays.
                Ordering::Equal if (far.y > end.y) == (2 * i64::from(end.x) < middle) => {
                    Half::Right
                }
                Ordering::Equal => Half::Left,
            };
            (end, half)
        };
        let ends = |beam: &Beam| [place(beam.a, beam.b), place(beam.b, beam.a)];
        let sockets = latches.iter().chain(&guys).map(foot).filter(|it| anchors.contains(it));
        let sockets = sockets.map(|anchor| (anchor, Half::Whole));
        let mut places = Vec::from_iter(beams.iter().flat_map(ends).chain(sockets));
        places.sort_unstable();
        places.dedup();
        let find = |point, half| places.binary_search(&(point, half)).ok();

        let mut joints: Vec<_> = (places.iter())
            .map(|(point, _)| JointSpec { at: point.metres(), mass: 0.0, held: BVec2::FALSE })
            .collect();
        for joint in anchors.iter().filter_map(|&anchor| find(anchor, Half::Whole)) {
            joints[joint].held = BVec2::TRUE;
        }
        let member = |beam: &Beam| {
            let ends = ends(beam).map(|end| places.partition_point(|&place| place < end));
            for end in ends {
                joints[end].mass += end_mass(beam);
            }
            member(beam, ends)
        };
        let members = beams.iter().map(member).collect();
        let ballast = ballast.into_iter().filter_map(|it| Some((it, find(it.a, Half::Whole)?)));
        let ballast = Vec::from_iter(ballast);
        for (block, joint) in &ballast {
            joints[*joint].mass += f64::from(block.setting.amount);
        }
        let pins = |&latch: &Beam| {
            let [socket, left, right] =
                [Half::Whole, Half::Left, Half::Right].map(|half| find(latch.a, half));
            let pairs = match socket {
                Some(_) => [socket.zip(left), socket.zip(right)],
                None => [left.zip(right), None],
            };
            pairs.into_iter().flatten().map(move |pair| (latch, pair.into()))
        };
        let latches = latches.iter().flat_map(pins).collect();
        let is_road = |&index: &usize| beams[index].is_road();
        let roads = (0..beams.len()).filter(is_road).collect();
        let footed = |&guy: &Beam| {
            let halves = [Half::Whole, Half::Left, Half::Right];
            Some((guy, halves.into_iter().find_map(|half| find(foot(&guy), half))?))
        };
        let guys = guys.iter().filter_map(footed).collect();
        let lengths = beams.iter().map(Beam::length).collect();
        Self { beams, lengths, joints, members, roads, latches, ballast, guys }
    }

    pub(super) fn has_only_road(&self, joint: usize) -> bool {
        let mut meeting =
            self.members.iter().zip(&self.beams).filter(|(it, _)| it.ends.contains(&joint));
        meeting.all(|(_, beam)| beam.is_road())
    }
}

fn member(beam: &Beam, ends: [usize; 2]) -> MemberSpec {
    let material = beam.material.properties();
    let tension_only = material.tension_only;
    let crushing =
        if tension_only { f64::INFINITY } else { material.compression_limit(beam.length()) };
    let limits = [material.strength, crushing];
    MemberSpec { ends, stiffness: material.stiffness, limits, tension_only }
}

pub(super) fn end_mass(beam: &Beam) -> f64 {
    beam.length() * beam.material.properties().mass / 2.0
}
