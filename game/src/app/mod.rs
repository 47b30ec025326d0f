//! The game as a whole: which screen shows, and what each input and action does to it.

mod act;
mod arrivals;
mod observe;
mod services;

pub use arrivals::share_text;
pub use services::Services;

use crate::{
    action::Action,
    input::{Input, Key},
    library::{FolderError, Library},
    play::{Session, Trial},
    scene::{Nodes, sprites::Sprite},
    screens::{self, Title},
    sound::music_for,
    ui::{Controls, Intent, Metrics, Pointers, Ui},
};
use anyhow::Result;
use paint::{Canvas, colour::INK};
use platform::{Insets, Platform, Surface};
use saves::Settings;
use sim::run::Play;

/// The longest time that one frame may stand for, in seconds. After a stall the game goes on from
/// where it was rather than racing to catch up.
const LONGEST_FRAME: f64 = 0.1;
/// Seconds without input after which a screen with nothing at stake is drawn less often.
const RESTLESS: f64 = 3.0;
/// The same for the title, whose show is worth watching once.
const TITLE_SHOW: f64 = 20.0;
/// Seconds between frames on such a screen, and while the player is elsewhere.
const RESTING_PERIOD: f64 = 1.0 / 20.0;
const AWAY_PERIOD: f64 = 1.0;
/// Seconds that a new screen takes to fade in.
const TRANSITION: f64 = 0.25;

pub type OnWin = Box<dyn Fn(&Play)>;

/// How the game begins.
#[derive(Default)]
pub struct Start {
    pub opening: Opening,
    /// Read sprites from the `data` folder, as the editor's Play button needs.
    pub assets_on_disk: bool,
    /// Never open the sound output, as tests and benchmarks want.
    pub silent: bool,
    /// Told of every winning run, so that the editor can keep one as the level's solution.
    pub on_win: Option<OnWin>,
    /// Where the log is, if the game before this one ended in a panic.
    pub crash_log: Option<String>,
}

#[derive(Default)]
pub enum Opening {
    #[default]
    Title,
    /// A level's id, or the path of a scene.
    Level(String),
}

enum Screen {
    Title(Title),
    Map { page: usize },
    Play(Box<Session>),
}

/// A dialog over any screen.
#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Settings {
        page: usize,
    },
    Credits,
    /// How to keep progress that the device may delete.
    Eviction,
}

pub struct App {
    library: Library,
    services: Services,
    screen: Screen,
    panel: Option<Panel>,
    controls: Controls,
    pointers: Pointers,
    metrics: Metrics,
    /// When the screen and the panel opened, and when the last input came, on `services.clock`.
    screen_since: f64,
    panel_since: f64,
    last_input: f64,
    /// The caller's time at the last frame, and the seconds since the frame before.
    frame_time: Option<f64>,
    frame_seconds: f64,
    frames: u64,
    /// Whether anything has happened that the last frame does not show.
    stale: bool,
    attentive: bool,
    /// Whether the device has had the touch that it may want before it allows sound.
    touched: bool,
    silent: bool,
    quitting: bool,
    /// What the player has been told is wrong in the levels folder.
    folder_errors: Vec<FolderError>,
    asked_for_lasting_storage: bool,
    storage_may_be_evicted: bool,
}

impl App {
    pub fn new(platform: Box<dyn Platform>, library: Library, start: Start) -> Result<Self> {
        let surface = Surface { width: 1280, height: 720, density: 1.0 };
        let mut app = Self {
            services: Services::new(platform, start.on_win),
            screen: Screen::Title(Title::default()),
            library,
            panel: None,
            controls: Controls::default(),
            pointers: Pointers::default(),
            metrics: Metrics::new(surface, Insets::default(), 1.0),
            screen_since: 0.0,
            panel_since: 0.0,
            last_input: 0.0,
            frame_time: None,
            frame_seconds: 0.0,
            frames: 0,
            stale: true,
            attentive: true,
            touched: false,
            silent: start.silent,
            quitting: false,
            folder_errors: Vec::new(),
            asked_for_lasting_storage: false,
            storage_may_be_evicted: false,
        };
        app.touched = !app.services.platform.sound_waits_for_touch();
        app.read_levels_folder();
        if let Opening::Level(name) = start.opening {
            let id = app.library.locate(&name, &mut app.services.saves)?;
            app.open_level(&id);
        }
        if let Some(log) = start.crash_log {
            app.services.warn(crate::text::crashed(&log));
        }
        Ok(app)
    }

