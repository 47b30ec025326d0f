//! An app bundle: a signed zip of the APKs' contents, from which Google Play makes its own APKs.
//!
//! Its three index files are the protocol buffers that bundletool's `config.proto` and
//! `files.proto` describe. They are a few bytes each, so they are written here field by field.

use super::{
    Packer,
    abi::{ARM64, Abi, X86_64},
    audit, resources,
};
use crate::run::{Run, command, copy, fresh_dir};
use anyhow::Result;
use std::{fs, path::PathBuf};

/// The release of bundletool whose defaults Play is to follow.
const BUNDLETOOL: &str = "1.18.1";
const ABIS: [Abi; 2] = [ARM64, X86_64];

pub fn make(packer: &Packer) -> Result<PathBuf> {
    let (folder, bundle) = (packer.work.join("bundle"), packer.work.join("bundle.aab"));
    let (base, proto) = (fresh_dir(folder.join("base"))?, packer.work.join("proto.apk"));
    let convert = |format, from: &str, to: &str| {
        packer.tool("aapt2").args(["convert", "--output-format", format, "-o", to, from]).run()
    };
    convert("proto", resources::LINKED, "proto.apk")?;
    convert("binary", "proto.apk", "read-back.apk")?;
    audit::check_manifest(packer, &packer.work.join("read-back.apk"))?;

    command("jar").current_dir(&base).arg("xf").arg(&proto).run()?;
    let unpacked = command("jar").arg("tf").arg(&proto).read()?;
    let mut files: Vec<_> = unpacked.lines().map(String::from).collect();
    files.retain(|file| file != "AndroidManifest.xml");
    files.push("manifest/AndroidManifest.xml".into());
    copy(base.join("AndroidManifest.xml"), base.join("manifest/AndroidManifest.xml"))?;
    for abi in ABIS {
        // For its audit of the library.
        packer.apk(abi)?;
        copy(packer.work.join(abi.library()), base.join(abi.library()))?;
        files.push(abi.library());
    }
    for (file, bytes) in [("native.pb", native_libraries()), ("assets.pb", assets())] {
        fs::write(base.join(file), bytes)?;
        files.push(file.into());
    }
    fs::write(folder.join("BundleConfig.pb"), config())?;
    // Each file is named, because bundletool refuses a zip with an entry for a folder.
    command("jar")
        .current_dir(&folder)
        .arg("cfM")
        .arg(&bundle)
        .arg("BundleConfig.pb")
        .args(files.iter().map(|file| format!("base/{file}")))
        .run()?;
    packer.key.sign_bundle(&bundle)?;
    Ok(bundle)
}

/// A field that holds a string or a message.
fn field(number: u8, bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let length = i8::try_from(bytes.as_ref().len()).expect("a length of one byte");
    [&[number << 3 | 2, length as u8], bytes.as_ref()].concat()
}

fn config() -> Vec<u8> {
    let (bundletool, version, optimizations, uncompress_native_libraries) = (1, 2, 2, 2);
    // Present but not enabled, so that the library stays compressed as it is in the APK.
    let compressed = field(optimizations, field(uncompress_native_libraries, []));
    [field(bundletool, field(version, BUNDLETOOL)), compressed].concat()
}

/// Both indexes are lists of these: a folder, and the devices that it is for.
fn folder(name: &str, devices: Vec<u8>) -> Vec<u8> {
    let (directory, path, targeting) = (1, 1, 2);
    field(directory, [field(path, name), field(targeting, devices)].concat())
}

fn native_libraries() -> Vec<u8> {
    let (abi, alias) = (1, 1 << 3);
    ABIS.map(|it| folder(&format!("lib/{}", it.name), field(abi, [alias, it.alias]))).concat()
}

fn assets() -> Vec<u8> {
    folder("assets", Vec::new())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_indexes_are_in_the_wire_format() {
        assert_eq!(super::config(), b"\n\x08\x12\x061.18.1\x12\x02\x12\x00");
        assert_eq!(super::assets(), b"\n\n\n\x06assets\x12\x00");
        let arm = b"\n\x15\n\rlib/arm64-v8a\x12\x04\n\x02\x08\x03";
        let x86 = b"\n\x12\n\nlib/x86_64\x12\x04\n\x02\x08\x05";
        assert_eq!(super::native_libraries(), [&arm[..], x86].concat());
    }
}
