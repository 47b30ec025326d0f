//! Residents and the combo meter.

use super::{Grade, TowerEvent, tuning::*};

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub residents: u32,
    /// The perfect landings in the running combo; 0 when there is none.
    pub chain: u32,
    pub meter: f64,
    /// Residents who move in when the combo ends.
    pub banked: u32,
}

impl Score {
    /// Returns how many residents move in at once.
    pub fn land(&mut self, grade: Grade) -> u32 {
        if grade == Grade::Perfect {
            self.chain += 1;
            self.meter = 1.0;
        }
        self.banked += RESIDENTS_PER_LINK * self.chain.min(RICHEST_CHAIN);
        let residents = RESIDENTS_PER_LIGHT * u32::from(grade.lights());
        self.residents += residents;
        residents
    }

    pub fn drain(&mut self, seconds: f64, events: &mut Vec<TowerEvent>) {
        if self.chain == 0 {
            return;
        }
        let lasts = COMBO / (1.0 + COMBO_HASTE * f64::from(self.chain - 1));
        self.meter -= seconds / lasts.max(SHORTEST_COMBO);
        if self.meter <= 0.0 {
            self.end_combo(events);
        }
    }

    pub fn end_combo(&mut self, events: &mut Vec<TowerEvent>) {
        if self.chain > 0 {
            events.push(TowerEvent::ComboEnded { bonus: self.banked });
            *self = Self { residents: self.residents + self.banked, ..Self::default() };
        }
    }
}
