//! A level being played. This file leads from phase to phase, and enters results in the saves.
//!
//! ```text
//! designing ──Start──► testing (a bridge)   ──► results
//!     ▲       └──────► stacking (a Skyspan) ──► results        a tower level has only stacking
//!     └──────Stop───────────┘ ▲▼
//!                       designing, at each rest of a staged one
//! ```

pub(super) mod camera;
mod crash;
mod designing;
mod hud;
mod invitation;
mod last_test;
mod mastery;
mod opening;
mod pause;
mod phase;
mod project;
mod rests;
mod results;
mod rival;
mod schedule;
mod screen;
mod stacking;
mod state;
mod testing;
mod tutorial;

use crate::{
    library::{TUTORIALS, lesson_of},
    screens::{
        Request, Requests, Route,
        live_run::{LiveRun, Purpose},
    },
    scripts::RunMessage,
    sound::Effect,
    t,
    ui::Action,
    words::{self, Words},
};
use designing::Designing;
use last_test::LastTest;
use pause::Pause;
use phase::Phase;
use results::Results;
use saves::{LevelForm, LevelId, NewBests, Saves};
use sim::{
    design::{Design, DesignError},
    level::Kind,
    run::{Options, Playback, Run, Target},
};
use stacking::Stacking;
use state::{LevelCommand, LevelState};
use testing::Testing;

/// Seconds after a pause in which a tap is taken for a slow second one on Resume, which would cost a life.
const STEADYING: f64 = 0.8;

#[derive(strum_macros::IntoStaticStr)]
enum Current {
    Designing(Box<Designing>),
    Testing(Box<Testing>),
    Stacking(Box<Stacking>),
}

pub struct LevelScreen {
    state: LevelState,
    current: Current,
    /// The design, while a run has its place.
    set_aside: Option<Box<Designing>>,
    /// That of a rest, while a load test has its place.
    rest_aside: Option<Box<Designing>>,
    ending: RunEnding,
    /// A shared run whose result is not known, played out unseen so as to set the figure to beat.
    judged: Option<LiveRun>,
    /// From 0, the scene in colour, to 1, the blueprint.
    blueprint: f64,
    /// Whether this is an earlier form of the level, open only for its tower in progress.
    is_remade: bool,
    /// Whether the player has yet to take up a level that was shared with them.
    is_offered: bool,
    /// Seconds of play for which a tap drops no floor.
    steadying: f64,
}

/// What has been done about the end of the present run.
#[derive(Clone, Copy)]
enum RunEnding {
    NotYet,
    Entered(NewBests),
    Shown(NewBests),
}

impl Current {
    fn running(live: LiveRun, form: &LevelForm, saves: &Saves) -> Self {
        match live.run().tower() {
            Some(_) => {
                Self::Stacking(Stacking::new(live, &saves.record(&form.id).to_beat(form)).into())
            }
            None => Self::Testing(Testing::new(live).into()),
        }
    }

    fn phase(&self) -> &dyn Phase {
        match self {
            Self::Designing(phase) => &**phase,
            Self::Testing(phase) => &**phase,
            Self::Stacking(phase) => &**phase,
        }
    }

    fn phase_mut(&mut self) -> &mut dyn Phase {
        match self {
            Self::Designing(phase) => &mut **phase,
            Self::Testing(phase) => &mut **phase,
            Self::Stacking(phase) => &mut **phase,
        }
    }
}

fn new_run(
    form: &LevelForm,
    design: Design,
    purpose: Purpose,
    extras: u16,
    saves: &Saves,
) -> Result<LiveRun, DesignError> {
    let relaxed = saves.settings().relaxed_swing && form.level.kind() != Kind::Bridge;
    let options =
        Options { relaxed, extras, load_test: purpose == Purpose::LoadTest, ..Options::default() };
    Ok(LiveRun::new(Playback::new(Run::new(form.level.clone(), design, options)?), purpose))
}

