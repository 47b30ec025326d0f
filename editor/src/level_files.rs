//! Makes a new level's or map's file, and remembers which level was last open.

use crate::setup::LAST_LEVEL;
use anyhow::{Context, Result, anyhow, ensure};
use fyrox::core::log::Log;
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

/// What an author who has opened nothing yet is shown.
const FIRST_LEVEL: &str = "data/levels/level-banks.rgs";
/// A file's name is part of its level's id, and every file system takes one this long.
const LONGEST_NAME: usize = 50;
pub const MAP_TEMPLATE: &str = "city";

pub fn template_file(template: &str) -> PathBuf {
    format!("data/templates/{template}.rgs").into()
}

/// Where what is made from a template goes.
pub fn folder_for(template: &str) -> &'static str {
    if template == MAP_TEMPLATE { "data/cities" } else { "data/levels" }
}

/// Copies a template to a new file, and never over an old one.
pub fn new_level(template: &str, name: &str) -> Result<PathBuf> {
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    ensure!(!words.is_empty(), "Type the new level's name first.");
    ensure!(name.chars().count() <= LONGEST_NAME, "A name has at most {LONGEST_NAME} characters.");
    let path = Path::new(folder_for(template)).join(words.join("-").to_lowercase() + ".rgs");
    let source = template_file(template);
    let scene =
        fs::read(&source).ok().with_context(|| format!("{} is missing.", source.display()))?;
    let made = File::create_new(&path).and_then(|mut file| file.write_all(&scene));
    made.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            anyhow!("That name is taken, by {}. Type another.", path.display())
        }
        kind => anyhow!("{} could not be made: {kind}.", path.display()),
    })?;
    Ok(path)
}

/// The level that showed when the editor last ran, if it is still there.
pub fn last_level() -> PathBuf {
    let last = fs::read_to_string(LAST_LEVEL).map(PathBuf::from);
    last.ok().filter(|path| path.is_file()).unwrap_or(FIRST_LEVEL.into())
}

/// Notes the level as the author comes to it, so that not even a crash loses it.
#[derive(Default)]
pub struct LastLevel {
    noted: PathBuf,
}

impl EditorPlugin for LastLevel {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let Some(path) = &editor.scenes.current_scene_entry_ref().path else { return };
        let is_level = !["data/prefabs", "data/templates"].iter().any(|it| path.starts_with(it));
        if is_level && *path != self.noted {
            self.noted.clone_from(path);
            Log::verify(fs::write(LAST_LEVEL, path.to_string_lossy().as_bytes()));
        }
    }
}
