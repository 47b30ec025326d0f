//! A bridge under test, which can be held, stepped, wound back and inspected.

mod widgets;

use crate::{
    input::Key,
    screens::{
        Context, Request, Requests,
        level::{
            camera::Subject,
            phase::Phase,
            state::{LevelCommand, LevelState, SPEEDS},
        },
        live_run::{LiveRun, Purpose},
    },
    scripts::{PartCommand, PartInput, RunMessage},
    sound::Effect,
    t,
    ui::{Action, Gesture, Widget},
    words,
};
use glam::Vec2;
use paint::{RunMarks, Shown};
use sim::{STEP, bridge::BeamView};

/// How near a beam the inspector must be pointed, in dp.
const INSPECTOR_REACH: f64 = 24.0;
/// The first break is seen at this share of the speed, for this many seconds.
const SLOW_MOTION: (f64, f64) = (0.25, 0.6);
/// Seconds from a win to its results.
const RESULTS_DELAY: f64 = 1.0;
/// Simulated seconds that a test plays on past its end.
const PLAYS_ON: f64 = 5.0;

pub struct Testing {
    live: LiveRun,
    /// The beam that the inspector reads out, if the player has picked one.
    picked: Option<usize>,
    /// Where a pointer that is dragging the view last was.
    panning: Option<Vec2>,
    /// The tick that the timeline has been dragged to since the last frame.
    seek: Option<u32>,
    /// Seconds since the first beam broke.
    since_break: Option<f64>,
}

#[derive(Clone, Copy)]
enum Command {
    /// Holds or resumes the test.
    Hold,
    Step,
    Speed,
    PauseOnBreak,
    /// Goes to this share of what has been played.
    Seek(f32),
}

impl Testing {
    pub fn new(live: LiveRun) -> Self {
        Self { live, picked: None, panning: None, seek: None, since_break: None }
    }

    /// The beam that the inspector shows: the one picked, or else the one working hardest.
    fn inspected(&self, state: &LevelState) -> Option<BeamView> {
        let (bridge, alpha) = (
            self.live.run().bridge().filter(|_| state.bench.inspector)?,
            self.live.playback.alpha(),
        );
        self.picked
            .and_then(|index| bridge.beam(index, alpha))
            .or_else(|| bridge.hardest_worked(alpha))
    }

    fn pick(&mut self, at: Vec2, state: &LevelState, ctx: &Context) {
        let input = PartInput::Point {
            at: state.camera.to_world(at),
            reach: INSPECTOR_REACH * state.camera.metres_per_dp(),
        };
        self.picked = match ctx.scene.and_then(|scene| scene.command(input, self.live.run())) {
            Some(PartCommand::Inspect(index)) => Some(index),
            _ => None,
        };
    }
}

impl Phase for Testing {
    fn widgets(&self, state: &LevelState, ctx: &Context) -> Widget {
        widgets::bench(self, state, ctx)
    }

    fn shown<'a>(&'a self, state: &'a LevelState) -> Shown<'a> {
        let inspected = self.inspected(state).map(|beam| beam.index);
        Shown::Run(
            self.live.run(),
            RunMarks { alpha: self.live.playback.alpha(), inspected, aim: false },
        )
    }

    fn subject<'a>(&'a self, state: &LevelState, _: &Context<'a>) -> Subject<'a> {
        Subject::Area(state.level.frame)
    }

    fn key(&mut self, key: Key, state: &mut LevelState, _: &mut Context) -> Option<Requests> {
        Some(vec![match key {
            Key::Char('p') | Key::Space => Request::act(Command::Hold),
            Key::Char('.') | Key::Right => Request::act(Command::Step),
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
        match (gesture, self.panning) {
            (Gesture::Cancel | Gesture::Release { .. }, _) => self.panning = None,
            (Gesture::Look { from, to, zoom }, _) => {
                state.camera.look(from, to, zoom, &state.level)
            }
            (Gesture::Drag { at, .. }, Some(from)) => {
                state.camera.look(from, at, 1.0, &state.level);
                self.panning = Some(at);
            }
            (Gesture::Press { at, .. }, _) => {
                self.pick(at, state, ctx);
                state.bench.inspector |= self.picked.is_some();
                self.panning = Some(at);
            }
            (Gesture::Hover(at), _) => self.pick(at, state, ctx),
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
        let (playback, bench, mut requests) =
            (&mut self.live.playback, &mut state.bench, vec![Effect::Tap.into()]);
        match *action.get()? {
            Command::Hold => playback.set_paused(!playback.paused()),
            Command::Step => playback.step_once(),
            Command::Speed => bench.speed = (bench.speed + 1) % SPEEDS.len(),
            Command::PauseOnBreak => {
                bench.pause_on_break ^= true;
                requests.push(Request::Say(words::switched(
                    t!("pause-on-break"),
                    bench.pause_on_break,
                )));
            }
            Command::Seek(share) => {
                playback.set_paused(true);
                self.seek = Some((playback.furthest() as f32 * share).round() as u32);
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
        self.since_break = self
            .since_break
            .map(|since| since + seconds)
            .or(playback.break_ticks().first().map(|_| 0.0));
        let slow = !ctx.clock.reduced_motion
            && self.since_break.is_some_and(|since| since < SLOW_MOTION.1);
        playback.set_speed(SPEEDS[state.bench.speed] * if slow { SLOW_MOTION.0 } else { 1.0 });
        playback.pause_on_break = state.bench.pause_on_break;
        requests.extend(self.live.advance(seconds, |_| {}));

        // A finished test stops by itself, or its timeline would grow for as long as it was left.
        let run = self.live.run();
        if run
            .verdict()
            .is_some_and(|verdict| f64::from(run.tick() - verdict.tick) * STEP > PLAYS_ON)
        {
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
