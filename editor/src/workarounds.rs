//! Everything that works around a fault or a gap in the Fyrox editor. Check each part when the
//! engine's version changes.

use crate::{newcomers, open_scene};
use fyrox::{
    core::{
        algebra::Vector3,
        log::Log,
        make_relative_path,
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::{VisitorFlags, prelude::*},
    },
    engine::ApplicationLoopController,
    graph::{SceneGraph, SceneGraphNode},
    gui::{
        Control, UiNode, UserInterface, define_widget_deref,
        dropdown_list::{DropdownList, DropdownListMessage},
        inspector::{InspectorMessage, editors::inherit::InheritablePropertyEditor},
        key::HotKey,
        message::{DeliveryMode, KeyCode, KeyboardModifiers, MessageDirection, UiMessage},
        messagebox::{MessageBoxMessage, MessageBoxResult},
        text_box::TextBox,
        widget::{Widget, WidgetBuilder, WidgetMessage},
    },
    scene::{
        Scene,
        camera::{OrthographicProjection, Projection},
        node::Node,
    },
};
use fyroxed_base::{
    Editor, Message, Mode,
    plugin::EditorPlugin,
    plugins::inspector::InspectorPlugin,
    scene::{GameScene, commands::PasteCommand},
};
use game::scene::{Reader, SceneError};
use sim::geometry::{Area, DVec2};
use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap, VecDeque},
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

/// A second answer this soon after the first is the other half of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Workarounds {
    /// When the author last said whether to save a scene.
    answered: Option<Instant>,
    lost_scripts: LostScripts,
    whole_files: WholeFiles,
    keyboard: Keyboard,
    order: ChildOrder,
    /// The kind of script that the Inspector was built for.
    inspected: Option<Uuid>,
}

impl EditorPlugin for Workarounds {
    fn on_start(&mut self, editor: &mut Editor) {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let widget = WidgetBuilder::new().with_visibility(false).with_preview_messages(true);
        let widget = widget.build(ctx);
        ctx.add(EchoFilter { widget });
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        ask_about_each_unsaved_scene(message, editor, &mut self.answered);
        self.keyboard.watch(message, editor);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        self.lost_scripts.watch(message, editor);
        match message {
            Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand => {
                self.order.undoing = true;
            }
            Message::LoadScene(path) => make_plain_utf_8(path),
            Message::SaveScene { id, path } => self.whole_files.saving = Some((*id, path.clone())),
            _ => {}
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.order.keep(editor);
        drop_final_backslashes(editor);
        self.whole_files.finish_save(editor);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.keyboard.update(editor);
        rebuild_inspector(editor, &mut self.inspected);
    }
}

/// Points the editor's camera at an area, flat on and the right way round.
pub fn look_flat_on(editor: &mut Editor, area: Area, aspect: f64) -> Option<()> {
    // The list of the two projections has no public handle, so it is known by its length.
    let ui = editor.engine.user_interfaces.first();
    let is_projections =
        |node: &UiNode| node.cast::<DropdownList>().is_some_and(|list| list.items.len() == 2);
    if let Some((list, _)) = ui.find(editor.scene_viewer.window(), &mut |node| is_projections(node))
    {
        ui.send(list, DropdownListMessage::Selection(Some(1)));
    }
    let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
    let (controller, graph) =
        (&open.camera_controller, &mut editor.engine.scenes[open.scene].graph);
    let vertical_size = ((area.size() / DVec2::new(aspect, 1.0)).max_element() * 0.62) as f32;
    graph[controller.camera].set_projection(Projection::Orthographic(OrthographicProjection {
        vertical_size,
        ..Default::default()
    }));
    graph[controller.camera].local_transform_mut().set_position(Vector3::zeros());
    let centre = area.centre().as_vec2();
    graph[controller.pivot]
        .local_transform_mut()
        .set_position(Vector3::new(centre.x, centre.y, 0.0));
    // The editor's flat camera looks along +z, which puts +x on the left, and it resets its own
    // rotation every frame. Negating two axes of its hinge turns it about all the same.
    let hinge = graph[controller.camera_hinge].local_transform_mut();
    hinge.set_scale(Vector3::new(-1.0, 1.0, -1.0)).set_position(Vector3::new(0.0, 0.0, 40.0));
    Some(())
}

/// Going from one script to another, the Inspector keeps the first one's name and rows.
fn rebuild_inspector(editor: &Editor, inspected: &mut Option<Uuid>) {
    let selected =
        open_scene::root(editor).zip(open_scene::selection(editor).nodes().first().copied());
    let script = selected
        .and_then(|(root, node)| Some(root.graph.try_get_node(node).ok()?.scripts().next()?.id()));
    if std::mem::replace(inspected, script) != script {
        let inspector = editor.plugins.get::<InspectorPlugin>().inspector;
        editor
            .engine
            .user_interfaces
            .first()
            .send(inspector, InspectorMessage::Context(Default::default()));
        editor.message_sender.send(Message::ForceSync);
    }
}

/// When the Inspector shows a script's new value, it takes that for an edit by the author, which
/// ends a drag and leaves a step to undo. An inheritable field's editor passes on a copy of its inner
/// widget's message, and a copy loses its delivery mode, but keeps its flags.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5ba45a1e-0000-4000-8000-000000000201")]
#[reflect(derived_type = "UiNode")]
struct EchoFilter {
    widget: Widget,
}

define_widget_deref!(EchoFilter);

impl Control for EchoFilter {
    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }

