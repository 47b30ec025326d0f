//! One run as the player watches it: real time going in, and effects and a record coming out.

use super::reactions::{self, Callout};
use crate::{app::Services, sound::Effect};
use fyrox::{core::pool::Handle, scene::node::Node};
use paint::Effects;
use saves::{LevelForm, NewBests};
use sim::{
    STEP,
    bridge::BeamView,
    design::Beam,
    geometry::Pose,
    run::{Playback, Run, Verdict},
};
use web_time::Instant;

/// The processor time that one frame may spend simulating, in seconds. A device that needs more
/// plays the run slower, to the same outcome.
const SIMULATION_BUDGET: f64 = 0.012;
/// The first break is seen at this share of the speed, for this many seconds.
const SLOW_MOTION: (f64, f64) = (0.25, 0.6);
/// Seconds from the end of a run to its results, for a bridge and for a tower.
const RESULTS_DELAY: (f64, f64) = (1.0, 1.2);
/// Seconds after the end of a run that its aftermath is still worth every frame.
const AFTERMATH: f64 = 10.0;
/// Simulated seconds that a test plays on past its end.
const BENCH_AFTERMATH: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// The player's own run, which counts.
    Attempt,
    LoadTest,
    Replay,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub bests: NewBests,
    /// Seconds since the run ended.
    pub age: f64,
    shown: bool,
}

pub struct Trial {
    pub(super) playback: Playback,
    pub(super) purpose: Purpose,
    pub(super) effects: Effects,
    pub(super) outcome: Option<Outcome>,
    pub(super) first_break: Option<Beam>,
    /// The beam that the inspector reads out, if the player has picked one.
    pub(super) inspected: Option<usize>,
    pub(super) callout: Option<Callout>,
    /// Seconds until the bridge may creak again.
    pub(super) creak: f64,
    /// The tick that the timeline has been dragged to since the last frame.
    pub(super) seek: Option<u32>,
    /// A toppled tower's floors as the engine's bodies, and where they have got to.
    pub(crate) bodies: Vec<(u32, Handle<Node>)>,
    pub(crate) rubble: Vec<(u32, Pose)>,
    /// This frame's seconds, until they are spent.
    allowed: Option<f64>,
    slow_motion: f64,
    /// The drops and floors that the tower had when it was last saved.
    kept: (usize, u32),
    /// What one tick has lately cost, in seconds.
    tick_cost: f64,
}

impl Trial {
    pub(super) fn new(playback: Playback, purpose: Purpose) -> Self {
        Self {
            playback,
            kept: (0, 0),
            purpose,
            effects: Effects::default(),
            outcome: None,
            first_break: None,
            inspected: None,
            callout: None,
            creak: 0.0,
            seek: None,
            bodies: Vec::new(),
            rubble: Vec::new(),
            allowed: None,
            slow_motion: 0.0,
            tick_cost: 1e-5,
        }
    }

    pub fn run(&self) -> &Run {
        self.playback.run()
    }

