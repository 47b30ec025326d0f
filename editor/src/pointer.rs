//! The left button in the viewport: a click picks a node by its art, and a drag moves it.

use crate::{
    commands::{self, Placement, Trade},
    dragging::{self, Hold, Pull},
    open_scene,
    shapes::{self, Grip, Shape},
};
use fyrox::{
    core::{TypeUuidProvider, algebra::Vector2, pool::Handle},
    gui::{
        message::{KeyCode, MouseButton, UiMessage},
        widget::WidgetMessage,
    },
    scene::{Scene, node::Node},
};
use fyroxed_base::{
    Editor, Message, camera::PickingOptions, interaction::move_mode::MoveInteractionMode,
    scene::GameScene, world::selection::GraphSelection,
};
use game::{scene, scripts::Placed};
use sim::geometry::DVec2;
use std::path::Path;

/// How far the mouse may move in a click, and how near an edge it must be, in pixels.
const CLICK_SLACK: f32 = 5.0;
/// How near a handle the mouse must be, and from how far things draw it to them, in pixels.
const HANDLE_REACH: f64 = 9.0;
const PULL_REACH: f64 = 16.0;

struct Press {
    scene: Handle<Scene>,
    pixel: Vector2<f32>,
    place: DVec2,
    /// What was selected then, if Ctrl was down.
    kept: GraphSelection,
    /// Whether the editor's own tools were kept from seeing it.
    is_ours: bool,
    hold: Option<Hold>,
    has_moved: bool,
    /// A drag shows in the scene as it goes. These put the scene back.
    shown: Vec<Placement>,
}

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    /// What the last click picked.
    picked: Handle<Node>,
}

impl Pointer {
    /// What is being dragged.
    pub fn held(&self) -> Option<&[Handle<Node>]> {
        Some(self.press.as_ref().filter(|it| it.has_moved)?.hold.as_ref()?.nodes())
    }

    /// Whatever else changes or saves the scene must find it as its commands have left it.
    pub fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        use Message::*;
        if let DoCommand(_)
        | UndoCurrentSceneCommand
        | RedoCurrentSceneCommand
        | SaveScene { .. }
        | SwitchToBuildMode { .. }
        | SetCurrentScene(_)
        | AddScene { .. }
        | CloseScene(_) = message
        {
            self.let_go(editor);
        }
    }

    fn let_go(&mut self, editor: &mut Editor) {
        if let Some(press) = &mut self.press {
            press.take_back(editor);
            press.hold = None;
        }
    }

    pub fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) -> Option<()> {
        let frame = Some(editor.scene_viewer.frame()).filter(|&it| message.destination() == it)?;
        let is_ours = match *message.data()? {
            WidgetMessage::MouseDown { pos, button: MouseButton::Left } => {
                self.let_go(editor);
                editor.engine.user_interfaces.first_mut().capture_mouse(frame);
                self.press = Press::new(editor, pos);
                self.press.as_ref()?.is_ours
            }
            WidgetMessage::MouseMove { pos, .. } => return self.press.as_mut()?.pull(editor, pos),
            WidgetMessage::KeyDown(KeyCode::Escape) => {
                self.let_go(editor);
                false
            }
            WidgetMessage::MouseUp { pos, button: MouseButton::Left } => {
                editor.engine.user_interfaces.first_mut().release_mouse_capture();
                let mut press = self.press.take()?;
                press.pull(editor, pos);
                match press.has_moved {
                    true => press.release(editor),
                    false => self.click(editor, press.place, press.kept),
                };
                press.is_ours
            }
            _ => false,
        };
        // The editor's tools take no notice of `set_handled`.
        is_ours.then(|| message.data = Box::new(WidgetMessage::MouseEnter))
    }

    fn click(&mut self, editor: &Editor, place: DVec2, mut picked: GraphSelection) -> Option<()> {
        let hits = Vec::from_iter(hits(editor, place)?.iter().map(|shape| shape.node));
        // Clicking again where things overlap picks the next one down.
        let again =
            hits.iter().position(|&hit| hit == self.picked).filter(|_| picked.nodes.is_empty());
        if let Some(&hit) = hits.get(again.map_or(0, |again| (again + 1) % hits.len())) {
            picked.insert_or_exclude(hit);
        }
        self.picked = picked.nodes().last().copied().unwrap_or_default();
        editor.message_sender.send_command(commands::select(picked.nodes));
        Some(())
    }
}

impl Press {
    fn new(editor: &mut Editor, pixel: Vector2<f32>) -> Option<Self> {
        let (entry, ui) = (editor.scenes.current_scene_entry_ref(), &editor.engine.user_interfaces);
        let (scene, place) = (open_scene::handle(entry)?, open_scene::place(editor, pixel)?);
        let adds = ui.first().keyboard_modifiers().control;
        let kept = if adds { open_scene::selection(editor) } else { Default::default() };
        let moves = entry.current_interaction_mode == Some(MoveInteractionMode::type_uuid());
        // A gizmo starts on top of its node, so a handle goes before it, and a body after.
        let handle = handle_at(editor, place);
        let is_ours = moves && (handle.is_some() || !is_on_gizmo(editor, pixel));
        let hold = handle.or_else(|| body_at(editor, place)).filter(|_| is_ours);
        Some(Self { scene, pixel, place, kept, is_ours, hold, has_moved: false, shown: Vec::new() })
    }