impl LevelScreen {
    fn judge_rival(&mut self, saves: &mut Saves) {
        /// More seconds of a run than one frame has time for.
        const STRIDE: f64 = 60.0;
        let Some(live) = &mut self.judged else { return };
        live.advance(STRIDE, |_| {});
        if let Some(live) = self.judged.take_if(|live| live.verdict().is_some()) {
            rival::keep_replayed(&self.state.form, &live, saves);
            self.state.rival = saves.rival(&self.state.form).cloned();
        }
    }

    fn designing(&self) -> Option<&Designing> {
        match &self.current {
            Current::Designing(designing) => Some(designing),
            _ => self.rest_aside.as_deref().or(self.set_aside.as_deref()),
        }
    }

    /// The design on the drafting board, if the level has a bridge.
    pub fn design(&self) -> Option<&Design> {
        self.designing().map(Designing::design)
    }

    fn live(&self) -> Option<&LiveRun> {
        self.current.phase().live()
    }

    fn begin(&mut self, live: LiveRun, saves: &Saves) {
        self.ending = RunEnding::NotYet;
        self.state.rival = saves.rival(&self.state.form).cloned();
        if let Current::Designing(mut designing) =
            std::mem::replace(&mut self.current, Current::running(live, &self.state.form, saves))
        {
            designing.abandon();
            self.state.camera.stand_back();
            let aside =
                if designing.is_at_rest() { &mut self.rest_aside } else { &mut self.set_aside };
            *aside = Some(designing);
        }
    }

    /// Goes on with the level's tower in progress, if it has one, and returns the pause that it
    /// opens in, or the news of its rest.
    fn take_up_tower(&mut self, saves: &mut Saves) -> Option<Request> {
        let run = saves.resume_tower(&self.state.form)?;
        self.begin(LiveRun::new(Playback::new(run), Purpose::Attempt), saves);
        Some(self.rest_if_due(saves).unwrap_or_else(|| self.pause_menu()))
    }

    /// What a Skyspan's gauge and haulers mean, until the level is won.
    fn stacking_tip(&self, saves: &Saves) -> Option<String> {
        let level = &self.state.level;
        let is_new = level.kind() == Kind::Skyspan && !saves.record(&self.state.form.id).won();
        is_new.then(|| if level.has_deliveries() { t!("tip-haulers") } else { t!("tip-forecast") })
    }

    fn start(&mut self, purpose: Purpose, saves: &mut Saves) -> Requests {
        let design = self.design().cloned().unwrap_or_default();
        if let Some(rest) = &self.state.rest {
            return self.leave_rest(rest.live.clone(), design, purpose, saves);
        }
        match new_run(&self.state.form, design, purpose, self.state.bench.extras, saves) {
            Ok(live) => {
                self.begin(live, saves);
                self.state.last_test = LastTest::default();
                let warning = self
                    .designing()
                    .is_some_and(Designing::has_loose_joints)
                    .then(|| t!("loose-joints"));
                let tip = || self.stacking_tip(saves).filter(|_| purpose == Purpose::Attempt);
                vec![
                    Request::Tell(RunMessage::Reset),
                    warning.or_else(tip).map_or(Request::Hush, Request::Say),
                    Effect::Start.into(),
                ]
            }
            Err(error @ (DesignError::NoDeck | DesignError::OverPurse(_))) => {
                designing::refuse(error)
            }
            // A design made before its level changed opens whole, and is mended only on request.
            Err(_) => vec![Request::open(designing::repair_question())],
        }
    }

