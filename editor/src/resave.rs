//! Opens and saves every level, map, template and prefab, one after another, and then quits.

use anyhow::Result;
use fyrox::{core::SafeLock, engine::ApplicationLoopController};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use game::{
    library::{Library, RELEASED_FORMS},
    scene::Reader,
};
use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
};

pub struct Resave {
    waiting: Vec<PathBuf>,
}

impl Resave {
    pub fn new() -> Result<Self> {
        let mut waiting = Vec::new();
        for folder in ["data/levels", "data/cities", "data/templates", "data/prefabs"] {
            for file in fs::read_dir(folder)? {
                waiting.extend(
                    Some(file?.path())
                        .filter(|path| path.extension().is_some_and(|end| end == "rgs")),
                );
            }
        }
        Ok(Self { waiting })
    }
}

impl EditorPlugin for Resave {
    fn on_update(&mut self, editor: &mut Editor, loop_controller: ApplicationLoopController) {
        let (entry, sender) = (editor.scenes.current_scene_entry_ref(), &editor.message_sender);
        if editor.scenes.has_active_scene() {
            if let Some(path) = entry.path.clone() {
                sender.send(Message::SaveScene { id: entry.id, path });
            }
            sender.send(Message::CloseScene(entry.id));
        } else if editor.loading_scenes.safe_lock().is_empty()
            && editor.scene_loading_window.is_none()
        {
            match self.waiting.pop() {
                Some(path) => sender.send(Message::LoadScene(path)),
                None => {
                    editor
                        .engine
                        .resource_manager
                        .state()
                        .resource_registry
                        .safe_lock()
                        .save_sync();
                    loop_controller.exit();
                }
            }
        }
    }
}

/// Writes the levels' words, and adds the form of each built-in level that is not yet on record, as
/// it was when the editor was built. `cargo xtask editor` builds it afresh.
pub fn update_records() -> Result<()> {
    crate::level_words::write()?;
    let lines = Library::new(Reader::default()).unreleased_forms();
    Ok(File::options().append(true).open(RELEASED_FORMS)?.write_all(lines.as_bytes())?)
}
