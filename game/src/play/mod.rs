//! A level being played: its design, the run in progress, the camera and the HUD.

mod commands;
mod hands;
mod hud;
mod observe;
mod picture;
mod reactions;
mod trial;
mod tutorial;
mod view;

pub use trial::Trial;
pub use tutorial::TUTORIALS;

use crate::{action::Command, app::Services, library::Library, sound::Effect, text, ui::Metrics};
use hands::Hands;
use paint::Stage;
use platform::Haptic;
use sim::{
    design::{Beam, Design, Drafting, Feedback, Refusal, loose_joints},
    geometry::Point,
    level::Level,
    run::{Cause, Ending, Play, Verdict},
};
use std::sync::Arc;
use trial::Purpose;
use view::View;

/// How fast a test can be played, as multiples of real time.
const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
/// Seconds for the scene to turn into a blueprint, or back.
const BLUEPRINT_FADE: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Overlay {
    None,
    Pause,
    Tools,
    ConfirmReset,
    Results,
}

/// The test bench's switches, which outlast each test.
struct Bench {
    /// An index into [`SPEEDS`].
    speed: usize,
    pause_on_break: bool,
    inspector: bool,
}

pub struct Session {
    /// The level's place in the library.
    pub index: usize,
    pub level: Arc<Level>,
    /// The run in progress. A level with a bridge is being designed while there is none.
    pub trial: Option<Trial>,
    key: String,
    stage: Stage,
    drafting: Option<Drafting>,
    saved_revision: u64,
    slot: usize,
    view: View,
    hands: Hands,
    bench: Bench,
    overlay: Overlay,
    overlay_since: f64,
    /// From 0, the scene in colour, to 1, the blueprint.
    blueprint: f64,
    first_break: Option<Beam>,
    /// The author's design, which hints and the tutorial draw on.
    solution: Design,
    hint: Vec<Beam>,
    /// Joints of the design that need another beam.
    loose: Vec<Point>,
    tutoring: bool,
    /// The shared run that the player is trying to beat.
    rival: Option<Verdict>,
}

impl Session {
    pub fn new(index: usize, library: &Library, services: &mut Services) -> Self {
        let (level, key) = (library.level(index).clone(), library.entries()[index].key.clone());
        let mut session = Self {
            index,
            trial: None,
            stage: Stage::new(level.clone()),
            drafting: None,
            saved_revision: 0,
            slot: services.saves.slot(&key),
            view: View::default(),
            hands: Hands::default(),
            bench: Bench { speed: 2, pause_on_break: false, inspector: false },
            overlay: Overlay::None,
            overlay_since: 0.0,
            blueprint: 0.0,
            first_break: None,
            solution: Play::from_text(&level.solution).map(|play| play.design).unwrap_or_default(),
            hint: Vec::new(),
            loose: Vec::new(),
            tutoring: TUTORIALS.contains(&key.as_str()) && !services.saves.tutorial_done(&key),
            rival: None,
            level,
            key,
        };
        session.open_slot(services);
        session.stop(services);
        if !session.tutoring && !session.level.brief.is_empty() {
            services.say(&*session.level.brief);
        }
        session
    }

    /// Plays someone's shared run. The player's own design stays as it is underneath.
    pub fn watching(
        index: usize,
        play: Play,
        library: &Library,
        services: &mut Services,
    ) -> Result<Self, Refusal> {
        let trial = Trial::new(library.level(index).clone(), play, Purpose::Replay)?;
        let mut session = Self::new(index, library, services);
        session.trial = Some(trial);
        services.say(text::WATCHING);
        Ok(session)
    }

    fn open_slot(&mut self, services: &mut Services) {
        let mut design = || services.saves.design(&self.key, self.slot);
        match &mut self.drafting {
            // The pen and the clipboard go with the player from slot to slot.
            Some(board) => board.replace(design()),
            none => {
                *none =
                    self.level.bridge.is_some().then(|| Drafting::new(self.level.clone(), design()))
            }
        }
        self.saved_revision = self.drafting.as_ref().map_or(0, Drafting::revision);
        self.first_break = None;
        self.loose = self.design().map_or(Vec::new(), |design| loose_joints(&self.level, design));
    }

