//! The key that signs the APK. Android installs an update only if the same key signed it.

use super::sdk::{Sdk, from_env, text_from_env};
use crate::run::{Run, command, home};
use anyhow::{Context, Result, ensure};
use std::{
    fs,
    path::{self, Path, PathBuf},
};

const KEYSTORE: &str = "SPAN_AND_SPIRE_KEYSTORE";
const PASSWORD: &str = "SPAN_AND_SPIRE_KEYSTORE_PASSWORD";
const ALIAS: &str = "SPAN_AND_SPIRE_KEY_ALIAS";

// What Android Studio uses for the same file, so that either can make it.
const DEBUG_PASSWORD: &str = "android";
const DEBUG_ALIAS: &str = "androiddebugkey";

pub struct Key {
    pub is_debug: bool,
    store: PathBuf,
    /// Where apksigner finds the password. A release password never appears in a command line.
    password: String,
    alias: Option<String>,
}

impl Key {
    /// The release key that the environment names, or else this user's debug key.
    pub fn find() -> Result<Self> {
        let Some(store) = from_env(KEYSTORE) else { return Self::debug() };
        ensure!(store.is_file(), "{KEYSTORE} names {}, which is not a file", store.display());
        ensure!(from_env(PASSWORD).is_some(), "{KEYSTORE} is set, but {PASSWORD} is not");
        let alias = text_from_env(ALIAS);
        Ok(Self {
            is_debug: false,
            store: path::absolute(store)?,
            password: format!("env:{PASSWORD}"),
            alias,
        })
    }

    fn debug() -> Result<Self> {
        let folder = home()?.join(".android");
        let store = folder.join("debug.keystore");
        eprintln!("{KEYSTORE} is not set: making a debug app, signed with {}.", store.display());
        if !store.exists() {
            fs::create_dir_all(folder)?;
            command("keytool")
                .args(["-genkeypair", "-keyalg", "RSA", "-keysize", "2048", "-validity", "10950"])
                .args(["-dname", "CN=Android Debug,O=Android,C=US", "-alias", DEBUG_ALIAS])
                .args(["-storepass", DEBUG_PASSWORD, "-keypass", DEBUG_PASSWORD, "-keystore"])
                .arg(&store)
                .run()?;
        }
        Ok(Self {
            is_debug: true,
            store,
            password: format!("pass:{DEBUG_PASSWORD}"),
            alias: Some(DEBUG_ALIAS.into()),
        })
    }

    pub fn sign_apk(&self, sdk: &Sdk, unsigned: &Path, signed: &Path) -> Result<()> {
        sdk.tool("apksigner")
            .args(["sign", "--ks-pass", &self.password, "--ks"])
            .arg(&self.store)
            .args(self.alias.iter().flat_map(|alias| ["--ks-key-alias", alias]))
            .arg("--out")
            .args([signed, unsigned])
            .run()
    }

    pub fn sign_bundle(&self, bundle: &Path) -> Result<()> {
        let with_store = |program| {
            let mut command = command(program);
            match self.is_debug {
                true => command.args(["-storepass", DEBUG_PASSWORD]),
                false => command.args(["-storepass:env", PASSWORD]),
            };
            command.arg("-keystore").arg(&self.store);
            command
        };
        // Unlike apksigner, jarsigner does not take a store's only key unasked.
        let keys = with_store("keytool").args(["-list", "-J-Duser.language=en"]).read()?;
        let keys = keys.lines().filter(|line| line.contains("PrivateKeyEntry"));
        let only = keys.filter_map(|line| Some(line.split_once(',')?.0)).next();
        let alias = self.alias.as_deref().or(only).context("the keystore holds no key")?;
        with_store("jarsigner").arg(bundle).arg(alias).read()?;
        let verdict =
            command("jarsigner").args(["-verify", "-J-Duser.language=en"]).arg(bundle).read()?;
        ensure!(verdict.starts_with("jar verified"), "the bundle is not signed: {verdict}");
        Ok(())
    }
}
