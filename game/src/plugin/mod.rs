//! The one plugin that the editor and every launcher package.
//!
//! It takes the window's events, gives them to the screen on top, and carries out what that screen
//! asks for. Each frame it updates the screens, lets the engine run the scripts, and paints.

mod arrivals;
mod events;
mod frame;
mod input;
mod observe;
mod pacing;
mod requests;
mod routes;
mod sharing;
mod stack;
mod start;
mod wheel;

pub use start::Start;

use crate::{
    library::{FolderError, Library, read_file},
    scene::{LiveScene, MAX_BYTES, Reader, Sprite},
    screens::{Context, Device, Screen, level::LevelScreen},
    scripts,
    sound::Sound,
    t,
    ui::{Clock, DoubleTap, Metrics, Toasts},
    words::Words,
};
use events::Translator;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event::{Event, WindowEvent},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{
        Plugin, PluginContext, PluginRegistrationContext,
        error::{GameError, GameResult},
    },
    scene::SceneContainer,
};
use pacing::Pacing;
use paint::Canvas;
use platform::{Insets, NoDevice, Platform, Surface};
use saves::{Saves, Settings};
use sim::design::Design;
use stack::Stack;
use std::{any::Any, fmt, sync::Arc};

#[derive(Reflect)]
#[reflect(hide_all, non_cloneable)]
pub struct Game {
    platform: Box<dyn Platform>,
    start: Start,
    saves: Saves,
    library: Library,
    /// As of the last change of page, or the player's return.
    today: chrono::NaiveDate,
    sound: Sound,
    screens: Stack,
    /// The level that the engine is running.
    scene: Option<LiveScene>,
    toasts: Toasts,
    translator: Translator,
    double_tap: DoubleTap,
    metrics: Metrics,
    /// The UI size in force, which waits for the finger to leave its slider.
    ui_size: f32,
    /// The dp above a dialog that it has given up to a toast.
    toast_room: f32,
    fullscreen: Fullscreen,
    pacing: Pacing,
    canvas: Canvas,
    sprites: Vec<Sprite>,
    told: Told,
    /// Whether the device has had the touch that it may want before it allows sound.
    may_sound: bool,
    /// Whether the window should bring up a keyboard.
    wants_keyboard: bool,
    quitting: bool,
}

/// What has passed between the game, the device and the player, and need not again.
#[derive(Default)]
struct Told {
    folder_errors: Vec<FolderError>,
    asked_for_lasting_storage: bool,
    storage_may_be_evicted: bool,
    keep_awake: bool,
    wants_back: bool,
}

#[derive(Default)]
struct Fullscreen {
    /// Whether the window really is. A browser may refuse, and the player may leave it without us.
    actual: bool,
    /// What to ask of the window next.
    wanted: Option<bool>,
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(&context.serialization_context.script_constructors);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        scripts::register_editors(&editors);
    }

    /// Opens the title or, if `level` is an id or the path of a scene, that level or city.
    fn init(&mut self, level: Option<&str>, context: PluginContext) -> GameResult {
        self.read_levels_folder();
        let map = |name| {
            self.library.map_in(name, &read_file(std::path::Path::new(name), MAX_BYTES).ok()?)
        };
        if let Some(map) = level.and_then(map) {
            let map = map.map_err(|error| GameError::str(error.words()))?;
            self.found_city(&map, context.scenes);
        } else if let Some(name) = level {
            let id = self
                .library
                .locate(name, &mut self.saves)
                .map_err(|error| GameError::str(format!("{error:#}")))?;
            self.open_level(&id, context.scenes);
        }
        if let Some(log) = &self.start.crash_log {
            self.toasts.queue(t!("crashed", log = log));
        }
        Ok(())
    }

    /// `context.dt` is the time since the last frame, which places a drop on its exact tick.
    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        match event {
            Event::WindowEvent { event: WindowEvent::DroppedFile(path), .. } => {
                self.open_path(path, context.scenes)
            }
            Event::WindowEvent { event: WindowEvent::Resized(_), .. } => self.pacing.wake(),
            Event::WindowEvent { event, .. } => {
                self.translator
                    .translate(event, context.elapsed_time)
                    .into_iter()
                    .for_each(|input| self.input(input, &mut context));
            }
            Event::Resumed => self.attend(true, context.scenes),
            Event::Suspended => self.attend(false, context.scenes),
            _ => {}
        }
        Ok(())
    }

    /// Steps the run, and posts what happened to the scripts, which the engine runs next.
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let seconds = self.pacing.begin_frame(context.dt.into());
        self.take_arrivals(context.scenes);
        let top = self.screens.top();
        self.update_screens(seconds, context.scenes);
        if self.screens.top() > top {
            self.double_tap.surprise(context.elapsed_time.into(), self.screens.parts(0).1.layout());
        }
        if let Some(scene) = &mut self.scene {
            let seconds = if self.screens.has_dialog() { 0.0 } else { seconds };
            scene.prepare(
                context.scenes,
                context.script_processor,
                seconds,
                self.saves.settings().reduced_motion,
            );
        }
        Ok(())
    }

    /// Plays what the scripts asked to be heard, and paints the frame.
    fn post_update(&mut self, context: &mut PluginContext) -> GameResult {
        self.update_services(context.scenes);
        self.paint(context.scenes);
        if self.platform.is_observed() {
            let line = self.observation(context.scenes).to_string();
            self.platform.observe(&line);
        }
        Ok(())
    }

    fn on_deinit(&mut self, context: PluginContext) -> GameResult {
        self.attend(false, context.scenes);
        Ok(())
    }
}

