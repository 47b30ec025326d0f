//! `cargo xtask`: set-up, tests, baking and packaging. Each task installs what it lacks.

mod android;
mod arm64;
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
mod windows;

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
    /// Check formatting, Clippy's lints on every target, the JavaScript and the Java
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
    /// Prove every daily level; `--bake` finds and writes any that the almanac lacks
    Daily(Rest),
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
    /// Build the site, and play it in WebKit and Firefox
    TestBrowsers,
    /// Build the Windows program with MinGW, and test it under Wine
    TestWindows,
    /// Build the APKs, and play their libraries against stand-ins for Android
    TestAndroid {
        /// Leave out the x86-64 build
        #[arg(long)]
        arm64: bool,
    },
    /// Win the first level in the debug app on the connected phone or emulator, clearing its saves
    TestPhone,
}

#[derive(Subcommand)]
enum Product {
    /// An archive for this computer's system
    Desktop,
    /// A static site
    Web,
    /// An archive for Windows, built on Linux
    Windows,
    /// A signed and audited APK or app bundle
    Android(android::Options),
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
        Task::Daily(rest) => develop::daily(&rest.args),
        Task::Determinism => determinism::check(),
        Task::Bench => develop::bench(),
        Task::Screens => develop::screens(),
        Task::Dist(Product::Desktop) => desktop::dist(),
        Task::Dist(Product::Web) => web::dist(),
        Task::Dist(Product::Windows) => windows::dist(),
        Task::Dist(Product::Android(options)) => android::dist(options),
        Task::Serve { address } => web::serve(&address),
        Task::TestWeb => web::test(),
        Task::TestBrowsers => web::test_other_browsers(),
        Task::TestWindows => windows::test(),
        Task::TestAndroid { arm64 } => android::test_on_rig(arm64),
        Task::TestPhone => android::test_on_phone(),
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
