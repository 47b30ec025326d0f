//! Everyday tasks: play, edit, test, lint, bake and measure.
//!
//! Native builds name no package. Cargo then builds the workspace's default members, which share
//! one set of engine features and so one build of the engine.

use crate::{
    icon,
    install::{self, BUILD, GLES, PLAY_TESTS, STUDIO, VIRTUAL_SCREEN, WINDOW},
    run::{Run, cargo, command, root, target_dir, tool},
    toolchain::{ANDROID, WASM, cargo_for},
};
use anyhow::Result;
use serde_json::Value;
use std::{ffi::OsString, fs, path::Path};

/// Crates with no engine in them. Those under `tools/` are found by their folders.
const LIGHT_CRATES: [&str; 5] = ["paint", "platform", "saves", "sim", "xtask"];
const BENCH: [&str; 2] = ["--manifest-path", "bench/Cargo.toml"];
const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub fn play(args: &[OsString]) -> Result<()> {
    install::ensure(&[BUILD, WINDOW])?;
    cargo().args(["build", "--bin", "span-and-spire"]).run()?;
    // A path among the arguments is relative to where the user typed it.
    let game = target_dir().join("debug/span-and-spire");
    command(game).current_dir(".").args(args).run()
}

pub fn editor(args: &[OsString]) -> Result<()> {
    install::ensure(&[BUILD, WINDOW])?;
    cargo().args(["build", "--bin", "editor", "--bin", "span-and-spire"]).run()?;
    command(target_dir().join("debug/editor")).args(args).run()
}

pub fn test(args: &[OsString]) -> Result<()> {
    install::ensure(&[BUILD, WINDOW])?;
    if cfg!(target_os = "linux") {
        install::ensure(&[VIRTUAL_SCREEN, GLES, PLAY_TESTS])?;
    }
    cargo().args(["test", "--no-fail-fast"]).args(args).run()?;
    let mut light = cargo();
    light
        .args(["test", "--no-fail-fast"])
        .args(LIGHT_CRATES.iter().flat_map(|name| ["--package", name]));
    for folder in fs::read_dir(root().join("tools"))? {
        let folder = folder?;
        if folder.path().join("Cargo.toml").exists() {
            light.arg("--package").arg(folder.file_name());
        }
    }
    light.args(args).run()
}

pub fn lint() -> Result<()> {
    install::ensure(&[BUILD])?;
    cargo().args(["fmt", "--all", "--check"]).run()?;
    cargo().args(["fmt", "--check"]).args(BENCH).run()?;
    tool("import-circles").args(crate_roots()?).run()?;
    cargo().args(["clippy", "--workspace", "--all-targets"]).args(DENY_WARNINGS).run()?;
    cargo().args(["clippy", "--all-targets"]).args(BENCH).args(DENY_WARNINGS).run()?;
    for (launcher, target) in [("executor-wasm", WASM), ("executor-android", ANDROID)] {
        // The release profile shares its macros and build scripts with `dist`.
        cargo_for(target)?
            .args(["clippy", "--release", "--package", launcher, "--target", target])
            .args(DENY_WARNINGS)
            .run()?;
    }
    crate::android::check_java()?;
    install::npm("executor-wasm")?.args(["run", "lint"]).run()?;
    install::npm("executor-wasm")?.args(["exec", "--no", "--", "tsc"]).run()
}

/// The first file of each of the workspace's libraries and programs.
fn crate_roots() -> Result<Vec<String>> {
    let metadata = cargo().args(["metadata", "--no-deps", "--format-version", "1"]).read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let items = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let targets = items(&metadata["packages"]).into_iter().flat_map(|it| items(&it["targets"]));
    let roots = targets.filter_map(|target| Some(target["src_path"].as_str()?.to_owned()));
    Ok(roots
        .filter(|root| Path::new(root).parent().is_some_and(|it| it.ends_with("src")))
        .collect())
}

pub fn art(check: bool) -> Result<()> {
    tool("bake-art").args(check.then_some("--check")).run()?;
    icon::bake_committed(check)
}

pub fn sound(args: &[OsString]) -> Result<()> {
    if !args.iter().any(|arg| arg == "--check") {
        install::ensure(&[STUDIO])?;
    }
    tool("bake-sound").args(args).run()
}

pub fn daily(args: &[OsString]) -> Result<()> {
    tool("bake-daily").args(args).run()
}

pub fn bench() -> Result<()> {
    install::ensure(&[BUILD, WINDOW])?;
    cargo().args(["run", "--release"]).args(BENCH).run()?;
    run_example("bench", &[])?;
    crate::web::bench()
}

pub fn screens() -> Result<()> {
    install::ensure(&[BUILD, WINDOW])?;
    run_example("screens", &["dist/screens"])
}

/// On Linux this uses a 4K virtual screen, so that every size of window fits.
fn run_example(name: &str, args: &[&str]) -> Result<()> {
    let mut run = cargo();
    if cfg!(target_os = "linux") {
        install::ensure(&[VIRTUAL_SCREEN])?;
        run = command("xvfb-run");
        run.env_remove("WAYLAND_DISPLAY");
        run.args(["--auto-servernum", "--server-args=-screen 0 3840x2160x24", "cargo"]);
    }
    run.args(["run", "--example", name, "--"]).args(args).run()
}
