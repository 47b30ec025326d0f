//! The scenes that the editor has open.

use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::{Scene, camera::Projection, graph::Graph},
};
use fyroxed_base::{
    Editor,
    scene::{GameScene, container::EditorSceneEntry},
    world::selection::GraphSelection,
};
use game::scripts::Placed;
use paint::{Camera, DVec2, Vec2};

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

pub fn graph_mut(editor: &mut Editor) -> Option<&mut Graph> {
    let scene = handle(editor.scenes.current_scene_entry_ref())?;
    Some(&mut editor.engine.scenes[scene].graph)
}

/// The painter's camera for one of the engine's. `None` unless that is flat on.
pub fn flat_camera(eye: Vector2<f32>, projection: &Projection, size: Vec2) -> Option<Camera> {
    let Projection::Orthographic(flat) = projection else { return None };
    Some(Camera {
        centre: DVec2::new(eye.x.into(), eye.y.into()),
        pixels_per_metre: f64::from(size.y / (2.0 * flat.vertical_size)).clamp(0.05, 2000.0),
        viewport: size,
        density: 1.0,
    })
}

pub fn camera(editor: &Editor) -> Option<Camera> {
    let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
    let camera = &editor.engine.scenes[open.scene].graph[open.camera_controller.camera];
    let size = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size;
    flat_camera(camera.global_position().xy(), camera.projection(), Vec2::new(size.x, size.y))
}

/// The place in the level under one of the window's pixels.
pub fn place(editor: &Editor, pixel: Vector2<f32>) -> Option<DVec2> {
    let at =
        pixel - editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).position;
    Some(camera(editor)?.to_world(Vec2::new(at.x, at.y)))
}

pub fn cursor(editor: &Editor) -> Option<DVec2> {
    place(editor, editor.engine.user_interfaces.first().cursor_position())
}
