//! Progress as text, to carry to another device. Settings stay with their device.

use crate::{
    LevelId, Saves,
    cities::CityFile,
    custom_levels::{EFFORT, LevelFile},
    designs::Designs,
    drafts::DraftFile,
    format::{self, Contents, Reading},
    per_level::PerLevel,
    progress::Progress,
    record::Record,
    unfinished::TowerFile,
};
use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sim::code::{Envelope, EnvelopeError};
use std::collections::{BTreeMap, BTreeSet};

/// The most bytes of an export, as text and again unpacked. A campaign with three freehand designs
/// of 2,000 beams on every level is a quarter of it.
pub const MAX_EXPORT: usize = 8 << 20;
/// The most levels in an export: over ten years of daily ones.
const MAX_LEVELS: usize = 8000;
/// The most recordings and forms of levels in an export. A word of text can stand for thousands of
/// beams, so the limit on bytes does not bound the time to check them.
const MAX_ITEMS: usize = 16_000;
/// The most cities in an export. Each is compared with every other on its map.
const MAX_CITIES: usize = 100;
/// Characters in a line: short enough that mail does not wrap it again when quoting.
const LINE: usize = 64;

/// Each part has a version of its own, as its file does. This one rises when a part is added.
const EXPORT: Envelope =
    Envelope { start: "SAVEDCITY", end: "ENDOFCITY", version: 4, limit: MAX_EXPORT };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NotFound,
    Cut,
    Damaged,
    NewerVersion,
    TooLarge,
}

impl From<EnvelopeError> for ImportError {
    fn from(error: EnvelopeError) -> Self {
        match error {
            EnvelopeError::NotFound => Self::NotFound,
            EnvelopeError::Cut => Self::Cut,
            EnvelopeError::Mistyped => Self::Damaged,
            EnvelopeError::NewerVersion => Self::NewerVersion,
            EnvelopeError::TooLarge => Self::TooLarge,
        }
    }
}

/// What an import brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many levels are new, or gained a best, a design or a tower.
    pub levels: usize,
    /// Whether something in it could not be read, and was left out.
    pub partly: bool,
}

type Parts = BTreeMap<LevelId, Value>;

#[derive(Serialize, Deserialize)]
struct Export {
    progress: Value,
    records: Parts,
    designs: Parts,
    #[serde(default)]
    towers: Parts,
    #[serde(default)]
    levels: Parts,
    #[serde(default, skip_serializing_if = "Parts::is_empty")]
    drafts: Parts,
    #[serde(default, skip_serializing_if = "Parts::is_empty")]
    cities: Parts,
}

impl Export {
    fn is_too_large(&self) -> bool {
        let parts =
            [&self.records, &self.designs, &self.towers, &self.levels, &self.drafts, &self.cities];
        let lists = ["/bests", "/designs", "/slots", "/spares", "/ended", "/custom/earlier"];
        let items = |part: &Value| -> usize {
            lists.iter().filter_map(|list| part.pointer(list)?.as_array()).map(Vec::len).sum()
        };
        let cities = self.cities.values().filter_map(|part| part["cities"].as_array());
        parts.iter().any(|parts| parts.len() > MAX_LEVELS)
            || cities.map(Vec::len).sum::<usize>() > MAX_CITIES
            || parts.iter().flat_map(|parts| parts.values()).map(items).sum::<usize>() > MAX_ITEMS
    }
}

/// Whether `text` is meant as an export, even a broken one, rather than as a share code.
pub fn is_export(text: &[u8]) -> bool {
    EXPORT.is_in(text)
}

fn unpack(text: &[u8]) -> Result<Export, ImportError> {
    let json = inflate::decompress_to_vec_with_limit(&EXPORT.open(text)?.1, MAX_EXPORT);
    let json = json.map_err(|error| match error.status {
        inflate::TINFLStatus::HasMoreOutput => ImportError::TooLarge,
        _ => ImportError::Damaged,
    })?;
    let export: Export = serde_json::from_slice(&json).map_err(|_| ImportError::Damaged)?;
    if export.is_too_large() { Err(ImportError::TooLarge) } else { Ok(export) }
}

