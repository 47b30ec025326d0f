//! One value, kept in the store as two identical JSON files.
//!
//! Every change reads the store first and is made to what is there, so windows do not undo each
//! other. The files are written one after the other, each atomically, so one is always whole.

use crate::{
    LevelId, Loss, Notice,
    format::{self, Contents, Reading},
    storage::Storage,
};
use serde::Deserialize;
use serde_json::Value;
use std::{io, iter};

/// The endings of the two files' names, in the order that they are written and trusted.
pub const COPIES: [&str; 2] = [".json", ".backup.json"];

pub struct Document<T> {
    stem: String,
    /// The level that it is about, if it is about one.
    pub level: Option<LevelId>,
    contents: T,
    /// Whether `contents` has changes that the store lacks.
    unsaved: bool,
    /// The bytes of each copy when last read or written. While they stay so, nothing is parsed.
    seen: [Option<Vec<u8>>; 2],
    /// Which of those are damaged, and so must be set aside before they are replaced.
    damaged: [bool; 2],
    /// What the store held then, as far as either copy could be read, and how far that was.
    stored: Option<(T, Loss)>,
}

impl<T: Contents> Document<T> {
    pub fn new(stem: String) -> Self {
        let (level, contents, seen, damaged) = Default::default();
        Self { stem, level, contents, unsaved: false, seen, damaged, stored: None }
    }

    pub fn contents(&self) -> &T {
        &self.contents
    }

    pub fn sync(&mut self, storage: &mut Storage) {
        self.change(storage, |_| ());
    }

    /// Makes `edit` to the latest contents, and writes them if they or the files need it.
    pub fn change<R>(&mut self, storage: &mut Storage, edit: impl FnOnce(&mut T) -> R) -> R {
        storage.with_lock(|storage, locked| {
            let read = self.read(storage);
            let was_waiting = self.unsaved;
            let before = self.contents.clone();
            let result = edit(&mut self.contents);
            self.unsaved |= self.contents != before;
            if !storage.is_newer() {
                match read.and(locked).and_then(|()| self.write(storage)) {
                    Ok(()) if was_waiting => storage.report_recovery(),
                    Ok(()) => {}
                    Err(error) => storage.report_failure(&error),
                }
            }
            result
        })
    }

    fn parse(&mut self, bytes: &[u8]) -> Reading<T> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let json = serde_json::from_str::<Value>(&text).ok();
        let Some(json) = json.filter(|json| json.get("version").is_some()) else {
            return Reading::Unreadable;
        };
        self.level = self.level.take().or_else(|| LevelId::deserialize(&json["level"]).ok());
        format::read(json)
    }

    fn read(&mut self, storage: &mut Storage) -> io::Result<()> {
        let [main, backup] = COPIES.map(|ending| storage.read(&format!("{}{ending}", self.stem)));
        let copies = [main?, backup?];
        if copies == self.seen {
            return Ok(());
        }
        let mut readable = Vec::new();
        for (copy, bytes) in copies.iter().enumerate() {
            if copy > 0 && *bytes == copies[0] {
                self.damaged[copy] = self.damaged[0];
                continue;
            }
            let reading = bytes.as_deref().map(|bytes| self.parse(bytes));
            self.damaged[copy] = matches!(reading, Some(Reading::Partial(_) | Reading::Unreadable));
            match reading {
                Some(Reading::Whole(contents)) => readable.push((contents, Loss::Nothing)),
                Some(Reading::Partial(contents)) => readable.push((contents, Loss::Part)),
                Some(Reading::Newer) => storage.report_newer(),
                Some(Reading::Unreadable) | None => {}
            }
        }
        let best = readable.into_iter().min_by_key(|&(_, loss)| loss);
        match &best {
            Some(_) if best == self.stored => {}
            Some((theirs, Loss::Nothing)) if !self.unsaved => self.contents = theirs.clone(),
            Some((theirs, _)) if self.contents == T::default() => self.contents = theirs.clone(),
            Some((theirs, _)) => self.contents.absorb(theirs.clone()),
            None => self.unsaved = self.contents != T::default(),
        }
        (self.seen, self.stored) = (copies, best);
        Ok(())
    }

    fn write(&mut self, storage: &mut Storage) -> io::Result<()> {
        let in_order = self.seen[0] == self.seen[1] && self.damaged == [false; 2];
        if in_order && !self.unsaved {
            return Ok(());
        }
        let mut set_aside = None;
        for (bytes, _) in iter::zip(&self.seen, self.damaged).filter(|&(_, damaged)| damaged) {
            set_aside = Some(storage.set_aside(&self.stem, bytes.as_deref().unwrap_or_default())?);
        }
        self.damaged = [false; 2];
        if let Some(set_aside) = set_aside {
            let loss = self.stored.as_ref().map_or(Loss::All, |&(_, loss)| loss);
            storage.notify(Notice::Recovered { set_aside, loss });
        }

        let mut json = format::write(&self.contents);
        if let Some(level) = &self.level {
            json["level"] = level.as_str().into();
        }
        let bytes = serde_json::to_vec_pretty(&json)?;
        self.unsaved = true;
        for (seen, ending) in iter::zip(&mut self.seen, COPIES) {
            storage.write(&format!("{}{ending}", self.stem), &bytes)?;
            *seen = Some(bytes.clone());
            self.stored = Some((self.contents.clone(), Loss::Nothing));
        }
        self.unsaved = false;
        Ok(())
    }
}
