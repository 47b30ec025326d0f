//! A row of bascule leaves on rams, each pair of them latched at its tips.

use super::{Place, Scene, point};
use crate::{
    TICKS_PER_SECOND,
    beam::Beam,
    bridge::{GRAVITY, Layout, TUNING},
    geometry::DVec2,
    machinery::{Drive, Latch},
    material::Material::{ReinforcedRoad, Steel},
    solver::{JointSpec, MemberSpec, Structure},
};

#[derive(Clone, Debug)]
pub struct Bascule {
    pub structure: Structure,
    /// As built, leaf after leaf.
    pub joints: Vec<JointSpec>,
    pub members: Vec<MemberSpec>,
    pub rams: Vec<Drive>,
    pub latches: Vec<Latch>,
}

impl Bascule {
    /// Places on the first leaf, whose hinge is at the origin.
    pub const TIP: Place = (9.0, 0.0);
    pub const RAM: [Place; 2] = [(3.0, -5.0), (3.0, 0.0)];
    /// Opposite the leaf's centre of mass, so that ballast here balances it at any angle.
    pub const TAIL: Place = (-3.0, -0.39);
    /// A ram's length when shut and when open, in metres.
    pub const STROKE: [f64; 2] = [5.0, 7.5];
    /// In newtons.
    pub const RAM_LIMIT: f64 = 60e3;

    /// It has come to rest under its own weight, with `ballast` kilograms on each tail.
    pub fn new(leaves: usize, ballast: f64) -> Self {
        let scene = Scene::gap(Self::TIP.0, 0.0)
            .warren([ReinforcedRoad, Steel], 6, 1.5)
            .path(Steel, [(0.0, 0.0), Self::TAIL, (0.75, 1.5)]);
        let [foot, head] = Self::RAM.map(point);
        let beams = [Beam::new(foot, head, Steel)].into_iter().chain(scene.beams);
        let mut leaf = Layout::new(beams, &[point((0.0, 0.0)), foot]);
        let [tail, tip] = [Self::TAIL, Self::TIP].map(|place| joint_at(&leaf.joints, place));
        leaf.joints[tail].mass += ballast;

        let (mut joints, mut members) = (Vec::new(), Vec::new());
        let (mut rams, mut pins) = (Vec::new(), Vec::new());
        for index in 0..leaves {
            let (first, is_mirrored) = (joints.len(), index % 2 == 1);
            let middle = Self::TIP.0 * (1 + index / 2 * 3) as f64;
            joints.extend(leaf.joints.iter().map(|&joint| {
                let short = Self::TIP.0 - joint.at.x;
                let x = if is_mirrored { middle + short } else { middle - short };
                JointSpec { at: joint.at.with_x(x), ..joint }
            }));
            rams.push(Drive::new(members.len(), Self::STROKE[0], Self::RAM_LIMIT));
            let placed =
                |&it: &MemberSpec| MemberSpec { ends: it.ends.map(|end| first + end), ..it };
            members.extend(leaf.members.iter().map(placed));
            pins.extend(is_mirrored.then(|| [first - leaf.joints.len() + tip, first + tip]));
        }
        let structure = Structure::with_pins(&joints, &members, &pins);
        let latches = (0..pins.len()).map(Latch::new).collect();
        let mut bascule = Self { structure, joints, members, rams, latches };
        bascule.structure.gravity = DVec2::NEG_Y * GRAVITY;
        bascule.settle();
        bascule
    }

    pub fn joint_at(&self, place: Place) -> usize {
        joint_at(&self.joints, place)
    }

    /// Brings it to rest under heavy drag.
    pub fn settle(&mut self) {
        self.set_drag(TUNING.settling_drag);
        (0..4 * TICKS_PER_SECOND).for_each(|_| self.step());
        self.set_drag(TUNING.air_drag);
    }

    fn set_drag(&mut self, drag: f64) {
        (0..self.joints.len()).for_each(|joint| self.structure.set_drag(joint, drag));
    }

    pub fn step(&mut self) {
        self.rams.iter_mut().for_each(|ram| ram.work(&mut self.structure));
        self.latches.iter_mut().for_each(|latch| latch.work(&mut self.structure));
        self.structure.step(|_| {});
    }

    /// Steps for some seconds, calling `watch` after each step.
    pub fn run_for(&mut self, seconds: f64, mut watch: impl FnMut(&Self)) {
        for _ in 0..(seconds * f64::from(TICKS_PER_SECOND)) as u32 {
            self.step();
            watch(self);
        }
    }

    /// Begins a stroke of every ram.
    pub fn stroke(&mut self, open: bool, seconds: f64) {
        self.rams.iter_mut().for_each(|ram| ram.stroke(Self::STROKE[usize::from(open)], seconds));
    }

    pub fn latch(&mut self, shut: bool) {
        self.latches.iter_mut().for_each(|latch| latch.shut = shut);
    }

    /// Unlatches, opens, shuts and latches, at the pace of play.
    pub fn cycle(&mut self, mut watch: impl FnMut(&Self)) {
        self.latch(false);
        self.run_for(2.0, &mut watch);
        for open in [true, false] {
            self.stroke(open, 6.0);
            self.run_for(7.0, &mut watch);
        }
        self.latch(true);
        self.run_for(2.0, &mut watch);
    }
}

fn joint_at(joints: &[JointSpec], place: Place) -> usize {
    let found = joints.iter().position(|joint| joint.at.abs_diff_eq(place.into(), 1e-6));
    found.expect("a joint of the bascule")
}
