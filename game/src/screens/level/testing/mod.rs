//! A bridge under test, or any run under review, to be held, stepped, wound back and inspected.

mod widgets;

use crate::{
    input::Key,
    screens::{
        Context, Request, Requests,
        level::{
            camera::Subject,
            crash::{Crash, Skip},
            phase::Phase,
            state::{LevelCommand, LevelState, SPEEDS},
        },
        live_run::{LiveRun, Purpose},
    },
    scripts::{PartCommand, PartInput, RunMessage},
    sound::Effect,
    t,
    ui::{Action, Gesture, SLOP, Widget},
    words,
};
use glam::Vec2;
use paint::{RunMarks, Shown};
use sim::{
    TICKS_PER_SECOND,
    beam::Beam,
    bridge::{BeamView, BridgeEvent, Failure},
    run::Event,
    skyspan::Forgiveness,
};

/// How near a beam the inspector must be pointed, in dp.
const INSPECTOR_REACH: f64 = 24.0;
/// Seconds from a win to its results.
const RESULTS_DELAY: f64 = 1.0;
/// Ticks that a test plays on past its end, and that a review begins before the trouble.
const PLAYS_ON: u32 = 5 * TICKS_PER_SECOND;
const RUN_UP: u32 = 3 * TICKS_PER_SECOND;
/// A crash is over this many real seconds after the loss or, if nothing is falling, after this many
/// ticks with no new break.
const AFTERMATH: f64 = 1.6;
const CALM: u32 = TICKS_PER_SECOND * 3 / 2;

pub struct Testing {
    live: LiveRun,
    /// The beam under the mouse.
    hovered: Option<Beam>,
    /// Where a pointer last was, and whether it has begun to drag the view.
    pointer: Option<(Vec2, bool)>,
    /// The tick that the timeline has been dragged to since the last frame.
    seek: Option<u32>,
    crash: Option<Crash>,
    /// Whether the player has skipped a crash, and so wants no more of this one.
    skipped: bool,
    /// What a load test found, even after the timeline has been dragged back.
    forgiveness: Option<Forgiveness>,
}

#[derive(Clone, Copy)]
enum Command {
    /// Holds or resumes the test.
    Hold,
    Step,
    StepBack,
    FromStart,
    Speed,
    PauseOnBreak,
    /// Goes to this share of what has been played.
    Seek(f32),
}

impl Testing {
    pub fn new(live: LiveRun) -> Self {
        Self {
            live,
            hovered: None,
            pointer: None,
            seek: None,
            crash: None,
            skipped: false,
            forgiveness: None,
        }
    }

    /// Plays a win again from its start, and a loss from just before the trouble.
    pub fn reviewing(mut live: LiveRun) -> Self {
        live.playback.recall_start();
        live.playback.set_paused(false);
        let lost = live.verdict().filter(|verdict| !verdict.won());
        let first_break = live.playback.break_ticks().first();
        let trouble = lost.map_or(0, |verdict| verdict.tick.min(*first_break.unwrap_or(&u32::MAX)));
        Self { seek: Some(trouble.saturating_sub(RUN_UP)), ..Self::new(live) }
    }

    /// The tick at which it stops by itself, or its timeline would grow for as long as it was left.
    fn last_tick(&self) -> u32 {
        self.live.verdict().map_or(u32::MAX, |verdict| verdict.tick + PLAYS_ON)
    }

    /// The ticks on the timeline.
    fn length(&self) -> u32 {
        self.live.playback.furthest().min(self.last_tick())
    }

    /// The beam that the inspector shows while it is whole: the one chosen, the one under the
    /// mouse, or else the one working hardest.
    fn inspected(&self, state: &LevelState) -> Option<BeamView> {
        let bridge = self.live.run().bridge().filter(|_| state.bench.inspector)?;
        let alpha = self.live.playback.alpha();
        match state.bench.chosen.or(self.hovered) {
            Some(beam) => bridge.beams(alpha).find(|view| view.beam == beam),
            None => bridge.hardest_worked(alpha),
        }
    }

