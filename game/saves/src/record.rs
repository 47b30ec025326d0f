//! The best that the player has done on a level.

use crate::{document::Contents, stored_play};
use serde::{Deserialize, Serialize};
use sim::{
    code::MAX_DROPS,
    run::{Play, Verdict},
};
use std::cmp::Reverse;

/// The length of a level's table of scores.
const SCORES: usize = 5;
const MOST_STARS: u8 = 3;

/// Residents, then floors.
pub type Score = (u32, u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub stars: u8,
    pub won: bool,
    /// In dollars, among wins that built something.
    pub lowest_cost: Option<u32>,
    /// The share of its limit that the most loaded beam bore, among the same wins.
    pub lowest_peak: Option<f64>,
    pub best_residents: u32,
    pub best_floors: u32,
    /// How many runs were lost.
    pub failures: u32,
    /// The win with the most stars, then the most residents, then the lowest cost. Until there is
    /// a win, as on the endless tower, it is the tower with the most residents.
    #[serde(with = "stored_play")]
    pub best_play: Option<Play>,
    /// The stars, residents and cost of `best_play`.
    pub best_play_result: (u8, u32, u32),
    /// The five best towers, best first.
    pub scores: Vec<Score>,
}

/// Which of a level's bests a run has set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NewBests {
    pub first_win: bool,
    pub stars: bool,
    pub cost: bool,
    pub peak: bool,
    pub residents: bool,
    pub floors: bool,
    /// Where the run now stands in [`Record::scores`], from 0.
    pub place: Option<usize>,
}

impl Record {
    pub(crate) fn enter(&mut self, verdict: &Verdict, play: &Play) -> NewBests {
        let before = Self { best_play: None, scores: Vec::new(), ..*self };
        let (won, stacked) = (verdict.won(), verdict.floors > 0);
        let bridged = won && !play.design.beams().is_empty();
        let score = (verdict.residents, verdict.floors);
        self.absorb(Self {
            stars: verdict.stars,
            won,
            lowest_cost: bridged.then_some(verdict.cost),
            lowest_peak: bridged.then_some(verdict.peak_load),
            best_residents: verdict.residents,
            best_floors: verdict.floors,
            failures: self.failures.saturating_add((!won).into()),
            best_play: ((won || stacked) && play.drops.len() <= MAX_DROPS).then(|| play.clone()),
            best_play_result: (verdict.stars, verdict.residents, verdict.cost),
            scores: stacked.then_some(score).into_iter().collect(),
        });
        NewBests {
            first_win: self.won != before.won,
            stars: self.stars != before.stars,
            cost: self.lowest_cost != before.lowest_cost,
            peak: self.lowest_peak != before.lowest_peak,
            residents: self.best_residents != before.best_residents,
            floors: self.best_floors != before.best_floors,
            place: self.scores.iter().position(|&entry| entry == score),
        }
    }

    fn rank(&self) -> Option<impl Ord + use<>> {
        let (stars, residents, cost) = self.best_play_result;
        self.best_play.as_ref().map(|_| (self.won, stars, residents, Reverse(cost)))
    }
}

impl Contents for Record {
    fn absorb(&mut self, other: Self) {
        if other.rank() > self.rank() {
            (self.best_play, self.best_play_result) = (other.best_play, other.best_play_result);
        }
        self.stars = self.stars.max(other.stars).min(MOST_STARS);
        self.won |= other.won;
        self.lowest_cost = self.lowest_cost.into_iter().chain(other.lowest_cost).min();
        self.lowest_peak = self.lowest_peak.into_iter().chain(other.lowest_peak).reduce(f64::min);
        self.best_residents = self.best_residents.max(other.best_residents);
        self.best_floors = self.best_floors.max(other.best_floors);
        self.failures = self.failures.max(other.failures);
        self.scores.extend(other.scores);
        self.scores.sort_unstable_by_key(|&score| Reverse(score));
        self.scores.dedup();
        self.scores.truncate(SCORES);
    }
}
