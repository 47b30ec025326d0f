//! Plays a whole level as well as the Engineer can: designs, stages and drops.

use super::{
    job::{Cores, Job, Lab},
    search::search,
    task::Task,
};
use crate::{
    bot::{self, Bot},
    design::{self, Design},
    dice::Dice,
    level::{Goal, Level, Limit, TowerSite},
    run::{Options, Recording, Run, Verdict},
    tower::Grade,
};
use std::sync::Arc;

/// The trials that `solve` makes unless it is told otherwise.
pub const EFFORT: u32 = 1500;
/// The timing errors, in seconds, of the stackers that prove a Skyspan's design, in turn.
const STACKERS: [f64; 3] = [0.0, 0.015, 0.025];
/// A master of the crane has this timing error, and the best of so many tries.
const MASTER_ERROR: f64 = 0.02;
const MASTER_TRIES: u32 = 12;

/// What the Engineer is asked for.
#[derive(Clone, Debug)]
pub struct Order {
    pub level: Arc<Level>,
    /// A run to improve on, which need not win.
    pub start: Option<Recording>,
    /// A better one, which takes its place if it wins.
    pub master: Option<Recording>,
    /// Whether it tries forms of its own too. With no start it always does.
    pub afresh: bool,
    pub limit: Option<Limit>,
    /// In trials, each weighed by its size and its length.
    pub effort: u32,
    /// It stops at a design for this many dollars.
    pub enough: u32,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub recording: Recording,
    pub verdict: Verdict,
}

impl Order {
    pub fn from_nothing(level: Arc<Level>) -> Self {
        Self {
            level,
            start: None,
            master: None,
            afresh: true,
            limit: None,
            effort: EFFORT,
            enough: 0,
            seed: 0,
        }
    }

    /// The same with the best run that the level stores to improve on, if it has one.
    pub fn new(level: Arc<Level>) -> Self {
        let master = level.bridge().and(level.master.as_ref());
        let master = master.and_then(|master| Recording::from_text(&master.proof).ok());
        let start = Recording::from_text(&level.solution).ok();
        Self { start, master, ..Self::from_nothing(level) }
    }

    /// Its result is the best win that it found, which is no worse than the start.
    pub fn job(self, cores: Cores) -> Job<Option<Solution>> {
        Job::new(cores, self.effort.into(), async move |lab| self.solve(lab).await)
    }

    pub(super) async fn solve(&self, lab: &Lab) -> Option<Solution> {
        let (start, won) = self.starting_point(lab).await;
        let found = match self.level.bridge() {
            _ if self.level.is_endless() => None,
            Some(_) => self.build(lab, start, won.clone()).await,
            None => self.master_crane(lab).await,
        };
        let wins = won.into_iter().chain(found).filter_map(|run| self.solution(&run));
        wins.max_by_key(|it| self.merit(&it.verdict))
    }

    /// The recording to improve on, and its run if that wins.
    async fn starting_point(&self, lab: &Lab) -> (Option<&Recording>, Option<Run>) {
        for recording in self.master.iter().chain(&self.start) {
            if let Some(won) = self.replay(lab, recording).await {
                return (Some(recording), Some(won));
            }
        }
        (self.start.as_ref(), None)
    }

    /// A challenge has its own price, and so takes no notice of the budget.
    fn merit(&self, verdict: &Verdict) -> (usize, i64, u32) {
        let goals = self.level.goals().into_iter().zip(verdict.goals);
        let stars = goals.filter(|(goal, met)| *met && !matches!(goal, Goal::Budget(_))).count();
        (stars + usize::from(verdict.broken == 0), -i64::from(verdict.cost), verdict.residents)
    }

    fn solution(&self, run: &Run) -> Option<Solution> {
        let verdict = *run.verdict().filter(|verdict| verdict.won())?;
        let keeps = |limit: Limit| verdict.keeps(limit, &self.level, run.design());
        self.limit.is_none_or(keeps).then(|| Solution { recording: run.recording(), verdict })
    }

    /// A recording's run to its end, if it wins.
    async fn replay(&self, lab: &Lab, recording: &Recording) -> Option<Run> {
        /// Ticks in a slice.
        const SLICE: u32 = 60;
        let mut run =
            Run::new(self.level.clone(), recording.design.clone(), recording.options()).ok()?;
        let last = recording.drops.iter().max().copied().unwrap_or(0);
        while run.verdict().is_none()
            && !run.is_resting()
            && (run.tick() < last || run.bridge().is_some())
        {
            run.resume(recording, run.tick() + SLICE);
            lab.charge(0.0).await;
        }
        run.finish(recording).won().then_some(run)
    }

    async fn master_crane(&self, lab: &Lab) -> Option<Run> {
        let (mut best, spare) = (None::<Run>, self.level.tower()?.extra_floors);
        let residents = |run: &Run| run.verdict().filter(|it| it.won()).map(|it| it.residents);
        for seed in 0..MASTER_TRIES {
            let mut run =
                Run::new(self.level.clone(), Design::default(), Options::default()).ok()?;
            let bot =
                Bot { extra_floors: spare - spare * (seed % 3) / 2, ..Bot::new(MASTER_ERROR) };
            stack(lab, &mut run, bot, self.seed + u64::from(seed)).await;
            lab.charge(f64::from(self.effort) / f64::from(MASTER_TRIES)).await;
            best = best.into_iter().chain([run]).max_by_key(residents);
        }
        best
    }

