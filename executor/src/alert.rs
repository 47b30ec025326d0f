//! Tells of a failure to play: on the terminal, or in a box for a player who double-clicked.

pub fn print(cause: &str) {
    eprintln!("span-and-spire: {cause}");
}

pub fn show(cause: &str) {
    print(cause);
    #[cfg(any(windows, target_os = "macos"))]
    if !has_terminal() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title(game::t!("game"))
            .set_description(game::t!("stopped", why = cause))
            .show();
    }
}

#[cfg(windows)]
fn has_terminal() -> bool {
    use std::os::windows::io::AsRawHandle;
    !std::io::stderr().as_raw_handle().is_null()
}

/// The Finder has launchd start its programs.
#[cfg(target_os = "macos")]
fn has_terminal() -> bool {
    std::os::unix::process::parent_id() != 1
}
