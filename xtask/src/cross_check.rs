//! Type-checks the desktop launcher for the systems that cannot be linked or run from Linux.

use crate::{
    run::{Run, fresh_dir, root, target_dir},
    toolchain::cargo_for,
};
use anyhow::Result;
use std::fs;

/// The sound output's macOS half is generated from Apple's headers, which only a Mac has. So that
/// check swaps the crate for its signatures.
const MANIFEST: &str = "[package]\nname = 'tinyaudio'\nversion = '2.0.0'\nedition = '2024'\n";
const SIGNATURES: &str = "
    pub struct OutputDeviceParameters {
        pub sample_rate: usize,
        pub channels_count: usize,
        pub channel_sample_count: usize,
    }
    pub struct OutputDevice;
    pub fn run_output_device(
        _: OutputDeviceParameters,
        _: impl FnMut(&mut [f32]) + Send + 'static,
    ) -> Result<OutputDevice, Box<dyn std::error::Error>> {
        Ok(OutputDevice)
    }";

fn check(target: &str, options: &[&str]) -> Result<()> {
    let mut cargo = cargo_for(target)?;
    cargo
        .args(["check", "--release", "--package", "executor", "--target", target])
        .args(options)
        .run()
}

pub fn desktops() -> Result<()> {
    check("x86_64-pc-windows-msvc", &[])?;

    let stand_in = fresh_dir(target_dir().join("package/tinyaudio"))?;
    fs::write(stand_in.join("Cargo.toml"), format!("{MANIFEST}[lib]\npath = 'lib.rs'\n"))?;
    fs::write(stand_in.join("lib.rs"), SIGNATURES)?;
    let patch = format!("patch.crates-io.tinyaudio.path='{}'", stand_in.display());
    // Cargo writes a patch into the lock file.
    let lock_file = root().join("Cargo.lock");
    let locked = fs::read(&lock_file)?;
    let result = check("aarch64-apple-darwin", &["--config", &patch]);
    fs::write(lock_file, locked)?;
    result
}
