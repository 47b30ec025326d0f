//! `slim BUILT SLIMMED` copies a built game, blanking what the engine embeds and the game never
//! shows: its skybox and its fonts, 1 MB of a download.
//!
//! The linker must keep them, because the engine decodes them as it starts. So each is
//! overwritten by the smallest file of its kind, padded with zeros, which decoders do not read.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::{env, fs, path::Path, process::Command};

/// A crate, the folder of it that holds such files, their extension and their stand-in. The font
/// is Nunito cut down to its space.
const UNUSED: [(&str, &str, &str, &[u8]); 2] = [
    ("fyrox-impl", "src/scene/skybox", "png", include_bytes!("../stand-ins/pixel.png")),
    ("fyrox-ui", "src/font", "ttf", include_bytes!("../stand-ins/space.ttf")),
];

fn main() -> Result<()> {
    let [_, built, slimmed] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: slim BUILT SLIMMED");
    };
    let mut module = fs::read(built).with_context(|| built.clone())?;
    slim(&mut module)?;
    Ok(fs::write(slimmed, module)?)
}

fn slim(module: &mut [u8]) -> Result<()> {
    let cargo = env::var_os("CARGO").unwrap_or("cargo".into());
    let output = Command::new(cargo).args(["metadata", "--format-version=1"]).output()?;
    let metadata: Value =
        serde_json::from_slice(&output.stdout).context("cargo metadata failed")?;
    for (name, folder, extension, stand_in) in UNUSED {
        let mut packages = metadata["packages"].as_array().into_iter().flatten();
        let manifest = packages
            .find(|package| package["name"] == name)
            .and_then(|package| package["manifest_path"].as_str());
        for file in fs::read_dir(Path::new(manifest.context(name)?).with_file_name(folder))? {
            let path = file?.path();
            if path.extension().is_some_and(|end| end == extension) {
                blank(module, &fs::read(&path)?, stand_in)
                    .with_context(|| path.display().to_string())?;
            }
        }
    }
    Ok(())
}

fn blank(module: &mut [u8], original: &[u8], stand_in: &[u8]) -> Result<()> {
    ensure!(stand_in.len() <= original.len(), "its stand-in is larger than it is");
    let start = memchr::memmem::find(module, original).context("it is not in the module")?;
    let (head, tail) = module[start..start + original.len()].split_at_mut(stand_in.len());
    head.copy_from_slice(stand_in);
    tail.fill(0);
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_exact_file_is_blanked() {
        let mut module = *b"skyline skybox!";
        super::blank(&mut module, b"skybox", b"ab").unwrap();
        assert_eq!(&module, b"skyline ab\0\0\0\0!");
        assert!(super::blank(&mut module, b"skybox", b"ab").is_err());
    }
}
