//! Starts the editor.

use anyhow::{Result, ensure};
use clap::Parser;
use fyrox::event_loop::EventLoop;
use std::path::{Path, PathBuf};

/// Edits Span & Spire's levels. Run it in the project's folder, as `cargo xtask editor` does.
#[derive(Parser)]
struct Arguments {
    /// The scene to open, if not the level that was last open
    scene: Option<PathBuf>,
    /// Open and save every scene with no window, and bring the resource registry, the levels'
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
    let scene = arguments.scene.unwrap_or_else(editor::last_level);
    ensure!(scene.is_file(), "there is no scene at {}", scene.display());
    if arguments.resave {
        editor::for_resaving()?.run_headless();
        editor::update_records()?;
    } else {
        editor::for_authoring(scene)?.run(EventLoop::new()?);
    }
    Ok(())
}
