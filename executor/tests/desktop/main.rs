//! The built game, from outside: its command line, and play through a real window.

mod command_line;
#[cfg(target_os = "linux")]
mod play;
#[cfg(target_os = "linux")]
mod window;

use std::{path::Path, process::Command};

/// The game, run from a folder that is not the project's and with saves of its own.
fn game(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_span-and-spire"));
    command
        .current_dir(home)
        .env("SPAN_AND_SPIRE_HOME", home)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}
