//! Building for another target.

use crate::run::{Run, cargo, command};
use anyhow::Result;
use std::{
    path::{Path, PathBuf},
    process::Command,
};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const ANDROID: &str = "aarch64-linux-android";

/// Cargo, once rustup has added the target's standard library if that was missing.
pub fn cargo_for(target: &str) -> Result<Command> {
    let sysroot = command("rustc").args(["--print", "sysroot"]).read()?;
    if !Path::new(&sysroot).join("lib/rustlib").join(target).is_dir() {
        eprintln!("Installing what is missing: Rust's standard library for {target}");
        command("rustup").args(["target", "add", target]).run()?;
    }
    Ok(cargo())
}

/// The linker that comes with Rust, and can link for any target.
pub fn lld() -> Result<PathBuf> {
    let libraries = command("rustc").args(["--print", "target-libdir"]).read()?;
    Ok(Path::new(&libraries).with_file_name("bin").join("rust-lld"))
}
