//! Plays the Android build: against stand-ins on this machine, or on a phone or an emulator.

use super::{
    ACTIVITY, Packer,
    abi::{ARM64, Abi, X86_64},
    sdk::{JAVA, Sdk},
};
use crate::{
    arm64,
    install::{self, GLES, Need, Sign},
    run::{Run, cache_dir, command, fresh_dir, root, target_dir, tool},
};
use anyhow::{Context, Result};
use std::{fs, path::PathBuf};

/// Each takes a process of its own, because each ends with the end of the game's.
const SCENARIOS: [&str; 4] = ["life", "win", "share", "no-graphics"];

/// Compiles the rig's stand-ins for Android's classes, with every warning an error.
pub fn check_java() -> Result<PathBuf> {
    install::ensure(&[JAVA])?;
    let classes = fresh_dir(target_dir().join("package/android-rig"))?;
    let (mut sources, mut folders) = (Vec::new(), vec![root().join("tools/android-rig/java")]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() { folders.push(path) } else { sources.push(path) }
        }
    }
    command("javac").args(["-Xlint:all", "-Werror", "-d"]).arg(&classes).args(sources).read()?;
    Ok(classes)
}

pub fn test_on_rig(only_arm64: bool) -> Result<()> {
    install::ensure(&[GLES, arm64::TOOLS])?;
    let (packer, classes) = (Packer::new()?, check_java()?);
    for abi in [ARM64, X86_64].into_iter().filter(|&abi| abi == ARM64 || !only_arm64) {
        packer.apk(abi)?;
        let pictures = fresh_dir(root().join("dist/android-rig").join(abi.name))?;
        for scenario in SCENARIOS {
            let mut rig = rig(abi)?;
            rig.arg(packer.work.join(abi.library()))
                .arg(&classes)
                .arg(&pictures)
                .arg(scenario)
                .run()?;
        }
    }
    Ok(())
}

/// The rig's program, told where its Java is.
fn rig(abi: Abi) -> Result<std::process::Command> {
    let (mut rig, java) = if abi == ARM64 {
        (
            arm64::run("android-rig", &arm64_system()?)?,
            PathBuf::from("/usr/lib/jvm/java-17-openjdk-arm64"),
        )
    } else {
        let javac = fs::canonicalize(which::which("javac")?)?;
        (tool("android-rig"), javac.ancestors().nth(2).context("javac is in no JDK")?.to_owned())
    };
    rig.arg(java.join("lib/server/libjvm.so"));
    Ok(rig)
}

/// Debian 12's Java and Mesa for arm64, unpacked in a folder and not installed.
fn arm64_system() -> Result<PathBuf> {
    let system = cache_dir()?.join("arm64");
    if !system.is_dir() {
        install::ensure(&[&[Need::apt(Sign::Program("mmdebstrap"), "mmdebstrap")]])?;
        let unfinished = fresh_dir(system.with_extension("unfinished"))?;
        command("mmdebstrap")
            .args(["--variant=extract", "--architectures=arm64"])
            .arg("--include=libegl1,libgles2,libegl-mesa0,libgl1-mesa-dri,openjdk-17-jre-headless")
            .arg("bookworm")
            .arg(&unfinished)
            .run()?;
        fs::rename(unfinished, &system)?;
    }
    Ok(system)
}

/// Only the debug app is played, because the test clears its saves.
pub fn test_on_phone() -> Result<()> {
    let adb = Sdk::find()?.adb()?.get_program().to_owned();
    let pictures = fresh_dir(root().join("dist/phone"))?;
    tool("phone-player").arg(adb).args([super::DEBUG.id, ACTIVITY]).arg(pictures).run()
}
