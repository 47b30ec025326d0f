//! A bridge's rams, winches, latches and springs, and the order in which they open and close it.

use super::{Activity, BridgeEvent, Layout, tuning::TUNING};
use crate::{
    STEP,
    machinery::{Drive, Hold, Latch, Motion, Spring},
    material::Material,
    solver::{Grip, Structure},
};

/// A spring's damping over its stiffness, in seconds: a fifth of critical under a car.
const SPRING_DAMPING: f64 = 0.06;
/// Seconds that a drive must be held at its limit to count as stalled, and not just starting.
const STALL: f64 = 0.4;
/// Seconds that a late drive, or a latch that has not caught, is waited for.
const PATIENCE: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Idle,
    Unlatching,
    Stroking,
    Latching,
}

#[derive(Clone, Debug)]
pub struct Machines {
    /// In the order of their members, each with the seconds for which it has been at its limit.
    drives: Vec<(Drive, f64)>,
    /// One for each of the layout's, until it loses a half.
    latches: Vec<Option<Latch>>,
    springs: Vec<Spring>,
    /// A bit for each opening that has not been closed.
    open: u8,
    stage: Stage,
    /// Seconds since the stage began.
    clock: f64,
}

impl Machines {
    pub fn new(layout: &Layout) -> Self {
        let beams = || layout.beams.iter().enumerate();
        let drives = beams().filter_map(|(member, beam)| {
            Some((Drive::new(member, layout.lengths[member], beam.material.drive_limit()?), 0.0))
        });
        let springs =
            beams().filter(|it| it.1.material == Material::Spring).map(|(member, beam)| {
                let stiffness = beam.material.properties().stiffness / beam.length();
                Spring::new(member, layout.lengths[member], stiffness, stiffness * SPRING_DAMPING)
            });
        Self {
            drives: drives.collect(),
            latches: (0..layout.latches.len()).map(|pin| Some(Latch::new(pin))).collect(),
            springs: springs.collect(),
            open: 0,
            stage: Stage::Idle,
            clock: 0.0,
        }
    }

    /// Takes over the state of the old bridge's parts. `members` has each member's index there.
    pub fn carry(&mut self, layout: &Layout, old: (&Self, &Layout), members: &[Option<usize>]) {
        let (old, old_layout) = old;
        self.open = old.open;
        for (drive, _) in &mut self.drives {
            let member = drive.member;
            if let Some(was) = old.drives().find(|it| Some(it.member) == members[member]) {
                drive.clone_from(was);
                drive.member = member;
            }
        }
        let mut waiting = Vec::from_iter(old.latches.iter().flatten());
        for latch in self.latches.iter_mut().flatten() {
            let pin = latch.pin;
            let same = |was: &&Latch| old_layout.latches[was.pin].0 == layout.latches[pin].0;
            if let Some(index) = waiting.iter().position(same) {
                latch.clone_from(waiting.remove(index));
                latch.pin = pin;
            }
        }
    }

