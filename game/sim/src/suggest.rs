//! A level's budget and star thresholds, worked out from its author's solution.

use crate::{
    bot::Bot,
    level::{Kind, Level},
    run::{Recording, Verdict},
};
use std::sync::Arc;

/// The solution costs close to this share of the budget, and within `LEEWAY` of it.
const SHARE_OF_BUDGET: f64 = 0.9;
const LEEWAY: f64 = 0.04;
/// No player is expected to come nearer the master's price than this.
const OVER_MASTER: f64 = 1.15;
/// Budgets are multiples of the first of these that allows that, in dollars.
const ROUND_SUMS: [u32; 6] = [1000, 500, 100, 50, 10, 1];
/// The timing errors, in seconds, of the players whose median win earns two stars and three.
const STAR_ERRORS: [f64; 2] = [0.055, 0.03];
const BOT_RUNS: usize = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// For a level with a bridge. With stages it is the first purse.
    pub budget: Option<u32>,
    /// Where residents earn a star. The solution meets both.
    pub star_residents: Option<[u32; 2]>,
}

/// `verdict` is that of the solution, which must win.
pub fn suggest(level: &Arc<Level>, solution: &Recording, verdict: &Verdict) -> Suggestion {
    let mut suggesting = Suggesting::new(level.clone(), solution.clone(), *verdict);
    std::iter::repeat_with(|| suggesting.step()).flatten().next().expect("it has no end")
}

/// The same work, one bot's run at a time.
pub struct Suggesting {
    level: Arc<Level>,
    solution: Recording,
    verdict: Verdict,
    /// The residents of each run so far that won: first for two stars, then for three.
    scores: Vec<Option<u32>>,
}

impl Suggesting {
    pub fn new(level: Arc<Level>, solution: Recording, verdict: Verdict) -> Self {
        Self { level, solution, verdict, scores: Vec::new() }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.scores.len() as f64 / (STAR_ERRORS.len() * BOT_RUNS) as f64
    }

    pub fn step(&mut self) -> Option<Suggestion> {
        let Self { level, solution, verdict, scores } = self;
        let site = level.tower().filter(|site| level.kind() == Kind::Tower || site.residents_star);
        if let Some((site, &error)) = site.zip(STAR_ERRORS.get(scores.len() / BOT_RUNS)) {
            let extra_floors = verdict.floors.saturating_sub(site.floors.unwrap_or(u32::MAX));
            let (bot, seed) = (Bot { extra_floors, ..Bot::new(error) }, scores.len() % BOT_RUNS);
            let played = bot.play(level.clone(), solution, seed as u64).map(|mut it| it.play_out());
            scores.push(played.filter(Verdict::won).map(|verdict| verdict.residents));
            return None;
        }
        let star_residents = site.map(|_| {
            let (two, three) = scores.split_at(BOT_RUNS);
            let three = median(three).min(verdict.residents);
            [median(two).min(three * 4 / 5), three].map(|residents| residents / 10 * 10)
        });
        // A first purse is no measure of the finished bridge.
        let master =
            level.master.as_ref().filter(|_| !level.has_stages()).map_or(0, |it| it.figure);
        let cost = solution.design.cost().max((f64::from(master) * OVER_MASTER) as u32);
        Some(Suggestion { budget: level.bridge().map(|_| budget(cost)), star_residents })
    }
}

/// A round sum that leaves a little to spare over a design of this cost.
pub fn budget(cost: u32) -> u32 {
    let cost = f64::from(cost);
    let sums = ROUND_SUMS.map(|sum| (cost / SHARE_OF_BUDGET / f64::from(sum)).round() as u32 * sum);
    let fits = |&budget: &u32| (cost / f64::from(budget) - SHARE_OF_BUDGET).abs() <= LEEWAY;
    sums.into_iter().find(fits).unwrap_or(cost as u32)
}

/// With no win at all, there is no bound.
fn median(scores: &[Option<u32>]) -> u32 {
    let mut wins = Vec::from_iter(scores.iter().flatten().copied());
    wins.sort_unstable();
    wins.get(wins.len() / 2).copied().unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_solution_costs_85_to_95_percent_of_its_budget() {
        for cost in (25..200_000).step_by(37) {
            let share = f64::from(cost) / f64::from(super::budget(cost));
            assert!((0.85..=0.95).contains(&share), "{cost}: {share}");
        }
        assert_eq!(super::budget(8_420), 9_000);
    }
}
