//! The best that the player has done on a level.

use crate::{
    LevelForm, LevelId, Saves, StoredRecording,
    format::{Contents, Migration, before_masters, before_moving_parts, before_stages},
};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use sim::{
    level::Fingerprint,
    rules::Rules,
    run::{Recording, Summary, Verdict},
};
use std::{cmp::Reverse, collections::BTreeSet};

/// The length of a level's table of scores.
const SCORES: usize = 5;

/// Residents, then floors.
pub type Score = (u32, u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The goals met by the run with the most stars. No change to the level takes them away.
    pub goals: [bool; 3],
    /// How many runs were lost.
    pub failures: u32,
    /// These stay too.
    feats: Feats,
    /// One for each form of the level and version of the rules that has been played.
    bests: Vec<Bests>,
}

/// What lies beyond three stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Feats {
    pub master: bool,
    pub challenge: bool,
}

/// Only wins count or, on a level that cannot be won, any tower.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    /// Of the level when they were set. Version 1 stored none.
    pub(crate) fingerprint: Option<Fingerprint>,
    pub(crate) rules: Rules,
    /// In dollars, among wins that built something.
    pub lowest_cost: Option<u32>,
    /// The share of its limit that the most loaded beam bore, among the same wins.
    pub lowest_peak: Option<f64>,
    pub residents: u32,
    pub floors: u32,
    /// The five best towers, best first.
    pub scores: Vec<Score>,
    /// The run with the most stars, then the most residents, then the lowest cost.
    pub run: Option<BestRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestRun {
    pub recording: StoredRecording,
    pub rules: Rules,
    pub result: Summary,
}

/// Which of a level's bests a run has set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NewBests {
    pub first_win: bool,
    pub cost: bool,
    pub peak: bool,
    pub residents: bool,
    pub floors: bool,
    /// Where the run now stands in [`Bests::scores`], from 0.
    pub place: Option<usize>,
}

impl Bests {
    /// Those that one run sets by itself.
    pub(crate) fn of_run(
        form: &LevelForm,
        verdict: &Verdict,
        recording: &Recording,
    ) -> Option<Self> {
        let (rules, result) = (verdict.rules, verdict.summary());
        let bridged = verdict.won() && !recording.design.beams().is_empty();
        result.counts_on(&form.level).then(|| Self {
            fingerprint: Some(form.fingerprint),
            rules,
            lowest_cost: bridged.then_some(verdict.cost),
            lowest_peak: bridged.then_some(verdict.peak_load),
            residents: verdict.residents,
            floors: verdict.floors,
            scores: Vec::from_iter(
                (verdict.floors > 0).then_some((verdict.residents, verdict.floors)),
            ),
            run: StoredRecording::new(recording).map(|recording| BestRun {
                recording,
                rules,
                result,
            }),
        })
    }

    fn are_of(&self, form: &LevelForm) -> bool {
        self.fingerprint.map_or(form.is_first, |fingerprint| fingerprint == form.fingerprint)
    }

    fn stand_on(&self, form: &LevelForm) -> bool {
        // Version 1 also kept towers that fell short of their roofs.
        let counts = self.run.as_ref().is_none_or(|run| run.result.counts_on(&form.level));
        self.are_of(form) && self.rules.are_comparable() && counts
    }

    fn merge(&mut self, other: &Self) {
        let rank =
            |run: &BestRun| (run.result.stars, run.result.residents, Reverse(run.result.cost));
        if other.run.as_ref().map(rank) > self.run.as_ref().map(rank) {
            self.run.clone_from(&other.run);
        }
        self.lowest_cost = self.lowest_cost.into_iter().chain(other.lowest_cost).min();
        self.lowest_peak = self.lowest_peak.into_iter().chain(other.lowest_peak).reduce(f64::min);
        self.residents = self.residents.max(other.residents);
        self.floors = self.floors.max(other.floors);
        self.scores.extend(&other.scores);
        self.scores.sort_unstable_by_key(|&score| Reverse(score));
        self.scores.dedup();
        self.scores.truncate(SCORES);
    }
}

fn merged<'a>(all: impl Iterator<Item = &'a Bests>) -> Bests {
    let mut best = Bests::default();
    all.for_each(|bests| best.merge(bests));
    best
}

impl Record {
    pub fn stars(&self) -> u8 {
        self.goals.into_iter().map(u8::from).sum()
    }

    pub fn won(&self) -> bool {
        self.stars() > 0
    }

    pub fn has_best_run(&self) -> bool {
        self.bests.iter().any(|bests| bests.run.is_some())
    }

    /// The best run on one form of the level, under whatever rules.
    pub fn best_run(&self, form: &LevelForm) -> Option<BestRun> {
        merged(self.bests.iter().filter(|bests| bests.are_of(form))).run
    }

    /// The best win on the last form of the level that has one.
    pub fn best_win(&self) -> Option<&BestRun> {
        self.bests
            .iter()
            .rev()
            .find_map(|bests| bests.run.as_ref().filter(|run| run.result.stars > 0))
    }

    /// The figures of finished runs on this form.
    pub fn to_beat(&self, form: &LevelForm) -> Bests {
        merged(self.bests.iter().filter(|bests| bests.stand_on(form)))
    }

    pub(crate) fn add(&mut self, new: Bests) {
        let key = |bests: &Bests| (bests.fingerprint, bests.rules);
        match self.bests.iter_mut().find(|old| key(old) == key(&new)) {
            Some(old) => old.merge(&new),
            None => self.bests.push(new),
        }
    }

