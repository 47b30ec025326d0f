//! Android's log, and the rig's own output, which must get past it.

use anyhow::{Result, anyhow};
use std::{
    ffi::{CStr, c_char},
    fs::File,
    io::{self, Write},
    os::fd::AsFd,
    panic,
    sync::OnceLock,
};

/// The library takes over both standard streams for its log.
static TERMINAL: OnceLock<File> = OnceLock::new();

/// What the launcher says of a Java call that failed, and `-Xcheck:jni` of one that was wrong.
const FAULTS: [&str; 4] = ["could not", "WARNING", "FATAL ERROR", "panicked"];

pub fn begin() {
    TERMINAL.get_or_init(|| io::stderr().as_fd().try_clone_to_owned().expect("a terminal").into());
    panic::set_hook(Box::new(|panic| end(Err(anyhow!("{panic}")))));
}

pub fn say(line: &str) {
    let _ = writeln!(TERMINAL.wait(), "{line}");
}

pub fn end(result: Result<()>) -> ! {
    if let Err(error) = &result {
        say(&format!("error: {error:#}"));
    }
    // SAFETY: it has no preconditions. `exit` would tear Mesa down under the game's thread.
    unsafe { libc::_exit(result.is_err().into()) }
}

stand_ins! {
    fn __android_log_write(_: i32, tag: *const c_char, text: *const c_char) -> i32 {
        let [tag, text] = [tag, text].map(|it| CStr::from_ptr(it).to_string_lossy());
        say(&format!("  {tag}: {:.200}", text.trim_end()));
        // One scenario shares a file that cannot be read.
        let expected = text.starts_with("could not read a file");
        assert!(expected || !FAULTS.iter().any(|fault| text.contains(fault)), "the log has a fault");
        1
    }
}
