//! The engine with no window, driven by hand.

use anyhow::{Result, anyhow};
use fyrox::{
    asset::{io::ResourceIo, manager::ResourceManager},
    core::task::TaskPool,
    engine::{ApplicationLoopController, Engine, EngineInitParams, SerializationContext},
};
use std::{cell::Cell, panic, sync::Arc};

pub fn start(io: Arc<dyn ResourceIo>) -> Result<Engine> {
    let task_pool = Arc::new(TaskPool::new());
    // On the web the engine would replace the launcher's panic hook with its own.
    let hook = panic::take_hook();
    let engine = Engine::new(EngineInitParams {
        graphics_context_params: Default::default(),
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors: Default::default(),
        dyn_type_constructors: Default::default(),
        resource_manager: ResourceManager::new(io, task_pool.clone()),
        task_pool,
    });
    panic::set_hook(hook);
    engine.map_err(|error| anyhow!("the engine did not start: {error}"))
}

/// Has it run the scripts of any scenes that are new.
pub fn adopt_scenes(engine: &mut Engine) {
    for scene in Vec::from_iter(engine.scenes.pair_iter().map(|(handle, _)| handle)) {
        if !engine.has_scripted_scene(scene) {
            engine.register_scripted_scene(scene);
        }
    }
}

/// Runs the scripts, the animations and the physics.
pub fn update(engine: &mut Engine, seconds: f64) {
    let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
    engine.pre_update(seconds as f32, controller, &mut 0.0, Default::default());
}