    fn enter(&mut self, form: &LevelForm, verdict: &Verdict, recording: &Recording) -> NewBests {
        // From now on they stay with this form, even if the level's earlier forms are not kept.
        for bests in self.bests.iter_mut().filter(|bests| bests.are_of(form)) {
            bests.fingerprint = Some(form.fingerprint);
        }
        let (had_won, before) = (self.won(), self.to_beat(form));
        self.absorb(Self {
            goals: verdict.goals,
            failures: self.failures.saturating_add((!verdict.won()).into()),
            feats: Feats {
                master: verdict.summary().masters(&form.level),
                challenge: verdict.meets_challenge(&form.level, recording.last_design()),
            },
            bests: Vec::from_iter(Bests::of_run(form, verdict, recording)),
        });
        let after = self.to_beat(form);
        let place = after.scores.iter().position(|&it| it == (verdict.residents, verdict.floors));
        NewBests {
            first_win: self.won() != had_won,
            // The first rules rounded prices otherwise, which is no work of the player's.
            cost: after.lowest_cost != before.lowest_cost
                && before.run.is_none_or(|run| {
                    run.recording.read().last_design() != recording.last_design()
                }),
            peak: after.lowest_peak != before.lowest_peak,
            residents: after.residents != before.residents,
            floors: after.floors != before.floors,
            place: place.filter(|_| verdict.summary().counts_on(&form.level)),
        }
    }
}

impl Contents for Record {
    const MIGRATIONS: &[Migration] =
        &[from_version_1, before_moving_parts, before_stages, before_masters];

    fn absorb(&mut self, other: Self) {
        if other.stars() > self.stars() {
            self.goals = other.goals;
        }
        self.failures = self.failures.max(other.failures);
        self.feats.master |= other.feats.master;
        self.feats.challenge |= other.feats.challenge;
        other.bests.into_iter().for_each(|bests| self.add(bests));
    }
}

/// Version 1 counted stars without saying what for, and had one set of bests.
pub(crate) fn from_version_1(fields: &mut Map<String, Value>) {
    let stars = fields.get("stars").and_then(Value::as_u64).unwrap_or(0);
    // A broken beam counts as a peak of 1, so a lower one shows that some win broke nothing.
    let unbroken = fields.get("lowest_peak").and_then(Value::as_f64).is_some_and(|peak| peak < 1.0);
    let second = stars >= 3 || (stars == 2 && !unbroken);
    let third = stars >= 3 || (stars == 2 && unbroken);
    fields.insert("goals".into(), json!([stars >= 1, second, third]));

    let mut bests = json!({ "rules": Rules::FIRST });
    for (old, new) in [
        ("lowest_cost", "lowest_cost"),
        ("lowest_peak", "lowest_peak"),
        ("best_residents", "residents"),
        ("best_floors", "floors"),
        ("scores", "scores"),
    ] {
        if let Some(value) = fields.remove(old) {
            bests[new] = value;
        }
    }
    if let Some(recording) = fields.remove("best_play").filter(|recording| !recording.is_null()) {
        let result = fields.remove("best_play_result").unwrap_or_default();
        let result = json!({ "stars": result[0], "residents": result[1], "cost": result[2] });
        bests["run"] = json!({ "recording": recording, "rules": Rules::FIRST, "result": result });
    }
    fields.insert("bests".into(), json!([bests]));
}

impl Saves {
    pub fn record(&self, level: &LevelId) -> &Record {
        static NONE: Record = Record {
            goals: [false; 3],
            failures: 0,
            feats: Feats { master: false, challenge: false },
            bests: Vec::new(),
        };
        self.records.get(level).unwrap_or(&NONE)
    }

    /// The figures to beat on this form of a level. An endless tower that is still standing counts.
    pub fn bests(&self, form: &LevelForm) -> Bests {
        let all = self.record(&form.id).bests.iter().chain(self.unfinished_bests(&form.id));
        merged(all.filter(|bests| bests.stand_on(form)))
    }

    /// A best run from before the level had a master counts too.
    pub fn feats(&self, form: &LevelForm) -> Feats {
        let record = self.record(&form.id);
        let runs = record.bests.iter().filter(|it| it.stand_on(form)).flat_map(|it| &it.run);
        let master =
            record.feats.master || runs.into_iter().any(|run| run.result.masters(&form.level));
        Feats { master, ..record.feats }
    }

    /// The days on which either daily level has been won.
    pub fn days_won(&self) -> BTreeSet<NaiveDate> {
        let won = self.records.iter().filter(|(_, record)| record.won());
        won.filter_map(|(id, _)| Some(id.daily()?.date)).collect()
    }

    /// Enters the player's own finished run.
    pub fn finish(
        &mut self,
        form: &LevelForm,
        verdict: &Verdict,
        recording: &Recording,
    ) -> NewBests {
        let mut new = NewBests::default();
        if form.id.is_draft() {
            self.finish_test(form, verdict, recording);
        } else {
            let enter = |record: &mut Record| record.enter(form, verdict, recording);
            new = self.records.change(&mut self.storage, &form.id, enter);
        }
        self.forget_tower(&form.id, recording);
        self.rate_design(form, &recording.design, verdict.stars);
        new
    }

    /// Counts a failure that is no run's result, as a load test's is.
    pub fn count_failure(&mut self, level: &LevelId) {
        let count = |record: &mut Record| record.failures = record.failures.saturating_add(1);
        self.records.change(&mut self.storage, level, count);
    }

    /// How many levels have been won, or have had an endless tower raised on them.
    pub fn levels_played(&self) -> usize {
        self.records
            .iter()
            .filter(|(_, record)| record.won() || merged(record.bests.iter()).floors > 0)
            .count()
    }
}
