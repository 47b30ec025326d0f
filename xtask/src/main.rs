//! `cargo xtask`: set-up, tests, baking and packaging. Each task installs what it lacks.

mod android;
mod cross_check;
mod desktop;
mod determinism;
mod develop;
mod icon;
mod install;
mod notices;
mod run;
mod toolchain;
mod web;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use std::{ffi::OsString, process::ExitCode};

/// Builds, tests and packages Span & Spire, installing whatever is missing.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build and start the game
    #[command(disable_help_flag = true)]
    Play(Rest),
    /// Open the editor on the project
    #[command(disable_help_flag = true)]
    Editor(Rest),
    /// Run the tests; arguments go to `cargo test`
    Test(Rest),
    /// Check formatting, Clippy's lints on every target, and the JavaScript
    Lint,
    /// Type-check the game for Windows and macOS
    CheckDesktops,
    /// Bake the pictures and icons from data/art
    Art {
        /// Write nothing, and fail if what is committed is out of date
        #[arg(long)]
        check: bool,
    },
    /// Render the sounds and music from their sources
    Sound(Rest),
    /// Check that runs give the same hashes here, on ARM64 and in WebAssembly
    Determinism,
    /// Print each speed figure beside its peer
    Bench,
    /// Save a picture of every screen under dist/screens
    Screens,
    /// Package the game under dist/
    #[command(subcommand)]
    Dist(Product),
    /// Serve dist/web, building it first if it is not there
    Serve {
        /// Where to listen; 0.0.0.0:8080 lets a phone on the same network in
        #[arg(long, default_value = "127.0.0.1:8080")]
        address: String,
    },
    /// Build the site, and test it in Chromium
    TestWeb,
}

#[derive(Subcommand)]
enum Product {
    /// An archive for this computer's system
    Desktop,
    /// A static site
    Web,
    /// A signed and audited APK
    Android {
        /// Install and start it on the connected phone, with adb
        #[arg(long)]
        install: bool,
    },
}

#[derive(Args)]
struct Rest {
    /// Passed on unchanged
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<OsString>,
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Play(rest) => develop::play(&rest.args),
        Task::Editor(rest) => develop::editor(&rest.args),
        Task::Test(rest) => develop::test(&rest.args),
        Task::Lint => develop::lint(),
        Task::CheckDesktops => cross_check::desktops(),
        Task::Art { check } => develop::art(check),
        Task::Sound(rest) => develop::sound(&rest.args),
        Task::Determinism => determinism::check(),
        Task::Bench => develop::bench(),
        Task::Screens => develop::screens(),
        Task::Dist(Product::Desktop) => desktop::dist(),
        Task::Dist(Product::Web) => web::dist(),
        Task::Dist(Product::Android { install }) => android::dist(install),
        Task::Serve { address } => web::serve(&address),
        Task::TestWeb => web::test(),
    }
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_after_play_reach_the_game() {
        for args in [&["--level", "endless"][..], &["--help"], &["verify", "--json"]] {
            let task = Task::parse_from([&["xtask", "play"], args].concat());
            assert!(matches!(task, Task::Play(rest) if rest.args == args));
        }
    }
}
