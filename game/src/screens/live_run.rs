//! A run in real time: seconds go in, and messages for the scene's scripts come out.

use super::{Request, Requests};
use crate::scripts::RunMessage;
use sim::run::{Event, Playback, Run, Summary, Verdict};
use std::sync::Arc;
use web_time::Instant;

/// The processor time that one frame may spend simulating, in seconds. A device that needs more
/// plays the run slower, to the same outcome.
const SIMULATION_BUDGET: f64 = 0.012;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// The player's own run, which counts.
    Attempt,
    LoadTest,
    Replay {
        /// The result that it had when it was made.
        stored: Option<Summary>,
        /// Whether it is someone else's, and so one to beat.
        challenge: bool,
    },
}

#[derive(Clone)]
pub struct LiveRun {
    pub playback: Playback,
    pub purpose: Purpose,
    /// How it ended, even after the timeline has been dragged back, and the seconds since.
    ended: Option<(Verdict, f64)>,
    /// What one tick has lately cost, in seconds.
    tick_cost: f64,
}

impl LiveRun {
    pub fn new(playback: Playback, purpose: Purpose) -> Self {
        Self { playback, purpose, ended: None, tick_cost: 1e-5 }
    }

    pub fn run(&self) -> &Arc<Run> {
        self.playback.run()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.ended.as_ref().map(|(verdict, _)| verdict)
    }

    pub fn seconds_since_end(&self) -> Option<f64> {
        self.ended.map(|(_, seconds)| seconds)
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.purpose, Purpose::Replay { .. })
    }

    /// Whether it is the player's own tower, begun and not yet decided.
    pub fn is_unfinished_tower(&self) -> bool {
        self.purpose == Purpose::Attempt && self.ended.is_none() && !self.run().drops().is_empty()
    }

    /// Whether it is the player's own, has had a rest, and is not one that ends when it is lost.
    pub fn can_retry_stage(&self) -> bool {
        let is_own = self.purpose == Purpose::Attempt;
        is_own && self.playback.has_rested() && !self.run().level().is_endless()
    }

    /// Runs the ticks that are due. `watch` sees each event before the scripts do.
    pub fn advance(&mut self, seconds: f64, watch: impl FnMut(&Event)) -> Requests {
        let (began, from) = (Instant::now(), self.run().tick());
        self.playback.advance(seconds, ((SIMULATION_BUDGET / self.tick_cost) as u32).max(1));
        if let ticks @ 1.. = self.run().tick().saturating_sub(from) {
            let cost = began.elapsed().as_secs_f64() / f64::from(ticks);
            // Quick to forgive, so that one interrupted frame does not slow the next.
            self.tick_cost = cost.min(self.tick_cost * 1.5).max(1e-6);
        }
        let run = self.run().clone();
        let events = self.playback.drain_events().inspect(watch);
        let mut messages =
            Vec::from_iter(events.map(|event| RunMessage::Happened(event, run.level().clone())));
        match (&mut self.ended, run.verdict()) {
            (Some((_, since)), _) => *since += seconds,
            (None, Some(&verdict)) => {
                self.ended = Some((verdict, 0.0));
                messages.extend(
                    (verdict.won() && self.purpose != Purpose::LoadTest)
                        .then(|| RunMessage::Won(run.clone())),
                );
            }
            (None, None) => {}
        }
        let (alpha, speed) = (self.playback.alpha(), self.playback.speed());
        messages.push(RunMessage::Advanced {
            run,
            alpha,
            speed,
            seconds: if self.playback.paused() { 0.0 } else { seconds },
        });
        messages.into_iter().map(Request::Tell).collect()
    }
}
