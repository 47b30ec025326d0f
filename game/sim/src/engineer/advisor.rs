//! Hints: the next change to a player's own design, worked out between frames.

use super::{
    change::{Change, changes, distance, next_change},
    job::{Cores, Job},
    mend::{Mender, Plan},
    task::Task,
    trial::Trial,
};
use crate::{
    design::{self, Design},
    level::Level,
    run::{Recording, Run},
};
use std::{rc::Rc, sync::Arc};

/// The trials before a first answer: about a second of a slow phone's spare time.
const QUICK: f64 = 16.0;
/// Those that go into a better one while nobody is looking, or else into shortening the rest of
/// the way while the first change shows.
const SECOND_THOUGHTS: f64 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// How far it has got, from 0 to 1.
    Thinking(f64),
    Change {
        change: Change,
        /// How many there are to make, this among them.
        left: usize,
        /// Whether the design holds already, and only costs too much.
        saves: bool,
    },
    Holds,
    Stumped,
}

pub struct Advisor {
    mender: Rc<Mender>,
    design: Design,
    plan: Option<Plan>,
    /// It stays until the design changes, whatever second thoughts there are.
    next: Option<Change>,
    job: Option<Job<Option<Plan>>>,
    /// Whether the player sees its changes yet.
    is_watched: bool,
    trials: u32,
}

impl Advisor {
    /// `rest` is the run that waits for this design, after a Skyspan's first stage.
    pub fn new(level: Arc<Level>, rest: Option<&Run>, design: Design) -> Self {
        // A player is helped to win, and need not build as soundly as the Engineer.
        let task = Task { most_load: 1.0, most_sag: None, ..Task::new(level.clone(), rest, None) };
        let budget = task.purse.or(level.bridge().and_then(|site| site.budget)).unwrap_or(u32::MAX);
        let stage = rest.map_or(0, |run| run.rebuilds() + 1);
        let solution =
            Recording::from_text(&level.solution).ok().map(|it| it.design_of_stage(stage).clone());
        let is_usable = |it: &Design| {
            design::check(&level, it).is_ok() && task.purse.is_none_or(|purse| it.cost() <= purse)
        };
        let mender =
            Rc::new(Mender { solution: solution.filter(is_usable), budget: budget.max(1), task });
        let mut advisor = Self {
            mender,
            design,
            plan: None,
            next: None,
            job: None,
            is_watched: false,
            trials: 0,
        };
        advisor.replan();
        advisor
    }

    fn replan(&mut self) {
        (self.plan, self.next) = (None, None);
        self.job = Some(self.planning(QUICK));
    }

    fn planning(&self, effort: f64) -> Job<Option<Plan>> {
        let (mender, own) = (self.mender.clone(), self.design.clone());
        Job::new(Cores::One, effort, async move |lab| mender.plan(lab, &own).await)
    }

    /// From now on it stands by each change that it advises.
    pub fn watch(&mut self) {
        if !std::mem::replace(&mut self.is_watched, true) {
            self.show_next(self.job.is_some());
        }
    }

    pub fn is_watched(&self) -> bool {
        self.is_watched
    }

    /// It keeps to its plan while the player does, and judges the result afresh.
    pub fn follow(&mut self, design: &Design) {
        if *design == self.design {
            return;
        }
        let before = std::mem::replace(&mut self.design, design.clone());
        let is_kept = |plan: &Plan| {
            (1..=distance(&before, &plan.design)).contains(&distance(design, &plan.design))
        };
        if self.is_watched && self.plan.as_ref().is_some_and(is_kept) {
            self.show_next(self.job.is_some())
        } else {
            self.replan()
        }
    }

    fn show_next(&mut self, think_again: bool) {
        let Some(plan) = self.plan.clone() else { return };
        self.next = next_change(&self.mender.task, &self.design, &plan.design);
        self.job = self.next.filter(|_| think_again).map(|next| {
            let (mender, own) = (self.mender.clone(), next.applied_to(&self.design));
            Job::new(Cores::One, SECOND_THOUGHTS, async move |lab| {
                let tried = lab.run(Trial::new(&mender.task, plan.design.clone())).await;
                let design =
                    if tried.holds() { mender.trim(lab, &own, tried).await } else { tried.design };
                Some(Plan { design, ..plan })
            })
        });
    }

    /// Does a slice of work, and says whether there is more.
    pub fn step(&mut self) -> bool {
        if let Some(plan) = self.job.as_mut().and_then(Job::step) {
            let is_first = self.plan.is_none();
            self.plan = plan.or(self.plan.take());
            self.trials += self.job.take().map_or(0, |job| job.trials());
            if is_first || !self.is_watched {
                self.show_next(self.is_watched);
            }
            if is_first && !self.is_watched && self.next.is_some() {
                self.job = Some(self.planning(SECOND_THOUGHTS));
            }
        }
        self.is_busy()
    }

    /// Of the searches that it has finished.
    pub fn trials(&self) -> u32 {
        self.trials
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn advice(&self) -> Advice {
        match (&self.plan, self.next, &self.job) {
            (Some(plan), Some(change), _) => Advice::Change {
                change,
                left: changes(&self.design, &plan.design).len(),
                saves: plan.saves,
            },
            (Some(_), None, _) => Advice::Holds,
            // A long search has no known end, so the bar slows as it fills.
            (None, _, Some(job)) => Advice::Thinking(job.effort() / (job.effort() + QUICK)),
            (None, _, None) => Advice::Stumped,
        }
    }
}
