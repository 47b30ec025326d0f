//! Gives each level and map an id of its own, so that its codes and saves do not depend on its file's name.

use crate::open_scene;
use fyrox::{
    core::{make_relative_path, uuid::Uuid},
    graph::SceneGraph,
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use game::{
    scene::{Nodes, Reader},
    scripts::{self, Placed},
};
use std::{fs, path::Path};

/// Levels made from a template must not share an id, so it has none.
const TEMPLATES: &str = "data/templates";

pub fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The file's name, and enough random letters to tell it from another author's level of that name.
pub fn fresh_id(file: &Path) -> String {
    format!("{}-{}", stem(file), &Uuid::new_v4().simple().to_string()[..6])
}

/// Whether the file was copied from one beside it, which is the one that the id was made for.
fn is_copy(file: &Path, id: &str) -> bool {
    let reader = Reader::default();
    let has_id = |nodes: &Nodes| {
        let root = Placed::root(nodes);
        root.all::<scripts::Level>().any(|(_, level)| *level.id == id)
            || root.all::<scripts::CityMap>().any(|(_, map)| *map.id == id)
    };
    let siblings = fs::read_dir(file.parent().unwrap_or(file)).into_iter().flatten().flatten();
    siblings.map(|sibling| sibling.path()).any(|other| {
        let own_name =
            id == stem(&other) || id.rsplit_once('-').is_some_and(|it| it.0 == stem(&other));
        other != file
            && own_name
            && fs::read(other)
                .is_ok_and(|bytes| reader.open(&bytes).is_ok_and(|nodes| has_id(&nodes)))
    })
}

pub struct LevelIds;

impl EditorPlugin for LevelIds {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let current = editor.scenes.current_scene_entry_ref();
        let (id, path) = match (message, &current.path) {
            (Message::SaveScene { id, path }, _) => (*id, path),
            // Play saves.
            (Message::SwitchToBuildMode { .. }, Some(path)) => (current.id, path),
            _ => return,
        };
        let (Some(entry), Ok(file)) =
            (editor.scenes.entry_by_scene_id(id), make_relative_path(path))
        else {
            return;
        };
        let Some(scene) = open_scene::handle(entry) else { return };
        let is_moved = entry.path.as_ref() != Some(&file);
        for node in editor.engine.scenes[scene].graph.linear_iter_mut() {
            if let Some(level) = node.try_get_script_mut::<scripts::Level>() {
                level.format = level.format.max(scripts::FORMAT);
                settle(&mut level.id, &file, is_moved);
            } else if let Some(map) = node.try_get_script_mut::<scripts::CityMap>() {
                map.format = map.format.max(scripts::MAP_FORMAT);
                settle(&mut map.id, &file, is_moved);
            }
        }
    }
}

fn settle(id: &mut String, file: &Path, is_moved: bool) {
    if file.starts_with(TEMPLATES) {
        id.clear();
    } else if is_moved || is_copy(file, id) {
        *id = fresh_id(file);
    } else if id.trim().is_empty() {
        // The name that its codes and saves already have.
        *id = stem(file);
    }
}