fn write_parts<T: Contents>(documents: &PerLevel<T>) -> Parts {
    documents.iter().map(|(id, contents)| (id.clone(), format::write(contents))).collect()
}

impl Imported {
    fn read<T: Contents>(&mut self, part: Value) -> Result<T, ImportError> {
        let reading = format::read(part);
        self.partly |= !matches!(reading, Reading::Whole(_));
        match reading {
            Reading::Whole(contents) | Reading::Partial(contents) => Ok(contents),
            Reading::Unreadable => Ok(T::default()),
            Reading::Newer => Err(ImportError::NewerVersion),
        }
    }

    fn read_all<T: Contents>(&mut self, parts: Parts) -> Result<Vec<(LevelId, T)>, ImportError> {
        parts.into_iter().map(|(id, part)| Ok((id, self.read(part)?))).collect()
    }
}

impl Saves {
    /// Everything earned, designed and opened, including what the store would not take. `None` if
    /// that is more than could be imported.
    pub fn export(&mut self) -> Option<String> {
        self.refresh();
        self.designs.sync_all(&mut self.storage);
        let export = Export {
            progress: format::write(&self.progress.contents().portable()),
            records: write_parts(&self.records),
            designs: write_parts(&self.designs),
            towers: write_parts(&self.towers),
            levels: write_parts(&self.levels),
            drafts: write_parts(&self.drafts),
            cities: write_parts(&self.cities),
        };
        let json = serde_json::to_vec(&export).expect("an export is plain data");
        // A game from before cities or drafts would drop them and say nothing, but can read all else.
        let version = match (export.cities.is_empty(), export.drafts.is_empty()) {
            (false, _) => EXPORT.version,
            (true, false) => 3,
            (true, true) => 2,
        };
        let word = Envelope { version, ..EXPORT }.seal(&deflate::compress_to_vec(&json, EFFORT));
        let lines = word.as_bytes().chunks(LINE).map(|line| String::from_utf8_lossy(line) + "\n");
        let text: String = lines.collect();
        (!export.is_too_large() && json.len().max(text.len()) <= MAX_EXPORT).then_some(text)
    }

    /// Adds an export to what is here. No best gets worse, and no design is replaced.
    pub fn import(&mut self, text: &[u8]) -> Result<Imported, ImportError> {
        let export = unpack(text)?;
        // All of it is read before any is written, so that an error changes nothing.
        let mut imported = Imported::default();
        let progress = imported.read::<Progress>(export.progress)?.portable();
        let records = imported.read_all::<Record>(export.records)?;
        let designs = imported.read_all::<Designs>(export.designs)?;
        let towers = imported.read_all::<TowerFile>(export.towers)?;
        let levels = imported.read_all::<LevelFile>(export.levels)?;
        let drafts = imported.read_all::<DraftFile>(export.drafts)?;
        let cities = imported.read_all::<CityFile>(export.cities)?;

        self.progress.change(&mut self.storage, |ours| ours.absorb(progress));
        let storage = &mut self.storage;
        let mut gained = BTreeSet::new();
        gained.extend(self.records.absorb_all(storage, records));
        gained.extend(self.designs.absorb_all(storage, designs));
        gained.extend(self.levels.absorb_all(storage, levels));
        gained.extend(self.towers.absorb_all(storage, towers.clone()));
        gained.extend(self.cities.absorb_all(storage, cities));
        gained.extend(self.import_drafts(drafts));
        // Where a tower is already standing here, the other one still enters the bests.
        for (id, tower) in towers {
            if !self.towers.get(&id).is_some_and(|ours| ours.covers(&tower)) {
                self.enter_bests(&id, tower.bests().cloned());
            }
        }
        Ok(Imported { levels: gained.len(), ..imported })
    }
}
