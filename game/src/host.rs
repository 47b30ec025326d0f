//! The engine with the plugin in it. It does for the plugin what the engine's stock executor would,
//! and needs no window, so tests drive exactly what players do.

use crate::{Game, Start, assets::Embedded, engine, input::Input, scene::Reader};
use anyhow::{Result, anyhow};
use fyrox::{
    asset::io::{FsResourceIo, ResourceIo},
    core::log::Log,
    engine::{ApplicationLoopController, Engine},
    event::Event,
    plugin::{Plugin, PluginContext, PluginRegistrationContext},
    scene::SceneContainer,
};
use platform::{Platform, Surface};
use std::{cell::Cell, sync::Arc};

pub struct Host {
    engine: Engine,
    /// Only the stock executor can switch on a plugin that the engine holds, so it is held here.
    pub game: Game,
    /// When the last frame was, in seconds on the caller's clock.
    frame_time: Option<f64>,
}

impl Host {
    pub fn new(platform: Box<dyn Platform>, mut start: Start) -> Result<Self> {
        Log::enable_writing_to_stdout(false);
        let io: Arc<dyn ResourceIo> =
            if start.assets_on_disk { Arc::new(FsResourceIo) } else { Arc::new(Embedded) };
        let engine = engine::start(io)?;
        let resources = engine.resource_manager.clone();

        if start.assets_on_disk {
            resources.update_or_load_registry();
        } else {
            Embedded::load_registry(&resources)
                .map_err(|error| anyhow!("the list of assets is damaged: {error}"))?;
        }
        let level = start.level.take();
        let game = Game::new(platform, Reader::new(resources), start);
        let registered = game.register(PluginRegistrationContext {
            serialization_context: &engine.serialization_context,
            widget_constructors: &engine.widget_constructors,
            dyn_type_constructors: &engine.dyn_type_constructors,
            resource_manager: &engine.resource_manager,
        });
        let mut host = Self { engine, game, frame_time: None };
        let started = registered
            .and_then(|()| host.call(0.0, |game, context| game.init(level.as_deref(), context)));
        started.map(|()| host).map_err(|error| anyhow!("{}", error.kind))
    }

    /// Calls the plugin with the context that the engine would give it.
    fn call<R>(&mut self, now: f64, method: impl FnOnce(&mut Game, PluginContext) -> R) -> R {
        let engine = &mut self.engine;
        let context = PluginContext {
            scenes: &mut engine.scenes,
            resource_manager: &engine.resource_manager,
            user_interfaces: &mut engine.user_interfaces,
            graphics_context: &mut engine.graphics_context,
            dt: self.frame_time.map_or(0.0, |then| (now - then) as f32),
            lag: &mut 0.0,
            serialization_context: &engine.serialization_context,
            widget_constructors: &engine.widget_constructors,
            dyn_type_constructors: &engine.dyn_type_constructors,
            performance_statistics: &Default::default(),
            elapsed_time: now as f32,
            script_processor: &engine.script_processor,
            loop_controller: ApplicationLoopController::Headless { running: &Cell::new(true) },
            task_pool: &mut engine.task_pool,
            input_state: &Default::default(),
        };
        method(&mut self.game, context)
    }

    /// Takes an event that happened at `now`, in seconds on the same clock as the frames.
    pub fn event(&mut self, now: f64, event: &Event<()>) {
        Log::verify(self.call(now, |game, context| game.on_os_event(event, context)));
    }

    /// The same for an input that needs no translating.
    pub fn input(&mut self, now: f64, input: Input) {
        self.call(now, |game, mut context| game.input(input, &mut context));
    }

    /// Moves the game on to `now`, and has it paint. `scale` is as for [`Game::resize`].
    pub fn frame(&mut self, now: f64, surface: Surface, scale: f32) {
        self.game.resize(surface, scale, &mut self.engine.scenes);
        Log::verify(self.call(now, |game, mut context| game.update(&mut context)));
        engine::adopt_scenes(&mut self.engine);
        engine::update(&mut self.engine, self.game.frame_seconds());
        Log::verify(self.call(now, |game, mut context| game.post_update(&mut context)));
        self.frame_time = Some(now);
    }

    pub fn stop(&mut self, now: f64) {
        Log::verify(self.call(now, |game, context| game.on_deinit(context)));
    }

    pub fn scenes(&self) -> &SceneContainer {
        &self.engine.scenes
    }

    /// The last frame, described for tests.
    pub fn observation(&mut self) -> serde_json::Value {
        self.game.observation(&self.engine.scenes)
    }
}
