//! A level's list of designs.

use crate::{
    LevelForm, LevelId, Notice, Saves, StoredRecording,
    format::{Contents, Migration, before_moving_parts},
    per_level::digest,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use sim::design::{Design, History};
use std::collections::HashSet;

/// The most designs that a player can start on one level, since every edit rewrites them all.
/// An import or a second window may go past it, rather than lose one.
pub const MAX_DESIGNS: usize = 50;
/// The most characters in a design's name.
pub const MAX_NAME: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Designs {
    pub designs: Vec<SavedDesign>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedDesign {
    /// Names it on this device, from 1.
    pub number: u32,
    /// What the player calls it, if anything.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// `None` while it is empty.
    pub beams: Option<StoredRecording>,
    /// What it was before it was last cleared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cleared: Option<StoredRecording>,
    #[serde(skip_serializing_if = "Option::is_none")]
    test: Option<Test>,
}

/// The stars that a design earned.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Test {
    /// Of the beams and the level's form, so that an edit voids the stars and Undo restores them.
    digest: u64,
    stars: u8,
}

/// The design that a window is editing.
#[derive(Clone, Debug)]
pub struct OpenDesign {
    level: LevelId,
    number: u32,
    /// What this window last knew it to hold: the only thing that its edits may replace.
    known: Option<StoredRecording>,
}

impl OpenDesign {
    pub fn number(&self) -> u32 {
        self.number
    }
}

impl SavedDesign {
    /// `None` if it has not been run as it now is.
    pub fn stars(&self, form: &LevelForm) -> Option<u8> {
        self.test
            .filter(|test| Some(test.digest) == self.digest(form))
            .map(|test| test.stars.min(3))
    }

    fn digest(&self, form: &LevelForm) -> Option<u64> {
        Some(digest(self.beams.as_ref()?.as_bytes()) ^ u64::from(form.fingerprint.0))
    }

    fn is_blank(&self) -> bool {
        self.beams.is_none() && self.cleared.is_none() && self.name.is_empty()
    }
}

impl Designs {
    fn get(&self, number: u32) -> Option<&SavedDesign> {
        self.designs.iter().find(|saved| saved.number == number)
    }

    fn next_number(&self) -> u32 {
        let highest = self.designs.iter().map(|saved| saved.number).max().unwrap_or(0);
        let unused = || (1..).find(|&number| self.get(number).is_none()).unwrap_or_default();
        highest.checked_add(1).unwrap_or_else(unused)
    }

    fn edit(&mut self, number: u32, edit: impl FnOnce(&mut SavedDesign)) {
        let mut saved =
            self.get(number).cloned().unwrap_or(SavedDesign { number, ..Default::default() });
        edit(&mut saved);
        self.designs.retain(|other| other.number != number);
        self.designs.extend(Some(saved).filter(|saved| !saved.is_blank()));
        self.designs.sort_by_key(|saved| saved.number);
    }
}

impl Contents for Designs {
    const MIGRATIONS: &[Migration] = &[from_version_1, before_moving_parts];

    fn absorb(&mut self, other: Self) {
        let ours = self.designs.iter().flat_map(|saved| [&saved.beams, &saved.cleared]);
        let mut held: HashSet<StoredRecording> = ours.flatten().cloned().collect();
        let first_use = self.designs.is_empty();
        for mut saved in other.designs {
            let twin = saved.beams.take_if(|beams| !held.insert(beams.clone()));
            if let Some(ours) = self
                .designs
                .iter_mut()
                .find(|ours| twin.is_some() && ours.beams == twin && ours.name.is_empty())
            {
                ours.name.clone_from(&saved.name);
            }
            if saved.beams.is_none() {
                saved.name.clear();
            }
            saved.cleared.take_if(|beams| !held.insert(beams.clone()));
            if !first_use || self.get(saved.number).is_some() {
                saved.number = self.next_number();
            }
            self.designs.extend(Some(saved).filter(|saved| !saved.is_blank()));
        }
    }
}

/// Version 1 had three slots, and hidden spares.
fn from_version_1(fields: &mut Map<String, Value>) {
    let lists = ["slots", "spares"].map(|name| fields.remove(name));
    let all = lists.iter().flatten().filter_map(Value::as_array).flatten();
    let filled = all.zip(1..).filter(|(beams, _)| !beams.is_null());
    let designs = filled.map(|(beams, number)| json!({ "number": number, "beams": beams }));
    fields.insert("designs".into(), designs.collect());
}

impl Saves {
    /// In the order of their numbers.
    pub fn designs(&mut self, level: &LevelId) -> Vec<SavedDesign> {
        self.designs.change(&mut self.storage, level, |all| all.designs.clone())
    }

    /// The number of the design that the level was last opened on here, or else of its first.
    pub fn chosen_design(&mut self, level: &LevelId) -> u32 {
        let chosen = self.progress.contents().chosen_designs.get(level).copied();
        chosen.or_else(|| self.designs(level).first().map(|saved| saved.number)).unwrap_or(1)
    }

    /// A number that none of the level's designs has.
    pub fn unused_design(&mut self, level: &LevelId) -> u32 {
        self.designs.change(&mut self.storage, level, |all| all.next_number())
    }

    /// Opens a design, which is empty if the number is unused. The level will open on it next time.
    pub fn open_design(&mut self, level: &LevelId, number: u32) -> (OpenDesign, History) {
        self.choose_design(level, number);
        let saved = self.designs.change(&mut self.storage, level, |all| all.get(number).cloned());
        let SavedDesign { beams, cleared, .. } = saved.unwrap_or_default();
        let history = match (&beams, cleared) {
            (Some(beams), _) => History::new(beams.read().design),
            (None, Some(cleared)) => History::after_clearing(cleared.read().design),
            (None, None) => History::default(),
        };
        let kept = self.histories.remove(&(level.clone(), number));
        let history = kept.filter(|kept| kept.design() == history.design()).unwrap_or(history);
        (OpenDesign { level: level.clone(), number, known: beams }, history)
    }

    /// Makes sure that a level's list has this design. The level opens on it unless it has work of
    /// the player's own to open on.
    pub fn offer_design(&mut self, level: &LevelId, design: &Design) {
        let (beams, chosen) = (StoredRecording::of_design(design), self.chosen_design(level));
        self.designs.change(&mut self.storage, level, |all| {
            if all.designs.len() < MAX_DESIGNS
                && all.designs.iter().all(|saved| saved.beams != beams)
            {
                let number = if all.get(chosen).is_none() { chosen } else { all.next_number() };
                all.edit(number, |saved| saved.beams = beams);
            }
        });
    }

    /// Remembers what can be undone in a design, for as long as the game runs.
    pub fn keep_history(&mut self, open: &OpenDesign, history: &History) {
        self.histories.insert((open.level.clone(), open.number), history.clone());
    }

    pub fn rename_design(&mut self, level: &LevelId, number: u32, name: &str) {
        let name = name.trim().chars().take(MAX_NAME).collect();
        self.designs
            .change(&mut self.storage, level, |all| all.edit(number, |saved| saved.name = name));
    }

    /// If another window or an import has changed the design meanwhile, theirs stays as it is, and
    /// this window goes on with a new one.
    pub fn save_design(&mut self, open: &mut OpenDesign, design: &Design) {
        self.replace_design(open, StoredRecording::of_design(design), None);
    }

    /// Empties a design, and keeps what it held.
    pub fn clear_design(&mut self, open: &mut OpenDesign) {
        self.replace_design(open, None, open.known.clone());
    }

    fn replace_design(
        &mut self,
        open: &mut OpenDesign,
        beams: Option<StoredRecording>,
        cleared: Option<StoredRecording>,
    ) {
        if beams == open.known {
            return;
        }
        let known = std::mem::replace(&mut open.known, beams.clone());
        let number = self.designs.change(&mut self.storage, &open.level, |all| {
            let stored = all.get(open.number).and_then(|saved| saved.beams.as_ref());
            let is_theirs =
                stored.is_some() && stored != known.as_ref() && stored != beams.as_ref();
            let number = if is_theirs { all.next_number() } else { open.number };
            all.edit(number, |saved| {
                saved.cleared = cleared.or(saved.cleared.take());
                saved.beams = beams;
            });
            number
        });
        if std::mem::replace(&mut open.number, number) != number {
            self.choose_design(&open.level, number);
            self.storage.notify(Notice::KeptBothDesigns { number });
        }
    }

    /// Deletes a design's beams or, with `cleared`, what it held before it was cleared.
    pub fn delete_design(&mut self, level: &LevelId, number: u32, cleared: bool) {
        self.designs.change(&mut self.storage, level, |all| {
            all.edit(number, |saved| match cleared {
                true => saved.cleared = None,
                false => (saved.beams, saved.name) = (None, String::new()),
            });
        });
    }

    fn choose_design(&mut self, level: &LevelId, number: u32) {
        if self.chosen_design(level) != number {
            self.progress.change(&mut self.storage, |progress| {
                progress.chosen_designs.insert(level.clone(), number)
            });
        }
    }

    /// Notes the stars of a run on each saved design that has its beams.
    pub(crate) fn rate_design(&mut self, form: &LevelForm, design: &Design, stars: u8) {
        let Some(beams) = StoredRecording::of_design(design) else { return };
        self.designs.change(&mut self.storage, &form.id, |all| {
            for saved in all.designs.iter_mut().filter(|saved| saved.beams.as_ref() == Some(&beams))
            {
                let stars = stars.max(saved.stars(form).unwrap_or(0));
                saved.test = saved.digest(form).map(|digest| Test { digest, stars });
            }
        });
    }
}
