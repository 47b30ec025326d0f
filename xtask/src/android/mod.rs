//! `dist android`: builds, packages, signs and audits the game, with no Gradle and no Java code.

mod abi;
mod app_links;
mod audit;
mod bundle;
mod key;
mod link;
mod resources;
mod sdk;
mod test;

pub use test::{check_java, test_on_phone, test_on_rig};

use crate::run::{Run, copy, fresh_dir, root, target_dir};
use abi::{ARM64, Abi, X86_64};
use anyhow::Result;
use clap::Args;
use key::Key;
use sdk::Sdk;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Options {
    /// Install and start it on the connected phone, with adb
    #[arg(long)]
    install: bool,
    /// Build for emulators and Chromebooks, and not for phones
    #[arg(long)]
    x86_64: bool,
    /// Make an app bundle for Google Play, with both processors in it
    #[arg(long, conflicts_with_all = ["install", "x86_64"])]
    bundle: bool,
}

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

/// Android 11: the first whose libc exports the unwinder, which would otherwise need the NDK.
const MIN_SDK: &str = "30";
const TARGET_SDK: &str = "36";

pub fn dist(Options { install, x86_64, bundle }: Options) -> Result<()> {
    let packer = Packer::new()?;
    if bundle {
        return packer.publish(&bundle::make(&packer)?, "span-and-spire.aab").map(drop);
    }
    let abi = if x86_64 { X86_64 } else { ARM64 };
    let apk = packer.publish(&packer.apk(abi)?, abi.apk)?;
    if install {
        let Packer { sdk, app, .. } = packer;
        sdk.adb()?.args(["install", "-r"]).arg(&apk).run()?;
        // With the launcher's own intent, so that a tap on the icon returns to this game.
        let launch = ["-a", "android.intent.action.MAIN", "-c", "android.intent.category.LAUNCHER"];
        let activity = format!("{}/{ACTIVITY}", app.id);
        sdk.adb()?.args(["shell", "am", "start", "-n", &activity]).args(launch).run()?;
    }
    Ok(())
}

struct Packer {
    sdk: Sdk,
    key: Key,
    app: App,
    work: PathBuf,
}

impl Packer {
    fn new() -> Result<Self> {
        let (sdk, key) = (Sdk::find()?, Key::find()?);
        let app = if key.is_debug { DEBUG } else { RELEASE };
        let packer = Self { sdk, key, app, work: fresh_dir(target_dir().join("package/android"))? };
        resources::link(&packer)?;
        Ok(packer)
    }

    /// One of Android's tools, run in the work folder.
    fn tool(&self, name: &str) -> std::process::Command {
        let mut command = self.sdk.tool(name);
        command.current_dir(&self.work);
        command
    }

    /// A signed and audited APK. Its library stays in the work folder, under its path in the APK.
    fn apk(&self, abi: Abi) -> Result<PathBuf> {
        copy(link::build(abi)?, self.work.join(abi.library()))?;
        copy(self.work.join(resources::LINKED), self.work.join("loose.apk"))?;
        self.tool("aapt").args(["add", "loose.apk", &abi.library()]).run()?;
        self.tool("zipalign").args(["-f", "4", "loose.apk", "aligned.apk"]).run()?;
        let signed = self.work.join(abi.apk);
        self.key.sign_apk(&self.sdk, &self.work.join("aligned.apk"), &signed)?;
        audit::check_apk(self, abi, &signed)?;
        app_links::write_proof(self, &signed)?;
        Ok(signed)
    }

    fn publish(&self, package: &Path, name: &str) -> Result<PathBuf> {
        let (file, App { id, name }) = (root().join("dist").join(name), self.app);
        copy(package, &file)?;
        println!("Wrote {} ({} bytes): {name}, as {id}", file.display(), file.metadata()?.len());
        Ok(file)
    }
}
