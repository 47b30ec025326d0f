//! The editor plugin that follows the open level: it keeps the viewport and the Level panel up to
//! date, picks nodes by their art, and carries out the panel's requests.

use crate::{
    edits::{self, Adder},
    inspector, level_ids,
    open_scene::{self, selection},
    panel::{Panel, Request},
    setup, shapes, solution,
    solving::Solving,
    viewport::{Subject, Viewport},
    workarounds,
};
use anyhow::{Context, Result, ensure};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, uuid::Uuid},
    engine::{ApplicationLoopController, GraphicsContext},
    graph::SceneGraph,
    gui::{
        message::{MouseButton, UiMessage},
        widget::WidgetMessage,
    },
    scene::node::Node,
};
use fyroxed_base::{
    Editor, Message, plugin::EditorPlugin, scene::GameScene, world::selection::GraphSelection,
};
use game::{
    scene,
    scripts::{self, NodeDiagnostic, Placed, Reading},
};
use paint::{Stage, Vec2};
use sim::{
    geometry::{Area, DVec2},
    level::{Level, Severity},
    suggest::Suggestion,
};
use std::{cell::RefCell, path::PathBuf, rc::Rc, sync::Arc};

/// How far the mouse may move in a click, and how near an edge it must be, in pixels.
const CLICK_SLACK: f32 = 5.0;

#[derive(Default)]
pub struct Authoring {
    panel: Option<Panel>,
    viewport: Rc<RefCell<Viewport>>,
    installed: bool,
    /// Whether this update has changed what the window shows.
    changed: bool,
    diagnostics: Option<Vec<NodeDiagnostic>>,
    reviewer: solution::Reviewer,
    solving: Option<Solving>,
    /// The scenes whose cameras have been aimed.
    framed: Vec<Uuid>,
    /// Where the left button went down in the viewport, and what was selected then.
    press: Option<(Vector2<f32>, GraphSelection)>,
    click: Option<(Vector2<f32>, GraphSelection)>,
    /// What the last click picked.
    picked: Handle<Node>,
    /// A new level that is still loading, and the name to give it.
    new_level: Option<(PathBuf, String)>,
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
        let graph = open_scene::root(editor).map(|root| root.graph);
        let part = graph
            .zip(selection(editor).nodes().first().copied())
            .and_then(|(graph, node)| graph.try_get_node(node).ok());
        self.changed |= inspector::tidy(editor, part);
        // The editor sleeps between inputs, and would show the change only after the next one.
        if std::mem::take(&mut self.changed) {
            editor.message_sender.send(Message::ForceSync);
        }
    }
}

impl Authoring {
    fn level(&self) -> Option<Arc<Level>> {
        Some(self.viewport.borrow().subject.as_ref()?.stage.level().clone())
    }

    /// Reads the open scene as the game would, and shows the result.
    fn follow(&mut self, editor: &mut Editor) -> Option<()> {
        let root = open_scene::root(editor).filter(|_| editor.scenes.has_active_scene())?;
        let entry = editor.scenes.current_scene_entry_ref();
        let scene = open_scene::handle(entry)?;
        if let Some((path, name)) =
            self.new_level.take_if(|(path, _)| entry.path.as_ref() == Some(path))
        {
            editor.message_sender.do_command_group(edits::change(
                root,
                |level: &mut scripts::Level| {
                    (*level.id, *level.name) = (level_ids::fresh_id(&path), name)
                },
            ));
            editor.message_sender.send(Message::SaveScene { id: entry.id, path });
            editor.message_sender.send(Message::ClearCurrentSceneCommandStack);
        }
        let Reading { level, diagnostics, .. } =
            scene::read(root, &entry.path.clone().unwrap_or_default());
        // A prefab is no level and has no frame, but is still worth painting.
        let paintable = level.diagnostics().iter().all(|diagnostic| {
            diagnostic.severity < Severity::Invalid || diagnostic.piece == sim::level::Piece::Frame
        });
        let playable = diagnostics.iter().all(|diagnostic| !diagnostic.fatal);

        let mut viewport = self.viewport.borrow_mut();
        let mut shapes = shapes::of(root, &level);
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
            .filter(|old| old.scene == scene && (**old.stage.level() == level || !paintable));
        viewport.subject = match unchanged {
            Some(old) => Some(Subject { selected: shapes, ..old }),
            None => paintable.then(|| {
                let stage = Stage::new(Arc::new(level));
                Subject { scene, root: root.handle, grid, stage, selected: shapes }
            }),
        };
        drop(viewport);

        let (panel, ui) = (self.panel.as_ref()?, editor.engine.user_interfaces.first_mut());
        if self.diagnostics.as_ref() != Some(&diagnostics) {
            panel.list(&diagnostics, ui);
            (self.diagnostics, self.changed) = (Some(diagnostics), true);
        }
        let level = self.level()?;
        if let Some(words) = self.reviewer.follow(&level, playable) {
            panel.say(&words, ui);
            self.changed = true;
        }
        self.changed |= self.reviewer.is_busy();
        self.follow_solving(editor, &level);
        self.aim_camera(editor, &level)
    }

