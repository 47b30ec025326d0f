//! The baseline: a backdrop and some rectangles through Fyrox's default scene renderer.

use fyrox::{
    asset::{io::FsResourceIo, manager::ResourceManager},
    core::{algebra::Vector3, color::Color, task::TaskPool},
    engine::{
        ApplicationLoopController, Engine, EngineInitParams, GraphicsContextParams,
        SerializationContext,
    },
    event_loop::ActiveEventLoop,
    material::{Material, MaterialResource},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{CameraBuilder, OrthographicProjection, Projection},
        dim2::rectangle::RectangleBuilder,
        transform::TransformBuilder,
    },
    window::WindowAttributes,
};
use std::{mem::ManuallyDrop, sync::Arc};

/// Returns what draws a frame.
pub fn open(
    event_loop: &ActiveEventLoop,
    window_attributes: WindowAttributes,
    rectangles: u32,
) -> impl FnMut() {
    let task_pool = Arc::new(TaskPool::new());
    let mut engine = Engine::new(EngineInitParams {
        graphics_context_params: GraphicsContextParams {
            window_attributes,
            vsync: false,
            ..Default::default()
        },
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors: Default::default(),
        dyn_type_constructors: Default::default(),
        resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
        task_pool,
    })
    .unwrap();
    engine.initialize_graphics_context(event_loop).unwrap();

    let mut scene = Scene::new();
    let flat = Projection::Orthographic(OrthographicProjection {
        vertical_size: 10.0,
        ..Default::default()
    });
    CameraBuilder::new(BaseBuilder::new()).with_projection(flat).build(&mut scene.graph);
    let material = MaterialResource::new_embedded(Material::standard_2d());
    let small = (0..rectangles)
        .map(|n| (Vector3::new((n % 25) as f32 - 12.0, (n / 25) as f32 - 9.5, 1.0), 0.6));
    for (at, size) in small.chain((rectangles > 0).then_some((Vector3::z() * 2.0, 40.0))) {
        let transform =
            TransformBuilder::new().with_local_position(at).with_local_scale(Vector3::repeat(size));
        RectangleBuilder::new(BaseBuilder::new().with_local_transform(transform.build()))
            .with_material(material.clone())
            .with_color(Color::opaque(108, 192, 246))
            .build(&mut scene.graph);
    }
    if rectangles > 0 {
        engine.scenes.add(scene);
    }
    // Dropped, the engine would close its window before its OpenGL surface, which X11 takes as an error.
    let mut engine = ManuallyDrop::new(engine);
    move || {
        engine.update(
            1.0 / 60.0,
            ApplicationLoopController::ActiveEventLoop(event_loop),
            &mut 0.0,
            Default::default(),
        );
        engine.render().unwrap();
        engine.graphics_context.as_initialized_ref().renderer.server.finish();
    }
}
