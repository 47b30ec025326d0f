//! The Fyrox editor with the game's plugin and its authoring tools.

mod adding;
mod authoring;
mod commands;
mod dragging;
mod dropping;
mod findings;
mod gallery;
mod guides;
mod inspector;
mod level_files;
mod level_ids;
mod level_words;
mod map_view;
mod newcomers;
mod node_names;
mod open_scene;
mod packing;
mod panel;
mod pointer;
mod resave;
mod setup;
mod shapes;
mod solution;
mod solving;
mod thumbnails;
mod viewport;
mod workarounds;

pub use level_files::last_level;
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
    thumbnails::install(&mut editor);
    editor.add_editor_plugin(newcomers::Newcomers::default());
    editor.add_editor_plugin(dropping::Dropping);
    editor.add_editor_plugin(packing::Packing::default());
    editor.add_editor_plugin(level_files::LastLevel::default());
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