    pub fn open(&self) -> u8 {
        self.open
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Begins to bring each part to where these openings want it.
    pub fn set_open(&mut self, open: u8, layout: &Layout) {
        (self.open, self.stage, self.clock) = (open, Stage::Unlatching, 0.0);
        self.drives.iter_mut().for_each(|(_, held)| *held = 0.0);
        for latch in self.latches.iter_mut().flatten() {
            latch.shut &= !layout.latches[latch.pin].0.works_in(open);
        }
    }

    /// Comes before each step. `eased` is the share of its weight that the bridge has taken up, and
    /// so of the springs' preloads.
    pub fn work(&mut self, structure: &mut Structure, layout: &Layout, eased: f64) {
        for (drive, held) in &mut self.drives {
            drive.work(structure);
            if self.stage == Stage::Stroking {
                *held = if drive.motion() == Motion::Stalled { *held + STEP } else { 0.0 };
            }
        }
        self.latches.iter_mut().flatten().for_each(|latch| latch.work(structure));
        for spring in &mut self.springs {
            let beam = layout.beams[spring.member];
            let strain =
                f64::from(beam.setting.amount) * 1e3 / beam.material.properties().stiffness;
            spring.free_length = layout.lengths[spring.member] * (1.0 + strain * eased);
            spring.work(structure);
        }
    }

    /// Comes after it, and goes on to the next stage if this one is over.
    pub fn advance(&mut self, layout: &Layout, events: &mut Vec<BridgeEvent>) {
        self.clock += STEP;
        let is_turning = |latch: &Latch| matches!(latch.hold(), Hold::Turning | Hold::Missed);
        let latches_rest = self.clock > PATIENCE + TUNING.stroke / 2.0
            || !self.latches.iter().flatten().any(is_turning);
        let drives_rest = self.drives.iter().all(|(drive, _)| drive.motion() == Motion::Still);
        self.stage = match self.stage {
            Stage::Unlatching if latches_rest => {
                for (drive, _) in &mut self.drives {
                    let beam = layout.beams[drive.member];
                    let out = beam.works_in(self.open);
                    let misfit = layout.lengths[drive.member] - beam.length();
                    let length = if out { beam.open_length() } else { beam.length() };
                    drive.stroke(length + misfit, TUNING.stroke);
                }
                Stage::Stroking
            }
            Stage::Stroking if drives_rest || self.clock > TUNING.stroke + PATIENCE => {
                for (_, held) in self.drives.iter_mut().filter(|it| it.0.motion() != Motion::Still)
                {
                    *held = f64::INFINITY;
                }
                for latch in self.latches.iter_mut().flatten() {
                    latch.shut = !layout.latches[latch.pin].0.works_in(self.open);
                }
                Stage::Latching
            }
            Stage::Latching if latches_rest => {
                let locked = self.latches.iter().flatten().any(|it| it.hold() == Hold::Locked);
                events.extend((locked && self.open == 0).then_some(BridgeEvent::Latched));
                Stage::Idle
            }
            _ => return,
        };
        self.clock = 0.0;
    }

    /// Locks the drives that were not waited for, so that each is an ordinary beam again.
    pub fn halt(&mut self) {
        self.drives.iter_mut().for_each(|(drive, _)| drive.halt());
    }

    /// The member of a drive that has stalled, or was too slow under its load to be waited for.
    pub fn stalled(&self) -> Option<usize> {
        self.drives.iter().find(|(_, held)| *held > STALL).map(|(drive, _)| drive.member)
    }

    pub fn drives(&self) -> impl Iterator<Item = &Drive> + Clone {
        self.drives.iter().map(|(drive, _)| drive)
    }

    /// A latch that should have locked, and has not.
    pub fn missed(&self) -> Option<usize> {
        let mut latches = self.latches.iter().flatten();
        latches.find(|latch| latch.hold() == Hold::Missed).map(|latch| latch.pin)
    }

    pub fn latch(&self, pin: usize) -> Option<&Latch> {
        self.latches[pin].as_ref()
    }

    /// The length to which a member has been driven, and what it is doing.
    pub fn driven(&self, member: usize) -> Option<(f64, Activity)> {
        let index = self.drives.binary_search_by_key(&member, |(drive, _)| drive.member).ok()?;
        let (drive, held) = &self.drives[index];
        let activity = match drive.motion() {
            _ if *held > STALL => Activity::Stalled,
            Motion::Still => Activity::Holding,
            _ => Activity::Moving,
        };
        Some((drive.length(), activity))
    }

    /// Lets go of a joint that has lost all its beams.
    pub fn release(&mut self, joint: usize, structure: &mut Structure, layout: &Layout) {
        for (pin, (_, joints)) in layout.latches.iter().enumerate() {
            if joints.contains(&joint) {
                self.latches[pin] = None;
                structure.set_pin(pin, Grip::default());
            }
        }
    }
}
