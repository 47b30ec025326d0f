//! How real time becomes ticks.
//!
//! The clock decides only how many ticks run, and on which tick a tap falls. So the frame rate,
//! the speed, pauses and seeking change what is seen and never what happens.

use super::{BridgeEvent, Event, Recording, Run, timeline::Timeline};
use crate::{
    TICKS_PER_SECOND,
    design::{Design, DesignError},
};
use std::{collections::VecDeque, sync::Arc};

#[derive(Clone)]
pub struct Playback {
    /// Whether to pause at the tick at which the first beam breaks.
    pub pause_on_break: bool,
    /// Shared with whatever shows it. They let go before each frame's steps, or it is copied.
    run: Arc<Run>,
    /// All of a replay, and what has been done so far in live play.
    recording: Recording,
    replay: bool,
    /// The ticks of taps that the run has not reached yet.
    taps: VecDeque<u32>,
    /// The part of a tick that real time has covered and the run has not.
    owed: f64,
    speed: f64,
    paused: bool,
    timeline: Timeline,
    furthest: u32,
    break_ticks: Vec<u32>,
    step_ticks: Vec<(u32, u32)>,
    events: Vec<Event>,
}

impl Playback {
    /// Live play.
    pub fn new(mut run: Run) -> Self {
        let events = run.drain_events().collect();
        Self {
            pause_on_break: false,
            recording: run.recording(),
            replay: false,
            taps: VecDeque::new(),
            owed: 0.0,
            speed: 1.0,
            paused: false,
            timeline: Timeline::new(&run),
            furthest: run.tick(),
            break_ticks: Vec::new(),
            step_ticks: Vec::new(),
            events,
            run: Arc::new(run),
        }
    }

    /// A recording, which takes no taps.
    pub fn replaying(run: Run, recording: Recording) -> Self {
        Self { recording: recording.in_order(), replay: true, ..Self::new(run) }
    }

    /// Lets real time pass. Time beyond `max_ticks` is forgotten, so that a slow device or a long
    /// gap between frames slows the game down rather than leaving it ever further behind.
    pub fn advance(&mut self, seconds: f64, max_ticks: u32) {
        if self.paused {
            return;
        }
        let due = self.ticks_in(seconds);
        let ticks = (due as u32).min(max_ticks);
        if ticks < due as u32 {
            // A tap made during the forgotten time falls on the last tick that was kept.
            let last = self.run.tick() + ticks;
            self.taps.iter_mut().for_each(|tap| *tap = last.min(*tap));
        }
        self.owed = due.fract();
        for _ in 0..ticks {
            self.step();
            if self.paused {
                break;
            }
        }
    }

    /// Drops a floor at the tick of an input that came `seconds` after the last `advance`.
    /// It does nothing while paused, in a replay, or in a part of the run already played.
    pub fn drop_after(&mut self, seconds: f64) {
        if self.is_live() && !self.run.is_resting() {
            self.taps.push_back(self.run.tick().saturating_add(self.ticks_in(seconds) as u32));
        }
    }

    /// Puts the other floor on the hook, whenever a drop could be made.
    pub fn swap_floor(&mut self) {
        if self.is_live() && Arc::make_mut(&mut self.run).swap_floor() {
            self.recording.swaps.clone_from(&self.run.swaps);
        }
    }

    /// Ends the rest that live play has reached.
    pub fn rebuild(&mut self, design: Design) -> Result<(), DesignError> {
        Arc::make_mut(&mut self.run).rebuild(design.clone())?;
        self.recording.rebuilds.push(design);
        self.taps.clear();
        Ok(())
    }

    fn is_live(&self) -> bool {
        !self.paused && !self.replay && self.run.tick() == self.furthest
    }

    fn ticks_in(&self, seconds: f64) -> f64 {
        let ticks = seconds * self.speed * f64::from(TICKS_PER_SECOND);
        self.owed + ticks.max(0.0).min(u32::MAX.into())
    }

    /// Pauses, and runs one tick.
    pub fn step_once(&mut self) {
        self.paused = true;
        self.step();
    }

    fn step(&mut self) {
        let now = self.run.tick();
        while self.taps.pop_front_if(|tap| *tap <= now).is_some() {
            if Arc::make_mut(&mut self.run).drop_floor() {
                self.recording.drops.push(now);
            }
        }
        self.step_as_recorded();
        let seen = self.events.len();
        self.events.extend(Arc::make_mut(&mut self.run).drain_events());
        let tick = self.run.tick();
        if tick > self.furthest {
            self.furthest = tick;
            self.timeline.record(&self.run);
            let broke = |event: &Event| matches!(event, Event::Bridge(BridgeEvent::Broke { .. }));
            if self.events[seen..].iter().any(broke) {
                self.break_ticks.push(tick);
            }
            self.step_ticks.extend(self.events[seen..].iter().filter_map(|event| match *event {
                Event::Bridge(BridgeEvent::Began(step)) => Some((step, tick)),
                _ => None,
            }));
        }
        self.paused |= self.pause_on_break && self.break_ticks.first() == Some(&tick);
    }

    /// One tick, with whatever was done at it the first time through.
    fn step_as_recorded(&mut self) {
        if self.replay {
            Arc::make_mut(&mut self.run).follow(&self.recording);
        } else {
            Arc::make_mut(&mut self.run).act_if_due(&self.recording);
            Arc::make_mut(&mut self.run).step();
        }
    }

    /// Goes silently to any tick up to `furthest`, replaying at most a thirty-second of the run.
    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.furthest);
        let snapshot = self.timeline.before(tick);
        if !(snapshot.tick()..=tick).contains(&self.run.tick()) {
            self.run = Arc::new(snapshot.clone());
        }
        while self.run.tick() < tick {
            self.step_as_recorded();
        }
        Arc::make_mut(&mut self.run).drain_events().for_each(drop);
        self.events.clear();
        self.taps.clear();
    }

    /// Makes all of a run that was taken up part-way open to [`Self::seek`].
    pub fn recall_start(&mut self) {
        if self.timeline.before(0).tick() > 0 {
            let recording = self.recording.clone();
            let mut whole = Self { recording, ..Self::new(self.run.restarted()) };
            while whole.furthest < self.furthest {
                whole.step();
                whole.events.clear();
            }
            *self = whole;
        }
    }

    /// All that the player has done, however far the run has been wound back.
    pub fn recording(&self) -> Recording {
        self.recording.clone()
    }

    /// Whether a rest is among that.
    pub fn has_rested(&self) -> bool {
        !self.recording.rebuilds.is_empty()
    }

    /// How far to draw between the previous tick and the present one.
    pub fn alpha(&self) -> f64 {
        if self.paused { 1.0 } else { self.owed }
    }

    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.speed = speed;
    }

    pub fn paused(&self) -> bool {
        self.paused
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// The latest tick that has been run.
    pub fn furthest(&self) -> u32 {
        self.furthest
    }

    /// The ticks at which beams broke, up to `furthest`.
    pub fn break_ticks(&self) -> &[u32] {
        &self.break_ticks
    }

    /// The number of each step of the schedule that has begun by `furthest`, and its first tick.
    pub fn step_ticks(&self) -> &[(u32, u32)] {
        &self.step_ticks
    }

    pub fn run(&self) -> &Arc<Run> {
        &self.run
    }

    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }
}
