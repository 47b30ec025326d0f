//! What a level's phases share, and the commands that lead from one to another.

use super::{camera::LevelCamera, last_test::LastTest};
use crate::screens::live_run::LiveRun;
use glam::Vec2;
use saves::{LevelForm, Rival};
use sim::{
    beam::Beam,
    bridge::Sag,
    design::Design,
    geometry::{DVec2, Point},
    level::Level,
};
use std::sync::Arc;

/// How fast a test can be played, as multiples of real time.
pub const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

pub struct LevelState {
    /// The level as it is today, which the player's own work belongs to.
    pub form: LevelForm,
    /// What shows: the same, but during the replay of a run on an earlier form.
    pub level: Arc<Level>,
    pub camera: LevelCamera,
    /// The author's design, which the camera and the tutorial draw on.
    pub solution: Design,
    /// What the author made of it at each rest.
    pub rebuilds: Vec<Design>,
    pub tutoring: bool,
    pub bench: Bench,
    pub last_test: LastTest,
    pub rest: Option<Rest>,
    /// The shared run that the player is trying to beat, or has just beaten.
    pub rival: Option<Rival>,
}

/// A staged run that waits while its bridge is changed.
pub struct Rest {
    pub live: LiveRun,
    pub sag: Sag,
}

impl LevelState {
    /// Where a joint of the design shows, in dp.
    pub fn joint_on_screen(&self, joint: Point) -> Vec2 {
        self.camera.to_screen(self.rest.as_ref().map_or(joint.metres(), |it| it.sag.place(joint)))
    }

    /// The place in the design that shows here.
    pub fn to_design(&self, at: Vec2) -> DVec2 {
        let place = self.camera.to_world(at);
        self.rest.as_ref().map_or(place, |rest| rest.sag.undone(place))
    }
}

/// The test bench's switches, which outlast each test.
pub struct Bench {
    /// An index into [`SPEEDS`].
    pub speed: usize,
    pub pause_on_break: bool,
    pub inspector: bool,
    /// The beam that the player has picked for the inspector.
    pub chosen: Option<Beam>,
    /// Whether the blueprint shows the last test's peaks.
    pub peaks: bool,
    /// A bit for each of the level's optional events that is switched on.
    pub extras: u16,
}

impl Default for Bench {
    fn default() -> Self {
        Self {
            speed: 2,
            pause_on_break: false,
            inspector: false,
            chosen: None,
            peaks: false,
            extras: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LevelCommand {
    Pause,
    /// Takes up a level that was shared.
    Accept,
    /// Tests the bridge, or builds the tower or its next stage.
    Start,
    LoadTest,
    /// Returns to the design or a fresh tower, or from a replay to the player's own attempt.
    Stop,
    /// The same, giving up a tower in progress.
    GiveUp,
    /// Winds a staged tower back to its last rest.
    RetryStage,
    Results,
    /// Puts the run that has ended on the bench, wound back.
    Review,
    SkipTutorial,
    FitView,
    Inspector,
}
