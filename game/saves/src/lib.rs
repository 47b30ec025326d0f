//! The player's progress, settings and designs, saved as they change.
//!
//! No call here fails. What cannot be written stays in memory, is tried again, and raises a
//! [`Notice`]. `docs/formats.md` describes the files.

mod designs;
mod document;
mod export;
mod levels;
mod progress;
mod record;
mod settings;
mod shelf;
mod stored_play;

pub use designs::SLOTS;
pub use export::{ImportError, Imported, MAX_EXPORT, is_export};
pub use record::{NewBests, Record, Score};
pub use settings::{Settings, UI_SIZES};
pub use shelf::Notice;

use designs::Designs;
use document::{Contents, Document};
use levels::Levels;
use platform::Store;
use progress::Progress;
use shelf::Shelf;
use sim::{
    design::Design,
    run::{Play, Verdict},
};
use std::{collections::BTreeMap, rc::Rc};
use stored_play::StoredPlay;

pub struct Saves {
    shelf: Shelf,
    settings: Document<Settings>,
    progress: Document<Progress>,
    /// All read at the start, because the map shows them all.
    records: Levels<Record>,
    /// Each read when its level is opened.
    designs: Levels<Designs>,
    /// What this window last knew each slot to hold: the only thing that its edits may replace.
    known: BTreeMap<(String, usize), Option<StoredPlay>>,
}

impl Saves {
    pub fn open(store: Rc<dyn Store>) -> Self {
        let mut saves = Self {
            shelf: Shelf::new(store),
            settings: Document::new("settings".into()),
            progress: Document::new("progress".into()),
            records: Levels::new("record-"),
            designs: Levels::new("designs-"),
            known: BTreeMap::new(),
        };
        saves.refresh();
        saves
    }

    /// Takes in what another window has saved, and writes whatever could not be written before.
    pub fn refresh(&mut self) {
        self.progress.sync(&mut self.shelf);
        self.settings.sync(&mut self.shelf);
        self.records.discover(&mut self.shelf);
        self.records.sync(&mut self.shelf);
        self.designs.sync(&mut self.shelf);
    }

    /// What the player should be told since the last call.
    pub fn drain_notices(&mut self) -> impl Iterator<Item = Notice> + use<> {
        self.shelf.take_notices().into_iter()
    }

    pub fn settings(&self) -> &Settings {
        self.settings.contents()
    }

    /// Saves those that differ from [`Self::settings`], and so keeps another window's changes.
    pub fn set_settings(&mut self, settings: Settings) {
        let before = *self.settings();
        self.settings.change(&mut self.shelf, |saved| saved.follow(&before, &settings));
    }

    /// `None` until a run on the level has finished.
    pub fn record(&self, level_id: &str) -> Option<&Record> {
        self.records.get(level_id)
    }

    /// Enters the player's own finished run.
    pub fn finish(&mut self, level_id: &str, verdict: &Verdict, play: &Play) -> NewBests {
        self.records.change(&mut self.shelf, level_id, |record| record.enter(verdict, play))
    }

    /// Enters how far a tower that is still standing has got, in case it is never finished.
    pub fn keep_bests(&mut self, level_id: &str, (best_residents, best_floors): Score) {
        let so_far = Record { best_residents, best_floors, ..Record::default() };
        self.records.change(&mut self.shelf, level_id, |record| record.absorb(so_far));
    }

    /// The design in one of the level's [`SLOTS`]; empty if there is none.
    pub fn design(&mut self, level_id: &str, slot: usize) -> Design {
        let stored = self.designs.change(&mut self.shelf, level_id, |all| all.slots[slot].clone());
        let design = stored.as_ref().map(|stored| stored.play().design).unwrap_or_default();
        self.known.insert((level_id.into(), slot), stored);
        design
    }

    /// If another window or an import has filled the slot meanwhile, that design is moved, not lost.
    pub fn set_design(&mut self, level_id: &str, slot: usize, design: &Design) {
        let stored = StoredPlay::of_design(design);
        let known = self.known.insert((level_id.into(), slot), stored.clone()).flatten();
        if stored == known {
            return;
        }
        let moved =
            self.designs.change(&mut self.shelf, level_id, |all| all.put(slot, stored, known));
        if moved {
            self.shelf.notify(Notice::KeptBothDesigns);
        }
    }

    /// The slot that the player last chose on this level.
    pub fn slot(&self, level_id: &str) -> usize {
        self.progress.contents().slot(level_id)
    }

    /// Chooses a slot. If it is empty and a spare design is waiting, the spare moves into it.
    pub fn set_slot(&mut self, level_id: &str, slot: usize) {
        self.designs.change(&mut self.shelf, level_id, |all| all.fill_from_spares(slot));
        self.progress.change(&mut self.shelf, |all| all.slots.insert(level_id.into(), slot));
    }

    pub fn tutorial_done(&self, name: &str) -> bool {
        self.progress.contents().tutorials.contains(name)
    }

    pub fn set_tutorial_done(&mut self, name: &str, done: bool) {
        self.progress.change(&mut self.shelf, |Progress { tutorials, .. }| {
            if done { tutorials.insert(name.into()) } else { tutorials.remove(name) }
        });
    }
}
