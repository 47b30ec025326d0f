//! The game's own bridge, through the calls that the game makes.

use crate::model::{FRAME, Model, Reading};
use sim::{
    STEP, TICKS_PER_SECOND,
    bridge::{Bridge, BridgeEvent},
    geometry::DVec2,
    scenes::Scene,
};

pub struct Game {
    pub bridge: Bridge,
    events: Vec<BridgeEvent>,
}

impl Game {
    pub fn new(scene: &Scene) -> Self {
        Self { bridge: Bridge::new(&scene.level(), &scene.design()), events: Vec::new() }
    }

    pub fn frames(&mut self, frames: u32) {
        for _ in 0..frames * (FRAME / STEP).round() as u32 {
            self.bridge.step(&mut self.events);
        }
    }

    /// Takes up the model's load over half a second, and reads the bridge when the others are read.
    pub fn settle(mut self, model: &Model, seconds: f64) -> Reading {
        let loaded = model.layout.joints[model.loaded].at;
        let point = self.bridge.deck_point(loaded).expect("a point of the deck");
        for tick in 0..(seconds * f64::from(TICKS_PER_SECOND)) as u32 {
            let share = (f64::from(tick) * STEP * 2.0).min(1.0);
            self.bridge.set_burden(0, point, 0.0, DVec2::NEG_Y * model.load * share);
            self.bridge.step(&mut self.events);
        }
        Reading {
            forces: self.bridge.beams(1.0).map(|beam| beam.force).collect(),
            heights: self.bridge.joints(1.0).map(|joint| joint.y).collect(),
        }
    }
}
