//! A level being played: its design, the run in progress, the camera and the HUD.

mod commands;
mod designs;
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

use crate::{action::Command, app::Services, sound::Effect, text, ui::Metrics};
use hands::Hands;
use paint::Stage;
use platform::Haptic;
use saves::{LevelForm, OpenDesign};
use sim::{
    code::Shared,
    design::{Beam, Design, Drafting, Feedback, Refusal, loose_joints},
    geometry::Point,
    level::Level,
    run::{Cause, Ending, Options, Play, Playback, Run, Summary, Verdict},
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
    Designs,
    Question(Question),
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Question {
    AbandonTower,
    Repair,
    DeleteDesign { number: u32, cleared: bool },
    DeleteLevel,
}

/// The test bench's switches, which outlast each test.
struct Bench {
    /// An index into [`SPEEDS`].
    speed: usize,
    pause_on_break: bool,
    inspector: bool,
}

pub struct Session {
    pub form: LevelForm,
    pub level: Arc<Level>,
    /// The run in progress. A level with a bridge is being designed while there is none.
    pub trial: Option<Trial>,
    stage: Stage,
    drafting: Option<Drafting>,
    saved_revision: u64,
    open: Option<OpenDesign>,
    list: Vec<designs::Row>,
    page: usize,
    /// The most residents on this level when the tower was begun or taken up.
    best_residents: u32,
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
    rival: Option<Summary>,
    /// The run being watched, and whether it is one to beat.
    watched: Option<(Shared, bool)>,
}

impl Session {
    pub fn new(form: LevelForm, services: &mut Services) -> Self {
        let mut session = Self::idle(form, services);
        session.stop(services);
        if !session.tutoring && !session.level.brief.is_empty() && session.overlay == Overlay::None
        {
            services.say(&*session.level.brief);
        }
        session
    }

    fn idle(form: LevelForm, services: &mut Services) -> Self {
        let level = form.level.clone();
        let mut session = Self {
            trial: None,
            stage: Stage::new(level.clone()),
            drafting: None,
            saved_revision: 0,
            open: None,
            list: Vec::new(),
            page: 0,
            best_residents: 0,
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
            tutoring: TUTORIALS.contains(&form.id.as_str())
                && !services.saves.tutorial_done(&form.id),
            rival: None,
            watched: None,
            level,
            form,
        };
        if session.level.bridge.is_some() {
            let number = services.saves.chosen_design(&session.form.id);
            session.open_design(number, services);
        }
        session
    }

    /// Plays a run that was made on the form `then`. The player's own work stays as it is.
    pub fn watching(
        today: LevelForm,
        then: LevelForm,
        shared: Shared,
        is_challenge: bool,
        services: &mut Services,
    ) -> Result<Self, Refusal> {
        let run = Run::new(then.level.clone(), shared.play.design.clone(), shared.options())?;
        let remade = then.fingerprint != today.fingerprint;
        let mut session = Self::idle(today, services);
        session.trial =
            Some(Trial::new(Playback::replaying(run, shared.play.drops.clone()), Purpose::Replay));
        session.show_level(then.level);
        session.watched = Some((shared, is_challenge && !remade));
        services.scenes += 1;
        services.say(if remade {
            text::REMADE
        } else if is_challenge {
            text::WATCHING
        } else {
            text::WATCHING_BEST
        });
        Ok(session)
    }

    fn show_level(&mut self, level: Arc<Level>) {
        if !Arc::ptr_eq(&level, &self.level) {
            self.stage = Stage::new(level.clone());
            self.level = level;
        }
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
        let options =
            Options { relaxed, load_test: purpose == Purpose::LoadTest, ..Options::default() };
        match Run::new(self.level.clone(), design, options) {
            Ok(run) => {
                self.begin(run, purpose, services);
                self.first_break = None;
                self.overlay = Overlay::None;
                services.scenes += 1;
                services.hush();
                if !self.loose.is_empty() {
                    services.say(text::LOOSE);
                }
                services.sound.play(Effect::Start);
            }
            // A design made before its level changed opens whole, and is mended only on request.
            Err(refusal) if refusal != Refusal::NoDeck => {
                self.trial = None;
                self.open(Overlay::Question(Question::Repair), services);
            }
            Err(refusal) => refuse(refusal, services),
        }
    }

    fn begin(&mut self, run: Run, purpose: Purpose, services: &mut Services) {
        self.best_residents = services.saves.bests(&self.form).residents;
        self.trial = Some(Trial::new(Playback::new(run), purpose));
    }

    /// Goes back to the tower in progress, the design or, with neither, a fresh tower.
    fn stop(&mut self, services: &mut Services) {
        let watched = self.watched.take();
        match self.trial.take() {
            Some(trial) if trial.purpose == Purpose::Replay => {
                // At today's prices, so that the two can be compared.
                let cost = trial.run().design().cost();
                let result = trial.verdict().map(|verdict| Summary { cost, ..verdict.summary() });
                self.rival =
                    result.filter(|_| watched.is_some_and(|(_, is_challenge)| is_challenge));
            }
            Some(trial) => self.first_break = trial.first_break,
            None => {}
        }
        self.show_level(self.form.level.clone());
        self.overlay = Overlay::None;
        services.scenes += 1;
        services.hush();
        if let Some(run) = services.saves.resume_tower(&self.form) {
            self.begin(run, Purpose::Attempt, services);
            self.open(Overlay::Pause, services);
        } else if self.drafting.is_none() {
            self.start(Purpose::Attempt, services);
        }
    }

    /// Keeps the tower in progress and the design's undo history.
    pub fn leave(&self, services: &mut Services) {
        if let Some(trial) = self.trial.as_ref().filter(|trial| trial.is_unfinished_tower()) {
            services.saves.keep_tower(&self.form, trial.run());
        }
        self.keep_history(services);
    }

    fn open(&mut self, overlay: Overlay, services: &mut Services) {
        self.leave(services);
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
            Overlay::Question(_) => self.command(Command::Close, services),
            Overlay::Tools | Overlay::ConfirmReset | Overlay::Designs => {
                self.overlay = Overlay::None
            }
            Overlay::None => self.open(Overlay::Pause, services),
        }
        true
    }

    pub fn shows_menu(&self) -> bool {
        self.overlay != Overlay::None
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.overlay, Overlay::Pause | Overlay::Question(_))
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
        if trial.advance(&self.form, services) && self.tutoring && trial.purpose == Purpose::Attempt
        {
            self.tutoring = !trial.run().verdict().is_some_and(Verdict::won);
            services.saves.set_tutorial_done(&self.form.id, !self.tutoring);
        }
        Some(trial)
    }

    /// Saves the design if it has changed, and lets the player hear what happened to it.
    pub fn settle(&mut self, services: &mut Services) {
        let Some(drafting) = &mut self.drafting else { return };
        let feedback = Vec::from_iter(drafting.drain_feedback());
        if std::mem::replace(&mut self.saved_revision, drafting.revision()) != drafting.revision()
            && let Some(open) = &mut self.open
        {
            if feedback.contains(&Feedback::Cleared) {
                services.saves.clear_design(open);
            }
            services.saves.save_design(open, drafting.design());
            self.loose = loose_joints(&self.form.level, drafting.design());
        }
        for feedback in feedback {
            let effect = match feedback {
                Feedback::Refused(refusal) => return refuse(refusal, services),
                Feedback::Placed(material) => Effect::of(material)[0],
                Feedback::Erased | Feedback::Cleared => Effect::Erase,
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
        if let (Some((shared, _)), Some(verdict)) =
            (&mut self.watched, self.trial.as_ref().and_then(Trial::verdict))
            && let Some(result) = shared.result.take_if(|result| *result != verdict.summary())
        {
            services.say(text::earlier_rules(result, &self.level));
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
