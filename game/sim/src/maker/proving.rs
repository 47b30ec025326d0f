//! Shows that a level can be won, and prices it. The work comes in slices, so that no frame waits.

use crate::{
    engineer::{Cores, Job, Mastery, Order, Solution},
    level::{Level, Master},
    run::{Recording, Verdict, perform},
    suggest::{Suggesting, Suggestion},
};
use std::sync::Arc;

/// The Engineer's trials in its first search, and in a second if that finds nothing. An author is
/// waiting, and a fair price needs no perfect bridge.
const EFFORTS: [u32; 2] = [400, 800];
/// The progress as each search begins, and as the last one ends.
const MARKS: [f64; 3] = [0.0, 0.6, 0.9];

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum_macros::IntoStaticStr, strum_macros::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Unproven {
    NoWin,
    /// It is won with nothing built.
    NoGap,
    Endless,
}

/// The level with a solution that wins it and with its figures, and that solution's verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub level: Level,
    pub verdict: Verdict,
}

impl Level {
    /// The verdict of a stored recording, if it wins.
    pub fn won_by(self: &Arc<Self>, recording: &str) -> Option<Verdict> {
        perform(self.clone(), &Recording::from_text(recording).ok()?).ok().filter(Verdict::won)
    }

    pub fn is_won_with_nothing(self: &Arc<Self>) -> bool {
        self.tower().is_none() && self.won_by(&Recording::default().to_text()).is_some()
    }

    /// Takes the solution, the master, the challenge, the budget and the stars of another.
    pub fn take_figures(&mut self, of: &Self) {
        (self.solution, self.master, self.challenge) =
            (of.solution.clone(), of.master.clone(), of.challenge.clone());
        self.price(Suggestion {
            budget: of.bridge().and_then(|site| site.budget),
            star_residents: of.tower().map(|site| site.star_residents),
        });
    }

    fn price(&mut self, figures: Suggestion) {
        self.bridge_mut().into_iter().for_each(|site| site.budget = figures.budget);
        if let Some((site, stars)) = self.tower_mut().zip(figures.star_residents) {
            site.star_residents = stars;
        }
    }
}

enum Work {
    /// With the author's own win, if there is one.
    Starting(Option<String>),
    /// With its place in [`EFFORTS`].
    Searching(Job<Option<Solution>>, usize),
    Pricing(Box<Suggesting>),
}

pub struct Proving {
    level: Level,
    has_own_figures: bool,
    work: Work,
}

impl Proving {
    /// Has the Engineer win the level.
    pub fn by_engineer(level: &Level, has_own_figures: bool) -> Self {
        let mut level = level.clone();
        if !has_own_figures && level.has_stages() {
            // The purse is what is being worked out, so the old one must not hold the search back.
            level.price(Suggestion { budget: None, star_residents: None });
        }
        Self { level, has_own_figures, work: Work::Starting(None) }
    }

    /// Takes the text of a recording that its author has won with.
    pub fn by_author(level: &Level, has_own_figures: bool, win: String) -> Self {
        Self { level: level.clone(), has_own_figures, work: Work::Starting(Some(win)) }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.work {
            Work::Starting(_) => 0.0,
            &Work::Searching(ref job, at) => {
                MARKS[at] + (MARKS[at + 1] - MARKS[at]) * job.progress()
            }
            Work::Pricing(pricing) => MARKS[2] + (1.0 - MARKS[2]) * pricing.progress(),
        }
    }

    /// Does one slice, and gives the outcome after the last.
    pub fn step(&mut self) -> Option<Result<Proof, Unproven>> {
        let level = || Arc::new(self.level.clone());
        let win = match &mut self.work {
            Work::Starting(_) if self.level.is_endless() => return Some(Err(Unproven::Endless)),
            Work::Starting(_) if level().is_won_with_nothing() => {
                return Some(Err(Unproven::NoGap));
            }
            Work::Starting(Some(win)) => {
                let recording = Recording::from_text(win).ok();
                recording.zip(level().won_by(win))
            }
            Work::Starting(None) => return self.search(0),
            &mut Work::Searching(ref mut job, at) => match job.step()? {
                None if at + 1 < EFFORTS.len() => return self.search(at + 1),
                found => found.map(|Solution { recording, verdict }| {
                    let figure = verdict.summary().figure_on(&self.level);
                    self.level.master = Some(Master { figure, proof: recording.to_text() });
                    (recording, verdict)
                }),
            },
            Work::Pricing(pricing) => {
                let figures = pricing.step()?;
                return Some(self.finish(Some(figures)));
            }
        };
        let Some((recording, verdict)) = win else { return Some(Err(Unproven::NoWin)) };
        self.level.solution = recording.to_text();
        if self.has_own_figures {
            return Some(self.finish(None));
        }
        // A master of the level as it once was would sway the budget.
        let master = self.level.master.take();
        let level = Arc::new(self.level.clone());
        self.level.master = master.filter(|master| level.won_by(&master.proof).is_some());
        let pricing = Suggesting::new(Arc::new(self.level.clone()), recording, verdict);
        self.work = Work::Pricing(pricing.into());
        None
    }

    /// Begins a search, and so has no outcome yet.
    fn search<T>(&mut self, at: usize) -> Option<T> {
        let usual = Order::new(self.level.clone().into());
        let order = Order { effort: EFFORTS[at], seed: at as u64, ..usual };
        self.work = Work::Searching(order.job(Cores::All), at);
        None
    }

    fn finish(&self, figures: Option<Suggestion>) -> Result<Proof, Unproven> {
        let last = Recording::from_text(&self.level.solution).unwrap_or_default();
        // A small first purse can leave a later stage short, where the whole price cannot.
        let ample = figures.map(|figures| {
            let dearest = last.rebuilds.iter().map(|design| design.cost()).max();
            Suggestion { budget: figures.budget.max(dearest), ..figures }
        });
        let proof = [figures, ample, None].into_iter().find_map(|figures| {
            let mut level = self.level.clone();
            figures.into_iter().for_each(|figures| level.price(figures));
            let level = Arc::new(level);
            let verdict = level.won_by(&level.solution)?;
            let Mastery { master, challenge } = Mastery::proven(&level);
            Some(Proof {
                level: Level { master, challenge, ..Arc::unwrap_or_clone(level) },
                verdict,
            })
        });
        proof.ok_or(Unproven::NoWin)
    }
}
