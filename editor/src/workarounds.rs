//! Everything that works around a fault or a gap in the Fyrox editor. Check each part when the
//! engine's version changes.

use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    engine::ApplicationLoopController,
    graph::{SceneGraph, SceneGraphNode},
    gui::{
        UiNode,
        key::HotKey,
        message::{MessageDirection, UiMessage},
        messagebox::{MessageBoxMessage, MessageBoxResult},
        text_box::TextBox,
        widget::WidgetMessage,
    },
    scene::node::Node,
};
use fyroxed_base::{
    Editor, Message, plugin::EditorPlugin, plugins::inspector::InspectorPlugin, scene::GameScene,
};
use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
    fs,
};

#[derive(Default)]
pub struct Workarounds {
    keyboard: Keyboard,
    order: ChildOrder,
}

impl EditorPlugin for Workarounds {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        ask_about_each_unsaved_scene(message, editor);
        self.keyboard.watch(message, editor);
    }

    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        match message {
            Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand => {
                self.order.undoing = true;
            }
            Message::LoadScene(path) => make_plain_utf_8(path),
            _ => {}
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.order.keep(editor);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.keyboard.update(editor);
    }
}

/// On closing, the editor asks about one unsaved scene and takes No for all of them. It also closes
/// a scene whose save has failed.
fn ask_about_each_unsaved_scene(message: &mut UiMessage, editor: &Editor) {
    let Some(&MessageBoxMessage::Close(answer)) = message.data_from(editor.exit_message_box) else {
        return;
    };
    let (Some(scene), sender) = (editor.scenes.first_unsaved_scene(), &editor.message_sender)
    else {
        return;
    };
    match (answer, scene.path.clone()) {
        (MessageBoxResult::No, _) => sender.send(Message::CloseScene(scene.id)),
        (MessageBoxResult::Yes, Some(path)) => {
            sender.send(Message::SaveScene { id: scene.id, path })
        }
        // The editor asks for a name, and saves the current scene under it.
        (MessageBoxResult::Yes, None) => return sender.send(Message::SetCurrentScene(scene.id)),
        _ => return,
    }
    sender.send(Message::Exit { force: false });
    message.data = Box::new(MessageBoxMessage::Close(MessageBoxResult::Cancel));
}

/// The engine reads no byte-order mark, and so nothing that Notepad saved with one.
fn make_plain_utf_8(scene: &std::path::Path) {
    let Ok(bytes) = fs::read(scene) else { return };
    let (text, _, malformed): (Cow<str>, _, _) = encoding_rs::UTF_8.decode(&bytes);
    if !malformed && text.len() != bytes.len() && game::scene::is_scene(&text) {
        // If this fails, the editor reports that the scene cannot be read.
        let _ = fs::write(scene, text.as_bytes());
    }
}

/// Shortcuts reach the editor only through the focused widget. One that has been hidden or deleted,
/// as a menu's item is, passes on no key, and a text box swallows them all.
#[derive(Default)]
struct Keyboard {
    focused: Handle<UiNode>,
    /// A shortcut typed in a text box. It waits for an update, in which the box commits its text.
    waiting: Option<Shortcut>,
}

#[derive(Clone, Copy)]
enum Shortcut {
    Save,
    Undo,
    Redo,
}

impl Keyboard {
    fn watch(&mut self, message: &UiMessage, editor: &mut Editor) {
        let (ui, source) = (editor.engine.user_interfaces.first(), message.destination());
        let in_text_box =
            ui.try_get_node(source).is_ok_and(|node| node.cast::<TextBox>().is_some());
        match message.data() {
            Some(WidgetMessage::Focus) if message.direction() == MessageDirection::FromWidget => {
                self.focused = source;
            }
            Some(&WidgetMessage::KeyDown(code)) if in_text_box => {
                let key = HotKey::Some { code, modifiers: ui.keyboard_modifiers() };
                let keys = &editor.settings.key_bindings;
                let shortcuts = [
                    (&keys.save_scene, Shortcut::Save),
                    (&keys.undo, Shortcut::Undo),
                    (&keys.redo, Shortcut::Redo),
                ];
                if let Some((_, shortcut)) = shortcuts.into_iter().find(|(bound, _)| **bound == key)
                {
                    self.waiting = Some(shortcut);
                    ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
                }
            }
            // So that closing the window in the middle of a text asks about it.
            Some(WidgetMessage::Text(typed))
                if in_text_box && !typed.contains(char::is_control) =>
            {
                let inspector = editor.plugins.get::<InspectorPlugin>().inspector;
                if ui.is_node_child_of(source, inspector) {
                    editor.scenes.current_scene_entry_mut().has_unsaved_changes = true;
                }
            }
            _ => {}
        }
    }

    fn update(&mut self, editor: &Editor) {
        let (ui, frame) = (editor.engine.user_interfaces.first(), editor.scene_viewer.frame());
        if !ui.try_get_node(self.focused).is_ok_and(|node| node.is_globally_visible())
            && self.focused != frame
        {
            ui.send(frame, WidgetMessage::Focus);
            editor.message_sender.send(Message::ForceSync);
            self.focused = frame.to_base();
        }
        let scene = editor.scenes.current_scene_entry_ref();
        editor.message_sender.send(match (self.waiting.take(), scene.path.clone()) {
            (None, _) => return,
            (Some(Shortcut::Undo), _) => Message::UndoCurrentSceneCommand,
            (Some(Shortcut::Redo), _) => Message::RedoCurrentSceneCommand,
            (Some(Shortcut::Save), Some(path)) => Message::SaveScene { id: scene.id, path },
            (Some(Shortcut::Save), None) => {
                Message::OpenSaveSceneDialog { default_file_info: scene.default_file_info() }
            }
        });
    }
}

/// Undoing a deletion or a move puts the node back as its parent's last child. In a level the order
/// matters: it is a terrain's outline, the order of the traffic, and which scenery is in front.
#[derive(Default)]
struct ChildOrder {
    /// The order that each set of a scene's siblings last had.
    orders: HashMap<(Uuid, BTreeSet<Handle<Node>>), Vec<Handle<Node>>>,
    /// Each parent's children at the last change.
    latest: HashMap<(Uuid, Handle<Node>), BTreeSet<Handle<Node>>>,
    undoing: bool,
}

impl ChildOrder {
    fn keep(&mut self, editor: &mut Editor) {
        let undoing = std::mem::take(&mut self.undoing);
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else { return };
        for (parent, node) in editor.engine.scenes[open.scene].graph.pair_iter_mut() {
            let children = BTreeSet::from_iter(node.children().iter().copied());
            let regained = self.latest.insert((entry.id, parent), children.clone()).as_ref()
                != Some(&children);
            let order =
                self.orders.entry((entry.id, children)).or_insert_with(|| node.children().to_vec());
            if undoing && regained {
                node.children_mut().copy_from_slice(order);
            } else {
                order.copy_from_slice(node.children());
            }
        }
    }
}