    /// Goes back to the tower in progress, the design or, with neither, a fresh tower.
    fn stop(&mut self, saves: &mut Saves) -> Requests {
        let Some(live) = self.live() else { return Vec::new() };
        let LevelForm { id, fingerprint, .. } = &self.state.form;
        let belongs_elsewhere = match saves.tower_form(id) {
            Some(begun_on) => begun_on != *fingerprint,
            None => self.is_remade,
        };
        if belongs_elsewhere {
            return vec![Request::act(Route::Level(id.clone()))];
        }
        if live.is_replay() {
            self.state.last_test = LastTest::default();
        } else if live.verdict().is_none() {
            let mut playback = live.playback.clone();
            playback.seek(playback.furthest());
            self.state.last_test = LastTest::of(playback.run());
        }
        self.state.rival = saves.rival(&self.state.form).cloned();
        let shown = std::mem::replace(&mut self.state.level, self.state.form.level.clone());
        let scene = match std::sync::Arc::ptr_eq(&shown, &self.state.level) {
            true => Request::Tell(RunMessage::Reset),
            false => Request::Load(self.state.form.clone()),
        };
        let mut requests = vec![Effect::Stop.into(), Request::Hush, scene];
        if self.rest_aside.is_none()
            && let Some(pause) = self.take_up_tower(saves)
        {
            requests.push(pause);
        } else if let Some(designing) = self.rest_aside.take().or_else(|| self.set_aside.take()) {
            self.current = Current::Designing(designing);
            self.state.camera.come_back();
            requests.extend(self.state.last_test.failure.map(|it| Request::Say(it.words())));
        } else {
            requests.extend(self.start(Purpose::Attempt, saves));
        }
        requests
    }

    /// A tower with no floor dropped yet takes up a change of swing at once.
    fn follow_swing(&mut self, saves: &mut Saves) -> Requests {
        let outdated = matches!(self.current, Current::Stacking(_))
            && self.live().is_some_and(|live| {
                live.purpose == Purpose::Attempt
                    && live.verdict().is_none()
                    && live.run().drops().is_empty()
                    && live.run().options().relaxed != saves.settings().relaxed_swing
            });
        if outdated { self.start(Purpose::Attempt, saves) } else { Vec::new() }
    }

    /// Keeps the tower in progress and the design's undo history.
    fn save(&self, saves: &mut Saves) {
        if let Some(live) = self.live().filter(|live| live.is_unfinished_tower()) {
            saves.keep_tower(&self.state.form, live.run());
        }
        self.designing().into_iter().for_each(|designing| designing.keep_history(saves));
    }

    fn pause(&mut self, saves: &mut Saves) -> Requests {
        self.save(saves);
        vec![Request::Hush, self.pause_menu()]
    }

    fn pause_menu(&mut self) -> Request {
        self.steadying = STEADYING;
        let stop = Action::new(LevelCommand::Stop);
        let again = match (&self.current, self.state.form.level.kind()) {
            (Current::Designing(it), _) if it.is_at_rest() => {
                ("stop", "arrow-counter-clockwise", t!("restart"), stop)
            }
            (Current::Designing(_), _) => {
                ("reset", "arrow-counter-clockwise", t!("reset"), designing::reset_command())
            }
            (_, Kind::Tower) => ("stop", "arrow-counter-clockwise", t!("restart"), stop),
            (_, Kind::Bridge | Kind::Skyspan) => ("stop", "pencil-simple", t!("edit"), stop),
        };
        let at_stake = self.live().map_or(self.state.rest.is_some(), LiveRun::is_unfinished_tower);
        let back = match (self.live(), &self.state.rest) {
            (Some(live), _) if live.can_retry_stage() && at_stake => Some(t!("retry-stage")),
            (None, Some(rest)) if rest.live.can_retry_stage() => Some(t!("previous-stage")),
            _ => None,
        };
        Request::open(Pause::new(&self.state, again, at_stake, back))
    }

    fn results(&mut self) -> Requests {
        let (RunEnding::Entered(new) | RunEnding::Shown(new)) = self.ending else {
            return Vec::new();
        };
        self.ending = RunEnding::Shown(new);
        let results = self
            .live()
            .and_then(|live| Some(Results::new(&self.state, live, *live.verdict()?, new)));
        [Request::Hush].into_iter().chain(results.map(Request::open)).collect()
    }