    fn preview_message(&self, ui: &UserInterface, message: &mut UiMessage) {
        const ECHO: u64 = 1 << 63;
        if message.direction() != MessageDirection::FromWidget {
            return;
        }
        if message.delivery_mode == DeliveryMode::SyncOnly {
            message.flags |= ECHO;
        } else if message.flags & ECHO != 0
            && ui[message.destination()].cast::<InheritablePropertyEditor>().is_some()
        {
            message.delivery_mode = DeliveryMode::SyncOnly;
        }
    }
}

/// The engine drops a script that it cannot read, loads the rest of the scene and says nothing, and
/// Play saves before it runs.
#[derive(Default)]
struct LostScripts {
    /// Scenes that lost some as they opened, and that the editor has yet to list.
    damaged: Vec<PathBuf>,
}

impl LostScripts {
    fn watch(&mut self, message: &Message, editor: &mut Editor) {
        // Cutting a damaged scene loose from its file makes Save ask for a new name, and Play refuse.
        for entry in editor.scenes.iter_mut() {
            entry.path.take_if(|path| self.damaged.contains(path));
        }
        let Message::AddScene { path, .. } = message else { return self.damaged.clear() };
        self.damaged.retain(|known| known != path);
        let opened = fs::read(path).map(|bytes| Reader::default().open(&bytes));
        let Ok(Err(SceneError::LostScripts(lost))) = opened else { return };
        let text = format!(
            "{lost} of the scripts in {} could not be read. The file is damaged, or was made with a \
            newer version of the game.\n\nSaving would drop them, so the scene has been opened as an \
            unnamed copy, and the file is left as it is.",
            path.display()
        );
        Log::err(&text);
        let open =
            MessageBoxMessage::Open { title: Some("Scripts were lost".into()), text: Some(text) };
        editor.engine.user_interfaces.first().send(editor.validation_message_box, open);
        self.damaged.push(path.clone());
        editor.message_sender.send(Message::ForceSync);
    }
}

/// The editor leaves out of a file whatever a node inherits from a prefab, and a level's file must
/// stand alone. So each is written again, with every value and whether it is inherited.
#[derive(Default)]
struct WholeFiles {
    saving: Option<(Uuid, PathBuf)>,
}

impl WholeFiles {
    /// The editor syncs straight after each save. Play saves at the end of its build, unannounced.
    fn finish_save(&mut self, editor: &mut Editor) -> Option<()> {
        let current = editor.scenes.current_scene_entry_ref();
        let playing = current.path.clone().filter(|_| matches!(editor.mode, Mode::Build { .. }));
        let (id, path) = self.saving.take().or(playing.map(|path| (current.id, path)))?;
        let entry = editor.scenes.entry_by_scene_id(id).filter(|it| !it.has_unsaved_changes)?;
        let path =
            make_relative_path(path).ok().filter(|path| entry.path.as_ref() == Some(path))?;
        let scene =
            entry.controller.downcast_ref::<GameScene>()?.make_purified_scene(&mut editor.engine);
        Log::verify(save_whole(scene, &path));
        Some(())
    }
}

