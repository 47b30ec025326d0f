//! Every level that the game knows: its own, and those that the player has opened.

use crate::{
    assets,
    scene::{MAX_BYTES, Reader, SceneError},
};
use anyhow::Context;
use saves::Saves;
use sim::{
    code::{CodeError, Shared},
    level::{Kind, Level},
};
use std::{
    borrow::Cow,
    cell::OnceCell,
    fs::File,
    io::{self, Read},
    path::Path,
    sync::Arc,
};

pub const ENDLESS: &str = "endless";
pub const SANDBOX: &str = "sandbox";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Campaign,
    /// The endless tower and the sandbox.
    Free,
    Custom,
}

pub struct Entry {
    /// Names the level in saves. A custom level never shares one with a level of the game's own.
    pub key: String,
    pub shelf: Shelf,
    pub bytes: Cow<'static, [u8]>,
    level: OnceCell<Arc<Level>>,
}

pub struct Library {
    pub reader: Reader,
    /// The campaign in its order, then the free levels, then the custom ones.
    entries: Vec<Entry>,
}

impl Library {
    /// Reads no scene yet, so that the title appears at once.
    pub fn new(reader: Reader) -> Self {
        let campaign = include_str!("../../data/levels/campaign.txt").lines().map(str::trim);
        let campaign = campaign.filter(|line| !line.is_empty() && !line.starts_with('#'));
        let entries = campaign
            .map(|id| (id, Shelf::Campaign))
            .chain([(ENDLESS, Shelf::Free), (SANDBOX, Shelf::Free)])
            .map(|(id, shelf)| {
                let bytes = assets::read(format!("data/levels/{id}.rgs"));
                let bytes = bytes.unwrap_or_else(|| panic!("data/levels/{id}.rgs is missing"));
                Entry { key: id.to_owned(), shelf, bytes: bytes.into(), level: OnceCell::new() }
            });
        Self { reader, entries: entries.collect() }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn on(&self, shelf: Shelf) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(move |&index| self.entries[index].shelf == shelf)
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.key == key)
    }

    pub fn level(&self, index: usize) -> &Arc<Level> {
        let Entry { key, bytes, level, .. } = &self.entries[index];
        level.get_or_init(|| match self.reader.level(key, bytes) {
            Ok(level) => Arc::new(level),
            Err(error) => panic!("data/levels/{key}.rgs: {error}"),
        })
    }

    /// Reads one more scene ahead of need, and tells whether any was left.
    pub fn read_ahead(&self) -> bool {
        let unread = self.entries.iter().position(|entry| entry.level.get().is_none());
        unread.map(|index| self.level(index)).is_some()
    }

    /// Adds a custom level, in place of any with the same id.
    pub fn add(&mut self, file_name: &str, bytes: Vec<u8>) -> Result<usize, SceneError> {
        let level = Arc::new(self.reader.level(file_name, &bytes)?);
        let key = custom_key(&level.id);
        let index = self.find(&key).unwrap_or(self.entries.len());
        let entry = Entry { key, shelf: Shelf::Custom, bytes: bytes.into(), level: level.into() };
        match self.entries.get_mut(index) {
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
        Ok(index)
    }

    /// The level that a command line names: an id, or the path of a scene.
    pub fn locate(&mut self, name: &str) -> anyhow::Result<usize> {
        let path = Path::new(name);
        if let Some(index) = self.find(name).or_else(|| self.find(&custom_key(name))) {
            return Ok(index);
        }
        let is_path = path.extension().is_some() || path.exists();
        anyhow::ensure!(is_path, "there is no level called \"{name}\"; `levels` lists them");
        let bytes = read_file(path, MAX_BYTES).with_context(|| name.to_owned())?;
        self.add(name, bytes).with_context(|| name.to_owned())
    }

    /// The first campaign level, of one kind or of any, that the player has not won.
    pub fn next_unwon(&self, saves: &Saves, kind: Option<Kind>) -> Option<usize> {
        self.on(Shelf::Campaign).find(|&index| {
            !saves.record(&self.entries[index].key).is_some_and(|record| record.won)
                && kind.is_none_or(|kind| self.level(index).kind() == kind)
        })
    }

    /// The level that a share code was made on.
    pub fn level_of(&self, shared: &Shared) -> Result<usize, CodeError> {
        let named = [&shared.level_id, &custom_key(&shared.level_id)].map(|key| self.find(key));
        let mut refusal = shared.check(None);
        for index in named.into_iter().flatten() {
            refusal = shared.check(Some(self.level(index)));
            if refusal.is_ok() {
                return Ok(index);
            }
        }
        Err(refusal.expect_err("no code fits a level that is not there"))
    }
}

fn custom_key(id: &str) -> String {
    format!("custom:{id}")
}

/// Reads no more than one byte past `limit`: enough for the file's reader to refuse it as too large.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
