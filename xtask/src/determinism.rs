//! Checks the pinned hashes of `tools/determinism` on each kind of processor that the game ships to.

use crate::{
    install::{self, NODE, Need, Sign},
    run::{Run, tool},
    toolchain::{Toolchain, WASM},
};
use anyhow::Result;

const ARM64: &str = "aarch64-unknown-linux-gnu";
const ARM64_TOOLS: &[Need] = &[
    Need::apt(Sign::Program("qemu-aarch64"), "qemu-user"),
    Need::apt(Sign::Program("aarch64-linux-gnu-gcc"), "gcc-aarch64-linux-gnu"),
    Need::apt(Sign::File("/usr/aarch64-linux-gnu/lib/crt1.o"), "libc6-dev-arm64-cross"),
];

/// Calls a module's `main`, and exits with its status.
const RUN_WASM: &str = "const code = new WebAssembly.Module(fs.readFileSync(process.argv[1])); \
    process.exit(new WebAssembly.Instance(code).exports.main(0, 0))";

pub fn check() -> Result<()> {
    install::ensure(&[ARM64_TOOLS, NODE])?;
    tool("determinism").run()?;
    let qemu = "runner=['qemu-aarch64', '-L', '/usr/aarch64-linux-gnu']";
    run_on(ARM64, &["linker='aarch64-linux-gnu-gcc'", qemu])?;
    run_on(WASM, &[&format!("runner=['node', '--eval', '{RUN_WASM}']")])?;
    println!("The hashes agree on this machine, on ARM64 and in WebAssembly.");
    Ok(())
}

fn run_on(target: &str, settings: &[&str]) -> Result<()> {
    let mut cargo = Toolchain::for_target(target)?.cargo();
    cargo.args(["run", "--package", "determinism", "--target", target]);
    for setting in settings {
        cargo.arg("--config").arg(format!("target.{target}.{setting}"));
    }
    cargo.run()
}
