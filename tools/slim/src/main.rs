//! `slim BUILT SLIMMED` copies a built game, blanking what the engine embeds and the game never
//! uses: its skybox and its fonts, 1 MB of a download, and the prelude that it puts before every
//! shader, which some Mali drivers refuse to compile.
//!
//! The linker must keep them, because the engine reads them as it starts. So each is overwritten by
//! the smallest file of its kind, and padded with what its reader skips.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::{env, fs, path::Path, process::Command};

struct Unused {
    package: &'static str,
    folder: &'static str,
    /// How the names of the files end.
    ending: &'static str,
    stand_in: &'static [u8],
    padding: u8,
}

const UNUSED: [Unused; 3] = [
    Unused {
        package: "fyrox-impl",
        folder: "src/scene/skybox",
        ending: ".png",
        stand_in: include_bytes!("../stand-ins/pixel.png"),
        padding: 0,
    },
    // Nunito, cut down to its space.
    Unused {
        package: "fyrox-ui",
        folder: "src/font",
        ending: ".ttf",
        stand_in: include_bytes!("../stand-ins/space.ttf"),
        padding: 0,
    },
    Unused {
        package: "fyrox-graphics-gl",
        folder: "src/shaders",
        ending: "shared.glsl",
        stand_in: b"",
        padding: b' ',
    },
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
    for Unused { package: name, folder, ending, stand_in, padding } in UNUSED {
        let mut packages = metadata["packages"].as_array().into_iter().flatten();
        let manifest = packages
            .find(|package| package["name"] == name)
            .and_then(|package| package["manifest_path"].as_str());
        for file in fs::read_dir(Path::new(manifest.context(name)?).with_file_name(folder))? {
            let path = file?.path();
            if path.to_string_lossy().ends_with(ending) {
                blank(module, &fs::read(&path)?, stand_in, padding)
                    .with_context(|| path.display().to_string())?;
            }
        }
    }
    Ok(())
}

fn blank(module: &mut [u8], original: &[u8], stand_in: &[u8], padding: u8) -> Result<()> {
    ensure!(stand_in.len() <= original.len(), "its stand-in is larger than it is");
    let start = memchr::memmem::find(module, original).context("it is not in the module")?;
    let (head, tail) = module[start..start + original.len()].split_at_mut(stand_in.len());
    head.copy_from_slice(stand_in);
    tail.fill(padding);
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_exact_file_is_blanked() {
        let mut module = *b"skyline skybox!";
        super::blank(&mut module, b"skybox", b"ab", 0).unwrap();
        assert_eq!(&module, b"skyline ab\0\0\0\0!");
        assert!(super::blank(&mut module, b"skybox", b"ab", 0).is_err());
    }
}
