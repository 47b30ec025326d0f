//! A tower that is still being built, kept so that it outlasts the level and the process.

use crate::{
    Bests, LevelForm, LevelId, Notice, Saves, StoredRecording,
    format::{Contents, Migration, before_moving_parts, before_stages},
};
use serde::{Deserialize, Serialize};
use sim::{
    design::Design,
    level::Fingerprint,
    run::{Recording, Run},
};

/// How many ended towers a level remembers.
const ENDED: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TowerFile {
    tower: Option<Unfinished>,
    /// The drops of the last few that ended, so that an older export does not bring one back.
    ended: Vec<StoredRecording>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Unfinished {
    fingerprint: Fingerprint,
    recording: StoredRecording,
    tick: u32,
    /// Of the run at that tick, which shows whether today's rules still lead there.
    hash: u64,
    /// What an endless tower sets if it is never taken up again, banked residents included.
    bests: Option<Bests>,
    /// During a rest, the design as the player has changed it so far.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    draft: Option<StoredRecording>,
}

impl Unfinished {
    /// `None` for a run that has had no drop, or is decided.
    fn of(form: &LevelForm, run: &Run) -> Option<Self> {
        let recording = run.recording();
        let is_going = !recording.drops.is_empty() && run.verdict().is_none();
        let stored = StoredRecording::new(&recording).filter(|_| is_going)?;
        // With a bridge under it, a tower that is left alone takes minutes to be judged.
        let if_left = form.level.is_endless().then(|| match run.bridge() {
            Some(_) => run.clone().give_up(),
            None => run.clone().finish(&recording),
        });
        Some(Self {
            fingerprint: form.fingerprint,
            recording: stored,
            tick: run.tick(),
            hash: run.hash(),
            bests: if_left.and_then(|verdict| Bests::of_run(form, &verdict, &recording)),
            draft: None,
        })
    }

    fn leads_to(&self, later: &Recording) -> bool {
        self.recording.read().leads_to(later)
    }

    /// Whether the other is the same tower, as far on or further.
    fn is_start_of(&self, other: &Self) -> bool {
        self.leads_to(&other.recording.read())
            && (self.recording != other.recording || self.tick <= other.tick)
    }

    fn resume(&self, form: &LevelForm) -> Option<Run> {
        if self.fingerprint != form.fingerprint {
            return None;
        }
        let recording = self.recording.read();
        let mut run =
            Run::new(form.level.clone(), recording.design.clone(), recording.options()).ok()?;
        run.resume(&recording, self.tick);
        (run.hash() == self.hash && run.verdict().is_none()).then_some(run)
    }
}

impl TowerFile {
    pub(crate) fn bests(&self) -> Option<&Bests> {
        self.tower.as_ref()?.bests.as_ref()
    }

    /// Whether the other's tower is one that stands here, as far on or further, or that has ended.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        other.tower.as_ref().is_none_or(|theirs| {
            self.has_ended(theirs)
                || self.tower.as_ref().is_some_and(|ours| theirs.is_start_of(ours))
        })
    }

    fn has_ended(&self, tower: &Unfinished) -> bool {
        let drops = tower.recording.read().drops;
        self.ended.iter().any(|ended| ended.read().drops.starts_with(&drops))
    }

    fn end(&mut self, recording: Recording) {
        self.tower = None;
        self.remember(StoredRecording::new(&Recording {
            drops: recording.drops,
            ..Recording::default()
        }));
    }

    fn remember(&mut self, ended: impl IntoIterator<Item = StoredRecording>) {
        let new = Vec::from_iter(ended.into_iter().filter(|it| !self.ended.contains(it)));
        self.ended.extend(new);
        self.ended.drain(..self.ended.len().saturating_sub(ENDED));
    }
}

impl Contents for TowerFile {
    const MIGRATIONS: &[Migration] = &[before_moving_parts, before_stages];

    fn absorb(&mut self, other: Self) {
        if !self.covers(&other) && other.covers(self) {
            self.tower.clone_from(&other.tower);
        } else {
            self.tower.take_if(|ours| other.has_ended(ours));
        }
        // Those that ended here are the last to be forgotten.
        let ours = std::mem::take(&mut self.ended);
        self.remember(Vec::from_iter(other.ended.into_iter().filter(|it| !ours.contains(it))));
        self.remember(ours);
    }
}

