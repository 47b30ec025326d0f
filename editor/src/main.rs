//! Starts the editor.

use anyhow::{Result, ensure};
use clap::Parser;
use fyrox::event_loop::EventLoop;
use std::path::{Path, PathBuf};

/// Edits Span & Spire's levels. Run it in the project's folder, as `cargo xtask editor` does.
#[derive(Parser)]
struct Arguments {
    /// The scene to open
    #[arg(default_value = "data/levels/level-banks.rgs")]
    scene: PathBuf,
    /// Open and save every level with no window, and bring the resource registry, the levels'
    /// words and the record of released forms up to date
    #[arg(long)]
    resave: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    ensure!(
        Path::new("data/levels").is_dir(),
        "there is no data/levels here: run `cargo xtask editor`"
    );
    ensure!(arguments.scene.is_file(), "there is no scene at {}", arguments.scene.display());
    if arguments.resave {
        editor::for_resaving()?.run_headless();
        editor::update_records()?;
    } else {
        editor::for_authoring(arguments.scene)?.run(EventLoop::new()?);
    }
    Ok(())
}
