//! Reads a finished APK back, as the installer and the loader would.

use super::{
    ACTIVITY, App, ENTRY_POINT, LIBRARY_NAME, MIN_SDK, TARGET_SDK, library_path, sdk::Sdk,
};
use crate::run::{Run, tool};
use anyhow::{Result, ensure};
use std::path::Path;

const MOST_BYTES: u64 = 12_000_000;

pub fn check(sdk: &Sdk, app: App, apk: &Path) -> Result<()> {
    sdk.tool("apksigner").arg("verify").arg(apk).run()?;
    sdk.tool("zipalign").args(["-c", "4"]).arg(apk).run()?;
    tool("audit-apk").arg(apk).args([&library_path(), ENTRY_POINT]).run()?;

    let dump = |what: &[&str]| sdk.tool("aapt2").arg("dump").args(what).arg(apk).read();
    let manifest = dump(&["badging"])? + &dump(&["xmltree", "--file", "AndroidManifest.xml"])?;
    let faults = manifest_faults(app, &manifest);
    ensure!(faults.is_empty(), "the APK's manifest {}", faults.join(", and "));

    let bytes = apk.metadata()?.len();
    ensure!(bytes <= MOST_BYTES, "{} is {bytes} bytes, over {MOST_BYTES}", apk.display());
    Ok(())
}

/// What is wrong, going by aapt2's summary of the APK and its listing of the manifest.
fn manifest_faults(App { id, name }: App, dump: &str) -> Vec<String> {
    let wanted = [
        format!("package: name='{id}'"),
        // The line starts with `sdk` or `minSdk`, by the age of aapt2.
        format!("dkVersion:'{MIN_SDK}'"),
        format!("targetSdkVersion:'{TARGET_SDK}'"),
        format!("application: label='{name}' icon='res/mipmap-anydpi"),
        format!("launchable-activity: name='{ACTIVITY}'"),
        "native-code: 'arm64-v8a'".into(),
        format!("=\"{LIBRARY_NAME}\""),
        format!("=\"{ENTRY_POINT}\""),
    ];
    let unwanted = ["uses-permission", "application-debuggable", "maxSdkVersion"];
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
targetSdkVersion:'35'
application: label='Span & Spire' icon='res/mipmap-anydpi-v21/icon.xml'
launchable-activity: name='android.app.NativeActivity'  label='' icon=''
native-code: 'arm64-v8a'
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