    /// Returns what was showing.
    fn take_back(&mut self, editor: &mut Editor) -> Vec<Placement> {
        let mut shown = std::mem::take(&mut self.shown);
        self.trade(editor, &mut shown);
        shown
    }

    fn trade(&self, editor: &mut Editor, placements: &mut [Placement]) {
        if !placements.is_empty() {
            let graph = &mut editor.engine.scenes[self.scene].graph;
            placements.iter_mut().for_each(|placement| placement.trade(graph));
            graph.update_hierarchical_data();
        }
    }

    fn pull(&mut self, editor: &mut Editor, pixel: Vector2<f32>) -> Option<()> {
        self.has_moved |= (pixel - self.pixel).norm() >= CLICK_SLACK;
        self.take_back(editor);
        let (hold, root) =
            (self.hold.as_ref().filter(|_| self.has_moved)?, open_scene::root(editor)?);
        let reach = PULL_REACH / open_scene::camera(editor)?.pixels_per_metre;
        let pull = Pull {
            by: open_scene::place(editor, pixel)? - self.place,
            reach: editor.settings.move_mode_settings.grid_snapping.then_some(reach),
        };
        let mut shown = dragging::placements(root, &scene::read(root, Path::new("")), hold, pull);
        self.trade(editor, &mut shown);
        self.shown = shown;
        Some(())
    }

    fn release(&mut self, editor: &mut Editor) -> Option<()> {
        let moves = self.take_back(editor).into_iter().map(Trade::command);
        let select = commands::select(self.hold.as_ref()?.nodes().iter().copied());
        editor.message_sender.do_command_group(moves.chain([select]).collect());
        Some(())
    }
}

/// The shapes at a place, from the top one down.
fn hits(editor: &Editor, place: DVec2) -> Option<Vec<Shape>> {
    let slack = f64::from(CLICK_SLACK) / open_scene::camera(editor)?.pixels_per_metre;
    let shapes = shapes::of(open_scene::root(editor)?).into_iter();
    Some(shapes.filter(|shape| shape.hit(place, slack)).collect())
}

/// All that is selected, if one of these is.
fn selected_among(editor: &Editor, nodes: &[Handle<Node>]) -> Option<Hold> {
    let (root, selection) = (open_scene::root(editor)?, open_scene::selection(editor));
    let is_selected = nodes.iter().any(|&node| selection.contains(node));
    is_selected.then(|| Hold::Nodes(selection.root_nodes(root.graph)))
}

/// An anchor, a corner, or the corner of a box. Where they meet, what is selected goes first.
fn handle_at(editor: &Editor, place: DVec2) -> Option<Hold> {
    let (root, selection) = (open_scene::root(editor)?, open_scene::selection(editor));
    let reach = HANDLE_REACH / open_scene::camera(editor)?.pixels_per_metre;
    let points = hits(editor, place)?.into_iter().filter(|shape| shape.grip == Grip::Point);
    let points = Vec::from_iter(points.map(|shape| shape.node));
    let boxes = shapes::stretchable(root, |node| selection.contains(node));
    let corners = Vec::from_iter(boxes.filter_map(|(node, area)| {
        let corner = area.corners().iter().position(|it| it.distance(place) < reach);
        Some(Hold::BoxCorner(node, corner?))
    }));
    let chosen = corners.iter().find(|hold| selection.contains(hold.nodes()[0])).cloned();
    let chosen = chosen.or_else(|| selected_among(editor, &points));
    chosen.or(points.first().map(|&node| Hold::Nodes(vec![node]))).or(corners.into_iter().next())
}

fn body_at(editor: &Editor, place: DVec2) -> Option<Hold> {
    let (root, hits) = (open_scene::root(editor)?, hits(editor, place)?);
    let top = hits.iter().find(|shape| shape.grip != Grip::Backdrop).and_then(|shape| {
        let node = Placed { handle: shape.node, ..root };
        let whole = node.ancestors().find(|it| it.node().is_resource_instance_root());
        whole.filter(|_| dragging::is_inner_scenery(node)).or(Some(node))
    });
    let selected = selected_among(editor, &Vec::from_iter(hits.iter().map(|shape| shape.node)));
    selected.or(top.map(|node| Hold::Nodes(vec![node.handle])))
}

fn is_on_gizmo(editor: &mut Editor, pixel: Vector2<f32>) -> bool {
    let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
    let options = PickingOptions {
        cursor_pos: pixel - frame.position,
        editor_only: true,
        // The pivots that hold a gizmo together have bounds of their own.
        filter: Some(&mut |_, node| node.is_mesh()),
        ignore_back_faces: false,
        use_picking_loop: false,
        method: Default::default(),
        settings: &editor.settings.selection,
    };
    let open = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>();
    open.and_then(|it| it.camera_controller.pick(&editor.engine.scenes[it.scene].graph, options))
        .is_some()
}
