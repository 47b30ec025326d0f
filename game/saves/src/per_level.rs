//! One document for each level, so that a change rewrites only that level's.

use crate::{
    LevelId,
    document::{COPIES, Document},
    format::Contents,
    storage::Storage,
};
use std::{collections::BTreeMap, hash::Hasher};

/// The same on every device and in every version.
pub fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

/// Names a level's files. An id is any text that an author typed, so it never becomes a path.
fn key(level: &LevelId) -> u64 {
    digest(level.as_str().as_bytes())
}

pub struct PerLevel<T> {
    prefix: &'static str,
    documents: BTreeMap<u64, Document<T>>,
}

impl<T: Contents> PerLevel<T> {
    pub fn new(prefix: &'static str) -> Self {
        Self { prefix, documents: BTreeMap::new() }
    }

    /// Reads the document of every level that the store has one for.
    pub fn sync_all(&mut self, storage: &mut Storage) {
        for name in storage.names() {
            let digits = |ending| name.strip_prefix(self.prefix)?.strip_suffix(ending);
            let key = |ending| u64::from_str_radix(digits(ending)?, 16).ok();
            if let Some(key) = COPIES.into_iter().find_map(key) {
                self.document(key);
            }
        }
        self.sync_open(storage);
    }

    /// Reads again those that have been read before.
    pub fn sync_open(&mut self, storage: &mut Storage) {
        self.documents.values_mut().for_each(|document| document.sync(storage));
    }

    pub fn get(&self, level: &LevelId) -> Option<&T> {
        self.documents.get(&key(level)).map(Document::contents)
    }

    /// Every level that has something.
    pub fn iter(&self) -> impl Iterator<Item = (&LevelId, &T)> {
        let named =
            self.documents.values().filter_map(|it| Some((it.level.as_ref()?, it.contents())));
        named.filter(|&(_, contents)| *contents != T::default())
    }

    pub fn change<R>(
        &mut self,
        storage: &mut Storage,
        level: &LevelId,
        edit: impl FnOnce(&mut T) -> R,
    ) -> R {
        let document = self.document(key(level));
        document.level = Some(level.clone());
        document.change(storage, edit)
    }

    /// Takes in contents from elsewhere, and returns the levels for which anything was new.
    pub fn absorb_all(&mut self, storage: &mut Storage, others: Vec<(LevelId, T)>) -> Vec<LevelId> {
        let gained = |(level, other): (LevelId, T)| {
            let changed = self.change(storage, &level, |contents| {
                let before = contents.clone();
                contents.absorb(other);
                *contents != before
            });
            changed.then_some(level)
        };
        others.into_iter().filter_map(gained).collect()
    }

    fn document(&mut self, key: u64) -> &mut Document<T> {
        let stem = || format!("{}{key:016x}", self.prefix);
        self.documents.entry(key).or_insert_with(|| Document::new(stem()))
    }
}
