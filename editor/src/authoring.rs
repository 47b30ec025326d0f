//! The editor plugin that follows the open level: it keeps the viewport and the Level panel up to
//! date, picks nodes by their art, and carries out the panel's requests.

use crate::{
    edits, inspector, level_ids,
    panel::{Panel, Request},
    setup, shapes, solution,
    viewport::{self, Subject, Viewport},
};
use anyhow::{Context, Result};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, uuid::Uuid},
    engine::{ApplicationLoopController, GraphicsContext},
    graph::SceneGraph,
    gui::{
        dropdown_list::{DropdownList, DropdownListMessage},
        message::{MouseButton, UiMessage},
        widget::WidgetMessage,
    },
    scene::{Scene, node::Node},
};
use fyroxed_base::{
    Editor, Message, plugin::EditorPlugin, scene::GameScene, world::selection::GraphSelection,
};
use game::scene::{Reading, Trouble, scripts};
use paint::{Stage, Vec2};
use sim::{
    geometry::{Area, DVec2},
    level::{Level, Severity, Suggestion},
};
use std::{cell::RefCell, path::PathBuf, rc::Rc, sync::Arc};

/// How far the mouse may move in a click, and how near an edge it must be, in pixels.
const CLICK_SLACK: f32 = 5.0;

#[derive(Default)]
pub struct Authoring {
    panel: Option<Panel>,
    viewport: Rc<RefCell<Viewport>>,
    installed: bool,
    inspector: inspector::Tidier,
    /// Whether this update has changed what the window shows.
    changed: bool,
    troubles: Option<Vec<Trouble>>,
    reviewer: solution::Reviewer,
    /// The scenes whose cameras have been aimed.
    framed: Vec<Uuid>,
    /// Where the left button went down in the viewport, and what was selected then.
    press: Option<(Vector2<f32>, GraphSelection)>,
    click: Option<(Vector2<f32>, GraphSelection)>,
    /// What the last click picked.
    picked: Handle<Node>,
    /// A new level that is still loading, and the name to give it.
    christening: Option<(PathBuf, String)>,
}

fn open_scene(editor: &Editor) -> Option<(Handle<Scene>, Handle<Node>)> {
    let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
    Some((open.scene, open.scene_content_root))
}

fn selection(editor: &Editor) -> GraphSelection {
    editor.scenes.current_scene_entry_ref().selection.as_graph().cloned().unwrap_or_default()
}

