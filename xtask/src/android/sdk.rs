//! Finds Android's tools: in the user's SDK where there is one, or else in Debian's packages.

use crate::{
    install::{self, Need, Sign},
    run::{command, home},
};
use anyhow::Result;
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

const DEBIAN_FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";
const DEBIAN_TOOLS: &[Need] = &[
    Need::apt(Sign::Program("aapt2"), "aapt"),
    Need::apt(Sign::Program("zipalign"), "zipalign"),
    Need::apt(Sign::Program("apksigner"), "apksigner"),
    Need::apt(Sign::File(DEBIAN_FRAMEWORK), "android-framework-res"),
];
pub const JAVA: &[Need] = &[Need::apt(Sign::Program("jarsigner"), "default-jdk-headless")];
const ADB: &[Need] = &[Need::apt(Sign::Program("adb"), "adb")];

pub struct Sdk {
    /// Empty where the tools are on `PATH`.
    build_tools: PathBuf,
    /// The system's resources, which the manifest and theme refer to.
    pub framework: PathBuf,
}

impl Sdk {
    pub fn find() -> Result<Self> {
        install::ensure(&[JAVA])?;
        if let Some(sdk) = home_folder()
            && let Some(build_tools) = newest(&sdk.join("build-tools"))
            && let Some(platform) = newest(&sdk.join("platforms"))
        {
            return Ok(Self { build_tools, framework: platform.join("android.jar") });
        }
        install::ensure(&[DEBIAN_TOOLS])?;
        Ok(Self { build_tools: PathBuf::new(), framework: DEBIAN_FRAMEWORK.into() })
    }

    pub fn is_debians(&self) -> bool {
        self.framework == Path::new(DEBIAN_FRAMEWORK)
    }

    pub fn tool(&self, name: &str) -> Command {
        let is_script = cfg!(windows) && name == "apksigner";
        command(self.build_tools.join(if is_script { "apksigner.bat" } else { name }))
    }

    pub fn adb(&self) -> Result<Command> {
        match home_folder().map(|sdk| sdk.join("platform-tools")).filter(|it| it.is_dir()) {
            Some(tools) => Ok(command(tools.join("adb"))),
            None => install::ensure(&[ADB]).map(|()| command("adb")),
        }
    }
}

/// A path from the environment. A variable that is set but empty counts as unset.
pub fn from_env(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// The same, for text.
pub fn text_from_env(name: &str) -> Option<String> {
    from_env(name)?.into_os_string().into_string().ok()
}

/// `ANDROID_HOME`, or where Android Studio puts the SDK on Linux, macOS or Windows.
fn home_folder() -> Option<PathBuf> {
    from_env("ANDROID_HOME").or_else(|| {
        let home = home().ok()?;
        let usual = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"];
        usual.into_iter().map(|it| home.join(it)).find(|it| it.is_dir())
    })
}

/// The folder with the highest version in its name.
fn newest(parent: &Path) -> Option<PathBuf> {
    let folders = fs::read_dir(parent).ok()?.flatten().filter(|it| it.path().is_dir());
    folders.max_by_key(|it| version(&it.file_name().to_string_lossy())).map(|it| it.path())
}

fn version(name: &str) -> Vec<u64> {
    name.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_ordered_as_numbers() {
        assert!(version("android-9") < version("android-35"));
        assert!(version("9.0.0") < version("35.0.0") && version("35.0.0") < version("35.0.1"));
        assert!(version("android-Baklava") < version("android-30"));
    }
}