    pub fn settings(&self) -> &Settings {
        self.services.saves.settings()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = *self.settings();
        change(&mut settings);
        self.services.saves.set_settings(settings);
    }

    pub(crate) fn saves(&mut self) -> &mut saves::Saves {
        &mut self.services.saves
    }

    pub(crate) fn platform(&mut self) -> &mut dyn Platform {
        &mut *self.services.platform
    }

    pub fn wants_to_quit(&self) -> bool {
        self.quitting
    }

    /// Asks for a frame soon.
    pub(crate) fn wake(&mut self) {
        self.stale = true;
        self.last_input = self.services.clock;
    }

    /// The seconds that may pass before the next frame; zero for the display's full rate.
    pub fn frame_period(&self) -> f64 {
        let busy = match &self.screen {
            Screen::Play(session) => self.panel.is_none() && session.is_moving(),
            Screen::Title(_) => self.services.clock - self.last_input < TITLE_SHOW,
            Screen::Map { .. } => false,
        };
        if self.stale || self.services.clock < self.screen_since + TRANSITION {
            0.0
        } else if !self.attentive {
            AWAY_PERIOD
        } else if busy || self.services.clock - self.last_input < RESTLESS {
            0.0
        } else {
            RESTING_PERIOD
        }
    }

    fn session(&mut self) -> Option<(&mut Session, &mut Services)> {
        match &mut self.screen {
            Screen::Play(session) => Some((session, &mut self.services)),
            _ => None,
        }
    }

    /// A number that changes whenever the engine needs a fresh copy of the level's scene.
    pub(crate) fn scene(&self) -> Option<u64> {
        matches!(self.screen, Screen::Play(_)).then_some(self.services.scenes)
    }

    pub(crate) fn scene_graph(&self) -> Option<Nodes> {
        let Screen::Play(session) = &self.screen else { return None };
        self.library.reader.graph(&self.library.get(&session.form.id)?.scene()?).ok()
    }

    pub(crate) fn input(&mut self, now: f64, input: Input) {
        self.wake();
        // How long after the last frame this happened, which places a drop on its exact tick.
        let late = self.frame_time.map_or(0.0, |then| (now - then).clamp(0.0, LONGEST_FRAME));
        match input {
            Input::Attention(attentive) => return self.attend(attentive),
            Input::Down(..) | Input::KeyDown(_) => {
                self.touched = true;
                self.attend(true);
            }
            _ => {}
        }
        match input {
            Input::KeyDown(key) => self.key(key, late),
            Input::KeyUp(key) => {
                if let Some((session, _)) = self.session() {
                    session.key_up(key);
                }
            }
            _ => {
                // Each finger is a tap of its own, even with another thumb resting on the glass.
                let stacking = self.session().is_some_and(|(session, _)| session.is_stacking());
                if stacking && matches!(input, Input::Down(..)) {
                    self.let_go();
                }
                let intent = self.pointers.input(input, self.metrics.unit, &mut self.controls);
                self.intend(intent, late);
            }
        }
        if let Some((session, services)) = self.session() {
            session.settle(services);
        }
    }

    fn intend(&mut self, intent: Option<Intent>, late: f64) {
        match (intent, &mut self.screen) {
            (Some(Intent::Act(action)), _) => self.act(action),
            (Some(Intent::World(gesture)), Screen::Play(session)) => {
                session.gesture(gesture, late, &mut self.services);
            }
            _ => {}
        }
    }

