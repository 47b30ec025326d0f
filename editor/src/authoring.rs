//! The editor plugin that follows the open level or map: it keeps the viewport and the Level panel up to
//! date, and carries out the panel's requests.

use crate::{
    adding, commands,
    findings::{self, Findings},
    inspector, level_files, level_ids, map_view, newcomers,
    open_scene::{self, selection},
    panel::{Panel, Request},
    pointer::Pointer,
    setup, shapes, solution,
    solving::Solving,
    viewport::{self, Content, Subject, Viewport},
    workarounds,
};
use anyhow::{Context, Result, ensure};
use fyrox::{
    core::{pool::Handle, uuid::Uuid},
    engine::{ApplicationLoopController, GraphicsContext},
    graph::SceneGraph,
    gui::message::UiMessage,
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, scene::GameScene};
use game::{
    scene::{self, SceneError},
    scripts::{self, NodeDiagnostic},
    words::Words,
};
use sim::{
    geometry::{Area, DVec2},
    level::Level,
    suggest::Suggestion,
};
use std::{cell::RefCell, fs, path::PathBuf, rc::Rc, sync::Arc};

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
    pointer: Pointer,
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
        self.pointer.on_message(message, editor);
        if let Message::SetEditorCameraProjection(_) = message {
            self.framed.retain(|&id| id != editor.scenes.current_scene_entry_ref().id);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.pointer.on_ui_message(message, editor);
        let ui = editor.engine.user_interfaces.first();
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
        match &self.viewport.borrow().subject.as_ref()?.content {
            Content::Level(stage) => Some(stage.level().clone()),
            Content::Map(_) => None,
        }
    }

    /// Reads the open scene as the game would, and shows the result.
    fn follow(&mut self, editor: &mut Editor) -> Option<()> {
        let root = open_scene::root(editor).filter(|_| editor.scenes.has_active_scene())?;
        let entry = editor.scenes.current_scene_entry_ref();
        let scene = open_scene::handle(entry)?;
        if let Some((path, name)) =
            self.new_level.take_if(|(path, _)| entry.path.as_ref() == Some(path))
        {
            let names = (level_ids::fresh_id(&path), name);
            editor.message_sender.do_command_group(match scripts::is_city_map(root) {
                true => {
                    commands::change(root, |it: &mut scripts::CityMap| (*it.id, *it.name) = names)
                }
                false => {
                    commands::change(root, |it: &mut scripts::Level| (*it.id, *it.name) = names)
                }
            });
            editor.message_sender.send(Message::SaveScene { id: entry.id, path });
            editor.message_sender.send(Message::ClearCurrentSceneCommandStack);
        }
        let file = entry.path.clone().unwrap_or_default();
        let grid = entry.controller.downcast_ref::<GameScene>()?.grid.to_base();
        let old = self.viewport.borrow_mut().subject.take().filter(|old| old.scene == scene);
        let map_area = scripts::is_city_map(root).then(|| map_view::framed(root));
        let read = if map_area.is_some() { findings::of_map } else { findings::of_level };
        let Findings { content, mut diagnostics, figures } =
            read(root, &file, old.map(|it| it.content));
        if fs::metadata(file).is_ok_and(|it| it.len() > scene::MAX_BYTES as u64) {
            let text = SceneError::TooLarge.words();
            diagnostics.push(NodeDiagnostic { node: Handle::NONE, text, fatal: true });
        }
        let playable = diagnostics.iter().all(|diagnostic| !diagnostic.fatal);

        let (selected, mut shapes) = (selection(editor), shapes::of(root));
        shapes
            .retain(|shape| self.pointer.held().unwrap_or(selected.nodes()).contains(&shape.node));
        self.viewport.borrow_mut().subject = content.map(|content| Subject {
            scene,
            root: root.handle,
            grid,
            content,
            selected: shapes,
        });

        let (panel, ui) = (self.panel.as_ref()?, editor.engine.user_interfaces.first_mut());
        self.changed |= panel.suit(map_area.is_some(), ui);
        if self.diagnostics.as_ref() != Some(&diagnostics) {
            panel.list(&diagnostics, ui);
            (self.diagnostics, self.changed) = (Some(diagnostics), true);
        }
        self.changed |= panel.show_figures(figures, ui);
        if map_area.is_some() {
            return self.aim_camera(editor, map_area);
        }
        let level = self.level()?;
        if let Some(words) = self.reviewer.follow(&level, playable) {
            panel.say(&words, ui);
            self.changed = true;
        }
        self.changed |= self.reviewer.is_busy();
        self.follow_solving(editor, &level);
        self.aim_camera(editor, viewport::framed(&level))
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

    fn aim_camera(&mut self, editor: &mut Editor, area: Option<Area>) -> Option<()> {
        let entry = editor.scenes.current_scene_entry_ref();
        let ui = editor.engine.user_interfaces.first();
        let size = editor.scene_viewer.frame_bounds(ui).size;
        if self.framed.contains(&entry.id) || size.min() < 1.0 {
            return Some(());
        }
        self.framed.push(entry.id);
        let area = area.unwrap_or(Area::between(DVec2::splat(-6.0), DVec2::splat(6.0)));
        workarounds::look_flat_on(editor, area, f64::from(size.x / size.y))
    }

    fn carry_out(&mut self, request: Request, editor: &mut Editor) -> Result<()> {
        let open = || open_scene::root(editor).zip(self.level()).context("Open a level first.");
        let commands = match request {
            Request::New { template, name } => {
                let path = level_files::new_level(template, &name)?;
                editor.message_sender.send(Message::LoadScene(path.clone()));
                self.new_level = Some((path, name.trim().to_owned()));
                Vec::new()
            }
            Request::Add(addition) => adding::add(editor, addition)?,
            Request::OpenGallery => {
                self.panel.iter().for_each(|panel| panel.gallery.open(&editor.engine));
                Vec::new()
            }
            Request::Duplicate => newcomers::duplicate(editor).context("Click something first.")?,
            Request::Show(index) => {
                let diagnostic = self.diagnostics.iter().flatten().nth(index);
                diagnostic.map(|it| commands::select([it.node])).into_iter().collect()
            }
            Request::Solve => {
                let (_, level) = open()?;
                ensure!(self.solving.take().is_none(), "The Engineer has stopped.");
                let is_playable = self.diagnostics.iter().flatten().all(|it| !it.fatal);
                ensure!(is_playable, "Mend the problems first.");
                self.solving = Some(Solving::start(level));
                Vec::new()
            }
            Request::KeepWin => {
                let (root, level) = open()?;
                let win = solution::last_win(&level)?;
                commands::change(root, |level: &mut scripts::Level| *level.solution = win)
            }
            Request::UseSuggestion => {
                let (root, _) = open()?;
                let Suggestion { budget, star_residents } =
                    self.reviewer.suggestion.context("Keep a winning solution first.")?;
                let budget = budget.map(|budget| {
                    commands::change(root, |bridge: &mut scripts::Bridge| *bridge.budget = budget)
                });
                let stars = star_residents.map(|stars| {
                    commands::change(root, |tower: &mut scripts::Tower| {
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