    /// The drafting board, while it is what the player is working on.
    fn board(&mut self) -> Option<&mut Drafting> {
        self.drafting.as_mut().filter(|_| self.trial.is_none())
    }

    pub fn design(&self) -> Option<&Design> {
        self.drafting.as_ref().map(Drafting::design)
    }

    fn start(&mut self, purpose: Purpose, services: &mut Services) {
        let design = self.design().cloned().unwrap_or_default();
        let relaxed = services.saves.settings().relaxed_swing && self.level.tower.is_some();
        let play = Play { design, drops: Vec::new(), relaxed };
        match Trial::new(self.level.clone(), play, purpose) {
            Ok(trial) => {
                self.trial = Some(trial);
                self.first_break = None;
                self.overlay = Overlay::None;
                services.scenes += 1;
                services.hush();
                if !self.loose.is_empty() {
                    services.say(text::LOOSE);
                }
                services.sound.play(Effect::Start);
            }
            Err(refusal) => match self.board() {
                // A design made before its level changed opens whole, and is mended only here.
                Some(board) if refusal != Refusal::NoDeck => {
                    board.repair();
                    services.say(text::REPAIRED);
                }
                _ => refuse(refusal, services),
            },
        }
    }

    /// Goes back to the design or, where there is nothing to design, to a fresh tower.
    fn stop(&mut self, services: &mut Services) {
        match self.trial.take() {
            Some(trial) if trial.purpose == Purpose::Replay => {
                self.rival = trial.outcome.map(|end| end.verdict)
            }
            Some(trial) => self.first_break = trial.first_break,
            None => {}
        }
        self.overlay = Overlay::None;
        services.scenes += 1;
        services.hush();
        if self.drafting.is_none() {
            self.start(Purpose::Attempt, services);
        }
    }

    /// An endless tower's height counts even if the player never comes back to it.
    pub fn keep_bests(&self, services: &mut Services) {
        let own = self.trial.as_ref().filter(|trial| trial.purpose == Purpose::Attempt);
        if let Some(tower) =
            own.and_then(|trial| trial.run().tower()).filter(|tower| tower.floors() > 0)
            && self.level.is_endless()
        {
            services.saves.keep_bests(&self.key, (tower.residents(), tower.floors()));
        }
    }

    fn open(&mut self, overlay: Overlay, services: &mut Services) {
        self.keep_bests(services);
        services.hush();
        self.hands.let_go(self.drafting.as_mut());
        (self.overlay, self.overlay_since) = (overlay, services.clock);
    }

    /// Pauses, because the player has gone elsewhere.
    pub fn interrupt(&mut self, services: &mut Services) {
        self.hands.let_go(self.drafting.as_mut());
        if self.is_running() {
            self.open(Overlay::Pause, services);
        }
    }

    /// Abandons whatever is being drawn, and tells whether there was anything.
    pub fn cancel(&mut self) -> bool {
        let busy =
            self.overlay == Overlay::None && self.drafting.as_ref().is_some_and(Drafting::busy);
        self.hands.let_go(self.drafting.as_mut());
        busy
    }

    /// Steps back one layer, and tells whether there was one.
    pub fn back(&mut self, services: &mut Services) -> bool {
        match self.overlay {
            Overlay::Pause | Overlay::Results => return false,
            Overlay::Tools | Overlay::ConfirmReset => self.overlay = Overlay::None,
            Overlay::None => self.open(Overlay::Pause, services),
        }
        true
    }

    pub fn shows_menu(&self) -> bool {
        self.overlay != Overlay::None
    }

    pub fn is_paused(&self) -> bool {
        self.overlay == Overlay::Pause
    }

    /// Whether a run is under way and undecided.
    pub fn is_running(&self) -> bool {
        let undecided = |trial: &Trial| trial.run().verdict().is_none() && !trial.playback.paused();
        !self.is_paused() && self.trial.as_ref().is_some_and(undecided)
    }

