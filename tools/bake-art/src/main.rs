//! Bakes every SVG under `data/art` into `data/art/baked.bin`, which the painter embeds.

mod outline;
mod svg;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use paint::baked::{self, DETAILS, Entry};
use std::{collections::BTreeMap, fs, path::Path};
use svg::Drawing;

/// The launcher icon's layers, which Android draws for itself.
const NOT_BAKED: &str = "android/";

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// Write nothing, and fail if the baked file is out of date
    #[arg(long)]
    check: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/art");
    let drawings = read_drawings(&folder)?;
    let bytes = bake(&drawings)?;
    let file = folder.join("baked.bin");
    if fs::read(&file).ok().as_ref() != Some(&bytes) {
        ensure!(!arguments.check, "data/art/baked.bin is out of date: run `cargo xtask art`");
        fs::write(&file, &bytes).context("cannot write data/art/baked.bin")?;
    }
    println!("{} pictures in {} bytes", drawings.len(), bytes.len());
    Ok(())
}

fn read_drawings(folder: &Path) -> Result<BTreeMap<String, Drawing>> {
    let mut drawings = BTreeMap::new();
    for entry in walkdir::WalkDir::new(folder) {
        let path = entry?.into_path();
        let relative = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        if let Some(name) = relative.strip_suffix(".svg").filter(|n| !n.starts_with(NOT_BAKED)) {
            let read = || Drawing::parse(&fs::read_to_string(&path)?);
            drawings.insert(name.to_owned(), read().context(format!("in data/art/{relative}"))?);
        }
    }
    Ok(drawings)
}

fn bake(drawings: &BTreeMap<String, Drawing>) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    for drawing in drawings.values() {
        let quantum = baked::quantum(drawing.bounds.size());
        let details = DETAILS.iter().map(|&pixels| baked::pack(&drawing.shapes(pixels), quantum));
        packed.push(details.collect::<Vec<_>>());
    }
    let entries = drawings.iter().zip(&packed).map(|((name, drawing), details)| Entry {
        name,
        min: drawing.bounds.min,
        max: drawing.bounds.max,
        details: std::array::from_fn(|detail| details[detail].as_slice()),
    });
    Ok(postcard::to_vec(&entries.collect::<Vec<_>>())?)
}