    /// How it ended, even after the timeline has been dragged back.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.outcome.as_ref().map(|outcome| &outcome.verdict)
    }

    /// Whether it is the player's own tower, begun and not yet decided.
    pub(super) fn is_unfinished_tower(&self) -> bool {
        self.purpose == Purpose::Attempt && self.outcome.is_none() && !self.run().drops().is_empty()
    }

    pub fn alpha(&self) -> f64 {
        self.playback.alpha()
    }

    /// Whether this is a test of a bridge, which can be held, stepped and scrubbed. A tower cannot.
    pub(super) fn on_bench(&self) -> bool {
        self.run().tower().is_none()
    }

    pub(super) fn hardest_worked(&self) -> Option<BeamView> {
        let beams = self.run().bridge()?.beams(self.alpha());
        beams.max_by(|a, b| a.load.abs().total_cmp(&b.load.abs()))
    }

    pub(super) fn is_lively(&self) -> bool {
        !self.playback.paused()
            && self.outcome.as_ref().is_none_or(|end| {
                end.age < AFTERMATH || !self.effects.is_still() || self.run().verdict().is_none()
            })
    }

    pub(super) fn allow(&mut self, seconds: f64, speed: f64, pause_on_break: bool) {
        self.allowed = (seconds > 0.0).then_some(seconds);
        if self.on_bench() {
            self.playback
                .set_speed(speed * if self.slow_motion > 0.0 { SLOW_MOTION.0 } else { 1.0 });
            self.playback.pause_on_break = pause_on_break;
        }
    }

    /// Spends the frame's time, and tells whether the run ended during it.
    pub(super) fn advance(&mut self, form: &LevelForm, services: &mut Services) -> bool {
        let Some(seconds) = self.allowed.take() else { return false };
        if let Some(tick) = self.seek.take() {
            self.playback.seek(tick);
            self.effects = Effects::default();
        }
        let (began, from) = (Instant::now(), self.run().tick());
        self.playback.advance(seconds, ((SIMULATION_BUDGET / self.tick_cost) as u32).max(1));
        if let ticks @ 1.. = self.run().tick().saturating_sub(from) {
            let cost = began.elapsed().as_secs_f64() / f64::from(ticks);
            // Quick to forgive, so that one interrupted frame does not slow the next.
            self.tick_cost = cost.min(self.tick_cost * 1.5).max(1e-6);
        }

        let broken = self.run().bridge().and_then(|bridge| bridge.first_break());
        if self.first_break.is_none() && broken.is_some() {
            self.first_break = broken;
            self.slow_motion =
                if services.saves.settings().reduced_motion { 0.0 } else { SLOW_MOTION.1 };
        }
        self.slow_motion -= seconds;
        reactions::react(self, seconds, services);

        // A finished test stops by itself, or its timeline would grow for as long as it was left.
        let stale = |verdict: &Verdict| {
            f64::from(self.run().tick() - verdict.tick) * STEP > BENCH_AFTERMATH
        };
        if self.on_bench() && self.run().verdict().is_some_and(stale) {
            self.playback.set_paused(true);
        }

        match (&mut self.outcome, self.playback.run().verdict()) {
            (Some(outcome), _) => outcome.age += seconds,
            (None, Some(&verdict)) => {
                self.finish(verdict, form, services);
                return true;
            }
            (None, None) => {
                let progress =
                    (self.run().drops().len(), self.run().tower().map_or(0, |it| it.floors()));
                if std::mem::replace(&mut self.kept, progress) != progress
                    && self.is_unfinished_tower()
                {
                    services.saves.keep_tower(form, self.run());
                }
            }
        }
        false
    }

    fn finish(&mut self, verdict: Verdict, form: &LevelForm, services: &mut Services) {
        let mut bests = NewBests::default();
        if self.purpose == Purpose::Attempt {
            let play = self.run().play();
            bests = services.saves.finish(form, &verdict, &play);
            if let Some(tell) = services.on_win.as_ref().filter(|_| verdict.won()) {
                tell(&play);
            }
        }
        services.sound.play(if verdict.won() { Effect::Win } else { Effect::Lose });
        if verdict.won() && self.purpose != Purpose::LoadTest {
            reactions::celebrate(self);
        }
        self.outcome = Some(Outcome { verdict, bests, age: 0.0, shown: false });
    }

    /// True once, when it is time for the results. A failed test stays on the bench instead, where
    /// the timeline shows what went wrong.
    pub(super) fn take_results(&mut self) -> bool {
        let on_bench = self.on_bench();
        let Some(outcome) = &mut self.outcome else { return false };
        let due = if on_bench {
            outcome.age > RESULTS_DELAY.0
                && outcome.verdict.won()
                && self.purpose != Purpose::LoadTest
        } else {
            outcome.age > RESULTS_DELAY.1
        };
        due && !std::mem::replace(&mut outcome.shown, true)
    }
}
