//! The built game, from outside: its command line, and play through a real window.

mod command_line;
#[cfg(target_os = "linux")]
mod graphics;
#[cfg(target_os = "linux")]
mod play;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod windows;

use std::{env, path::Path, process::Command};

/// The Windows program, when `cargo xtask test-windows` has that played under Wine instead.
fn windows_program() -> Option<String> {
    // Wine shows this machine's files as a drive.
    env::var("SPAN_AND_SPIRE_EXE").ok().map(|path| format!("Z:{}", path.replace('/', "\\")))
}

/// The game, run from a folder that is not the project's and with saves of its own.
fn game(home: &Path) -> Command {
    launch(home, &[])
}

/// The same, for a run whose exit code matters. Wine sometimes kills a process that has already
/// ended for Windows, so there `start` is asked for the code.
fn game_to_its_end(home: &Path) -> Command {
    launch(home, &["start", "/b", "/wait"])
}

fn launch(home: &Path, under_wine: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_span-and-spire"));
    if let Some(program) = windows_program() {
        command = Command::new("wine");
        command.args(under_wine).arg(program);
    }
    command
        .current_dir(home)
        .env("SPAN_AND_SPIRE_HOME", home)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}
