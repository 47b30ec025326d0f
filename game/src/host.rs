//! The engine with the plugin in it, driven by inputs and frame times. It needs no window, so
//! tests drive exactly what players do.

use crate::{
    Game,
    app::{App, Start},
    assets::Embedded,
    input::Input,
    library::Library,
    scene::{
        Reader,
        sprites::{self, Sprite},
    },
};
use anyhow::{Result, anyhow};
use fyrox::{
    asset::{
        io::{FsResourceIo, ResourceIo},
        manager::ResourceManager,
    },
    core::{log::Log, pool::Handle, task::TaskPool},
    engine::{ApplicationLoopController, Engine, EngineInitParams, SerializationContext},
    scene::{Scene, graph::Graph},
};
use paint::Canvas;
use platform::{Platform, Surface};
use std::{cell::Cell, panic, sync::Arc};

/// The longest step that the engine's physics takes, in seconds. On slower frames a collapse
/// plays slower rather than letting floors pass through the ground.
const LONGEST_PHYSICS_STEP: f64 = 1.0 / 30.0;

pub struct Host {
    engine: Engine,
    /// The open level's scene, and the [`App::scene`] number that it was made for.
    scene: Option<(Handle<Scene>, u64)>,
    pub canvas: Canvas,
    pub sprites: Vec<Sprite>,
}

impl Host {
    pub fn new(platform: Box<dyn Platform>, start: Start) -> Result<Self> {
        Log::enable_writing_to_stdout(false);
        let task_pool = Arc::new(TaskPool::new());
        let io: Arc<dyn ResourceIo> =
            if start.assets_on_disk { Arc::new(FsResourceIo) } else { Arc::new(Embedded) };
        let resources = ResourceManager::new(io, task_pool.clone());

        // On the web the engine would replace the launcher's panic hook with its own.
        let hook = panic::take_hook();
        let engine = Engine::new(EngineInitParams {
            graphics_context_params: Default::default(),
            serialization_context: Arc::new(SerializationContext::new()),
            widget_constructors: Default::default(),
            dyn_type_constructors: Default::default(),
            resource_manager: resources.clone(),
            task_pool,
        });
        panic::set_hook(hook);
        let mut engine = engine.map_err(|error| anyhow!("the engine did not start: {error}"))?;

        if start.assets_on_disk {
            resources.update_or_load_registry();
        } else {
            Embedded::load_registry(&resources)
                .map_err(|error| anyhow!("the list of assets is damaged: {error}"))?;
        }
        let app = App::new(platform, Library::new(Reader::new(resources)), start)?;
        engine.add_plugin(Game { app: Some(app) });
        Ok(Self { engine, scene: None, canvas: Canvas::new(), sprites: Vec::new() })
    }

    pub fn app(&mut self) -> &mut App {
        app_in(&mut self.engine)
    }

    /// The last frame, described for tests.
    pub fn observation(&mut self) -> serde_json::Value {
        app_in(&mut self.engine).observation(&self.canvas)
    }

    /// Takes an input that happened at `now`, in seconds on the same clock as the frames.
    pub fn input(&mut self, now: f64, input: Input) {
        self.app().input(now, input);
    }

    /// Moves the game on to `now` and paints it on the canvas.
    pub fn frame(&mut self, now: f64, surface: Surface) {
        let seconds = self.app().begin_frame(now, surface);
        self.swap_scene();
        let running = Cell::new(true);
        let controller = ApplicationLoopController::Headless { running: &running };
        let step = seconds.min(LONGEST_PHYSICS_STEP) as f32;
        if step > 0.0 {
            self.engine.pre_update(step, controller, &mut 0.0, Default::default());
        }
        self.sprites = self.scene.map_or_else(Vec::new, |(scene, _)| {
            let graph = &self.engine.scenes[scene].graph;
            sprites::collect(graph, graph.get_root())
        });
        app_in(&mut self.engine).finish_frame(&mut self.canvas, &self.sprites);
    }

    /// Gives the engine a fresh copy of the level's scene whenever a level or a run begins.
    fn swap_scene(&mut self) {
        let app = app_in(&mut self.engine);
        if app.scene() == self.scene.map(|(_, number)| number) {
            return;
        }
        let fresh =
            app.scene().zip(app.scene_graph()).map(|(number, source)| (live(&source), number));
        if let Some((old, _)) = self.scene.take() {
            self.engine.scenes.remove(old);
        }
        if let Some((scene, number)) = fresh {
            let handle = self.engine.scenes.add(scene);
            self.engine.register_scripted_scene(handle);
            self.scene = Some((handle, number));
        }
    }
}

fn live(source: &Graph) -> Scene {
    let mut scene = Scene::new();
    crate::scene::copy(source, &mut scene.graph);
    scene
}

fn app_in(engine: &mut Engine) -> &mut App {
    let game = engine.plugins_mut()[0].cast_mut::<Game>();
    game.and_then(|game| game.app.as_mut()).expect("the host adds the plugin, with its app")
}
