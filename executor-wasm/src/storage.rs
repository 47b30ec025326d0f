//! Saves in the browser's local storage, through `page/app/storage.js`.

use platform::Store;
use std::io;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Storage;
    #[wasm_bindgen(method, catch)]
    fn list(storage: &Storage) -> Result<Vec<String>, Exception>;
    #[wasm_bindgen(method, catch)]
    fn get(storage: &Storage, name: &str) -> Result<Option<String>, Exception>;
    #[wasm_bindgen(method, catch)]
    fn set(storage: &Storage, name: &str, text: &str) -> Result<(), Exception>;

    type Exception;
    #[wasm_bindgen(method, getter)]
    fn name(error: &Exception) -> Option<String>;
}

impl From<Exception> for io::Error {
    fn from(error: Exception) -> Self {
        match error.name().as_deref() {
            Some("QuotaExceededError") => io::ErrorKind::StorageFull.into(),
            _ => io::ErrorKind::PermissionDenied.into(),
        }
    }
}

impl Store for Storage {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.list()?)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        Ok(self.set(name, str::from_utf8(bytes).map_err(io::Error::other)?)?)
    }

    /// A page cannot wait for a lock. It needs none in practice: a tab saves in answer to input,
    /// and input goes to one tab at a time.
    fn exclusively(&self, job: &mut dyn FnMut()) -> io::Result<()> {
        job();
        Ok(())
    }
}