impl Saves {
    /// Keeps an undecided run as the level's tower in progress, once it has had a drop.
    pub fn keep_tower(&mut self, form: &LevelForm, run: &Run) {
        // A window that has stood idle must not undo what another has done since.
        if self.kept_towers.insert(form.id.clone(), run.hash()) == Some(run.hash()) {
            return;
        }
        let Some(tower) = Unfinished::of(form, run) else { return };
        let recording = run.recording();
        let old = self.towers.change(&mut self.storage, &form.id, |file| {
            let behind = file.tower.as_ref().is_some_and(|kept| tower.is_start_of(kept));
            if behind { None } else { file.tower.replace(tower) }
        });
        // Another window's tower keeps its place among the bests.
        self.enter_bests(
            &form.id,
            old.filter(|old| !old.leads_to(&recording)).and_then(|old| old.bests),
        );
    }

    /// Takes the tower in progress back to this rest of it, with the design that it left there.
    pub fn rewind_tower(&mut self, form: &LevelForm, rest: &Run, draft: &Design) {
        let Some(tower) = Unfinished::of(form, rest) else { return };
        let tower = Unfinished { draft: StoredRecording::of_design(draft), ..tower };
        self.towers.change(&mut self.storage, &form.id, |file| file.tower = Some(tower));
        self.kept_towers.insert(form.id.clone(), rest.hash());
    }

    /// Keeps the changes made so far during this rest, unless another window has gone on from it.
    pub fn keep_rest_design(&mut self, level: &LevelId, rest: &Run, draft: &Design) {
        self.towers.change(&mut self.storage, level, |file| {
            if let Some(tower) = file.tower.as_mut().filter(|tower| tower.hash == rest.hash()) {
                tower.draft = StoredRecording::of_design(draft);
            }
        });
    }

    pub fn rest_design(&self, level: &LevelId, rest: &Run) -> Option<Design> {
        let tower = self.towers.get(level)?.tower.as_ref().filter(|it| it.hash == rest.hash())?;
        Some(tower.draft.as_ref()?.read().design)
    }

    /// The form of the level that its tower in progress was begun on.
    pub fn tower_form(&self, level: &LevelId) -> Option<Fingerprint> {
        Some(self.towers.get(level)?.tower.as_ref()?.fingerprint)
    }

    /// Whether [`Self::resume_tower`] would go on with a tower on this form.
    pub fn can_resume_tower(&self, form: &LevelForm) -> bool {
        self.towers.get(&form.id).and_then(|file| file.tower.as_ref()?.resume(form)).is_some()
    }

    /// The level's tower in progress, brought to where it was left.
    pub fn resume_tower(&mut self, form: &LevelForm) -> Option<Run> {
        let tower = self.towers.change(&mut self.storage, &form.id, |file| file.tower.clone())?;
        let run = tower.resume(form);
        match &run {
            Some(run) => _ = self.kept_towers.insert(form.id.clone(), run.hash()),
            None => {
                self.abandon_tower(&form.id);
                self.storage.notify(Notice::TowerOutdated);
            }
        }
        run
    }

    /// Gives up the level's tower in progress. An endless one enters the bests as it stands.
    pub fn abandon_tower(&mut self, level: &LevelId) {
        // In this order, a kill between the two writes loses nothing.
        self.enter_bests(level, self.unfinished_bests(level).cloned());
        self.towers.change(&mut self.storage, level, |file| {
            file.tower.take().into_iter().for_each(|tower| file.end(tower.recording.read()));
        });
        self.kept_towers.remove(level);
    }

    /// Drops the tower in progress if it is the beginning of this finished recording.
    pub(crate) fn forget_tower(&mut self, level: &LevelId, finished: &Recording) {
        self.towers.change(&mut self.storage, level, |file| {
            if file.tower.as_ref().is_some_and(|tower| tower.leads_to(finished)) {
                file.end(finished.clone());
            }
        });
        self.kept_towers.remove(level);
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
