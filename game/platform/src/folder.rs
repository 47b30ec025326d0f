//! A store in a folder on disk.

use crate::Store;
use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::PathBuf,
    sync::OnceLock,
};

/// A file that is still being written is named by this and some random letters.
const DRAFT: &str = ".tmp";
const DRAFT_LETTERS: usize = 6;

/// The folder is made when it is first written to.
pub struct Folder {
    path: PathBuf,
    /// Each running game shares a lock on this file, which the system lets go however the game ends.
    running: OnceLock<File>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, running: OnceLock::new() }
    }
}

impl Store for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        let entries = if_present(fs::read_dir(&self.path))?.into_iter().flatten();
        let files =
            entries.filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.path().is_dir()));
        files.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if_present(fs::read(self.path.join(name)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        let mut draft = tempfile::Builder::new()
            .prefix(DRAFT)
            .rand_bytes(DRAFT_LETTERS)
            .tempfile_in(&self.path)?;
        draft.as_file_mut().write_all(bytes)?;
        // Without this, a power cut could leave the new name on an empty file.
        draft.as_file().sync_data()?;
        draft.persist(self.path.join(name))?;
        Ok(())
    }

    fn exclusively(&self, job: &mut dyn FnMut()) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        let lock = File::create(self.path.join("lock"))?;
        match lock.lock() {
            // The standard library has no file locks on Android, where only one copy can run.
            Err(error) if error.kind() != ErrorKind::Unsupported => return Err(error),
            _ => job(),
        }
        Ok(())
    }

    fn join(&self) -> io::Result<bool> {
        fs::create_dir_all(&self.path)?;
        let running =
            File::options().read(true).append(true).create(true).open(self.path.join("running"))?;
        let alone = !matches!(running.try_lock(), Err(TryLockError::WouldBlock));
        // Windows would keep both locks.
        if alone {
            running.unlock()?;
        }
        running.lock_shared()?;
        self.running.get_or_init(|| running);
        Ok(alone)
    }

    fn remove_unfinished_writes(&self) -> io::Result<()> {
        // The folder may be one of the player's own, so only names of the exact form go.
        let is_draft = |name: &String| {
            name.strip_prefix(DRAFT).is_some_and(|random| {
                random.len() == DRAFT_LETTERS
                    && random.bytes().all(|letter| letter.is_ascii_alphanumeric())
            })
        };
        let mut drafts = self.names()?.into_iter().filter(is_draft);
        drafts.try_for_each(|name| fs::remove_file(self.path.join(name)))
    }
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::thread;

    #[test]
    fn a_missing_folder_is_empty_until_it_is_written_to() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::new(home.path().join("new/saves"));
        assert!(folder.names().unwrap().is_empty());
        assert_eq!(folder.read("a").unwrap(), None);
        folder.write("a", b"first").unwrap();
        folder.write("a", b"next").unwrap();
        assert_eq!(folder.names().unwrap(), ["a"]);
        assert_eq!(folder.read("a").unwrap().unwrap(), b"next");
    }

    #[test]
    fn copies_of_the_game_take_turns() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::new(home.path().into());
        let append = || {
            let so_far = folder.read("tally").unwrap().unwrap_or_default();
            thread::yield_now();
            folder.write("tally", &[&so_far[..], b"|"].concat()).unwrap();
        };
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..10).for_each(|_| folder.exclusively(&mut { append }).unwrap()));
            }
        });
        assert_eq!(folder.read("tally").unwrap().unwrap().len(), 40);
    }
}