    /// What the results of a lost tower offer first: in Skyspan the bridge is worth another look
    /// only if it was to blame.
    fn retry(&self) -> Command {
        let verdict = self.trial.as_ref().and_then(|trial| trial.run().verdict());
        let sound = verdict.is_some_and(|verdict| {
            verdict.broken == 0
                && matches!(
                    verdict.ending,
                    Ending::Lost(Cause::Missed | Cause::Swayed | Cause::Leaned)
                )
        });
        if sound && self.drafting.is_some() { Command::Start } else { Command::Stop }
    }

    /// Whether a touch on the level is a drop, and so never a pan or a pinch.
    pub fn is_stacking(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| !trial.on_bench())
    }

    /// Whether the picture changes enough to need every frame.
    pub fn is_moving(&self) -> bool {
        !self.is_paused() && self.trial.as_ref().map_or(self.tutoring, Trial::is_lively)
    }

    /// Grants the run this frame's time, and returns how much of it the level may use.
    pub fn allow(&mut self, seconds: f64) -> f64 {
        let seconds = if self.is_paused() { 0.0 } else { seconds };
        if let Some(trial) = &mut self.trial {
            trial.allow(seconds, SPEEDS[self.bench.speed], self.bench.pause_on_break);
        }
        seconds
    }

    pub fn advance(&mut self, services: &mut Services) -> Option<&mut Trial> {
        let trial = self.trial.as_mut()?;
        if trial.advance(&self.key, services) && self.tutoring && trial.purpose == Purpose::Attempt
        {
            self.tutoring = !trial.run().verdict().is_some_and(Verdict::won);
            services.saves.set_tutorial_done(&self.key, !self.tutoring);
        }
        Some(trial)
    }

    /// Saves the design if it has changed, and lets the player hear what happened to it.
    pub fn settle(&mut self, services: &mut Services) {
        let Some(drafting) = &mut self.drafting else { return };
        if std::mem::replace(&mut self.saved_revision, drafting.revision()) != drafting.revision() {
            services.saves.set_design(&self.key, self.slot, drafting.design());
            self.loose = loose_joints(&self.level, drafting.design());
        }
        for feedback in drafting.drain_feedback() {
            let effect = match feedback {
                Feedback::Refused(refusal) => return refuse(refusal, services),
                Feedback::Placed(material) => Effect::of(material)[0],
                Feedback::Erased => Effect::Erase,
                Feedback::Moved | Feedback::Split => Effect::Move,
                Feedback::Selected | Feedback::Copied => Effect::Toggle,
                Feedback::Undone => Effect::Undo,
                Feedback::Redone => Effect::Redo,
            };
            services.sound.play(effect);
            services.haptic(Haptic::Tick);
        }
    }

    pub fn update(&mut self, seconds: f64, metrics: Metrics, services: &mut Services) {
        let wanted = if self.trial.is_some() { 0.0 } else { 1.0 };
        let step = seconds / BLUEPRINT_FADE;
        self.blueprint += (wanted - self.blueprint).clamp(-step, step);
        if self.overlay == Overlay::None && self.trial.as_mut().is_some_and(Trial::take_results) {
            self.open(Overlay::Results, services);
        }
        if self.overlay == Overlay::Results
            && let Some(trial) = &self.trial
        {
            hud::ring_stars(trial, services.clock - self.overlay_since, seconds, services);
        }
        let calm = services.saves.settings().reduced_motion;
        let results = self.overlay == Overlay::Results;
        let room = hud::room(metrics, self.trial.as_ref(), results);
        self.view.follow(
            &self.level,
            view::gap(&self.level, &self.solution),
            self.trial.as_ref(),
            metrics,
            room,
            if calm { seconds * 4.0 } else { seconds },
        );
    }
}

fn refuse(refusal: Refusal, services: &mut Services) {
    services.sound.play(Effect::Refuse);
    services.say(text::refusal(refusal));
}