fn save_whole(mut scene: Scene, path: &Path) -> VisitResult {
    let mut visitor = Visitor::new();
    visitor.flags = VisitorFlags::SERIALIZE_EVERYTHING;
    scene.save("Scene", &mut visitor)?;
    visitor.save_ascii_to_file(path)
}

/// The engine writes a text that ends in a backslash, but cannot read it back.
fn drop_final_backslashes(editor: &mut Editor) {
    let Some(scene) = open_scene::handle(editor.scenes.current_scene_entry_ref()) else { return };
    let mend = |text: &str| text.ends_with('\\').then(|| text.trim_end_matches('\\').to_owned());
    for node in editor.engine.scenes[scene].graph.linear_iter_mut() {
        mend(node.name()).into_iter().for_each(|name| node.set_name(name));
        for script in node.scripts_mut() {
            script.fields_mut(&mut |fields| {
                for field in fields {
                    // Even a look through `&mut` would mark the field as changed from its prefab's.
                    let mut mended = None;
                    field.value.field_value_as_reflect().downcast_ref(&mut |text: Option<
                        &String,
                    >| {
                        mended = text.and_then(|text| mend(text));
                    });
                    if let Some(text) = mended {
                        let _ = field.value.field_value_as_reflect_mut().set(Box::new(text));
                    }
                }
            });
        }
    }
}