    /// What has gone wrong by now, once the player has time to look at it.
    fn failure(&self) -> Option<Failure> {
        let lost = self.live.verdict().is_some_and(|verdict| !verdict.won());
        let looking = self.crash.is_none() && (lost || self.live.playback.paused());
        self.live.run().bridge()?.failure().filter(|_| looking)
    }

    fn beam_at(&self, at: Vec2, state: &LevelState, ctx: &Context) -> Option<Beam> {
        let input = PartInput::Point {
            at: state.camera.to_world(at),
            reach: INSPECTOR_REACH * state.camera.metres_per_dp(),
        };
        let PartCommand::Inspect(index) = ctx.scene?.command(input, self.live.run())? else {
            return None;
        };
        Some(self.live.run().bridge()?.beam(index, 1.0)?.beam)
    }

    fn is_crash_over(&self) -> bool {
        let (run, playback) = (self.live.run(), &self.live.playback);
        let falling = run.bridge().is_some_and(|it| it.vehicles(1.0).any(|view| view.falling));
        let calm = playback.break_ticks().last().is_none_or(|&last| run.tick() > last + CALM);
        match self.live.verdict() {
            Some(verdict) => verdict.won() || self.live.seconds_since_end() > Some(AFTERMATH),
            None => calm && !falling,
        }
    }
}

impl Phase for Testing {
    fn widgets(&self, state: &LevelState, ctx: &Context) -> Widget {
        if self.crash.is_some() { Crash::widgets() } else { widgets::bench(self, state, ctx) }
    }

    fn shown<'a>(&'a self, state: &'a LevelState) -> Shown<'a> {
        let inspected = self.inspected(state).map(|beam| beam.index);
        let (alpha, failure) = (self.live.playback.alpha(), self.failure());
        Shown::Run(self.live.run(), RunMarks { alpha, inspected, failure, ..RunMarks::default() })
    }

    fn subject<'a>(&'a self, state: &LevelState, ctx: &Context<'a>) -> Subject<'a> {
        let run = self.live.run();
        match (&self.crash, run.tower()) {
            (Some(crash), _) if !ctx.clock.reduced_motion => {
                Subject::Close(crash.view(run, self.live.playback.alpha()))
            }
            // A Skyspan whose bridge was to blame is reviewed from the bridge.
            (_, Some(_)) if state.last_test.failure.is_some() => Subject::Site,
            (_, Some(tower)) if run.verdict().is_none() && run.bridge().is_none() => {
                Subject::Top(tower)
            }
            (_, Some(tower)) => {
                Subject::Building(tower, ctx.scene.map_or(&[], |scene| scene.rubble()))
            }
            _ => Subject::Site,
        }
    }

    fn key(&mut self, key: Key, state: &mut LevelState, _: &mut Context) -> Option<Requests> {
        Some(vec![match key {
            Key::Space if self.crash.is_some() => Request::act(Skip),
            Key::Char('p') | Key::Space => Request::act(Command::Hold),
            Key::Char('.') | Key::Right => Request::act(Command::Step),
            Key::Char(',') | Key::Left => Request::act(Command::StepBack),
            Key::Char('f') => Request::act(Command::FromStart),
            Key::Char('s') => Request::act(Command::Speed),
            Key::Char('b') => Request::act(Command::PauseOnBreak),
            Key::Char('i') => Request::act(LevelCommand::Inspector),
            Key::Char('r') | Key::Enter | Key::Delete | Key::Backspace => {
                Request::act(LevelCommand::Stop)
            }
            _ => return state.camera.zoom_key(key, None, &state.level).map(|()| Vec::new()),
        }])
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut LevelState, ctx: &mut Context) -> Requests {
        if let Some(crash) = &mut self.crash {
            self.pointer = None;
            return Vec::from_iter(
                crash.is_skipped_by(gesture, ctx.metrics).then(|| Request::act(Skip)),
            );
        }
        match (gesture, self.pointer) {
            (Gesture::Press { at, .. }, _) => self.pointer = Some((at, false)),
            (Gesture::Drag { at, .. }, Some((from, dragged)))
                if dragged || from.distance(at) > SLOP =>
            {
                state.camera.look(from, at, 1.0, &state.level);
                self.pointer = Some((at, true));
            }
            (Gesture::Release { .. }, Some((at, false))) => {
                let tapped = self.beam_at(at, state, ctx);
                state.bench.chosen = tapped.or(state.bench.chosen);
                state.bench.inspector |= tapped.is_some();
                self.pointer = None;
            }
            (Gesture::Cancel | Gesture::Release { .. }, _) => self.pointer = None,
            (Gesture::Look { from, to, zoom }, _) => {
                state.camera.look(from, to, zoom, &state.level)
            }
            (Gesture::Hover(at), _) => self.hovered = self.beam_at(at, state, ctx),
            _ => {}
        }
        Vec::new()
    }

