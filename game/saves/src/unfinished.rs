//! A tower that is still being built, kept so that it outlasts the level and the process.

use crate::{Bests, LevelForm, LevelId, Notice, Saves, StoredPlay, format::Contents};
use serde::{Deserialize, Serialize};
use sim::{
    level::Fingerprint,
    run::{Options, Play, Run},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TowerFile {
    tower: Option<Unfinished>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Unfinished {
    fingerprint: Fingerprint,
    play: StoredPlay,
    tick: u32,
    /// Of the run at that tick, which shows whether today's rules still lead there.
    hash: u64,
    /// What an endless tower sets if it is never taken up again, banked residents included.
    bests: Option<Bests>,
}

impl Unfinished {
    fn leads_to(&self, later: &Play) -> bool {
        let so_far = self.play.play();
        so_far.design == later.design && later.drops.starts_with(&so_far.drops)
    }

    fn resume(&self, form: &LevelForm) -> Option<Run> {
        if self.fingerprint != form.fingerprint {
            return None;
        }
        let Play { design, drops, relaxed } = self.play.play();
        let options = Options { relaxed, ..Options::default() };
        let mut run = Run::new(form.level.clone(), design, options).ok()?;
        run.resume(&drops, self.tick);
        (run.hash() == self.hash && run.verdict().is_none()).then_some(run)
    }
}

impl TowerFile {
    pub(crate) fn bests(&self) -> Option<&Bests> {
        self.tower.as_ref()?.bests.as_ref()
    }
}

impl Contents for TowerFile {
    fn absorb(&mut self, other: Self) {
        self.tower = self.tower.take().or(other.tower);
    }
}

impl Saves {
    /// Keeps an undecided run as the level's tower in progress, once it has had a drop.
    pub fn keep_tower(&mut self, form: &LevelForm, run: &Run) {
        let play = run.play();
        let stored = StoredPlay::new(&play).filter(|_| !play.drops.is_empty());
        let Some(stored) = stored.filter(|_| run.verdict().is_none()) else { return };
        // With a bridge under it, a tower that is left alone takes minutes to be judged.
        let if_left = (form.level.is_endless() && run.bridge().is_none())
            .then(|| run.clone().finish(&play.drops));
        let tower = Unfinished {
            fingerprint: form.fingerprint,
            play: stored,
            tick: run.tick(),
            hash: run.hash(),
            bests: if_left.and_then(|verdict| Bests::of_run(form, &verdict, &play)),
        };
        let old = self.towers.change(&mut self.storage, &form.id, |file| file.tower.replace(tower));
        // Another window's tower keeps its place among the bests.
        self.enter_bests(
            &form.id,
            old.filter(|old| !old.leads_to(&play)).and_then(|old| old.bests),
        );
    }

    /// The level's tower in progress, brought to where it was left.
    pub fn resume_tower(&mut self, form: &LevelForm) -> Option<Run> {
        let tower = self.towers.change(&mut self.storage, &form.id, |file| file.tower.clone())?;
        let run = tower.resume(form);
        if run.is_none() {
            self.abandon_tower(&form.id);
            self.storage.notify(Notice::TowerOutdated);
        }
        run
    }

    /// Gives up the level's tower in progress. An endless one enters the bests as it stands.
    pub fn abandon_tower(&mut self, level: &LevelId) {
        // In this order, a kill between the two writes loses nothing.
        self.enter_bests(level, self.unfinished_bests(level).cloned());
        self.towers.change(&mut self.storage, level, |file| file.tower = None);
    }

    /// Drops the tower in progress if it is the beginning of this finished play.
    pub(crate) fn forget_tower(&mut self, level: &LevelId, finished: &Play) {
        self.towers.change(&mut self.storage, level, |file| {
            file.tower.take_if(|tower| tower.leads_to(finished));
        });
    }

    pub(crate) fn unfinished_bests(&self, level: &LevelId) -> Option<&Bests> {
        self.towers.get(level)?.bests()
    }

    pub(crate) fn enter_bests(&mut self, level: &LevelId, bests: Option<Bests>) {
        if let Some(bests) = bests {
            self.records.change(&mut self.storage, level, |record| record.add(bests));
        }
    }
}
