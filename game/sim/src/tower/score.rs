//! Residents and the combo meter.

use super::{Grade, TowerEvent, tuning::*};
use crate::floor::FloorKind;

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub residents: u32,
    pub perfects: u32,
    /// The perfect landings in the running combo; 0 when there is none.
    pub chain: u32,
    pub meter: f64,
    /// Residents who move in when the combo ends.
    pub banked: u32,
    /// Whether a garden has landed during it.
    pub held: bool,
}

impl Score {
    /// Returns how many residents move in at once.
    pub fn land(&mut self, grade: Grade, kind: FloorKind) -> u32 {
        if grade == Grade::Perfect {
            self.chain += 1;
            self.perfects += 1;
            self.meter = 1.0;
        }
        if kind == FloorKind::Garden && self.chain > 0 {
            (self.meter, self.held) = (1.0, true);
        }
        let housed = |residents: u32| residents * kind.properties().residents / 100;
        self.banked += housed(RESIDENTS_PER_LINK * self.chain.min(RICHEST_CHAIN));
        let residents = housed(RESIDENTS_PER_LIGHT * u32::from(grade.lights()));
        self.residents += residents;
        residents
    }

    pub fn drain(&mut self, seconds: f64, events: &mut Vec<TowerEvent>) {
        if self.chain == 0 {
            return;
        }
        let lasts = COMBO / (1.0 + COMBO_HASTE * f64::from(self.chain - 1));
        let pace = if self.held { GARDEN_PACE } else { 1.0 };
        self.meter -= pace * seconds / lasts.max(SHORTEST_COMBO);
        if self.meter <= 0.0 {
            self.end_combo(events);
        }
    }

    /// Moves the banked residents in, and keeps the chain for the next stage.
    pub fn rest(&mut self) {
        self.residents += std::mem::take(&mut self.banked);
        self.meter = if self.chain > 0 { 1.0 } else { 0.0 };
    }

    pub fn end_combo(&mut self, events: &mut Vec<TowerEvent>) {
        if self.chain > 0 {
            events.push(TowerEvent::ComboEnded { bonus: self.banked });
            let (residents, perfects) = (self.residents + self.banked, self.perfects);
            *self = Self { residents, perfects, ..Self::default() };
        }
    }
}
