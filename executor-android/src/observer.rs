//! Shows the latest frame to a test that plays through adb, once it has set a property.

use std::{
    ffi::{CStr, c_char},
    fs, io,
    path::{Path, PathBuf},
};

/// Only adb can set a property that starts with `debug.`, and a restart clears it.
const PROPERTY: &CStr = c"debug.spanandspire.observe";

pub struct Observer {
    file: PathBuf,
}

impl Observer {
    pub fn if_asked_for(folder: &Path) -> Option<Self> {
        let mut value: [c_char; _] = [0; libc::PROP_VALUE_MAX as usize];
        // SAFETY: the name ends in a zero, and no value is longer than the buffer.
        unsafe { libc::__system_property_get(PROPERTY.as_ptr(), value.as_mut_ptr()) };
        (value[0] == b'1' as c_char).then(|| Self { file: folder.join("observed.json") })
    }

    /// The file is replaced whole, so that a reader never sees half of a frame.
    pub fn show(&self, json: &str) -> io::Result<()> {
        let next = self.file.with_extension("next");
        fs::write(&next, json)?;
        fs::rename(next, &self.file)
    }
}
