//! Plays a run to its end unseen, to learn what is worth showing of it.

use super::{Replay, framing::Framing, highlights::Highlights};
use crate::library::Library;
use saves::LevelForm;
use sim::{
    design::DesignError,
    run::{Options, Playback, Recording, Run, Verdict},
    ship::ABREAST,
};

const TICKS_PER_STEP: u32 = 12;

pub struct Survey {
    form: LevelForm,
    verdict: Verdict,
    playback: Playback,
    framing: Framing,
    /// When the last ship was in the bridge's way.
    ship: Option<u32>,
    /// When a vehicle was nearest to the middle of the bridge, and how near in whole metres.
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
        let framing = Framing::new(&run, verdict.won());
        let playback = Playback::replaying(run, recording);
        Ok(Self { form, verdict, playback, framing, ship: None, crossing: None })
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
        self.framing.watch(run);
        let Some(bridge) = run.bridge() else { return };
        if bridge.ships(1.0).any(|(_, seconds)| seconds <= ABREAST[0].midpoint(ABREAST[1])) {
            self.ship = Some(run.tick());
        }
        let middle = self.framing.bridge(run).centre().x;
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
        let crossing = self.crossing.map_or(decided, |(tick, _)| tick);
        let highlights = match (self.verdict.won(), run.drops().last(), self.ship) {
            (false, ..) => Highlights::of_loss(decided, self.playback.break_ticks()),
            (true, Some(&roof), _) => Highlights::of_tower(decided, roof),
            (true, None, Some(ship)) => Highlights::of_opening(decided, ship),
            (true, None, None) => Highlights::of_bridge(decided, crossing),
        };
        Replay::new(library, self.form, self.verdict, self.playback, highlights, self.framing)
    }
}
