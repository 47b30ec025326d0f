//! A bridge's structure and its machines, and which of its beams are left.

use super::{
    Activity, BeamView, GRAVITY,
    guy::Guy,
    layout::{Layout, end_mass},
    machines::Machines,
};
use crate::{
    geometry::DVec2,
    machinery::Hold,
    solver::{Spot, Structure},
};
use std::sync::Arc;

/// How much shorter than at rest a cable must be to hang visibly slack, in metres.
const SLACK: f64 = 0.001;

#[derive(Clone, Debug)]
pub struct Framework {
    pub structure: Structure,
    pub machines: Machines,
    pub layout: Arc<Layout>,
    /// One for each of the layout's, until it breaks or loses its foothold.
    pub guys: Vec<Option<Guy>>,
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
        let pins = Vec::from_iter(layout.latches.iter().map(|&(_, joints)| joints));
        Self {
            structure: Structure::with_pins(&layout.joints, &layout.members, &pins),
            machines: Machines::new(&layout),
            guys: layout.guys.iter().map(|&(beam, foot)| Some(Guy::new(beam, foot))).collect(),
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

    /// The mass of the beams and the ballast at a joint, in kilograms.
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
                self.machines.release(end, &mut self.structure, &self.layout);
            } else {
                self.structure.set_mass(end, *mass);
            }
        }
    }

    /// How many indices [`Self::view`] answers to: the beams, the latches, the ballast, the guys.
    pub fn parts(&self) -> usize {
        self.first_guy() + self.guys.len()
    }

    fn first_guy(&self) -> usize {
        self.whole.len() + self.layout.latches.len() + self.layout.ballast.len()
    }

    pub fn view(&self, index: usize, alpha: f64) -> Option<BeamView> {
        if let Some(guy) = index.checked_sub(self.first_guy()) {
            return Some(self.guys.get(guy)?.as_ref()?.view(index, &self.structure, alpha));
        }
        let Some(&whole) = self.whole.get(index) else { return self.fitting(index, alpha) };
        whole.then(|| {
            let beam = self.layout.beams[index];
            let [a, b] = self.ends(index, alpha);
            let driven = beam.material.drive_limit().and_then(|_| self.machines.driven(index));
            let (length, activity) =
                driven.unwrap_or((self.layout.lengths[index], Activity::Holding));
            let stretch = a.distance(b) - length;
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
                activity,
            }
        })
    }

    fn fitting(&self, index: usize, alpha: f64) -> Option<BeamView> {
        let pin = index - self.whole.len();
        let (beam, joints, force, activity) = match self.layout.latches.get(pin) {
            Some(&(beam, joints)) => {
                let latch = self.machines.latch(pin)?;
                let activity = match latch.hold() {
                    Hold::Locked => Activity::Holding,
                    Hold::Turning => Activity::Moving,
                    Hold::Parted | Hold::Missed => Activity::Parted,
                };
                (beam, joints, latch.force(&self.structure), activity)
            }
            None => {
                let &(beam, joint) = self.layout.ballast.get(pin - self.layout.latches.len())?;
                let weight = f64::from(beam.setting.amount) * GRAVITY;
                self.has_joint(joint).then_some((beam, [joint; 2], weight, Activity::Holding))?
            }
        };
        let [a, b] = joints.map(|joint| self.structure.position(joint, alpha));
        let (load, peak, stretch, slack) = (0.0, 0.0, a.distance(b), false);
        Some(BeamView { index, beam, a, b, force, load, peak, stretch, slack, activity })
    }
}
