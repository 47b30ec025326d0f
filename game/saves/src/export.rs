//! Progress as text, to carry to another device. Settings stay with their device.

use crate::{Saves, designs::Designs, document::Contents, progress::Progress, record::Record};
use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};
use sim::code::{Envelope, Flaw};
use std::collections::{BTreeMap, BTreeSet};

/// The most bytes of an export, as text and again unpacked. A campaign with a freehand design of
/// 2,000 beams in every slot is a quarter of it.
pub const MAX_EXPORT: usize = 8 << 20;
/// The most levels in an export.
const MAX_LEVELS: usize = 1000;
/// The most designs in an export. A word of text can stand for thousands of beams, so the limit on
/// bytes does not bound the time to check them.
const MAX_DESIGNS: usize = 5000;
/// Characters in a line: short enough that mail does not wrap it again when quoting.
const LINE: usize = 64;
/// Deflate's usual balance of time and size.
const EFFORT: u8 = 6;

const EXPORT: Envelope =
    Envelope { start: "SAVEDCITY", end: "ENDOFCITY", version: 1, limit: MAX_EXPORT };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NotFound,
    Cut,
    Damaged,
    NewerVersion,
    TooLarge,
}

impl From<Flaw> for ImportError {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::NotFound => Self::NotFound,
            Flaw::Cut => Self::Cut,
            Flaw::Mistyped => Self::Damaged,
            Flaw::NewerVersion => Self::NewerVersion,
            Flaw::TooLarge => Self::TooLarge,
        }
    }
}

/// What an import brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many levels gained a best or a design.
    pub levels: usize,
    /// How many designs on those levels are waiting for an empty slot to be chosen.
    pub spares: usize,
}

#[derive(Serialize, Deserialize)]
struct Export<R = Record, D = Designs> {
    progress: Progress,
    records: BTreeMap<String, R>,
    designs: BTreeMap<String, D>,
}

/// Whether `text` is meant as an export, even a broken one, rather than as a share code.
pub fn is_export(text: &[u8]) -> bool {
    EXPORT.is_in(text)
}

fn unpack(text: &[u8]) -> Result<Export, ImportError> {
    #[derive(Deserialize)]
    struct Count {
        #[serde(default)]
        spares: Vec<serde::de::IgnoredAny>,
    }

    let json = inflate::decompress_to_vec_with_limit(&EXPORT.open(text)?, MAX_EXPORT);
    let json = json.map_err(|error| match error.status {
        inflate::TINFLStatus::HasMoreOutput => ImportError::TooLarge,
        _ => ImportError::Damaged,
    })?;
    let outline: Export<serde::de::IgnoredAny, Count> =
        serde_json::from_slice(&json).map_err(|_| ImportError::Damaged)?;
    let levels = outline.records.len().max(outline.designs.len());
    let designs: usize = outline.designs.values().map(|one| crate::SLOTS + one.spares.len()).sum();
    if levels > MAX_LEVELS || designs > MAX_DESIGNS {
        return Err(ImportError::TooLarge);
    }
    serde_json::from_slice(&json).map_err(|_| ImportError::Damaged)
}

impl Saves {
    /// Everything earned and designed, including what the store would not take.
    pub fn export(&mut self) -> String {
        self.designs.discover(&mut self.shelf);
        self.refresh();
        let progress = self.progress.contents().clone();
        let export = Export { progress, records: self.records.all(), designs: self.designs.all() };
        let json = serde_json::to_vec(&export).expect("an export is plain data");
        let word = EXPORT.seal(&deflate::compress_to_vec(&json, EFFORT));
        word.as_bytes().chunks(LINE).map(|line| String::from_utf8_lossy(line) + "\n").collect()
    }

    /// Adds an export to what is here. No best gets worse, and no design is replaced.
    pub fn import(&mut self, text: &[u8]) -> Result<Imported, ImportError> {
        let Export { progress, records, designs } = unpack(text)?;
        self.progress.change(&mut self.shelf, |ours| ours.absorb(progress));
        let mut gained = BTreeSet::new();
        for (id, record) in records {
            if self.records.absorb(&mut self.shelf, &id, record) {
                gained.insert(id);
            }
        }
        for (id, designs) in designs {
            if self.designs.absorb(&mut self.shelf, &id, designs) {
                gained.insert(id);
            }
        }
        let spares =
            gained.iter().filter_map(|id| self.designs.get(id)).map(|all| all.spares.len());
        Ok(Imported { levels: gained.len(), spares: spares.sum() })
    }
}
