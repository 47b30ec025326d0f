//! What a level's screen asks of each of its phases.

use super::{camera::Subject, state::LevelState};
use crate::{
    input::Key,
    screens::{Context, Requests, live_run::LiveRun},
    ui::{Action, Gesture, Layout, Widget},
};
use glam::Vec2;
use paint::{Canvas, Rect, Shown};
use sim::geometry::DVec2;

/// A second, framed view of the level: of this place, at this many dp to the metre.
pub struct Window {
    pub rect: Rect,
    pub centre: DVec2,
    pub scale: f64,
    /// Whether its middle is marked.
    pub crosshair: bool,
}

pub trait Phase {
    fn widgets(&self, state: &LevelState, ctx: &Context) -> Widget;

    fn shown<'a>(&'a self, state: &'a LevelState) -> Shown<'a>;

    fn subject<'a>(&'a self, state: &LevelState, ctx: &Context<'a>) -> Subject<'a>;

    fn key(&mut self, key: Key, state: &mut LevelState, ctx: &mut Context) -> Option<Requests>;

    fn gesture(&mut self, gesture: Gesture, state: &mut LevelState, ctx: &mut Context) -> Requests;

    /// Carries out a command, if it is one of its own.
    fn act(
        &mut self,
        _action: &Action,
        _state: &mut LevelState,
        _ctx: &mut Context,
    ) -> Option<Requests> {
        None
    }

    fn update(&mut self, _seconds: f64, _state: &mut LevelState, _ctx: &mut Context) -> Requests {
        Vec::new()
    }

    fn live(&self) -> Option<&LiveRun> {
        None
    }

    /// Whether it is time for the results.
    fn is_over(&self) -> bool {
        false
    }

    fn window(&self, _layout: &Layout, _state: &LevelState, _ctx: &Context) -> Option<Window> {
        None
    }

    /// Marks on the level, in dp.
    fn paint_marks(&self, _canvas: &mut Canvas, _state: &LevelState, _ctx: &Context) {}

    /// Where the tutorial's hand is pointing.
    fn pointing(&self, _layout: &Layout, _state: &LevelState, _ctx: &Context) -> Option<Pointing> {
        None
    }
}

pub enum Pointing {
    Tap(Vec2),
    Drag(Vec2, Vec2),
}
