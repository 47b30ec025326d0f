//! Finds what a task needs from the system, and installs what is missing.

use crate::run::{Run, command, on_path, root};
use anyhow::{Context, Result};
use std::{fs, path::Path, process::Command};

/// How to tell that a need is met, whichever package met it.
#[derive(Clone, Copy)]
pub enum Sign {
    Program(&'static str),
    /// A shared library that the loader knows. Only Linux has these needs.
    Library(&'static str),
    /// Headers that pkg-config knows. Only Linux has these needs.
    Headers(&'static str),
    File(&'static str),
}

use Sign::{Headers, Library, Program};

/// Something that a task needs, and the packages that hold it. Spaces separate package names.
#[derive(Clone, Copy)]
pub struct Need {
    sign: Sign,
    apt: &'static str,
    dnf: Option<&'static str>,
    pacman: Option<&'static str>,
}

impl Need {
    pub const fn apt(sign: Sign, apt: &'static str) -> Self {
        Self { sign, apt, dnf: None, pacman: None }
    }

    const fn or(self, dnf: &'static str, pacman: &'static str) -> Self {
        Self { dnf: Some(dnf), pacman: Some(pacman), ..self }
    }

    fn is_met(&self) -> bool {
        match self.sign {
            Program(name) => on_path(name),
            Sign::File(path) => Path::new(path).exists(),
            Library(_) | Headers(_) if !cfg!(target_os = "linux") => true,
            Headers(name) => command("pkg-config").args(["--exists", name]).succeeds(),
            // Where there is no loader cache to ask, the game names a missing library itself.
            Library(name) => command("/sbin/ldconfig")
                .arg("-p")
                .read()
                .map_or(true, |known| known.split_whitespace().any(|word| word == name)),
        }
    }

    fn name(&self) -> &'static str {
        let (Program(name) | Library(name) | Headers(name) | Sign::File(name)) = self.sign;
        name
    }
}

pub const BUILD: &[Need] = &[Need::apt(Headers("alsa"), "libasound2-dev pkg-config")
    .or("alsa-lib-devel pkgconf-pkg-config", "alsa-lib pkgconf")];

/// The game loads these as it opens its window.
pub const WINDOW: &[Need] = &[
    Need::apt(Library("libGL.so.1"), "libgl1").or("mesa-libGL", "libglvnd mesa"),
    Need::apt(Library("libEGL.so.1"), "libegl1").or("mesa-libEGL", "libglvnd mesa"),
    Need::apt(Library("libX11-xcb.so.1"), "libx11-xcb1").or("libX11-xcb", "libx11"),
    Need::apt(Library("libXcursor.so.1"), "libxcursor1").or("libXcursor", "libxcursor"),
    Need::apt(Library("libXi.so.6"), "libxi6").or("libXi", "libxi"),
    Need::apt(Library("libxkbcommon-x11.so.0"), "libxkbcommon-x11-0")
        .or("libxkbcommon-x11", "libxkbcommon-x11"),
];

/// A screen with no monitor, drawn in software.
pub const VIRTUAL_SCREEN: &[Need] = &[
    Need::apt(Program("xvfb-run"), "xvfb"),
    Need::apt(Program("xauth"), "xauth"),
    Need::apt(Library("libGLX_mesa.so.0"), "libglx-mesa0 libgl1-mesa-dri"),
];

/// OpenGL ES, drawn in software.
pub const GLES: &[Need] = &[
    Need::apt(Library("libEGL_mesa.so.0"), "libegl1 libegl-mesa0 libgl1-mesa-dri"),
    Need::apt(Library("libGLESv2.so.2"), "libgles2"),
];

/// What the end-to-end tests play, look and listen with.
pub const PLAY_TESTS: &[Need] = &[
    Need::apt(Program("xdotool"), "xdotool"),
    Need::apt(Program("xclip"), "xclip"),
    Need::apt(Program("weston"), "weston"),
    Need::apt(Program("wl-copy"), "wl-clipboard"),
    Need::apt(Program("glslangValidator"), "glslang-tools"),
];

/// What renders the music.
pub const STUDIO: &[Need] = &[
    Need::apt(Program("fluidsynth"), "fluidsynth"),
    Need::apt(Program("oggenc"), "vorbis-tools"),
    Need::apt(Sign::File("/usr/share/sounds/sf3/FluidR3Mono_GM.sf3"), "fluidr3mono-gm-soundfont"),
];

/// The distributions' own packages of it are too old, so it is left to the user.
pub fn expect_node() -> Result<()> {
    const MAJOR: u32 = 26;
    let version = command("node").args(["--print", "parseInt(process.versions.node)"]).read();
    let major = version.ok().and_then(|major| major.parse().ok());
    anyhow::ensure!(major >= Some(MAJOR), "install Node.js {MAJOR} or later, then try again");
    Ok(())
}

#[derive(Clone, Copy)]
enum Manager {
    Apt,
    Dnf,
    Pacman,
}

impl Manager {
    fn find() -> Option<Self> {
        [Self::Apt, Self::Dnf, Self::Pacman].into_iter().find(|it| on_path(it.install()[0]))
    }

    fn install(self) -> &'static [&'static str] {
        match self {
            Self::Apt => &["apt-get", "install", "--yes", "--no-install-recommends"],
            Self::Dnf => &["dnf", "install", "--assumeyes"],
            Self::Pacman => &["pacman", "--sync", "--needed", "--noconfirm"],
        }
    }

    /// The packages that meet these needs, if this manager has one for each.
    fn packages(self, needs: &[Need]) -> Option<Vec<&'static str>> {
        let mut packages = Vec::new();
        for need in needs {
            let names = match self {
                Self::Apt => need.apt,
                Self::Dnf => need.dnf?,
                Self::Pacman => need.pacman?,
            };
            packages.extend(names.split(' '));
        }
        packages.sort_unstable();
        packages.dedup();
        Some(packages)
    }
}

/// Installs whichever of these are missing, saying so first.
pub fn ensure(groups: &[&[Need]]) -> Result<()> {
    let missing: Vec<Need> = groups.concat().into_iter().filter(|need| !need.is_met()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let (manager, packages) = Manager::find()
        .and_then(|manager| Some((manager, manager.packages(&missing)?)))
        .with_context(|| {
            let list = missing.iter().map(|it| format!("{} (in Debian, {})", it.name(), it.apt));
            format!("install these, then try again: {}", list.collect::<Vec<_>>().join(", "))
        })?;
    eprintln!("Installing what is missing: {}", packages.join(", "));
    if let Manager::Apt = manager {
        // One dead third-party source fails the update, and need not stop the install.
        if let Err(error) = as_root(&["apt-get", "update"])?.run() {
            eprintln!("warning: {error}");
        }
    }
    as_root(manager.install())?.args(packages).run()
}

fn as_root(words: &[&str]) -> Result<Command> {
    let is_root = command("id").arg("-u").read()? == "0";
    let mut command = command(if is_root { "env" } else { "sudo" });
    if !is_root {
        command.arg("env");
    }
    command.arg("DEBIAN_FRONTEND=noninteractive").args(words);
    Ok(command)
}

/// npm in `folder`, with the packages of its lock file installed.
pub fn npm(folder: &str) -> Result<Command> {
    expect_node()?;
    let folder = root().join(folder);
    let npm = || {
        let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" });
        npm.current_dir(&folder);
        npm
    };
    let changed = |file| fs::metadata(folder.join(file)).and_then(|it| it.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        npm().args(["ci", "--no-audit", "--no-fund"]).run()?;
    }
    Ok(npm())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_manager_can_install_what_play_needs() {
        for manager in [Manager::Apt, Manager::Dnf, Manager::Pacman] {
            assert!(manager.packages(&[BUILD, WINDOW].concat()).is_some());
        }
        assert_eq!(Manager::Pacman.packages(&WINDOW[..2]).unwrap(), ["libglvnd", "mesa"]);
        assert_eq!(Manager::Dnf.packages(PLAY_TESTS), None);
    }

    #[test]
    fn signs_tell_what_is_here_from_what_is_not() {
        let met = |sign| Need::apt(sign, "").is_met();
        assert!(met(Program("cargo")) && !met(Program("no-such-program")));
        if cfg!(target_os = "linux") {
            assert!(met(Library("libc.so.6")) && !met(Library("libc.so.60")));
            assert!(!met(Headers("no-such-library")));
        }
    }
}
