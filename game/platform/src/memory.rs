//! A store that lasts as long as the process.

use crate::Store;
use std::{cell::RefCell, collections::BTreeMap, io};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    files: RefCell<BTreeMap<String, Vec<u8>>>,
}

impl Memory {
    /// For reading saves with no risk of changing them.
    pub fn copy_of(store: &dyn Store) -> io::Result<Self> {
        let mut files = BTreeMap::new();
        for name in store.names()? {
            files.extend(store.read(&name)?.map(|bytes| (name, bytes)));
        }
        Ok(Self { files: files.into() })
    }
}

impl Store for Memory {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.files.borrow().keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn exclusively(&self, job: &mut dyn FnMut()) -> io::Result<()> {
        job();
        Ok(())
    }
}
