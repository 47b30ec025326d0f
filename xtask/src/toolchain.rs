//! A Rust toolchain that can build for another target.

use crate::run::{Run, cache_dir, cargo, command, on_path};
use anyhow::{Result, ensure};
use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const ANDROID: &str = "aarch64-linux-android";

/// A release for which conda-forge has the standard library of every target that is built here.
const CONDA_RUST: &str = "1.93.1";

pub struct Toolchain {
    /// conda-forge's folder of programs, and a `PATH` that starts with it. `None` is the Rust
    /// that the user already has.
    conda: Option<(PathBuf, OsString)>,
}

impl Toolchain {
    /// Adds the target with rustup, or where rustup cannot, fetches a whole toolchain from
    /// conda-forge.
    pub fn for_target(target: &str) -> Result<Self> {
        let has_target = |sysroot: &Path| sysroot.join("lib/rustlib").join(target).is_dir();
        let sysroot = command("rustc").args(["--print", "sysroot"]).read()?;
        if has_target(Path::new(&sysroot)) {
            return Ok(Self { conda: None });
        }
        let prefix = cache_dir()?.join("rust");
        if !has_target(&prefix) {
            eprintln!("Installing what is missing: Rust's standard library for {target}");
            if command("rustup").args(["target", "add", target]).run().is_ok() {
                return Ok(Self { conda: None });
            }
            ensure!(
                on_path("micromamba"),
                "rustup could not add {target}, and micromamba is not here to fetch it instead"
            );
            command("micromamba")
                .arg(if prefix.join("conda-meta").is_dir() { "install" } else { "create" })
                .args(["--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
                .arg(&prefix)
                .args([format!("rust={CONDA_RUST}"), format!("rust-std-{target}={CONDA_RUST}")])
                .run()?;
        }
        let bin = prefix.join("bin");
        let rest = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&rest)))?;
        Ok(Self { conda: Some((bin, path)) })
    }

    pub fn cargo(&self) -> Command {
        let Some((bin, path)) = &self.conda else { return cargo() };
        let mut cargo = command(bin.join("cargo"));
        cargo.env("PATH", path).env_remove("CARGO");
        cargo
    }

    /// The linker that comes with Rust, and can link for any target.
    pub fn lld(&self) -> Result<PathBuf> {
        let bin = self.conda.as_ref().map_or(Path::new(""), |(bin, _)| bin);
        let libraries = command(bin.join("rustc")).args(["--print", "target-libdir"]).read()?;
        Ok(Path::new(&libraries).with_file_name("bin").join("rust-lld"))
    }
}
