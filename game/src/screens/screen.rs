//! What a screen is, what it is given, and what it can want done.

use super::GameCommand;
use crate::{
    input::Key,
    library::Library,
    scene::{Nodes, SceneView},
    scripts::RunMessage,
    sound::{Cue, Effect},
    ui::{Action, Clock, Gesture, Layout, Metrics, Speaker, Widget},
};
use chrono::NaiveDate;
use paint::{Canvas, Rect};
use saves::{CustomLevel, LevelForm, Saves};
use serde_json::Value;
use sim::{
    level::{District, Level},
    run::Recording,
};
use std::{any::Any, rc::Rc, sync::Arc};

/// Only the first two methods have no default.
pub trait Screen: Any {
    /// The tree that fills the safe area.
    fn widgets(&self, ctx: &Context) -> Widget;

    /// Adds itself to the description of the frame that tests read.
    fn observe(&self, seen: &mut Value, ctx: &Context);

    fn presentation(&self) -> Presentation {
        Presentation::Dialog
    }

    fn mode(&self, _ctx: &Context) -> Mode {
        Mode::default()
    }

    /// Carries out a command, if it is one of its own. A dialog that returns `None` is closed, and
    /// the screen under it is asked.
    fn act(&mut self, _action: &Action, _ctx: &mut Context) -> Option<Requests> {
        None
    }

    /// Escape, or Android's Back.
    fn back(&mut self, _ctx: &mut Context) -> Requests {
        vec![Request::act(GameCommand::Close)]
    }

    /// A key that no control wanted. Returns `None` if the screen does not want it either.
    fn key(&mut self, _key: Key, _ctx: &mut Context) -> Option<Requests> {
        None
    }

    fn key_up(&mut self, _key: Key, _ctx: &mut Context) -> Requests {
        Vec::new()
    }

    /// A pointer that is on no control.
    fn gesture(&mut self, _gesture: Gesture, _ctx: &mut Context) -> Requests {
        Vec::new()
    }

    fn hear(&mut self, _news: News, _ctx: &mut Context) -> Requests {
        Vec::new()
    }

    /// Once a frame, unless a dialog over it has paused it.
    fn update(&mut self, _seconds: f64, _ctx: &mut Context) -> Requests {
        Vec::new()
    }

    /// Once a frame, when the widgets have their places: a page aims its camera here.
    fn arrange(&mut self, _layout: &Layout, _seconds: f64, _ctx: &Context) {}

    /// A page's picture, under its widgets and over them. The canvas comes and goes measuring in dp.
    fn paint_under(&self, _canvas: &mut Canvas, _layout: &Layout, _ctx: &Context) {}
    fn paint_over(&self, _canvas: &mut Canvas, _layout: &Layout, _ctx: &Context) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presentation {
    /// It fills the window, and is the bottom of the stack.
    Page,
    /// Its widgets take the place of the page's, whose picture goes on.
    Sheet,
    /// It stops the page, and veils it.
    Dialog,
}

/// What a screen needs of the game just now.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mode {
    /// Whether its picture changes enough to need every frame.
    pub lively: bool,
    /// Whether it goes on behind a dialog, having nothing at stake.
    pub never_pauses: bool,
    /// Whether the display must stay on.
    pub awake: bool,
    /// The district whose music plays. With none, the title's does, and the scene is not heard.
    pub district: Option<District>,
    /// Whether arrows and Space are its own, and do not move between its controls.
    pub owns_keys: bool,
    /// Whether each finger is a tap of its own, and never half of a pinch.
    pub taps_only: bool,
}

/// What a page is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The player has gone elsewhere.
    Interrupted,
    /// It is about to be left or exported, and should save all that it has.
    Leaving,
    Imported,
}

#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub has_file_picker: bool,
    pub shares_files: bool,
    pub has_fullscreen: bool,
    pub is_fullscreen: bool,
}

pub struct Context<'a> {
    pub saves: &'a mut Saves,
    pub library: &'a Library,
    /// The scene that was last asked for with [`Request::Load`].
    pub scene: Option<SceneView<'a>>,
    pub device: Device,
    /// The web build's address, which makes a code a link.
    pub site: Option<String>,
    pub today: NaiveDate,
    /// The control that is being held or hovered over, and where it is.
    pub dwelt_on: Option<(String, Rect)>,
    pub metrics: Metrics,
    pub clock: Clock,
    /// The seconds between the last frame and the input being handled.
    pub late: f64,
}

pub type Requests = Vec<Request>;

pub enum Request {
    /// Acts as if a control had asked for this.
    Act(Action),
    /// Lays a dialog or a sheet over the screen.
    Open(Box<dyn Screen>),
    /// Shows a toast in place of the last, or takes the last away.
    Say(String),
    Hush,
    /// The same as `Say`, from someone.
    Quote(Speaker, String),
    Cue(Cue),
    /// Has the engine run this level's scene.
    Load(LevelForm),
    /// The same for a level in the maker.
    Show(Rc<Nodes>, Arc<Level>),
    /// Stores a level among the player's own.
    Shelve(Box<CustomLevel>),
    /// Sends a message to that scene's scripts.
    Tell(RunMessage),
    /// Hands a code to the share sheet, or the clipboard, after any lines that go with it.
    Share {
        lines: Vec<String>,
        code: String,
    },
    /// Hands the player a file, which is named after any text.
    HandOver {
        title: String,
        extension: &'static str,
        mime: &'static str,
        bytes: Vec<u8>,
    },
    /// The player has won with this.
    Won(Recording),
}

impl Request {
    pub fn act(command: impl Any) -> Self {
        Self::Act(Action::new(command))
    }

    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }
}

impl From<Effect> for Request {
    fn from(effect: Effect) -> Self {
        Self::Cue(effect.into())
    }
}
