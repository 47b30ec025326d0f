//! Keeps the editor from damaging a level.
//!
//! The engine drops a script that it cannot read, loads the rest of the scene and says nothing, and
//! Play saves before it runs. It also leaves out of a file whatever a node inherits from a prefab.

use fyrox::{
    asset::untyped::UntypedResource,
    core::{log::Log, variable::mark_inheritable_properties_modified},
    graph::SceneGraph,
    gui::messagebox::MessageBoxMessage,
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, scene::GameScene};
use game::scene::{scripts, stored_scripts};
use std::{any::TypeId, fs, path::PathBuf};

#[derive(Default)]
pub struct Guard {
    /// Scenes that lost scripts as they opened, and that the editor has yet to list.
    damaged: Vec<PathBuf>,
}

impl EditorPlugin for Guard {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        // Cutting a damaged scene loose from its file makes Save ask for a new name, and Play refuse.
        for entry in editor.scenes.iter_mut() {
            entry.path.take_if(|path| self.damaged.contains(path));
        }
        match message {
            Message::AddScene { scene, path } => {
                self.damaged.retain(|known| known != path);
                let stored = fs::read(path).ok().and_then(|bytes| stored_scripts(&bytes).ok());
                let loaded: usize =
                    scene.graph.linear_iter().map(|node| node.scripts().count()).sum();
                if let Some(lost @ 1..) = stored.map(|stored| stored.saturating_sub(loaded)) {
                    let text = format!(
                        "{lost} of the scripts in {} could not be read. The file is damaged, or was made \
                        with a newer version of the game.\n\nSaving would drop them, so the scene has been \
                        opened as an unnamed copy, and the file is left as it is.",
                        path.display()
                    );
                    Log::err(&text);
                    let open = MessageBoxMessage::Open {
                        title: Some("Scripts were lost".into()),
                        text: Some(text),
                    };
                    editor.engine.user_interfaces.first().send(editor.validation_message_box, open);
                    self.damaged.push(path.clone());
                    editor.message_sender.send(Message::ForceSync);
                }
            }
            _ => self.damaged.clear(),
        }
    }

    /// Makes nodes from prefabs store every value, so that a level's file stands alone. Also drops a
    /// backslash from the end of a text, which the engine would write but could not read back.
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let Some(open) = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()
        else {
            return;
        };
        for node in editor.engine.scenes[open.scene].graph.linear_iter_mut() {
            if node.resource().is_some() {
                mark_inheritable_properties_modified(node, &[TypeId::of::<UntypedResource>()]);
            }
            if node.name().ends_with('\\') {
                let name = node.name().trim_end_matches('\\').to_owned();
                node.set_name(name);
            }
            let safe = |text: &mut String| text.truncate(text.trim_end_matches('\\').len());
            if let Some(scripts::Level { id, name, brief, solution, .. }) =
                node.try_get_script_mut()
            {
                [id, name, brief, solution].into_iter().for_each(safe);
            }
            if let Some(scripts::Scenery { picture }) = node.try_get_script_mut() {
                safe(picture);
            }
        }
    }
}
