//! The Windows program, built on Linux with MinGW and tested there under Wine.

use crate::{
    desktop,
    install::{self, BUILD, Need, PLAY_TESTS, Sign, VIRTUAL_SCREEN, WINDOW},
    run::{Run, cache_dir, cargo, command},
};
use anyhow::Result;
use std::path::PathBuf;

const TARGET: &str = "x86_64-pc-windows-gnu";
const MINGW: &[Need] = &[
    Need::apt(Sign::Program("x86_64-w64-mingw32-gcc"), "gcc-mingw-w64-x86-64"),
    Need::apt(Sign::Program("zip"), "zip"),
];
const WINE: &[Need] = &[Need::apt(Sign::Program("wine"), "wine wine64")];

fn build() -> Result<PathBuf> {
    install::ensure(&[MINGW])?;
    desktop::build(TARGET)
}

pub fn dist() -> Result<()> {
    desktop::pack(&build()?, TARGET, "windows", "x86_64")
}

/// Runs the desktop's own tests on it, but for those that are about Linux.
pub fn test() -> Result<()> {
    install::ensure(&[BUILD, WINDOW, VIRTUAL_SCREEN, PLAY_TESTS, WINE])?;
    let program = build()?;
    let prefix = cache_dir()?.join("wine");
    // With neither .NET nor a browser, Wine has nothing to ask about.
    let wine = [("WINEDEBUG", "-all"), ("WINEDLLOVERRIDES", "mscoree,mshtml=")];
    command("xvfb-run")
        .args(["--auto-servernum", "sh", "-c", "wineboot && wineserver --wait"])
        .envs(wine)
        .env("WINEPREFIX", &prefix)
        .run()?;
    cargo()
        .args(["test", "--test", "desktop", "--", "--include-ignored", "--test-threads=1"])
        .args(["command_line::", "play::", "windows::"])
        .envs(wine)
        .env("WINEPREFIX", &prefix)
        .env("SPAN_AND_SPIRE_EXE", program)
        .run()
}
