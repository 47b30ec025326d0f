//! The scenes that the editor has open.

use fyrox::{core::pool::Handle, scene::Scene};
use fyroxed_base::{
    Editor,
    scene::{GameScene, container::EditorSceneEntry},
    world::selection::GraphSelection,
};
use game::scripts::Placed;

/// `None` for a scene of widgets.
pub fn handle(entry: &EditorSceneEntry) -> Option<Handle<Scene>> {
    Some(entry.controller.downcast_ref::<GameScene>()?.scene)
}

/// The root of the author's own nodes in the scene that shows. The editor's are beside it.
pub fn root(editor: &Editor) -> Option<Placed<'_>> {
    let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
    Some(Placed { graph: &editor.engine.scenes[open.scene].graph, handle: open.scene_content_root })
}

pub fn selection(editor: &Editor) -> GraphSelection {
    editor.scenes.current_scene_entry_ref().selection.as_graph().cloned().unwrap_or_default()
}
