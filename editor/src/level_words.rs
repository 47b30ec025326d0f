//! Keeps the Fluent file of the campaign's names, briefs and hints, and the maps' names, in step with their scenes.

use anyhow::Result;
use fyrox::core::log::Log;
use fyroxed_base::{Editor, Message, Mode, plugin::EditorPlugin};
use game::{
    library::{built_in_maps, built_in_names},
    scene::Reader,
    words::{LEVEL_WORDS, level_entry},
};
use std::fs;

const HEADING: &str = "### The names, briefs and hints of the game's own levels. The editor writes this file from their scenes.\n";

/// A scene that cannot be played has no entry, and the game would use the words in it.
pub fn write() -> Result<()> {
    let (reader, campaign) = (Reader::default(), fs::read_to_string("data/levels/campaign.txt")?);
    let entries = built_in_names(&campaign).filter_map(|(name, _)| {
        let level = reader.level(name, &fs::read(format!("data/levels/{name}.rgs")).ok()?).ok()?;
        Some(format!("\n{}", level_entry(name, [&level.name, &level.brief, &level.hint])))
    });
    let maps = fs::read_to_string("data/cities/maps.txt")?;
    let maps = built_in_maps(&maps).filter_map(|(file, key)| {
        let nodes = reader.open(&fs::read(format!("data/cities/{file}.rgs")).ok()?).ok()?;
        Some(format!("\n{}", level_entry(&key, [&nodes.city_map(file).ok()?.plan().name, "", ""])))
    });
    let text = String::from_iter([HEADING.into()].into_iter().chain(entries).chain(maps));
    // An untouched file spares a build of the game.
    if fs::read_to_string(LEVEL_WORDS)? != text {
        fs::write(LEVEL_WORDS, text)?;
    }
    Ok(())
}

#[derive(Default)]
pub struct LevelWords {
    saving: bool,
}

impl EditorPlugin for LevelWords {
    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        self.saving |=
            matches!(message, Message::SaveScene { .. } | Message::SwitchToBuildMode { .. });
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: fyrox::engine::ApplicationLoopController) {
        if !matches!(editor.mode, Mode::Build { .. }) && std::mem::take(&mut self.saving) {
            Log::verify(write());
        }
    }
}
