//! Changes a bridge while it bears its load.
//!
//! A beam that stays keeps its strain. A new one is cut to fit the gap that it finds, and so starts
//! with no force. One that is taken out gives up its force over a moment, as it would to a torch.

use super::{
    Bridge, Layout, footing::Footings, framework::Framework, mishap::Mishap, snag::Watch,
    traveller::Traveller, tuning::TUNING,
};
use crate::{
    STEP,
    beam::{Beam, SHORTEST_BEAM},
    design::Design,
    geometry::{DVec2, Point},
    machinery::ease,
};
use std::collections::BTreeMap;

/// What a beam that has been cut still pulls on a joint with, in newtons, and since which tick.
#[derive(Clone, Debug)]
pub(super) struct Release {
    joint: usize,
    force: DVec2,
    since: u32,
}

impl Bridge {
    /// Those of these beams that are still there.
    pub fn standing(&self, beams: &[Beam]) -> Design {
        let left = Design::from_iter(self.beams(1.0).map(|view| view.beam));
        beams.iter().filter(|beam| left.beams().binary_search(beam).is_ok()).copied().collect()
    }

    /// Makes it these beams, the level's own included. Whatever rests on the deck must be set again.
    pub fn rebuild(&mut self, beams: impl Iterator<Item = Beam>) {
        let (old, sag) = (&self.framework, self.sag());
        let whole = (0..old.layout.beams.len()).filter(|&index| old.is_whole(index));
        let mut cut = BTreeMap::from_iter(whole.map(|index| (old.layout.beams[index], index)));
        let mut layout = Layout::new(beams, &self.anchors);
        let members = Vec::from_iter(layout.beams.iter().map(|beam| cut.remove(beam)));
        let joints = same_joints(&layout, &old.layout, &members);

        let homes = layout.joints.iter().map(|joint| joint.at);
        let places = Vec::from_iter(homes.zip(&joints).map(|(home, was)| match was {
            Some(was) => old.structure.position(*was, 1.0),
            None => sag.place(Point::nearest(home)),
        }));
        for (index, was) in members.iter().enumerate() {
            let [a, b] = layout.members[index].ends.map(|end| places[end]);
            layout.lengths[index] =
                was.map_or(a.distance(b).max(SHORTEST_BEAM / 2.0), |was| old.layout.lengths[was]);
        }
        let mut new = Framework::new(layout);
        new.structure.gravity = old.structure.gravity;
        for (joint, was) in joints.iter().enumerate() {
            match was {
                Some(was) => new.structure.carry_joint(joint, &old.structure, *was),
                None => new.structure.displace(joint, places[joint] - new.layout.joints[joint].at),
            }
        }
        for (index, was) in members.iter().enumerate() {
            match was {
                Some(was) => new.structure.carry_member(index, &old.structure, *was),
                None => new.structure.fit(index, new.layout.lengths[index]),
            }
        }
        new.machines.carry(&new.layout, (&old.machines, &old.layout), &members);

        let home = |layout: &Layout, joint: usize| Point::nearest(layout.joints[joint].at);
        let now = BTreeMap::from_iter((0..joints.len()).map(|it| (home(&new.layout, it), it)));
        self.releases.clear();
        for index in cut.into_values() {
            let [a, b] = old.ends(index, 1.0);
            let pull = (b - a).normalize_or_zero() * old.structure.force(index);
            for (was, force) in old.layout.members[index].ends.into_iter().zip([pull, -pull]) {
                let (since, joint) = (self.tick, now.get(&home(&old.layout, was)));
                self.releases.extend(joint.map(|&joint| Release { joint, force, since }));
            }
        }

        self.footings = Footings::of(&new.layout);
        self.wet = places.iter().map(|place| place.y < self.land.water).collect();
        (self.mishap, self.watch) = (Mishap::new(&new.layout), Watch::default());
        self.burdens.clear();
        self.blows.clear();
        self.framework = new;
        self.framework.structure.reserve_handles(self.traffic.len() * 3);
        self.traffic.iter_mut().for_each(Traveller::resurvey);
        self.steady(TUNING.settling);
    }

    pub(super) fn apply_releases(&mut self) {
        let (structure, tick) = (&mut self.framework.structure, self.tick);
        self.releases.retain(|release| {
            let share = f64::from(tick - release.since) * STEP / TUNING.easing;
            structure.push(release.joint, release.force * (1.0 - ease(share)));
            share < 1.0
        });
    }
}

/// Each new joint's index in the old layout, if it keeps a beam. That tells a latch's halves apart.
fn same_joints(new: &Layout, old: &Layout, members: &[Option<usize>]) -> Vec<Option<usize>> {
    let place = |layout: &Layout, joint: usize| {
        (Point::nearest(layout.joints[joint].at), layout.joints[joint].held.all())
    };
    let mut joints = vec![None; new.joints.len()];
    let kept = members.iter().zip(&new.members).filter_map(|(was, it)| Some(((*was)?, it.ends)));
    for (was, ends) in kept {
        for (end, was) in ends.into_iter().zip(old.members[was].ends) {
            joints[end] = Some(was).filter(|&was| place(old, was) == place(new, end));
        }
    }
    joints
}
