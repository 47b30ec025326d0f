//! Checks the pinned hashes of `tools/determinism` on each kind of processor that the game ships to.

use crate::{
    arm64, install,
    run::{Run, tool},
    toolchain::{WASM, cargo_for},
};
use anyhow::Result;
use std::path::Path;

/// Calls a module's `main`, and exits with its status.
const RUN_WASM: &str = "const code = new WebAssembly.Module(fs.readFileSync(process.argv[1])); \
    process.exit(new WebAssembly.Instance(code).exports.main(0, 0))";

pub fn check() -> Result<()> {
    install::ensure(&[arm64::TOOLS])?;
    install::expect_node()?;
    tool("determinism").run()?;
    arm64::run("determinism", Path::new("/usr/aarch64-linux-gnu"))?.run()?;
    cargo_for(WASM)?
        .args(["run", "--package", "determinism", "--target", WASM, "--config"])
        .arg(format!("target.{WASM}.runner=['node', '--eval', '{RUN_WASM}']"))
        .run()?;
    println!("The hashes agree on this machine, on ARM64 and in WebAssembly.");
    Ok(())
}
