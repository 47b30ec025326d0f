//! Plays a run to its end unseen, to learn what is worth showing of it.

use super::{Replay, framing, highlights::Highlights};
use crate::library::Library;
use saves::LevelForm;
use sim::{
    design::DesignError,
    run::{Options, Playback, Recording, Run, Verdict},
};

const TICKS_PER_STEP: u32 = 12;

pub struct Survey {
    form: LevelForm,
    verdict: Verdict,
    playback: Playback,
    /// The x of the middle of the bridge, on a level with no tower.
    middle: Option<f64>,
    /// When a vehicle was nearest to that, and how near in whole metres.
    crossing: Option<(u32, u32)>,
}

impl Survey {
    pub fn new(
        form: LevelForm,
        recording: Recording,
        verdict: Verdict,
    ) -> Result<Self, DesignError> {
        let options = Options { rules: verdict.rules, ..recording.options() };
        let run = Run::new(form.level.clone(), recording.design.clone(), options)?;
        let middle = run.tower().is_none().then(|| framing::span(&run).centre().x);
        let playback = Playback::replaying(run, recording);
        Ok(Self { form, verdict, playback, middle, crossing: None })
    }

    /// A tower that was given up ends at another tick in its replay, or at none.
    pub fn is_done(&self) -> bool {
        let run = self.playback.run();
        run.verdict().is_some() || run.tick() >= self.verdict.tick
    }

    pub fn progress(&self) -> f32 {
        self.playback.run().tick() as f32 / self.verdict.tick.max(1) as f32
    }

    pub fn step(&mut self) {
        for _ in 0..TICKS_PER_STEP {
            if !self.is_done() {
                self.playback.step_once();
            }
        }
        self.playback.drain_events().for_each(drop);
        let run = self.playback.run();
        let Some((middle, bridge)) = self.middle.zip(run.bridge()) else { return };
        for vehicle in bridge.vehicles(1.0) {
            let distance = (vehicle.body.centre.x - middle).abs() as u32;
            if self.crossing.is_none_or(|(_, nearest)| distance <= nearest) {
                self.crossing = Some((run.tick(), distance));
            }
        }
    }

    pub fn finish(self, library: &Library) -> Replay {
        let run = self.playback.run();
        let decided = run.verdict().map_or(run.tick(), |verdict| verdict.tick);
        let crossing = self.crossing.map(|(tick, _)| tick);
        let highlights =
            Highlights::of(&self.verdict, decided, self.playback.break_ticks(), crossing);
        Replay::new(library, self.form, self.verdict, self.playback, highlights)
    }
}
