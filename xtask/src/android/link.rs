//! Builds the game's library, with the NDK's linker or without it.

use super::{LIBRARY_NAME, MIN_SDK, sdk};
use crate::{
    run::{Run, command, slimmed, target_dir},
    toolchain::{ANDROID, Toolchain},
};
use anyhow::{Result, ensure};
use std::{
    env, fs,
    path::{Path, PathBuf},
};

const SYSTEM_LIBRARIES: [&str; 6] = ["c", "m", "dl", "log", "android", "aaudio"];
/// Phones with 16 KB pages load only libraries aligned to them. The others fold identical functions
/// and pack 5 MB of relocations, in the form that Android reads from API 30.
const LINKER_OPTIONS: [&str; 3] =
    ["-zmax-page-size=16384", "--icf=all", "--pack-dyn-relocs=android+relr"];

pub fn build() -> Result<PathBuf> {
    let toolchain = Toolchain::for_target(ANDROID)?;
    let options = match sdk::ndk() {
        Some(ndk) => with_ndk(&ndk)?,
        None => with_stubs(&toolchain)?,
    };
    // Options given to `cargo rustc` reach only the last crate, so changing them rebuilds no other.
    toolchain
        .cargo()
        .args(["rustc", "--release", "--package", "executor-android", "--target", ANDROID, "--"])
        .arg("-Cstrip=symbols")
        .args(options.iter().map(|option| format!("-C{option}")))
        .run()?;
    slimmed(&target_dir().join(ANDROID).join(format!("release/lib{LIBRARY_NAME}.so")))
}

fn with_ndk(ndk: &Path) -> Result<Vec<String>> {
    // The NDK calls its macOS tools x86_64 on every processor.
    let host = if cfg!(target_os = "macos") { "darwin" } else { env::consts::OS };
    let clang = ndk.join(format!(
        "toolchains/llvm/prebuilt/{host}-x86_64/bin/clang{}",
        env::consts::EXE_SUFFIX
    ));
    ensure!(clang.exists(), "the NDK has no {}", clang.display());
    Ok(vec![
        format!("linker={}", clang.display()),
        format!("link-arg=--target={ANDROID}{MIN_SDK}"),
        format!("link-arg=-Wl,{}", LINKER_OPTIONS.join(",")),
    ])
}

/// A shared library may leave its imports for the loader to find, so the linker needs nothing from
/// the system's libraries but their names. The audit then checks each import.
fn with_stubs(toolchain: &Toolchain) -> Result<Vec<String>> {
    eprintln!("No NDK is installed: linking against stubs of Android's libraries.");
    let stubs = target_dir().join("package/android-stubs");
    fs::create_dir_all(&stubs)?;
    // An empty archive. Rust asks for libunwind, whose functions are in the phone's libc.
    fs::write(stubs.join("libunwind.a"), "!<arch>\n")?;
    let lld = toolchain.lld()?;
    for name in SYSTEM_LIBRARIES {
        let file = format!("lib{name}.so");
        command(&lld)
            .current_dir(&stubs)
            .args(["-flavor", "gnu", "-m", "aarch64linux", "-shared", "libunwind.a"])
            .args(["-soname", &file, "-o", &file])
            .read()?;
    }
    // An empty stub meets no import, so it would be left out of the libraries that are named.
    let args = [format!("-L{}", stubs.display()), "--no-as-needed".into()];
    let args = LINKER_OPTIONS
        .map(String::from)
        .into_iter()
        .chain(args)
        .chain(SYSTEM_LIBRARIES.map(|name| format!("-l{name}")));
    let linker = ["linker=rust-lld".into(), "linker-flavor=ld.lld".into()];
    Ok(linker.into_iter().chain(args.map(|arg| format!("link-arg={arg}"))).collect())
}