impl EditorPlugin for Authoring {
    fn on_start(&mut self, editor: &mut Editor) {
        let panel = Panel::new(&mut editor.engine.user_interfaces.first_mut().build_ctx());
        setup::dock(editor, panel.window);
        self.panel = Some(panel);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if let Message::SetEditorCameraProjection(_) = message {
            self.framed.retain(|&id| id != editor.scenes.current_scene_entry_ref().id);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if message.destination() == editor.scene_viewer.frame() {
            match message.data() {
                Some(&WidgetMessage::MouseDown { pos, button: MouseButton::Left }) => {
                    let kept = if ui.keyboard_modifiers().control {
                        selection(editor)
                    } else {
                        Default::default()
                    };
                    self.press = Some((pos, kept));
                }
                Some(&WidgetMessage::MouseUp { pos, button: MouseButton::Left }) => {
                    self.click =
                        self.press.take().filter(|(from, _)| (pos - from).norm() < CLICK_SLACK);
                }
                _ => {}
            }
        }
        let request = self.panel.as_ref().and_then(|panel| panel.request(message, ui));
        if let (Some(Err(error)), Some(panel)) =
            (request.map(|request| self.carry_out(request, editor)), &self.panel)
        {
            panel.say(&format!("{error:#}"), editor.engine.user_interfaces.first());
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let (false, GraphicsContext::Initialized(graphics)) =
            (self.installed, &mut editor.engine.graphics_context)
        {
            graphics.renderer.add_render_pass(self.viewport.clone());
            self.installed = true;
        }
        if self.follow(editor).is_none() {
            self.viewport.borrow_mut().subject = None;
        }
        let graph = open_scene(editor).map(|(scene, _)| &editor.engine.scenes[scene].graph);
        let part = graph
            .zip(selection(editor).nodes().first().copied())
            .and_then(|(graph, node)| graph.try_get_node(node).ok());
        self.changed |= self.inspector.tidy(editor, part);
        // The editor sleeps between inputs, and would show the change only after the next one.
        if std::mem::take(&mut self.changed) {
            editor.message_sender.send(Message::ForceSync);
        }
    }
}

impl Authoring {
    fn level(&self) -> Option<Arc<Level>> {
        Some(self.viewport.borrow().subject.as_ref()?.level.clone())
    }

    /// Reads the open scene as the game would, and shows the result.
    fn follow(&mut self, editor: &mut Editor) -> Option<()> {
        let (scene, root) = open_scene(editor).filter(|_| editor.scenes.has_active_scene())?;
        let entry = editor.scenes.current_scene_entry_ref();
        let graph = &editor.engine.scenes[scene].graph;
        if let Some((path, name)) =
            self.christening.take_if(|(path, _)| entry.path.as_ref() == Some(path))
        {
            editor.message_sender.do_command_group(edits::change(
                graph,
                root,
                |level: &mut scripts::Level| {
                    (level.id, level.name) = (level_ids::fresh_id(&path), name)
                },
            ));
            editor.message_sender.send(Message::SaveScene { id: entry.id, path });
            editor.message_sender.send(Message::ClearCurrentSceneCommandStack);
        }
        let Reading { level, troubles } =
            Reading::of(graph, root, &entry.path.clone().unwrap_or_default());
        // A prefab is no level and has no frame, but is still worth painting.
        let paintable = level.problems().iter().all(|problem| {
            problem.severity < Severity::Invalid || problem.part == sim::level::Part::Frame
        });
        let playable = troubles.iter().all(|trouble| !trouble.fatal);

        let mut viewport = self.viewport.borrow_mut();
        let mut shapes = shapes::of(graph, root, &level);
        if let Some(((pos, mut picked), camera)) = self.click.take().zip(viewport.camera) {
            let at = pos
                - editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).position;
            let (place, slack) = (
                camera.to_world(Vec2::new(at.x, at.y)),
                f64::from(CLICK_SLACK) / camera.pixels_per_metre,
            );
            // Clicking again where things overlap picks the next one down.
            let hits: Vec<_> = shapes
                .iter()
                .filter(|shape| shape.hit(place, slack))
                .map(|shape| shape.node)
                .collect();
            let again = hits
                .iter()
                .position(|&hit| hit == self.picked)
                .filter(|_| picked.nodes().is_empty());
            if let Some(&hit) = hits.get(again.map_or(0, |again| (again + 1) % hits.len())) {
                picked.insert_or_exclude(hit);
                self.picked = hit;
            }
            editor.message_sender.send_command(edits::select(picked));
            self.changed = true;
        }
        let selected = selection(editor);
        shapes.retain(|shape| selected.contains(shape.node));

        let grid = entry.controller.downcast_ref::<GameScene>()?.grid.to_base();
        let unchanged = viewport
            .subject
            .take()
            .filter(|old| old.scene == scene && (*old.level == level || !paintable));
        viewport.subject = match unchanged {
            Some(old) => Some(Subject { selected: shapes, ..old }),
            None => paintable.then(|| {
                let level = Arc::new(level);
                Subject {
                    scene,
                    root,
                    grid,
                    stage: Stage::new(level.clone()),
                    level,
                    selected: shapes,
                }
            }),
        };
        drop(viewport);

        let (panel, ui) = (self.panel.as_ref()?, editor.engine.user_interfaces.first_mut());
        if self.troubles.as_ref() != Some(&troubles) {
            panel.list(&troubles, ui);
            (self.troubles, self.changed) = (Some(troubles), true);
        }
        let level = self.level()?;
        if let Some(words) = self.reviewer.follow(&level, playable) {
            panel.say(&words, ui);
            self.changed = true;
        }
        self.changed |= self.reviewer.is_busy();
        self.aim_camera(editor, &level)
    }

    fn aim_camera(&mut self, editor: &mut Editor, level: &Level) -> Option<()> {
        let entry = editor.scenes.current_scene_entry_ref();
        let ui = editor.engine.user_interfaces.first();
        let size = editor.scene_viewer.frame_bounds(ui).size;
        if self.framed.contains(&entry.id) || size.min() < 1.0 {
            return Some(());
        }
        self.framed.push(entry.id);
        // The list of the two projections has no public handle.
        let projections = |node: &_| {
            fyrox::gui::UiNode::cast::<DropdownList>(node).is_some_and(|list| list.items.len() == 2)
        };
        if let Some((list, _)) =
            ui.find(editor.scene_viewer.window(), &mut |node| projections(node))
        {
            ui.send(list, DropdownListMessage::Selection(Some(1)));
        }
        let mut area = Some(level.frame)
            .filter(|frame| frame.size().min_element() >= 1.0)
            .unwrap_or(Area::between(DVec2::splat(-6.0), DVec2::splat(6.0)));
        if let Some(site) = &level.tower {
            area.max.y = area
                .max
                .y
                .max(site.base.y + f64::from(site.floors.unwrap_or(0).min(12)) * site.floor_width);
        }
        let open = entry.controller.downcast_ref::<GameScene>()?;
        viewport::frame(
            open,
            &mut editor.engine.scenes[open.scene].graph,
            area,
            f64::from(size.x / size.y),
        );
        Some(())
    }

    fn carry_out(&mut self, request: Request, editor: &mut Editor) -> Result<()> {
        if let Request::New { template, name } = request {
            let path = edits::new_level(template, &name)?;
            editor.message_sender.send(Message::LoadScene(path.clone()));
            self.christening = Some((path, name.trim().to_owned()));
            return Ok(());
        }
        let ((scene, root), level) =
            open_scene(editor).zip(self.level()).context("Open a level first.")?;
        let selected = selection(editor).nodes().first().copied();
        let graph = &mut editor.engine.scenes[scene].graph;
        let commands = match request {
            Request::New { .. } => Vec::new(),
            Request::Add { prefab, picture } => {
                let middle =
                    self.viewport.borrow().camera.map(|camera| camera.centre).unwrap_or_default();
                match prefab.as_str() {
                    "flag" => edits::add_flag(graph, selected)?,
                    _ => edits::add(graph, root, &prefab, picture.as_deref(), middle)?,
                }
            }
            Request::AddCorner => edits::add_corner(graph, selected)?,
            Request::Show(index) => {
                let trouble = self.troubles.iter().flatten().nth(index);
                trouble
                    .map(|trouble| edits::select(GraphSelection::single_or_empty(trouble.node)))
                    .into_iter()
                    .collect()
            }
            Request::KeepWin => {
                let win = solution::last_win(&level)?;
                edits::change(graph, root, |level: &mut scripts::Level| level.solution = win)
            }
            Request::UseSuggestion => {
                match self.reviewer.suggestion.context("Keep a winning solution first.")? {
                    Suggestion { budget: Some(budget), .. } => {
                        edits::change(graph, root, |bridge: &mut scripts::Bridge| {
                            bridge.budget = budget
                        })
                    }
                    Suggestion { star_residents, .. } => {
                        edits::change(graph, root, |tower: &mut scripts::Tower| {
                            [tower.two_stars, tower.three_stars] =
                                star_residents.unwrap_or_default();
                        })
                    }
                }
            }
        };
        if !commands.is_empty() {
            editor.message_sender.do_command_group(commands);
        }
        Ok(())
    }
}
