//! The Fyrox editor with the game's plugin and its authoring tools.

mod authoring;
mod edits;
mod guides;
mod inspector;
mod level_ids;
mod level_words;
mod open_scene;
mod panel;
mod resave;
mod setup;
mod shapes;
mod solution;
mod solving;
mod viewport;
mod workarounds;

pub use resave::update_records;

use anyhow::Result;
use fyroxed_base::{Editor, StartupData};
use std::{env, path::PathBuf};

fn with_game(scenes: Vec<PathBuf>) -> Result<Editor> {
    let startup =
        StartupData { working_directory: env::current_dir()?, scenes, named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), setup::first_settings());
    editor.add_game_plugin(game::Game::default());
    editor.add_editor_plugin(workarounds::Workarounds::default());
    editor.add_editor_plugin(level_ids::LevelIds);
    Ok(editor)
}

/// The editor for an author, open on a scene of the project in the working folder.
pub fn for_authoring(scene: PathBuf) -> Result<Editor> {
    let mut editor = with_game(vec![scene])?;
    setup::aim_play_button(&mut editor)?;
    editor.add_editor_plugin(authoring::Authoring::default());
    editor.add_editor_plugin(level_words::LevelWords::default());
    Ok(editor)
}

/// An editor that opens and saves every scene, and then quits.
pub fn for_resaving() -> Result<Editor> {
    let mut editor = with_game(Vec::new())?;
    editor.add_editor_plugin(resave::Resave::new()?);
    Ok(editor)
}