/// On closing, the editor asks about one unsaved scene and takes No for all of them. It also closes
/// a scene whose save has failed.
fn ask_about_each_unsaved_scene(
    message: &mut UiMessage,
    editor: &Editor,
    answered: &mut Option<Instant>,
) {
    let Some(&MessageBoxMessage::Close(answer)) = message.data_from(editor.exit_message_box) else {
        return;
    };
    let (Some(scene), sender) = (editor.scenes.first_unsaved_scene(), &editor.message_sender)
    else {
        return;
    };
    match (answer, scene.path.clone()) {
        (MessageBoxResult::No | MessageBoxResult::Yes, _)
            if answered
                .replace(Instant::now())
                .is_some_and(|then| then.elapsed() < DOUBLE_CLICK) => {}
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
fn make_plain_utf_8(scene: &Path) {
    let Ok(bytes) = fs::read(scene) else { return };
    let (text, _, malformed): (Cow<str>, _, _) = encoding_rs::UTF_8.decode(&bytes);
    if !malformed && text.len() != bytes.len() && game::scene::is_scene(&text) {
        // If this fails, the editor reports that the scene cannot be read.
        let _ = fs::write(scene, text.as_bytes());
    }
}

/// Shortcuts reach the editor only through the focused widget. One that has been hidden or deleted,
/// as a menu's item is, passes on no key, and a text box swallows them all. So does a drop-down list,
/// which takes the focus as it closes. And the editor reads Ctrl as it is once a frame's keys are
/// all in, so on a slow frame it misses a quick chord.
#[derive(Default)]
struct Keyboard {
    focused: Handle<UiNode>,
    /// The list that has just closed.
    closed: Handle<UiNode>,
    /// Shortcuts wait for an update each, in which a text box commits its text.
    waiting: VecDeque<Shortcut>,
    /// As they were at the message being watched.
    modifiers: KeyboardModifiers,
}

#[derive(Clone, Copy)]
enum Shortcut {
    Save,
    Undo,
    Redo,
    Copy,
    Paste,
    /// The editor has no key for this.
    Duplicate,
}

impl Keyboard {
    fn watch(&mut self, message: &UiMessage, editor: &mut Editor) {
        let (ui, source) = (editor.engine.user_interfaces.first(), message.destination());
        let in_text_box =
            ui.try_get_node(source).is_ok_and(|node| node.cast::<TextBox>().is_some());
        if let Some(DropdownListMessage::Close) = message.data() {
            self.closed = source;
        }
        match message.data() {
            Some(WidgetMessage::Focus) if message.direction() == MessageDirection::FromWidget => {
                self.focused = source;
            }
            Some(
                key @ (WidgetMessage::KeyDown(KeyCode::ControlLeft | KeyCode::ControlRight)
                | WidgetMessage::KeyUp(KeyCode::ControlLeft | KeyCode::ControlRight)),
            ) => self.modifiers.control = matches!(key, WidgetMessage::KeyDown(_)),
            Some(&WidgetMessage::KeyDown(code)) => {
                let control = self.modifiers.control || ui.keyboard_modifiers().control;
                let modifiers = KeyboardModifiers { control, ..ui.keyboard_modifiers() };
                let is_missed = !in_text_box && modifiers != ui.keyboard_modifiers();
                let keys = &editor.settings.key_bindings;
                let shortcuts = [
                    (&keys.save_scene, Shortcut::Save, is_missed || in_text_box),
                    (&keys.undo, Shortcut::Undo, is_missed || in_text_box),
                    (&keys.redo, Shortcut::Redo, is_missed || in_text_box),
                    (&keys.copy_selection, Shortcut::Copy, is_missed),
                    (&keys.paste, Shortcut::Paste, is_missed),
                    (&HotKey::ctrl_key(KeyCode::KeyD), Shortcut::Duplicate, true),
                ];
                let key = HotKey::Some { code, modifiers };
                if let Some(&(_, shortcut, _)) = shortcuts.iter().find(|it| *it.0 == key && it.2) {
                    self.waiting.push_back(shortcut);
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

    fn update(&mut self, editor: &mut Editor) {
        let (ui, frame) = (editor.engine.user_interfaces.first(), editor.scene_viewer.frame());
        self.modifiers = ui.keyboard_modifiers();
        let is_deaf = std::mem::take(&mut self.closed) == self.focused
            || !ui.try_get_node(self.focused).is_ok_and(|node| node.is_globally_visible());
        if is_deaf && self.focused != frame {
            ui.send(frame, WidgetMessage::Focus);
            editor.message_sender.send(Message::ForceSync);
            self.focused = frame.to_base();
        }
        if let Some(shortcut) = self.waiting.pop_front() {
            shortcut.carry_out(editor);
            editor.message_sender.send(Message::ForceSync);
        }
    }
}

impl Shortcut {
    fn carry_out(self, editor: &mut Editor) -> Option<()> {
        let (scene, sender) = (editor.scenes.current_scene_entry_mut(), &editor.message_sender);
        match (self, scene.path.clone()) {
            (Self::Undo, _) => sender.send(Message::UndoCurrentSceneCommand),
            (Self::Redo, _) => sender.send(Message::RedoCurrentSceneCommand),
            (Self::Save, Some(path)) => sender.send(Message::SaveScene { id: scene.id, path }),
            (Self::Save, None) => sender.send(Message::OpenSaveSceneDialog {
                default_file_info: scene.default_file_info(),
            }),
            (Self::Copy, _) => {
                let (open, nodes) =
                    (scene.controller.downcast_mut::<GameScene>()?, &scene.selection);
                open.clipboard.fill_from_selection(nodes.as_graph()?, open.scene, &editor.engine);
            }
            (Self::Paste, _) => {
                let open = scene.controller.downcast_ref::<GameScene>();
                let open = open.filter(|open| !open.clipboard.is_empty())?;
                sender.do_command(PasteCommand::new(open.scene_content_root));
            }
            (Self::Duplicate, _) => {
                let copies = newcomers::duplicate(editor)?;
                editor.message_sender.do_command_group(copies);
            }
        }
        Some(())
    }
}

type Siblings = BTreeSet<Handle<Node>>;

/// Undoing a deletion or a move puts the node back as its parent's last child. In a level the order
/// matters: it is a terrain's outline, the order of the traffic, and which scenery is in front.
#[derive(Default)]
struct ChildOrder {
    /// The order that each set of a scene's siblings last had.
    orders: HashMap<(Uuid, Siblings), Vec<Handle<Node>>>,
    /// Each parent's children at the last change.
    latest: HashMap<(Uuid, Handle<Node>), Siblings>,
    undoing: bool,
}

impl ChildOrder {
    fn keep(&mut self, editor: &mut Editor) {
        let undoing = std::mem::take(&mut self.undoing);
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(scene) = open_scene::handle(entry) else { return };
        for (parent, node) in editor.engine.scenes[scene].graph.pair_iter_mut() {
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