    fn act(
        &mut self,
        action: &Action,
        state: &mut LevelState,
        _: &mut Context,
    ) -> Option<Requests> {
        let mut requests = vec![Effect::Tap.into()];
        if action.get::<Skip>().is_some() {
            (self.crash, self.skipped) = (None, true);
            return Some(requests);
        }
        let (command, length, last_tick) = (*action.get()?, self.length(), self.last_tick());
        let (playback, bench) = (&mut self.live.playback, &mut state.bench);
        let tick = self.seek.unwrap_or(playback.run().tick());
        self.skipped |= self.crash.take().is_some();
        match command {
            Command::Hold if tick < last_tick => playback.set_paused(!playback.paused()),
            Command::Hold | Command::FromStart => {
                playback.set_paused(false);
                self.seek = Some(0);
            }
            Command::Step => playback.step_once(),
            Command::StepBack => {
                playback.set_paused(true);
                self.seek = Some(tick.saturating_sub(1));
            }
            Command::Speed => bench.speed = (bench.speed + 1) % SPEEDS.len(),
            Command::PauseOnBreak => {
                bench.pause_on_break ^= true;
                let words = words::switched(t!("pause-on-break"), bench.pause_on_break);
                requests.push(Request::Say(words));
            }
            Command::Seek(share) => {
                playback.set_paused(true);
                self.seek = Some((length as f32 * share).round() as u32);
                requests.clear();
            }
        }
        Some(requests)
    }

    fn update(&mut self, seconds: f64, state: &mut LevelState, ctx: &mut Context) -> Requests {
        let (playback, mut requests) = (&mut self.live.playback, Vec::new());
        if let Some(tick) = self.seek.take() {
            playback.seek(tick);
            requests.push(Request::Tell(RunMessage::Reset));
        }
        let speed = SPEEDS[state.bench.speed];
        playback.set_speed(self.crash.as_ref().map_or(speed, |it| it.speed(ctx.clock).min(speed)));
        playback.pause_on_break = state.bench.pause_on_break;
        let (undecided, mut trouble) = (self.live.verdict().is_none(), None);
        requests.extend(self.live.advance(seconds, |event| {
            if let Event::Bridge(BridgeEvent::Broke { at, .. } | BridgeEvent::Falling { at }) =
                *event
            {
                trouble.get_or_insert(at);
            }
        }));
        if undecided {
            self.forgiveness = self.live.run().forgiveness();
        }
        let watching = undecided && !self.skipped && !self.live.playback.paused();
        if let Some(at) = trouble.filter(|_| watching && self.crash.is_none()) {
            self.crash = Some(Crash::at(at));
            requests.push(Request::Hush);
        }
        self.crash.iter_mut().for_each(|crash| crash.age += seconds);
        if self.is_crash_over() {
            self.crash = None;
        }
        if self.live.run().tick() >= self.last_tick() {
            self.live.playback.set_paused(true);
        }
        requests
    }

    fn live(&self) -> Option<&LiveRun> {
        Some(&self.live)
    }

    /// A failed test stays on the bench, where the timeline shows what went wrong.
    fn is_over(&self) -> bool {
        let won = self.live.verdict().is_some_and(|verdict| verdict.won());
        won && self.live.purpose != Purpose::LoadTest
            && self.live.seconds_since_end() > Some(RESULTS_DELAY)
    }
}