    fn key(&mut self, key: Key, late: f64) {
        let in_level = matches!(&self.screen, Screen::Play(session) if !session.shows_menu());
        let menu = self.panel.is_some() || !in_level;
        let action = match (self.controls.key(key, menu), key, &mut self.screen) {
            (Some(action), ..) => action,
            (_, Key::Back, _) => Some(Action::Back),
            (_, Key::Fullscreen, _) => Some(Action::Toggle(crate::action::Switch::Fullscreen)),
            (_, _, Screen::Play(session)) if self.panel.is_none() => {
                session.key(key, late, &mut self.services)
            }
            (_, Key::Ctrl('v'), _) => Some(Action::Paste),
            _ => None,
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    /// Losing the player's attention pauses and silences. Everything is already saved.
    fn attend(&mut self, attentive: bool) {
        if std::mem::replace(&mut self.attentive, attentive) == attentive {
            return;
        }
        self.services.saves.refresh();
        self.library.follow(&self.services.saves);
        if !attentive {
            self.let_go();
            self.services.sound.close();
            if let Some((session, services)) = self.session() {
                session.interrupt(services);
            }
        }
    }

    /// Ends whatever a pointer was doing, and forgets controls that are about to change.
    fn let_go(&mut self) {
        let cancel = self.pointers.cancel(&mut self.controls);
        self.intend(cancel, 0.0);
    }

    /// Returns the seconds that pass in the level during this frame.
    pub(crate) fn begin_frame(&mut self, now: f64, surface: Surface) -> f64 {
        let seconds =
            self.frame_time.replace(now).map_or(0.0, |then| (now - then).clamp(0.0, LONGEST_FRAME));
        self.frame_seconds = seconds;
        self.services.clock += seconds;
        self.frames += 1;
        self.stale = false;
        let insets = self.services.platform.insets();
        let metrics = Metrics::new(surface, insets, self.settings().ui_size);
        if std::mem::replace(&mut self.metrics, metrics).pixels().round()
            != metrics.pixels().round()
        {
            self.let_go();
        }
        self.take_arrivals();
        let running = self.panel.is_none();
        match self.session() {
            Some((session, _)) if running => session.allow(seconds),
            _ => 0.0,
        }
    }

    pub(crate) fn advance(&mut self) -> Option<&mut Trial> {
        let (session, services) = self.session()?;
        session.advance(services)
    }

    pub(crate) fn finish_frame(&mut self, canvas: &mut Canvas, sprites: &[Sprite]) {
        self.update();
        self.paint(canvas, sprites);
        if self.services.platform.is_observed() {
            let line = self.observation(canvas).to_string();
            self.services.platform.observe(&line);
        }
    }

    fn update(&mut self) {
        let (seconds, services) = (self.frame_seconds, &mut self.services);
        let (mut district, mut awake) = (None, false);
        match &mut self.screen {
            Screen::Play(session) => {
                session.advance(services);
                session.update(seconds, self.metrics, services);
                (district, awake) = (Some(session.level.district), session.is_running());
            }
            // The very first frame is drawn before any scene is read.
            _ if self.frames == 1 => {}
            Screen::Title(title) => {
                title.update(seconds, &self.library, services.saves.settings().reduced_motion);
                self.library.read_ahead();
            }
            Screen::Map { .. } => {}
        }
        if !self.asked_for_lasting_storage && services.saves.levels_played() > 0 {
            self.asked_for_lasting_storage = true;
            services.platform.request_lasting_storage();
        }
        if self.attentive && self.touched && !self.silent {
            services.sound.open();
        }
        services.update(seconds, music_for(district), awake);
    }

    fn paint(&mut self, canvas: &mut Canvas, sprites: &[Sprite]) {
        let (services, library) = (&self.services, &self.library);
        let (clock, settings) = (services.clock, services.saves.settings());
        canvas.begin(self.metrics.pixels());
        self.controls.clear();
        let ui = &mut Ui {
            canvas,
            controls: &mut self.controls,
            metrics: self.metrics,
            seconds: if settings.reduced_motion { 0.0 } else { clock },
            reduced_motion: settings.reduced_motion,
            covered: self.panel.is_some(),
        };
        match &self.screen {
            Screen::Title(title) => title.paint(ui, clock - self.screen_since),
            Screen::Map { page } => screens::map::paint(ui, *page, library, services),
            Screen::Play(session) => session.paint(ui, sprites, library, services),
        }
        let age = clock - self.panel_since;
        match self.panel {
            Some(Panel::Settings { page }) => screens::settings::paint(ui, page, age, services),
            Some(Panel::Credits) => screens::credits::paint(ui, age),
            Some(Panel::Eviction) => screens::settings::paint_eviction(ui, age),
            None => {}
        }
        services.paint_toast(ui);
        let hidden = 1.0 - ui.ease(clock - self.screen_since, TRANSITION);
        if hidden > 0.0 {
            ui.canvas.rect(ui.metrics.screen, INK.alpha(hidden));
        }
    }
}