    /// Only the finished bridge has a price to beat, so a start that wins keeps its earlier stages.
    async fn build(&self, lab: &Lab, start: Option<&Recording>, won: Option<Run>) -> Option<Run> {
        let (site, mut dice) = (self.level.tower(), Dice(self.seed));
        let stages = site
            .and_then(|it| Some((it.floors? - 1).checked_div(it.stage_floors)? + 1))
            .unwrap_or(1);
        let spare = |site: &TowerSite| match &won {
            Some(run) => {
                run.verdict().map_or(0, |it| it.floors.saturating_sub(site.floors.unwrap_or(0)))
            }
            None if site.residents_star => site.extra_floors.div_ceil(2),
            None => 0,
        };
        let (extra_floors, end) = (site.map_or(0, spare), lab.spent() + f64::from(self.effort));
        let mut rest = won.as_ref().and_then(Run::at_last_rest).map(|(run, _)| run);
        loop {
            let stage = rest.as_ref().map_or(0, |run| run.rebuilds() + 1);
            let left = stages.saturating_sub(stage as u32).max(1);
            let limit = self.limit.filter(|_| left == 1);
            let task = Task { extra_floors, ..Task::new(self.level.clone(), rest.as_ref(), limit) };
            let planned = start.iter().map(|it| it.design_of_stage(stage).clone());
            let given = planned.chain(rest.as_ref().filter(|_| won.is_none()).map(Run::standing));
            let given = Vec::from_iter(given.map(|design| design::repaired(&self.level, &design)));
            // An earlier stage has only to fit its purse, with a little over for a worse stacker.
            let enough =
                if left == 1 { self.enough } else { task.purse.map_or(u32::MAX, |it| it / 10 * 9) };
            let afresh = self.afresh || given.is_empty();
            let trials = (end - lab.spent()) / f64::from(left);
            let mut bests = search(lab, &task, &given, afresh, (trials, enough), &mut dice).await;
            let can_relent = task.purse.is_some() || task.most_sag.is_some();
            if bests.is_empty() && won.is_none() && can_relent {
                // A bridge that sags, or needs a flawless stacker, is better than none.
                let task = Task { grade: Grade::Perfect, most_sag: None, ..task };
                let trials =
                    if stages == 1 { trials / 2.0 } else { trials.max((end - lab.spent()) / 2.0) };
                bests = search(lab, &task, &given, afresh, (trials, enough), &mut dice).await;
            }
            let run = self.prove(lab, rest.as_ref(), &bests, extra_floors).await?;
            if !run.is_resting() {
                return Some(run);
            }
            rest = Some(run);
        }
    }

    /// Really plays the cheapest design or, if that goes wrong, dearer ones in ever longer strides.
    async fn prove(
        &self,
        lab: &Lab,
        rest: Option<&Run>,
        bests: &[Design],
        extra_floors: u32,
    ) -> Option<Run> {
        let (mut best, mut back) = (None::<Run>, 1);
        let merit = |run: &Run| self.solution(run).map(|it| self.merit(&it.verdict));
        while let Some(design) = bests.len().checked_sub(back).map(|index| &bests[index]) {
            for error in &STACKERS[..if self.level.tower().is_some() { STACKERS.len() } else { 1 }]
            {
                let mut run = match rest.cloned() {
                    Some(mut run) => run.rebuild(design.clone()).map(|()| run),
                    None => Run::new(self.level.clone(), design.clone(), Options::default()),
                }
                .ok()?;
                stack(lab, &mut run, Bot { extra_floors, ..Bot::new(*error) }, self.seed).await;
                let is_whole = run.bridge().is_some_and(|bridge| bridge.broken() == 0);
                let has_all = |it: &Verdict| {
                    self.level
                        .goals()
                        .iter()
                        .zip(it.goals)
                        .all(|(goal, met)| met || matches!(goal, Goal::Budget(_)))
                };
                if is_whole
                    && (run.is_resting()
                        || self.solution(&run).is_some_and(|it| has_all(&it.verdict)))
                {
                    return Some(run);
                }
                best = best.into_iter().chain([run]).max_by_key(merit);
            }
            back = if back == bests.len() { back + 1 } else { (back * 2).min(bests.len()) };
        }
        best.filter(|run| !run.is_resting())
    }
}

/// Runs to the next rest or to the verdict, with a bot at the crane.
async fn stack(lab: &Lab, run: &mut Run, bot: Bot, seed: u64) {
    let mut dice = Dice(seed);
    while run.verdict().is_none() && !run.is_resting() {
        if bot::is_building(run) {
            bot.take_turn(run, &mut dice);
        } else {
            run.step();
            run.drain_events().for_each(drop);
        }
        lab.charge(0.0).await;
    }
}
