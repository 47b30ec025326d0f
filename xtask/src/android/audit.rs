//! Reads a finished APK back, as the installer and the loader would.

use super::{ACTIVITY, App, ENTRY_POINT, LIBRARY_NAME, MIN_SDK, Packer, TARGET_SDK, abi::Abi};
use crate::run::{Run, tool};
use anyhow::{Result, ensure};
use std::path::Path;

const MOST_BYTES: u64 = 12_000_000;

pub fn check_apk(packer: &Packer, abi: Abi, apk: &Path) -> Result<()> {
    packer.tool("apksigner").arg("verify").arg(apk).run()?;
    packer.tool("zipalign").args(["-c", "4"]).arg(apk).run()?;
    tool("audit-apk").arg(apk).args([&abi.library(), ENTRY_POINT]).run()?;
    check_manifest(packer, apk)?;
    let summary = packer.tool("aapt2").args(["dump", "badging"]).arg(apk).read()?;
    let native = format!("native-code: '{}'", abi.name);
    ensure!(summary.contains(&native), "the APK lacks {native}");
    let bytes = apk.metadata()?.len();
    ensure!(bytes <= MOST_BYTES, "{} is {bytes} bytes, over {MOST_BYTES}", apk.display());
    Ok(())
}

pub fn check_manifest(packer: &Packer, apk: &Path) -> Result<()> {
    let dump = |what: &[&str]| packer.tool("aapt2").arg("dump").args(what).arg(apk).read();
    let manifest =
        [&["badging"][..], &["xmltree", "--file", "AndroidManifest.xml"], &["resources"]];
    let manifest = manifest.map(dump).into_iter().collect::<Result<String>>()?;
    let faults = manifest_faults(packer.app, &manifest);
    ensure!(faults.is_empty(), "the manifest {}", faults.join(", and "));
    Ok(())
}

/// What is wrong, going by aapt2's summary of the APK and its listings of what is in it.
fn manifest_faults(App { id, name }: App, dump: &str) -> Vec<String> {
    let wanted = [
        format!("package: name='{id}'"),
        // The line starts with `sdk` or `minSdk`, by the age of aapt2.
        format!("dkVersion:'{MIN_SDK}'"),
        format!("targetSdkVersion:'{TARGET_SDK}'"),
        format!("application: label='{name}' icon='res/mipmap-anydpi"),
        format!("launchable-activity: name='{ACTIVITY}'"),
        "enableOnBackInvokedCallback(0x0101066c)=false".into(),
        "0xd800ffff".into(),
        "android.intent.action.SEND".into(),
        format!("=\"{LIBRARY_NAME}\""),
        format!("=\"{ENTRY_POINT}\""),
    ];
    let unwanted = ["uses-permission", "application-debuggable", "maxSdkVersion", "launchMode"];
    let lacks = wanted.iter().filter(|it| !dump.contains(*it)).map(|it| format!("lacks {it}"));
    let has = unwanted.iter().filter(|it| dump.contains(*it)).map(|it| format!("has {it}"));
    lacks.chain(has).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::android::{DEBUG, RELEASE};

    /// Lines of what aapt2 2.19 prints for a sound APK.
    const SOUND: &str = r#"package: name='org.spanandspire.game' versionCode='1000'
sdkVersion:'30'
targetSdkVersion:'36'
application: label='Span & Spire' icon='res/mipmap-anydpi-v21/icon.xml'
launchable-activity: name='android.app.NativeActivity'  label='' icon=''
A: android:enableOnBackInvokedCallback(0x0101066c)=false
A: android:name(0x01010003)="android.intent.action.SEND" (Raw: "android.intent.action.SEND")
() 0xd800ffff
A: android:value(0x01010024)="executor_android" (Raw: "executor_android")
A: android:value(0x01010024)="span_and_spire_create" (Raw: "span_and_spire_create")"#;

    #[test]
    fn every_line_is_needed_and_no_permission_is_allowed() {
        assert_eq!(manifest_faults(RELEASE, SOUND), [""; 0]);
        for line in SOUND.lines() {
            assert_eq!(manifest_faults(RELEASE, &SOUND.replace(line, "")).len(), 1, "{line}");
        }
        let online = format!("{SOUND}\nuses-permission: name='android.permission.INTERNET'");
        assert_eq!(manifest_faults(RELEASE, &online), ["has uses-permission"]);
    }

    #[test]
    fn a_debug_build_cannot_pass_as_the_real_app() {
        assert_eq!(manifest_faults(DEBUG, SOUND).len(), 2, "both its id and its name differ");
    }
}
