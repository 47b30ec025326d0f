//! `dist desktop`: the game as one program, in an archive for the system that builds it.

use crate::{
    icon::{self, APP_ICON},
    install::{self, BUILD},
    notices,
    run::{Run, command, copy, fresh_dir, root, target_dir},
    toolchain::cargo_for,
};
use anyhow::Result;
use std::{
    env::consts::{ARCH, OS},
    fs,
    path::{Path, PathBuf},
};

const PROGRAM: &str = "span-and-spire";
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn dist() -> Result<()> {
    install::ensure(&[BUILD])?;
    let host = command("rustc").args(["--print", "host-tuple"]).read()?;
    if OS != "macos" {
        return pack(&build(&host)?, &host, OS, ARCH);
    }
    let program = fresh_dir(target_dir().join("package/universal"))?.join(PROGRAM);
    let halves = [build("aarch64-apple-darwin")?, build("x86_64-apple-darwin")?];
    command("lipo").arg("-create").args(halves).arg("-output").arg(&program).run()?;
    pack(&program, &host, OS, "universal")
}

pub fn build(target: &str) -> Result<PathBuf> {
    let mut build = cargo_for(target)?;
    build.args(["rustc", "--release", "--package", "executor", "--target", target]);
    if target.ends_with("msvc") {
        // Otherwise the player would need Microsoft's C runtime installed.
        build.env("RUSTFLAGS", "-Ctarget-feature=+crt-static");
    }
    build.args(["--", "-Cstrip=symbols"]).run()?;
    let extension = if target.contains("windows") { "exe" } else { "" };
    Ok(target_dir().join(target).join("release").join(PROGRAM).with_extension(extension))
}

pub fn pack(program: &Path, target: &str, system: &str, processor: &str) -> Result<()> {
    let name = format!("{PROGRAM}-{VERSION}-{system}-{processor}");
    let work = fresh_dir(target_dir().join("package/desktop"))?;
    let folder = work.join(&name);
    notices::write("executor", target, &folder.join("NOTICES.txt"))?;
    match system {
        "macos" => mac_app(program, &folder)?,
        "windows" => copy(program, folder.join(PROGRAM).with_extension("exe"))?,
        _ => linux_folder(program, &folder)?,
    }
    let archive = archive(&work, &name, system)?;
    println!("Wrote {} ({} bytes)", archive.display(), archive.metadata()?.len());
    Ok(())
}

fn source(file: &str) -> PathBuf {
    root().join("executor/package").join(file)
}

fn linux_folder(program: &Path, folder: &Path) -> Result<()> {
    copy(program, folder.join(PROGRAM))?;
    for file in ["span-and-spire.desktop", "install.sh"] {
        copy(source(file), folder.join(file))?;
    }
    icon::bake(APP_ICON, &folder.join("span-and-spire.png"), 256)
}

fn mac_app(program: &Path, folder: &Path) -> Result<()> {
    let app = folder.join("Span & Spire.app");
    let contents = app.join("Contents");
    copy(program, contents.join("MacOS").join(PROGRAM))?;
    copy(folder.join("NOTICES.txt"), contents.join("Resources/NOTICES.txt"))?;
    icon::bake(APP_ICON, &contents.join("Resources/icon.icns"), 512)?;
    let info = fs::read_to_string(source("Info.plist"))?.replace("@VERSION@", VERSION);
    fs::write(contents.join("Info.plist"), info)?;
    command("codesign").args(["--force", "--sign", "-"]).arg(app).run()
}

/// Packs the folder `name`, which is in `work`, with the system's own archiver.
fn archive(work: &Path, name: &str, system: &str) -> Result<PathBuf> {
    let (extension, archiver, options): (_, _, &[&str]) = match system {
        _ if cfg!(windows) => ("zip", "tar", &["-acf"]),
        "macos" | "windows" => ("zip", "zip", &["-qry"]),
        _ => ("tar.gz", "tar", &["--owner=0", "--group=0", "--mode=go=u-w", "-czf"]),
    };
    let file = format!("{name}.{extension}");
    command(archiver).current_dir(work).args(options).args([&file, name]).run()?;
    let archive = root().join("dist").join(&file);
    copy(work.join(file), &archive)?;
    Ok(archive)
}
