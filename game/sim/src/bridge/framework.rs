//! Beams as the solver's joints and members, and which of them are left.

use super::BeamView;
use crate::{
    beam::Beam,
    geometry::{DVec2, Point},
    solver::{JointSpec, MemberSpec, Spot, Structure},
};
use glam::BVec2;
use std::sync::Arc;

/// How much shorter than as built a cable must be to hang visibly slack, in metres.
const SLACK: f64 = 0.001;

/// Joints and members as the solver takes them. Members are numbered as the beams are.
#[derive(Debug)]
pub struct Layout {
    pub beams: Vec<Beam>,
    pub joints: Vec<JointSpec>,
    pub members: Vec<MemberSpec>,
    roads: Vec<usize>,
}

impl Layout {
    pub fn new(beams: impl Iterator<Item = Beam>, anchors: &[Point]) -> Self {
        let beams: Vec<_> = beams.filter(|beam| beam.a != beam.b).collect();
        let mut points: Vec<_> = beams.iter().flat_map(|beam| [beam.a, beam.b]).collect();
        points.sort_unstable();
        points.dedup();
        let mut joints: Vec<_> = (points.iter())
            .map(|point| JointSpec { at: point.metres(), mass: 0.0, held: BVec2::FALSE })
            .collect();
        for joint in anchors.iter().filter_map(|anchor| points.binary_search(anchor).ok()) {
            joints[joint].held = BVec2::TRUE;
        }
        let member = |beam: &Beam| {
            let material = beam.material.properties();
            let ends = [beam.a, beam.b].map(|end| points.partition_point(|&point| point < end));
            for end in ends {
                joints[end].mass += end_mass(beam);
            }
            let tension_only = material.tension_only;
            let crushing = if tension_only {
                f64::INFINITY
            } else {
                material.compression_limit(beam.length())
            };
            let limits = [material.strength, crushing];
            MemberSpec { ends, stiffness: material.stiffness, limits, tension_only }
        };
        let members = beams.iter().map(member).collect();
        let is_road = |&index: &usize| beams[index].material.properties().carries_wheels;
        let roads = (0..beams.len()).filter(is_road).collect();
        Self { beams, joints, members, roads }
    }
}

fn end_mass(beam: &Beam) -> f64 {
    beam.length() * beam.material.properties().mass / 2.0
}

#[derive(Clone, Debug)]
pub struct Framework {
    pub structure: Structure,
    pub layout: Arc<Layout>,
    whole: Vec<bool>,
    /// For each joint, how many whole beams meet there and the mass that they bring.
    joints: Vec<(u32, f64)>,
}

impl Framework {
    pub fn new(layout: Layout) -> Self {
        let mut joints: Vec<_> = layout.joints.iter().map(|joint| (0, joint.mass)).collect();
        for end in layout.members.iter().flat_map(|member| member.ends) {
            joints[end].0 += 1;
        }
        Self {
            structure: Structure::new(&layout.joints, &layout.members),
            whole: vec![true; layout.beams.len()],
            layout: Arc::new(layout),
            joints,
        }
    }

    pub fn is_whole(&self, beam: usize) -> bool {
        self.whole[beam]
    }

    pub fn roads(&self) -> impl Iterator<Item = usize> {
        self.layout.roads.iter().copied().filter(|&road| self.whole[road])
    }

    /// Whether any beam is left at a joint.
    pub fn has_joint(&self, joint: usize) -> bool {
        self.joints[joint].0 > 0
    }

    /// The mass of the beams at a joint, in kilograms.
    pub fn own_mass(&self, joint: usize) -> f64 {
        self.joints[joint].1
    }

    pub fn ends(&self, beam: usize, alpha: f64) -> [DVec2; 2] {
        self.layout.members[beam].ends.map(|end| self.structure.position(end, alpha))
    }

    /// The two joints that bear a load at a spot, each with its share.
    pub fn bearers(&self, spot: Spot) -> [(usize, f64); 2] {
        let [a, b] = self.layout.members[spot.member].ends;
        [(a, 1.0 - spot.share), (b, spot.share)]
    }

    /// Takes a beam away, with its mass and any joint that it leaves bare.
    pub fn remove(&mut self, beam: usize) {
        self.whole[beam] = false;
        self.structure.remove(beam);
        for end in self.layout.members[beam].ends {
            let (beams, mass) = &mut self.joints[end];
            *beams -= 1;
            *mass -= end_mass(&self.layout.beams[beam]);
            if *beams == 0 {
                self.structure.retire(end);
            } else {
                self.structure.set_mass(end, *mass);
            }
        }
    }

    pub fn view(&self, index: usize, alpha: f64) -> Option<BeamView> {
        self.whole.get(index).is_some_and(|&whole| whole).then(|| {
            let beam = self.layout.beams[index];
            let [a, b] = self.ends(index, alpha);
            let stretch = a.distance(b) - beam.length();
            BeamView {
                index,
                beam,
                a,
                b,
                force: self.structure.force(index),
                load: self.structure.load(index),
                peak: self.structure.peak(index),
                stretch,
                slack: self.layout.members[index].tension_only && stretch < -SLACK,
            }
        })
    }
}
