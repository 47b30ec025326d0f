//! Builds the game's library, with Rust's own linker and no NDK.

use super::{LIBRARY_NAME, abi::Abi};
use crate::{
    run::{Run, command, slimmed, target_dir},
    toolchain::{cargo_for, lld},
};
use anyhow::Result;
use std::{fs, path::PathBuf};

const SYSTEM_LIBRARIES: [&str; 6] = ["c", "m", "dl", "log", "android", "aaudio"];
/// Phones with 16 KB pages load only libraries aligned to them. The next two fold identical
/// functions and pack 5 MB of relocations, in the form that Android reads from API 30. Without the
/// last, an empty stub meets no import, and so would be left out of the libraries that are named.
const LINKER_OPTIONS: [&str; 4] =
    ["-zmax-page-size=16384", "--icf=all", "--pack-dyn-relocs=android+relr", "--no-as-needed"];

/// A panic ends the game, so nothing ever unwinds, and the tables for it are 0.4 MB of the APK.
const NO_UNWINDING: &str = "SECTIONS { /DISCARD/ : { *(.eh_frame .gcc_except_table .gcc_except_table.*) } } INSERT AFTER .text;";

pub fn build(abi: Abi) -> Result<PathBuf> {
    let (mut cargo, target) = (cargo_for(abi.rust_target)?, abi.rust_target);
    let file = format!("lib{LIBRARY_NAME}.so");
    let stubs = stubs(abi)?;
    let script = stubs.join("no-unwinding.ld");
    fs::write(&script, NO_UNWINDING)?;
    let own = [
        format!("-L{}", stubs.display()),
        format!("--soname={file}"),
        format!("-T{}", script.display()),
    ];
    let libraries = SYSTEM_LIBRARIES.map(|name| format!("-l{name}"));
    let options = LINKER_OPTIONS.map(String::from).into_iter().chain(own).chain(libraries);
    // Options given to `cargo rustc` reach only the last crate, so changing them rebuilds no other.
    cargo
        .args(["rustc", "--release", "--package", "executor-android", "--target", target, "--"])
        .args(["-Cstrip=symbols", "-Clinker=rust-lld", "-Clinker-flavor=ld.lld"])
        .args(options.map(|option| format!("-Clink-arg={option}")))
        .run()?;
    slimmed(&target_dir().join(target).join("release").join(file))
}

/// A shared library may leave its imports for the loader to find, so the linker needs nothing from
/// the system's libraries but their names. The audit then checks each import.
fn stubs(abi: Abi) -> Result<PathBuf> {
    let stubs = target_dir().join("package/android-stubs").join(abi.name);
    fs::create_dir_all(&stubs)?;
    // An empty archive. Rust asks for libunwind, whose functions are in the phone's libc.
    fs::write(stubs.join("libunwind.a"), "!<arch>\n")?;
    let lld = lld()?;
    for name in SYSTEM_LIBRARIES {
        let file = format!("lib{name}.so");
        command(&lld)
            .current_dir(&stubs)
            .args(["-flavor", "gnu", "-m", abi.emulation, "-shared", "libunwind.a"])
            .args(["-soname", &file, "-o", &file])
            .read()?;
    }
    Ok(stubs)
}
