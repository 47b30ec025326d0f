//! The store, and what the player must be told about it.

use platform::Store;
use std::{io, mem, rc::Rc};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A file could not be read whole, and is kept under another name.
    Recovered { set_aside: String, loss: Loss },
    /// The last start did not finish, so the settings are the defaults.
    SettingsReset,
    /// Nothing more will be written until the game is restarted.
    NewerVersion,
    /// The store is full or forbidden; the text is the system's reason. Export still works.
    CannotWrite(io::ErrorKind, String),
    /// A design was changed in two places. This window's version now has this number.
    KeptBothDesigns { number: u32 },
    /// A tower in progress cannot go on, because its level or the rules have changed.
    TowerOutdated,
}

/// How much of a damaged file neither of its copies could supply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Nothing,
    Part,
    All,
}

pub struct Storage {
    store: Rc<dyn Store>,
    notices: Vec<Notice>,
    /// Whether a newer version's file has been met, which puts the whole store out of bounds.
    newer: bool,
    /// Whether the player knows that the store is failing, so that each edit does not say it again.
    failing: bool,
}

impl Storage {
    pub fn new(store: Rc<dyn Store>) -> Self {
        Self { store, notices: Vec::new(), newer: false, failing: false }
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    /// Whether no other copy of the game is running, as far as the store can tell.
    pub fn join(&self) -> bool {
        self.store.join().unwrap_or(true)
    }

    /// Runs `job` once, alone if the store can be locked, and tells it whether that was so. A
    /// store that cannot be locked may still be read.
    pub fn with_lock<R>(&mut self, job: impl FnOnce(&mut Self, io::Result<()>) -> R) -> R {
        let (mut job, mut result) = (Some(job), None);
        let locked = self.store.clone().exclusively(&mut || {
            result = job.take().map(|job| job(self, Ok(())));
        });
        job.map(|job| job(self, locked)).or(result).expect("the job has run, locked or not")
    }

    /// Whatever is left is tried again at the next start, so a failure is not worth a notice.
    pub fn clean_up(&mut self) {
        let store = &self.store;
        let _ = store.exclusively(&mut || _ = store.remove_unfinished_writes());
    }

    pub fn names(&mut self) -> Vec<String> {
        self.store.names().inspect_err(|error| self.report_failure(error)).unwrap_or_default()
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.store.read(name)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.store.write(name, bytes)
    }

    /// Copies a damaged file to a name that nothing else has, and returns that name.
    pub fn set_aside(&self, stem: &str, bytes: &[u8]) -> io::Result<String> {
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("{stem}.damaged-{number}");
            match self.read(&name)? {
                None => return self.write(&name, bytes).map(|()| name),
                Some(earlier) if earlier == bytes => return Ok(name),
                Some(_) => {}
            }
        }
    }

    pub fn is_newer(&self) -> bool {
        self.newer
    }

    pub fn report_newer(&mut self) {
        if !mem::replace(&mut self.newer, true) {
            self.notify(Notice::NewerVersion);
        }
    }

    pub fn report_failure(&mut self, error: &io::Error) {
        if !mem::replace(&mut self.failing, true) {
            self.notify(Notice::CannotWrite(error.kind(), error.to_string()));
        }
    }

    /// Something that had been waiting is now written, so the next failure is news.
    pub fn report_recovery(&mut self) {
        self.failing = false;
    }
}
