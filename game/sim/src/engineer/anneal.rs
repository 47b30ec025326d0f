//! Simulated annealing: a walk from design to design that takes fewer steps uphill as it goes.

use super::{
    job::Lab,
    moves::Mover,
    task::Task,
    trial::{Finding, Trial},
};
use crate::{design::Design, dice::Dice};
use std::{
    collections::BTreeMap,
    hash::{BuildHasher, BuildHasherDefault},
};

/// How much dearer a design may be and still be moved to, as a share of its cost, at first.
const HEAT: f64 = 0.012;
/// A fault of 1 counts as much as this many times the design's first cost.
const FAULT_PRICE: f64 = 1.5;
/// The most changes that are proposed to one design before the heat is looked at again.
const ROUND: usize = 96;
/// What proposing them costs for each beam, in trials.
const ROUND_WORK: f64 = 0.002;

pub(super) struct Walk<'a> {
    task: &'a Task,
    pub present: Finding,
    /// Each design that held and was the cheapest so far.
    pub bests: Vec<Design>,
    /// The dollars that a fault of 1 counts as.
    fault_price: f64,
    /// The least that each design's fault is known to be, by its hash.
    tried: BTreeMap<u64, f64>,
    dice: Dice,
    pub keeps_joints: bool,
}

/// It is the same on every platform, as it takes in nothing but whole numbers of fixed sizes.
fn hash(design: &Design) -> u64 {
    let of_beam = |hash: u64, beam: &crate::beam::Beam| {
        let (ends, setting) = (beam.ends().map(|end| (end.x, end.y)), beam.setting);
        let words = (hash, ends[0], ends[1], beam.material as u8, setting.amount, setting.rests);
        BuildHasherDefault::<fnv::FnvHasher>::default().hash_one(words)
    };
    design.beams().iter().fold(0, of_beam)
}

impl<'a> Walk<'a> {
    /// `scale` is about what a design for the task costs, in dollars.
    pub fn new(task: &'a Task, start: Finding, scale: u32, dice: Dice) -> Self {
        Self {
            task,
            bests: Vec::from_iter(start.holds().then(|| start.design.clone())),
            present: start,
            fault_price: FAULT_PRICE * f64::from(scale.max(1)),
            tried: BTreeMap::new(),
            dice,
            keeps_joints: false,
        }
    }

    /// Lower is better.
    pub fn score(&self) -> f64 {
        f64::from(self.present.design.cost()) + self.fault_price * self.present.fault
    }

    pub fn best_cost(&self) -> Option<u32> {
        self.bests.last().map(Design::cost)
    }

    /// Walks for so many trials, cooling from `heat` times the usual to nothing, or until a design
    /// holds for `enough` dollars.
    pub async fn go(&mut self, lab: &Lab, trials: f64, heat: f64, enough: u32) {
        let end = lab.spent() + trials;
        while lab.spent() < end && self.best_cost().is_none_or(|cost| cost > enough) {
            let heat =
                heat * HEAT * (end - lab.spent()) / trials * f64::from(self.present.design.cost());
            for finding in self.round(lab, heat).await {
                self.tried.insert(hash(&finding.design), finding.fault);
                if finding.passed {
                    if finding.holds()
                        && self.best_cost().is_none_or(|best| finding.design.cost() < best)
                    {
                        self.bests.push(finding.design.clone());
                    }
                    self.present = finding;
                }
            }
            lab.charge(ROUND_WORK * (10 + self.present.design.beams().len()) as f64).await;
        }
    }

    async fn round(&mut self, lab: &Lab, heat: f64) -> Vec<Finding> {
        let (mut dice, score) = (self.dice.fork(), self.score());
        let Self { task, present, tried, fault_price, keeps_joints, .. } = &*self;
        let (mover, mut proposed) =
            (Mover::new(task, present, *keeps_joints), vec![hash(&present.design)]);
        let trials = (0..ROUND).map(move |_| {
            // The score to beat is drawn first, so that a trial can stop as soon as it cannot.
            let most = score - heat * libm::log(dice.uniform());
            let design = mover.propose(&mut dice)?;
            let (allowance, hash) =
                ((most - f64::from(design.cost())) / fault_price, hash(&design));
            let may_pass = tried.get(&hash).copied().unwrap_or(0.0) <= allowance;
            (may_pass && !proposed.contains(&hash) && mover.accepts(&design)).then(|| {
                proposed.push(hash);
                Trial::new(task, design).allowing(allowance)
            })
        });
        lab.run_many(trials, true).await
    }
}
