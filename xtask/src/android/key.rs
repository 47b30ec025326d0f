//! The key that signs the APK. Android installs an update only if the same key signed it.

use super::sdk::{Sdk, from_env};
use crate::run::{Run, command, home};
use anyhow::{Result, ensure};
use std::{
    env, fs,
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
        let alias = env::var(ALIAS).ok().filter(|alias| !alias.is_empty());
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

    pub fn sign(&self, sdk: &Sdk, unsigned: &Path, signed: &Path) -> Result<()> {
        sdk.tool("apksigner")
            .args(["sign", "--ks-pass", &self.password, "--ks"])
            .arg(&self.store)
            .args(self.alias.iter().flat_map(|alias| ["--ks-key-alias", alias]))
            .arg("--out")
            .args([signed, unsigned])
            .run()
    }
}
