//! Levels that the player is making.

use crate::{CustomLevel, LevelForm, LevelId, Saves, digest, format::Contents};
use serde::{Deserialize, Serialize};
use sim::{
    maker::Draft,
    run::{Recording, Verdict},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DraftFile {
    /// `None` once the player has deleted it.
    pub saved: Option<SavedDraft>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedDraft {
    pub draft: Draft,
    /// Names the stored scene that it began as. That is kept apart, so that an edit writes little.
    scene: Option<LevelId>,
    /// The text of a recording that has won a test, until the maker takes it as the solution.
    win: Option<String>,
    /// Higher for the draft that was changed later.
    serial: u32,
}

/// What Undo and Redo would bring back, nearest last.
#[derive(Clone, Debug, Default)]
pub struct DraftHistory {
    pub done: Vec<Draft>,
    pub undone: Vec<Draft>,
}

impl SavedDraft {
    /// The same contents have the same one, so that keeping a copy twice keeps it once.
    fn id_of_copy(&self) -> LevelId {
        LevelId::draft(digest(&serde_json::to_vec(&self.draft).expect("a draft is plain data")))
    }
}

impl Contents for DraftFile {
    fn absorb(&mut self, other: Self) {
        let both = self.saved.take().into_iter().chain(other.saved);
        self.saved = both.rev().max_by_key(|saved| saved.serial);
    }
}

impl Saves {
    /// The last to be changed comes first.
    pub fn drafts(&self) -> Vec<(&LevelId, &Draft)> {
        let mut all = Vec::from_iter(self.saved_drafts());
        all.sort_by_key(|(_, saved)| std::cmp::Reverse(saved.serial));
        all.into_iter().map(|(id, saved)| (id, &saved.draft)).collect()
    }

    fn saved_drafts(&self) -> impl Iterator<Item = (&LevelId, &SavedDraft)> {
        let stored = self.drafts.iter().filter_map(|(id, file)| Some((id, file.saved.as_ref()?)));
        stored.filter(|(id, _)| id.is_draft())
    }

    fn saved_draft(&self, id: &LevelId) -> Option<&SavedDraft> {
        self.drafts.get(id)?.saved.as_ref()
    }

    pub fn draft(&self, id: &LevelId) -> Option<&Draft> {
        self.saved_draft(id).map(|saved| &saved.draft)
    }

    /// The scene file that a draft began as, unless it had none or that is damaged or too large.
    pub fn draft_scene(&self, id: &LevelId, limit: usize) -> Option<Vec<u8>> {
        self.levels.get(self.saved_draft(id)?.scene.as_ref()?)?.custom.as_ref()?.scene(limit)
    }

    fn next_serial(&self) -> u32 {
        self.saved_drafts().map(|(_, saved)| saved.serial.saturating_add(1)).max().unwrap_or(0)
    }

    pub fn add_draft(&mut self, id: &LevelId, draft: Draft, scene: Option<&[u8]>) {
        let scene = scene.map(|bytes| {
            let (key, stored) =
                (LevelId::draft(digest(bytes)), CustomLevel::new(&<_>::default(), bytes));
            self.levels.change(&mut self.storage, &key, |file| file.custom = Some(stored));
            key
        });
        let saved = Some(SavedDraft { draft, scene, win: None, serial: self.next_serial() });
        self.drafts.change(&mut self.storage, id, |file| file.saved = saved);
    }

    /// Stores a change to the draft `was`, and returns its id. That is a new one if another window
    /// has changed or deleted it meanwhile, so that neither's work is lost.
    pub fn keep_draft(&mut self, id: &LevelId, was: &Draft, draft: Draft) -> LevelId {
        let known = self.saved_draft(id).cloned().unwrap_or_default();
        let ours = SavedDraft { draft, serial: self.next_serial(), ..known };
        let is_kept = self.drafts.change(&mut self.storage, id, |file| {
            let unchanged = file.saved.as_mut().filter(|saved| saved.draft == *was);
            unchanged.map(|saved| *saved = ours.clone()).is_some()
        });
        if is_kept {
            return id.clone();
        }
        let (copy, ours) = (ours.id_of_copy(), SavedDraft { serial: self.next_serial(), ..ours });
        self.drafts.change(&mut self.storage, &copy, |file| file.saved = Some(ours));
        copy
    }

    pub fn delete_draft(&mut self, id: &LevelId) {
        let deleted = self.drafts.change(&mut self.storage, id, |file| file.saved.take());
        self.draft_histories.remove(id);
        self.drafts.sync_all(&mut self.storage);
        let is_unused =
            |scene: &LevelId| self.saved_drafts().all(|(_, it)| it.scene.as_ref() != Some(scene));
        if let Some(scene) = deleted.and_then(|saved| saved.scene).filter(is_unused) {
            self.delete_level(&scene);
        }
    }

    /// Ends a test of a draft. It earns nothing, but a win is kept for the maker.
    pub(crate) fn finish_test(&mut self, form: &LevelForm, verdict: &Verdict, run: &Recording) {
        self.drafts.change(&mut self.storage, &form.id, |file| {
            for saved in file.saved.iter_mut().filter(|_| verdict.won()) {
                saved.win = Some(run.to_text());
            }
        });
    }

    pub fn take_draft_win(&mut self, id: &LevelId) -> Option<String> {
        self.drafts.change(&mut self.storage, id, |file| file.saved.as_mut()?.win.take())
    }

    /// It lasts as long as the game runs.
    pub fn draft_history(&mut self, id: &LevelId) -> &mut DraftHistory {
        self.draft_histories.entry(id.clone()).or_default()
    }

    pub fn can_undo_and_redo_draft(&self, id: &LevelId) -> (bool, bool) {
        let history = self.draft_histories.get(id);
        history.map_or((false, false), |it| (!it.done.is_empty(), !it.undone.is_empty()))
    }

    /// One that differs from the draft of that id here joins it as a copy.
    pub(crate) fn import_drafts(&mut self, drafts: Vec<(LevelId, DraftFile)>) -> Vec<LevelId> {
        let placed = drafts.into_iter().filter_map(|(id, file)| {
            let theirs = file.saved.as_ref().filter(|_| id.is_draft())?;
            let is_new = self.saved_drafts().all(|(_, ours)| ours.draft != theirs.draft);
            let free = [id, theirs.id_of_copy()].into_iter().find(|id| self.draft(id).is_none());
            Some((free.filter(|_| is_new)?, file))
        });
        let placed = placed.collect();
        self.drafts.absorb_all(&mut self.storage, placed)
    }
}
