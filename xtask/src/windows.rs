//! The Windows program, built on Linux with MinGW and tested there under Wine.

use crate::{
    desktop,
    install::{self, BUILD, Need, PLAY_TESTS, Sign, VIRTUAL_SCREEN, WINDOW},
    run::{Run, cache_dir, cargo, command},
};
use anyhow::Result;
use std::{
    fs,
    path::{Path, PathBuf},
};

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
    add_random_numbers(&prefix.join("drive_c/windows/system32"))?;
    cargo()
        .args(["test", "--test", "desktop", "--", "--include-ignored", "--test-threads=1"])
        .args(["command_line::", "play::", "windows::"])
        .envs(wine)
        .env("WINEPREFIX", &prefix)
        .env("SPAN_AND_SPIRE_EXE", program)
        .run()
}

/// Rust gets its random numbers from a library that Windows 10 has and Debian 12's Wine lacks.
fn add_random_numbers(system: &Path) -> Result<()> {
    let (library, exports) = (system.join("bcryptprimitives.dll"), system.join("forward.def"));
    if library.exists() {
        return Ok(());
    }
    fs::write(&exports, "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")?;
    command("x86_64-w64-mingw32-gcc").args(["-shared", "-o"]).args([library, exports]).run()
}
