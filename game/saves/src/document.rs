//! One value, kept in the store as two identical JSON files.
//!
//! Every change reads the store first and is made to what is there, so windows do not undo each
//! other. The files are written one after the other, each atomically, so one is always whole.

use crate::shelf::{Notice, Shelf};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{io, iter};

/// The format of every file. Raise it when an older game would lose something by rewriting one.
const VERSION: u64 = 1;

/// The endings of the two files' names, in the order that they are written and trusted.
pub const COPIES: [&str; 2] = [".json", ".backup.json"];

pub trait Contents: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Takes in a value with a separate history, and loses nothing that the player earned in either.
    fn absorb(&mut self, other: Self);
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

enum Reading<T> {
    Good(T),
    Damaged,
    Newer,
}

fn parse<T: Contents>(bytes: &[u8]) -> Reading<T> {
    #[derive(Deserialize)]
    struct Heading {
        version: u64,
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice(bytes) {
        Ok(Heading { version }) if version > VERSION => Reading::Newer,
        _ => serde_json::from_slice(bytes)
            .map_or(Reading::Damaged, |file: Versioned<T>| Reading::Good(file.contents)),
    }
}

pub struct Document<T> {
    stem: String,
    contents: T,
    /// Whether `contents` has changes that the store lacks.
    unsaved: bool,
    /// The bytes of each copy when last read or written. While they stay so, nothing is parsed.
    seen: [Option<Vec<u8>>; 2],
    /// Which of those are damaged, and so must be set aside before they are replaced.
    damaged: [bool; 2],
    /// What the store held then, if either copy was good.
    stored: Option<T>,
}

impl<T: Contents> Document<T> {
    pub fn new(stem: String) -> Self {
        let (contents, seen, damaged) = Default::default();
        Self { stem, contents, unsaved: false, seen, damaged, stored: None }
    }

    pub fn contents(&self) -> &T {
        &self.contents
    }

    pub fn sync(&mut self, shelf: &mut Shelf) {
        self.change(shelf, |_| ());
    }

    /// Makes `edit` to the latest contents, and writes them if they or the files need it.
    pub fn change<R>(&mut self, shelf: &mut Shelf, edit: impl FnOnce(&mut T) -> R) -> R {
        shelf.with_lock(|shelf, locked| {
            let read = self.read(shelf);
            let was_waiting = self.unsaved;
            let before = self.contents.clone();
            let result = edit(&mut self.contents);
            self.unsaved |= self.contents != before;
            if !shelf.is_newer() {
                match read.and(locked).and_then(|()| self.write(shelf)) {
                    Ok(()) if was_waiting => shelf.report_recovery(),
                    Ok(()) => {}
                    Err(error) => shelf.report_failure(&error),
                }
            }
            result
        })
    }

    fn read(&mut self, shelf: &mut Shelf) -> io::Result<()> {
        let [main, backup] = COPIES.map(|ending| shelf.read(&format!("{}{ending}", self.stem)));
        let copies = [main?, backup?];
        if copies == self.seen {
            return Ok(());
        }
        let mut good = None;
        for (copy, bytes) in copies.iter().enumerate() {
            self.damaged[copy] = false;
            match bytes.as_deref().map(parse::<T>) {
                Some(Reading::Good(contents)) => good = good.or(Some(contents)),
                Some(Reading::Damaged) => self.damaged[copy] = true,
                Some(Reading::Newer) => shelf.report_newer(),
                None => {}
            }
        }
        match &good {
            Some(_) if good == self.stored => {}
            Some(theirs) if self.unsaved => self.contents.absorb(theirs.clone()),
            Some(theirs) => self.contents = theirs.clone(),
            None => self.unsaved = self.contents != T::default(),
        }
        (self.seen, self.stored) = (copies, good);
        Ok(())
    }

    fn write(&mut self, shelf: &mut Shelf) -> io::Result<()> {
        let in_order = self.seen[0] == self.seen[1] && self.damaged == [false; 2];
        if in_order && !self.unsaved {
            return Ok(());
        }
        let mut set_aside = None;
        for (bytes, _) in iter::zip(&self.seen, self.damaged).filter(|&(_, damaged)| damaged) {
            set_aside = Some(shelf.set_aside(&self.stem, bytes.as_deref().unwrap_or_default())?);
        }
        self.damaged = [false; 2];
        if let Some(set_aside) = set_aside {
            shelf.notify(Notice::Recovered { set_aside, lost: self.stored.is_none() });
        }

        let file = Versioned { version: VERSION, contents: &self.contents };
        let bytes = serde_json::to_vec_pretty(&file)?;
        self.unsaved = true;
        for (seen, ending) in iter::zip(&mut self.seen, COPIES) {
            shelf.write(&format!("{}{ending}", self.stem), &bytes)?;
            *seen = Some(bytes.clone());
            self.stored = Some(self.contents.clone());
        }
        self.unsaved = false;
        Ok(())
    }
}
