//! `dist android`: builds, packages, signs and audits the APK, with no Gradle and no Java code.

mod audit;
mod key;
mod link;
mod sdk;

use crate::{
    icon, notices,
    run::{Run, copy, fresh_dir, root, target_dir},
    toolchain::ANDROID,
};
use anyhow::Result;
use key::Key;
use sdk::Sdk;
use std::{
    fs,
    path::{Path, PathBuf},
};

/// What Android and its user know the app by.
#[derive(Clone, Copy)]
struct App {
    id: &'static str,
    name: &'static str,
}

const RELEASE: App = App { id: "org.spanandspire.game", name: "Span & Spire" };
/// Android replaces an app only with one signed by the same key, and uninstalling deletes its
/// saves. So a build with any other key is another app, which installs beside the real one.
const DEBUG: App = App { id: "org.spanandspire.game.debug", name: "Span & Spire (debug)" };

// The manifest holds these three too, and the audit checks that it agrees.
const ACTIVITY: &str = "android.app.NativeActivity";
const LIBRARY_NAME: &str = "executor_android";
const ENTRY_POINT: &str = "span_and_spire_create";

/// Android 11: the first whose libc exports the unwinder, which a build without the NDK lacks.
const MIN_SDK: &str = "30";
/// From 36 on, Back no longer arrives as a key.
const TARGET_SDK: &str = "35";
/// A layer of an adaptive icon is 108 dp, at the 4 pixels a dp of the densest screens.
const ICON_PIXELS: u32 = 432;

pub fn dist(install: bool) -> Result<()> {
    let sdk = Sdk::find()?;
    let key = Key::find()?;
    let app = if key.is_debug { DEBUG } else { RELEASE };
    let work = fresh_dir(target_dir().join("package/android"))?;
    copy(link::build()?, work.join(library_path()))?;
    let signed = work.join("signed.apk");
    key.sign(&sdk, &package(&sdk, app, &work)?, &signed)?;
    audit::check(&sdk, app, &signed)?;
    let apk = root().join("dist/span-and-spire.apk");
    copy(signed, &apk)?;
    println!(
        "Wrote {} ({} bytes): {}, as {}",
        apk.display(),
        apk.metadata()?.len(),
        app.name,
        app.id
    );
    if install {
        sdk.adb()?.args(["install", "-r"]).arg(&apk).run()?;
        sdk.adb()?.args(["shell", "am", "start", "-n", &format!("{}/{ACTIVITY}", app.id)]).run()?;
    }
    Ok(())
}

/// Where the library lies inside the APK.
fn library_path() -> String {
    format!("lib/arm64-v8a/lib{LIBRARY_NAME}.so")
}

/// Makes an aligned, unsigned APK around the library that is in `work`.
fn package(sdk: &Sdk, app: App, work: &Path) -> Result<PathBuf> {
    for layer in ["foreground", "background"] {
        let png = work.join(format!("res/mipmap-xxxhdpi/{layer}.png"));
        icon::bake(&format!("data/art/android/{layer}.svg"), &png, ICON_PIXELS)?;
    }
    let name = app.name.replace('&', "&amp;");
    fs::create_dir_all(work.join("res/values"))?;
    let strings = format!("<resources><string name=\"name\">{name}</string></resources>");
    fs::write(work.join("res/values/strings.xml"), strings)?;
    notices::write("executor-android", ANDROID, &work.join("assets/NOTICES.txt"))?;

    let source = root().join("executor-android/package");
    let in_work = |tool| {
        let mut command = sdk.tool(tool);
        command.current_dir(work);
        command
    };
    in_work("aapt2").args(["compile", "-o", "icon.zip", "--dir", "res"]).run()?;
    in_work("aapt2").args(["compile", "-o", "res.zip", "--dir"]).arg(source.join("res")).run()?;
    in_work("aapt2")
        .args(["link", "-o", "loose.apk", "-A", "assets", "icon.zip", "res.zip"])
        .args(["--rename-manifest-package", app.id])
        .args(["--min-sdk-version", MIN_SDK, "--target-sdk-version", TARGET_SDK])
        .args(["--version-name", env!("CARGO_PKG_VERSION")])
        .args(["--version-code", &version_code()?.to_string()])
        .arg("--manifest")
        .arg(source.join("AndroidManifest.xml"))
        .arg("-I")
        .arg(&sdk.framework)
        .run()?;
    in_work("aapt").args(["add", "loose.apk", &library_path()]).run()?;
    in_work("zipalign").args(["4", "loose.apk", "aligned.apk"]).run()?;
    Ok(work.join("aligned.apk"))
}

/// Android installs an update only if this number has not fallen: 1.2.3 is 1,002,003.
fn version_code() -> Result<u32> {
    let parts = [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ];
    parts.iter().try_fold(0, |code, part| Ok(code * 1000 + part.parse::<u32>()?))
}
