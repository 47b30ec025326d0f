//! Writes the site with gzip and Brotli copies, for servers that send those as they are.

use crate::site::{Files, comes_before_play};
use anyhow::{Result, ensure};
use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};
use std::{fs, io::Write, path::Path};

/// The most gzipped bytes that a visitor may have to download before they can play.
const MOST_BEFORE_PLAY: usize = 7_000_000;
/// Brotli's largest window that browsers take, as a power of two.
const WINDOW: i32 = 24;

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    let best = BrotliEncoderParams { lgwin: WINDOW, ..Default::default() };
    brotli::BrotliCompress(&mut bytes, &mut packed, &best)?;
    Ok(packed)
}

pub fn write(site: &Files, folder: &Path) -> Result<()> {
    let (mut before, mut after) = ([0; 3], [0; 3]);
    for (name, bytes) in site {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, bytes)?;
        let mut sizes = [bytes.len(); 3];
        if !name.ends_with(".ogg") && !name.ends_with(".png") {
            let (gzip, brotli) = (gzip(bytes)?, brotli(bytes)?);
            sizes = [bytes.len(), gzip.len(), brotli.len()];
            fs::write(path.with_added_extension("gz"), gzip)?;
            fs::write(path.with_added_extension("br"), brotli)?;
        }
        let totals = if comes_before_play(name) { &mut before } else { &mut after };
        totals.iter_mut().zip(sizes).for_each(|(total, size)| *total += size);
    }
    println!("{:<12}{:>12}{:>12}{:>12}", "Bytes", "Plain", "Gzip", "Brotli");
    for (label, [plain, gzip, brotli]) in [("Before play", before), ("Afterwards", after)] {
        println!("{label:<12}{plain:>12}{gzip:>12}{brotli:>12}");
    }
    ensure!(before[1] <= MOST_BEFORE_PLAY, "over {MOST_BEFORE_PLAY} gzipped bytes before play");
    Ok(())
}
