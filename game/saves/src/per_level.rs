//! One document for each level, so that a change rewrites only that level's.

use crate::{
    document::{COPIES, Contents, Document},
    shelf::Shelf,
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, hash::Hasher};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct OfLevel<T> {
    level: String,
    #[serde(flatten)]
    contents: T,
}

impl<T: Contents> Contents for OfLevel<T> {
    fn absorb(&mut self, other: Self) {
        self.level = other.level;
        self.contents.absorb(other.contents);
    }
}

/// Names a level's files. An id is any text that an author typed, so it never becomes a path.
fn key(level_id: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(level_id.as_bytes());
    hasher.finish()
}

pub struct Levels<T> {
    prefix: &'static str,
    documents: BTreeMap<u64, Document<OfLevel<T>>>,
}

impl<T: Contents> Levels<T> {
    pub fn new(prefix: &'static str) -> Self {
        Self { prefix, documents: BTreeMap::new() }
    }

    /// Adds each level that the store has a file for. [`Self::sync`] reads them.
    pub fn discover(&mut self, shelf: &mut Shelf) {
        for name in shelf.names() {
            let digits = |ending| name.strip_prefix(self.prefix)?.strip_suffix(ending);
            let key = |ending| u64::from_str_radix(digits(ending)?, 16).ok();
            if let Some(key) = COPIES.into_iter().find_map(key) {
                self.document(key);
            }
        }
    }

    pub fn sync(&mut self, shelf: &mut Shelf) {
        self.documents.values_mut().for_each(|document| document.sync(shelf));
    }

    pub fn get(&self, level_id: &str) -> Option<&T> {
        let found = &self.documents.get(&key(level_id))?.contents().contents;
        (*found != T::default()).then_some(found)
    }

    /// Every level that has something, by its id.
    pub fn all(&self) -> BTreeMap<String, T> {
        let all = self.documents.values().map(|document| document.contents().clone());
        all.filter(|one| one.contents != T::default())
            .map(|one| (one.level, one.contents))
            .collect()
    }

    pub fn change<R>(
        &mut self,
        shelf: &mut Shelf,
        level_id: &str,
        edit: impl FnOnce(&mut T) -> R,
    ) -> R {
        self.document(key(level_id)).change(shelf, |OfLevel { level, contents }| {
            let result = edit(contents);
            // A level that is only looked at gets no file.
            if *contents != T::default() {
                *level = level_id.into();
            }
            result
        })
    }

    /// Takes in contents from elsewhere, and tells whether anything in them was new.
    pub fn absorb(&mut self, shelf: &mut Shelf, level_id: &str, other: T) -> bool {
        self.change(shelf, level_id, |contents| {
            let before = contents.clone();
            contents.absorb(other);
            *contents != before
        })
    }

    fn document(&mut self, key: u64) -> &mut Document<OfLevel<T>> {
        let stem = || format!("{}{key:016x}", self.prefix);
        self.documents.entry(key).or_insert_with(|| Document::new(stem()))
    }
}
