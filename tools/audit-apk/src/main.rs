//! Checks that the code in an APK can load on a phone.
//!
//! The library is linked against empty stubs, so the linker accepts any import.
//! This does what Android's loader would: it finds each import in a library that is named.

mod library;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use library::Library;
use std::{fs::File, io, path::PathBuf};
use zip::ZipArchive;

#[derive(Parser)]
struct Job {
    apk: PathBuf,
    /// The library's path inside the APK
    library: String,
    /// The function that the manifest tells Android to call
    entry_point: String,
}

fn main() -> Result<()> {
    let job = Job::parse();
    let mut apk = ZipArchive::new(File::open(&job.apk).context("cannot open the APK")?)?;
    let mut bytes = Vec::new();
    let mut entry = apk.by_name(&job.library).with_context(|| format!("no {}", job.library))?;
    io::copy(&mut entry, &mut bytes)?;
    let library = Library::read(&bytes).with_context(|| format!("cannot read {}", job.library))?;
    let faults = library.faults(&job.library, &job.entry_point);
    ensure!(faults.is_empty(), "{} would not load:\n  {}", job.library, faults.join("\n  "));
    println!(
        "{}: {} bytes, {} imports, all in {}",
        job.library,
        bytes.len(),
        library.imports.len(),
        library.needed.join(" ")
    );
    Ok(())
}
