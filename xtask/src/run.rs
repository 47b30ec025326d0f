//! Running other programs, and the folders that they work in.

use anyhow::{Context, Result, ensure};
use std::{
    env,
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
};

pub fn root() -> &'static Path {
    // Read at run time: checkouts that share a build folder may share this program too.
    static XTASK: LazyLock<PathBuf> = LazyLock::new(|| {
        env::var_os("CARGO_MANIFEST_DIR").expect("xtask is started by `cargo xtask`").into()
    });
    XTASK.parent().expect("xtask is a folder in the project")
}

/// Where cargo builds.
pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

pub fn home() -> Result<PathBuf> {
    env::home_dir().context("this user has no home folder")
}

/// Where fetched tools are kept. Deleting it loses nothing.
pub fn cache_dir() -> Result<PathBuf> {
    Ok(home()?.join(".cache/span-and-spire"))
}

/// Leaves an empty folder at `path`, whatever was there.
pub fn fresh_dir(path: PathBuf) -> Result<PathBuf> {
    match fs::remove_dir_all(&path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => fs::create_dir_all(&path),
    }
    .with_context(|| format!("cannot empty {}", path.display()))?;
    Ok(path)
}

pub fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    let (from, to) = (from.as_ref(), to.as_ref());
    to.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::copy(from, to).map(drop))
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}

pub fn on_path(program: &str) -> bool {
    which::which(program).is_ok()
}

/// A command that runs in the project's root.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    // These describe xtask itself. A build script that watches one would rebuild its crate
    // whenever a build by hand followed a build from here.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    command
}

/// Cargo, for this machine. [`crate::toolchain::cargo_for`] builds for others.
pub fn cargo() -> Command {
    command("cargo")
}

/// A copy of a built game without the engine's unused pictures and fonts.
pub fn slimmed(built: &Path) -> Result<PathBuf> {
    let copy = built.with_extension("slim");
    tool("slim").arg(built).arg(&copy).run()?;
    Ok(copy)
}

/// Builds and runs the crate `tools/<name>`; arguments added to the command go to it.
pub fn tool(name: &str) -> Command {
    let mut command = cargo();
    command.args(["run", "--package", name, "--"]);
    command
}

pub trait Run {
    /// Shows the command, runs it to its end, and fails if it does.
    fn run(&mut self) -> Result<()>;
    /// Runs the command for what it prints, which comes back trimmed.
    fn read(&mut self) -> Result<String>;
    /// Runs the command in silence, and tells whether it worked.
    fn succeeds(&mut self) -> bool;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        eprintln!("$ {}", line(self));
        let status = self.status().with_context(|| cannot_start(self))?;
        ensure!(status.success(), "`{}` failed ({status})", line(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output().with_context(|| cannot_start(self))?;
        ensure!(output.status.success(), "`{}` failed ({})", line(self), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn succeeds(&mut self) -> bool {
        self.output().is_ok_and(|output| output.status.success())
    }
}

fn line(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_failure_names_the_command() {
        let failed = command("sh").args(["-c", "exit 3"]).run().unwrap_err();
        assert_eq!(failed.to_string(), "`sh -c exit 3` failed (exit status: 3)");
        let missing = command("no-such-program").read().unwrap_err();
        assert_eq!(missing.to_string(), "cannot start no-such-program");
    }

    #[test]
    fn children_do_not_see_this_package() {
        let seen = command("sh").args(["-c", "echo $CARGO_PKG_NAME$CARGO_MANIFEST_DIR"]).read();
        assert_eq!(seen.unwrap(), "");
    }
}
