//! The Fyrox editor with the game's plugin and its authoring tools.

mod authoring;
mod edits;
mod guard;
mod guides;
mod inspector;
mod panel;
mod resave;
mod setup;
mod shapes;
mod solution;
mod viewport;

use anyhow::{Result, ensure};
use clap::Parser;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use std::{
    env,
    path::{Path, PathBuf},
};

/// Edits Span & Spire's levels. Run it in the project's folder, as `cargo xtask editor` does.
#[derive(Parser)]
struct Arguments {
    /// The scene to open
    #[arg(default_value = "data/levels/level-banks.rgs")]
    scene: PathBuf,
    /// Open and save every level with no window, and bring the resource registry up to date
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
    let startup = StartupData {
        working_directory: env::current_dir()?,
        scenes: if arguments.resave { Vec::new() } else { vec![arguments.scene] },
        named_objects: false,
    };
    let mut editor = Editor::new_with_settings(Some(startup), setup::first_settings());
    editor.add_game_plugin(game::Game::default());
    editor.add_editor_plugin(guard::Guard::default());
    if arguments.resave {
        editor.add_editor_plugin(resave::Resave::new()?);
        editor.run_headless();
    } else {
        setup::aim_play_button(&mut editor)?;
        editor.add_editor_plugin(authoring::Authoring::default());
        editor.run(EventLoop::new()?);
    }
    Ok(())
}
