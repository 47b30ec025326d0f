//! Runs a tool as ARM64 code, under qemu.

use crate::{
    install::{Need, Sign},
    toolchain::cargo_for,
};
use anyhow::Result;
use std::{path::Path, process::Command};

const TARGET: &str = "aarch64-unknown-linux-gnu";

pub const TOOLS: &[Need] = &[
    Need::apt(Sign::Program("qemu-aarch64"), "qemu-user"),
    Need::apt(Sign::Program("aarch64-linux-gnu-gcc"), "gcc-aarch64-linux-gnu"),
    Need::apt(Sign::File("/usr/aarch64-linux-gnu/lib/crt1.o"), "libc6-dev-arm64-cross"),
];

/// `system` holds the libraries that it loads. Arguments added to the command go to the tool.
pub fn run(tool: &str, system: &Path) -> Result<Command> {
    let mut cargo = cargo_for(TARGET)?;
    let qemu = format!("runner=['qemu-aarch64', '-L', '{}']", system.display());
    cargo.args(["run", "--package", tool, "--target", TARGET]);
    for setting in ["linker='aarch64-linux-gnu-gcc'", &qemu] {
        cargo.arg("--config").arg(format!("target.{TARGET}.{setting}"));
    }
    cargo.arg("--");
    Ok(cargo)
}