    /// Shows how far the Engineer has got, and stores what it has found.
    fn follow_solving(&mut self, editor: &Editor, level: &Arc<Level>) -> Option<()> {
        let (solving, panel) = (self.solving.take()?, self.panel.as_ref()?);
        let say = |words: &str| panel.say(words, editor.engine.user_interfaces.first());
        self.changed = true;
        if !solving.is_of(level) {
            say("The level changed, so the Engineer has stopped.");
        } else if let Some(words) = solving.progress() {
            say(&words);
            self.solving = Some(solving);
        } else {
            match solving.edits(open_scene::root(editor)?) {
                Ok(commands) => {
                    editor.message_sender.do_command_group(commands);
                    // Even if nothing is new, the progress gives way to a review.
                    self.reviewer = Default::default();
                }
                Err(error) => say(&error.to_string()),
            }
        }
        Some(())
    }

    fn aim_camera(&mut self, editor: &mut Editor, level: &Level) -> Option<()> {
        let entry = editor.scenes.current_scene_entry_ref();
        let ui = editor.engine.user_interfaces.first();
        let size = editor.scene_viewer.frame_bounds(ui).size;
        if self.framed.contains(&entry.id) || size.min() < 1.0 {
            return Some(());
        }
        self.framed.push(entry.id);
        let mut area = Some(level.frame)
            .filter(|frame| frame.size().min_element() >= 1.0)
            .unwrap_or(Area::between(DVec2::splat(-6.0), DVec2::splat(6.0)));
        if let Some(site) = level.tower() {
            area.max.y = area
                .max
                .y
                .max(site.base.y + f64::from(site.floors.unwrap_or(0).min(12)) * site.floor_width);
        }
        workarounds::look_flat_on(editor, area, f64::from(size.x / size.y))
    }

    fn carry_out(&mut self, request: Request, editor: &mut Editor) -> Result<()> {
        if let Request::New { template, name } = request {
            let path = edits::new_level(template, &name)?;
            editor.message_sender.send(Message::LoadScene(path.clone()));
            self.new_level = Some((path, name.trim().to_owned()));
            return Ok(());
        }
        let (root, level) =
            open_scene::root(editor).zip(self.level()).context("Open a level first.")?;
        let (root, selected) = (root.handle, selection(editor).nodes().first().copied());
        let scene = open_scene::handle(editor.scenes.current_scene_entry_ref()).unwrap_or_default();
        let engine = &mut editor.engine;
        let mut add =
            Adder { scene: &mut engine.scenes[scene], resources: &engine.resource_manager };
        let commands = match request {
            Request::New { .. } => Vec::new(),
            Request::Add { prefab, .. } if ["flag", "stop"].contains(&prefab.as_str()) => {
                add.ahead_of_vehicle(&prefab, selected)?
            }
            Request::Add { prefab, picture } => {
                let middle =
                    self.viewport.borrow().camera.map(|camera| camera.centre).unwrap_or_default();
                add.part(root, &prefab, picture.as_deref(), middle)?
            }
            Request::AddCorner => add.corner(selected)?,
            Request::Show(index) => {
                let diagnostic = self.diagnostics.iter().flatten().nth(index);
                diagnostic
                    .map(|diagnostic| {
                        edits::select(GraphSelection::single_or_empty(diagnostic.node))
                    })
                    .into_iter()
                    .collect()
            }
            Request::Solve => {
                ensure!(self.solving.take().is_none(), "The Engineer has stopped.");
                let is_playable = self.diagnostics.iter().flatten().all(|it| !it.fatal);
                ensure!(is_playable, "Mend the problems first.");
                self.solving = Some(Solving::start(level));
                Vec::new()
            }
            Request::KeepWin => {
                let (win, root) =
                    (solution::last_win(&level)?, Placed { graph: &add.scene.graph, handle: root });
                edits::change(root, |level: &mut scripts::Level| *level.solution = win)
            }
            Request::UseSuggestion => {
                let root = Placed { graph: &add.scene.graph, handle: root };
                let Suggestion { budget, star_residents } =
                    self.reviewer.suggestion.context("Keep a winning solution first.")?;
                let budget = budget.map(|budget| {
                    edits::change(root, |bridge: &mut scripts::Bridge| *bridge.budget = budget)
                });
                let stars = star_residents.map(|stars| {
                    edits::change(root, |tower: &mut scripts::Tower| {
                        [*tower.two_stars, *tower.three_stars] = stars;
                    })
                });
                budget.into_iter().chain(stars).flatten().collect()
            }
        };
        if !commands.is_empty() {
            editor.message_sender.do_command_group(commands);
        }
        Ok(())
    }
}
