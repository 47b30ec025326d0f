//! `dist desktop`: the game as one program, in an archive for the system that builds it.

use crate::{
    icon::{self, APP_ICON},
    install::{self, BUILD},
    notices,
    run::{Run, cargo, command, copy, fresh_dir, root, target_dir},
};
use anyhow::Result;
use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
    path::{Path, PathBuf},
};

const PROGRAM: &str = "span-and-spire";
const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn dist() -> Result<()> {
    install::ensure(&[BUILD])?;
    let mut build = cargo();
    build.args(["rustc", "--release", "--package", "executor", "--", "-Cstrip=symbols"]);
    if cfg!(target_env = "msvc") {
        // Otherwise the player would need Microsoft's C runtime installed.
        build.env("RUSTFLAGS", "-Ctarget-feature=+crt-static");
    }
    build.run()?;
    let file = format!("{PROGRAM}{EXE_SUFFIX}");
    let program = target_dir().join("release").join(&file);

    let name = format!("{PROGRAM}-{VERSION}-{OS}-{ARCH}");
    let work = fresh_dir(target_dir().join("package/desktop"))?;
    let folder = work.join(&name);
    let host = command("rustc").args(["--print", "host-tuple"]).read()?;
    notices::write("executor", &host, &folder.join("NOTICES.txt"))?;
    match OS {
        "macos" => mac_app(&program, &folder)?,
        "windows" => copy(&program, folder.join(&file))?,
        _ => linux_folder(&program, &folder)?,
    }
    let archive = archive(&work, &name)?;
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
fn archive(work: &Path, name: &str) -> Result<PathBuf> {
    let (extension, archiver, options): (_, _, &[&str]) = match OS {
        "macos" => ("zip", "zip", &["-qry"]),
        "windows" => ("zip", "tar", &["-acf"]),
        _ => ("tar.gz", "tar", &["--owner=0", "--group=0", "--mode=go=u-w", "-czf"]),
    };
    let file = format!("{name}.{extension}");
    command(archiver).current_dir(work).args(options).args([&file, name]).run()?;
    let archive = root().join("dist").join(&file);
    copy(work.join(file), &archive)?;
    Ok(archive)
}