impl Game {
    pub fn new(platform: Box<dyn Platform>, reader: Reader, start: Start) -> Self {
        Self {
            saves: Saves::open(platform.store()),
            may_sound: !platform.sound_waits_for_touch(),
            today: platform.today(),
            platform,
            start,
            library: Library::new(reader),
            sound: Sound::new(),
            screens: Stack::default(),
            scene: None,
            toasts: Toasts::default(),
            translator: Translator::default(),
            double_tap: DoubleTap::default(),
            metrics: Metrics::new(
                Surface { width: 1280, height: 720, density: 1.0 },
                Insets::default(),
                1.0,
            ),
            ui_size: 1.0,
            toast_room: 0.0,
            fullscreen: Fullscreen::default(),
            pacing: Pacing::default(),
            canvas: Canvas::new(),
            sprites: Vec::new(),
            told: Told::default(),
            wants_keyboard: false,
            quitting: false,
        }
    }

    /// Lends a screen what it may use. `index` is its place in the stack.
    fn with_screen<R>(
        &mut self,
        index: usize,
        scenes: &SceneContainer,
        work: impl FnOnce(&mut dyn Screen, &mut Context) -> R,
    ) -> R {
        let (stack, _, mut ctx) = self.lend(index, scenes);
        work(stack.parts(index).0, &mut ctx)
    }

    fn lend<'a>(
        &'a mut self,
        index: usize,
        scenes: &'a SceneContainer,
    ) -> (&'a mut Stack, &'a mut Canvas, Context<'a>) {
        let reduced_motion = self.saves.settings().reduced_motion;
        let now = self.pacing.clock();
        let ctx = Context {
            saves: &mut self.saves,
            library: &self.library,
            scene: self.scene.as_ref().map(|scene| scene.view(scenes)),
            device: Device {
                has_file_picker: self.platform.has_file_picker(),
                shares_files: self.platform.shares_files(),
                has_fullscreen: self.platform.can_switch_fullscreen(),
                is_fullscreen: self.fullscreen.actual,
            },
            site: self.platform.site(),
            today: self.today,
            dwelt_on: self.screens.ui().dwelt_on(),
            metrics: self.metrics,
            clock: Clock {
                seconds: if reduced_motion { 0.0 } else { now },
                age: self.screens.age(index, now),
                idle: self.pacing.idle(),
                reduced_motion,
            },
            late: self.pacing.late,
        };
        (&mut self.screens, &mut self.canvas, ctx)
    }

    /// The last frame, and the sprites whose textures it uses.
    pub fn picture(&self) -> (&Canvas, &[Sprite]) {
        (&self.canvas, &self.sprites)
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The design on the drafting board, if a level with a bridge is open.
    pub fn design(&self) -> Option<&Design> {
        (self.screens.page() as &dyn Any).downcast_ref::<LevelScreen>()?.design()
    }

    pub fn settings(&self) -> &Settings {
        self.saves.settings()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = *self.settings();
        change(&mut settings);
        self.saves.set_settings(settings);
    }

    pub(crate) fn saves(&mut self) -> &mut Saves {
        &mut self.saves
    }

    pub(crate) fn platform(&mut self) -> &mut dyn Platform {
        &mut *self.platform
    }

    /// The seconds that may pass before the next frame; zero for the display's full rate.
    pub fn frame_period(&self) -> f64 {
        self.pacing.frame_period()
    }

    /// The seconds that the present frame stands for.
    pub(crate) fn frame_seconds(&self) -> f64 {
        self.pacing.seconds
    }

    /// Takes in whether the window is fullscreen, and returns any change to ask of it.
    pub fn follow_fullscreen(&mut self, actual: bool) -> Option<bool> {
        if std::mem::replace(&mut self.fullscreen.actual, actual) != actual {
            self.change_settings(|settings| settings.fullscreen = actual);
        }
        if self.pacing.frames == 0 && self.settings().fullscreen {
            self.fullscreen.wanted = Some(true);
        }
        self.fullscreen.wanted.take().filter(|_| self.platform.can_switch_fullscreen())
    }

    pub fn wants_keyboard(&self) -> bool {
        self.wants_keyboard
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quitting
    }
}

/// As the editor has it, which never starts it.
impl Default for Game {
    fn default() -> Self {
        Self::new(Box::new(NoDevice), Reader::default(), Start::default())
    }
}

/// The engine saves a plugin only to reload its code, which this one does not offer.
impl Visit for Game {
    fn visit(&mut self, _: &str, _: &mut Visitor) -> VisitResult {
        Ok(())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Game")
    }
}