    /// Once for each run that has ended: enters it in the saves if it is the player's own.
    fn enter_ending(&mut self, saves: &mut Saves) -> Requests {
        let live = self.current.phase().live().filter(|_| matches!(self.ending, RunEnding::NotYet));
        let Some((live, verdict)) = live.and_then(|live| Some((live, live.verdict()?))) else {
            return Vec::new();
        };
        self.state.last_test = LastTest::of(live.run());
        let (form, mut new) = (&self.state.form, NewBests::default());
        let mut requests = vec![if verdict.won() { Effect::Win } else { Effect::Lose }.into()];
        if let Purpose::Replay { challenge: true, .. } = live.purpose {
            rival::keep_replayed(form, live, saves);
        }
        match live.purpose {
            Purpose::Attempt if !verdict.won() && self.rewind(saves) => {
                saves.count_failure(&form.id)
            }
            Purpose::Attempt => {
                let recording = live.run().recording();
                // The city first: a kill between the two writes then loses no tower.
                saves.finish_project(&form.id, live.run());
                new = saves.finish(form, verdict, &recording);
                rival::forget_if_beaten(form, verdict.summary(), saves);
                if verdict.won() && std::mem::take(&mut self.state.tutoring) {
                    lesson_of(form).inspect(|lesson| saves.set_tutorial_done(lesson, true));
                }
                requests.extend(verdict.won().then_some(Request::Won(recording)));
            }
            Purpose::Replay { stored: Some(stored), .. } if stored != verdict.summary() => {
                let figure = Target::of(&self.state.level, stored).words();
                requests.push(Request::Say(t!(
                    "earlier-rules",
                    stars = stored.stars,
                    figure = figure
                )));
            }
            Purpose::LoadTest if !verdict.won() => saves.count_failure(&form.id),
            Purpose::LoadTest if saves.finish_project(&form.id, live.run()) => {
                requests.push(Request::Say(project::after_load_test(&form.id, saves)));
            }
            Purpose::Replay { .. } | Purpose::LoadTest => {}
        }
        self.ending = RunEnding::Entered(new);
        requests
    }

    fn command(&mut self, command: LevelCommand, saves: &mut Saves) -> Requests {
        let mut requests = match command {
            LevelCommand::Start | LevelCommand::LoadTest
                if self.designing().is_some_and(Designing::has_floating_beams) =>
            {
                return vec![Effect::Refuse.into(), Request::Say(t!("finish-or-cancel"))];
            }
            LevelCommand::Start => return self.start(Purpose::Attempt, saves),
            LevelCommand::LoadTest => return self.start(Purpose::LoadTest, saves),
            LevelCommand::Stop => return self.stop(saves),
            LevelCommand::GiveUp => {
                saves.abandon_tower(&self.state.form.id);
                self.leave_board(saves);
                return self.stop(saves);
            }
            LevelCommand::RetryStage => {
                self.leave_board(saves);
                self.rewind(saves);
                return self.stop(saves);
            }
            LevelCommand::Pause => self.pause(saves),
            LevelCommand::Accept => {
                (self.is_offered, self.steadying) = (false, STEADYING);
                // A link may be all that this player has ever seen of the game.
                let has_bridge = self.state.level.bridge().is_some();
                let lesson = LevelId::built_in(TUTORIALS[usize::from(!has_bridge)]);
                let words = if has_bridge { t!("first-bridge") } else { t!("first-tower") };
                Vec::from_iter((!saves.tutorial_done(&lesson)).then_some(Request::Say(words)))
            }
            LevelCommand::Results => self.results(),
            LevelCommand::Review => {
                let Some(live) = self.live().cloned() else { return Vec::new() };
                self.current = Current::Testing(Testing::reviewing(live).into());
                Vec::new()
            }
            LevelCommand::SkipTutorial => {
                self.state.tutoring = false;
                lesson_of(&self.state.form).inspect(|lesson| saves.set_tutorial_done(lesson, true));
                Vec::new()
            }
            LevelCommand::FitView => {
                self.state.camera.fit();
                Vec::new()
            }
            LevelCommand::Inspector => {
                self.state.bench.inspector ^= true;
                self.state.bench.chosen = None;
                vec![Request::Say(words::switched(t!("inspector"), self.state.bench.inspector))]
            }
        };
        requests.push(Effect::Tap.into());
        requests
    }
}
