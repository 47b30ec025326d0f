//! Compiles everything in a package but its code: the manifest, the icon and the notices.

use super::{MIN_SDK, Packer, TARGET_SDK, abi::ARM64, app_links};
use crate::{
    icon, notices,
    run::{Run, root},
};
use anyhow::Result;
use std::{fs, path::Path};

/// The result, in the work folder: an APK with no library.
pub const LINKED: &str = "resources.apk";

/// A layer of an adaptive icon is 108 dp, at the 4 pixels a dp of the densest screens.
const ICON_PIXELS: u32 = 432;

pub fn link(packer: &Packer) -> Result<()> {
    let Packer { sdk, app, work, .. } = packer;
    for layer in ["foreground", "background"] {
        let png = work.join(format!("res/mipmap-xxxhdpi/{layer}.png"));
        icon::bake(&format!("data/art/android/{layer}.svg"), &png, ICON_PIXELS)?;
    }
    let name = app.name.replace('&', "&amp;");
    fs::create_dir_all(work.join("res/values"))?;
    let strings = format!("<resources><string name=\"name\">{name}</string></resources>");
    fs::write(work.join("res/values/strings.xml"), strings)?;
    notices::write("executor-android", ARM64.rust_target, &work.join("assets/NOTICES.txt"))?;

    let source = root().join("executor-android/package");
    let manifest = fs::read_to_string(source.join("AndroidManifest.xml"))?;
    fs::write(work.join("AndroidManifest.xml"), app_links::add_filter(&manifest)?)?;
    let compile = |folder: &Path, to| {
        packer.tool("aapt2").args(["compile", "-o", to, "--dir"]).arg(folder).run()
    };
    compile(Path::new("res"), "icon.zip")?;
    compile(&source.join("res"), "res.zip")?;

    let mut link = packer.tool("aapt2");
    link.args(["link", "-o", LINKED, "-A", "assets", "icon.zip", "res.zip"])
        .args(["--manifest", "AndroidManifest.xml", "--rename-manifest-package", app.id])
        .args(["--min-sdk-version", MIN_SDK, "--target-sdk-version", TARGET_SDK])
        .args(["--version-name", env!("CARGO_PKG_VERSION")])
        .args(["--version-code", &version_code()?.to_string()])
        .arg("-I")
        .arg(&sdk.framework);
    if sdk.is_debians() {
        let newer = source.join("newer-framework");
        compile(&newer.join("res"), "newer.zip")?;
        packer
            .tool("aapt2")
            .args(["link", "-o", "newer.apk", "newer.zip", "--manifest"])
            .arg(newer.join("AndroidManifest.xml"))
            .run()?;
        link.args(["-I", "newer.apk"]);
    }
    link.run()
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
