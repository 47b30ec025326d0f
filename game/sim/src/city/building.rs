//! A tower that has been stacked, as the map keeps it.

use super::map::FLOORS;
use crate::{
    level::{Facade, TowerKind},
    run::Run,
};
use serde::{Deserialize, Serialize};

/// How finely a floor's place is kept, in widths, and how many such steps there are to each side.
const STEP: f64 = 0.12;
const STEPS: u32 = 4;
const LIGHTS: u32 = 4;
const DIGITS: u32 = (2 * STEPS + 1) * LIGHTS;
/// No tower houses this many, so sums of them never overflow.
const MOST_RESIDENTS: u32 = 100_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Building {
    pub facade: Facade,
    residents: u32,
    /// A digit for each floor, from the ground.
    shape: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Storey {
    /// How far it stands to the right of the lowest floor, in widths.
    pub shift: f64,
    /// From 1 to 4.
    pub lights: u8,
}

impl Building {
    /// The tower of a run on one of the city's levels.
    pub fn of(run: &Run) -> Option<Self> {
        let (tower, facade) = (run.tower()?, run.level().facade?);
        let digit = |(shift, lights): (f64, u8)| {
            let steps = (shift / STEP).round().clamp(-f64::from(STEPS), STEPS.into());
            let lights = u32::from(lights).clamp(1, LIGHTS) - 1;
            char::from_digit((steps + f64::from(STEPS)) as u32 * LIGHTS + lights, DIGITS)
        };
        let shape = tower.shape().filter_map(digit).collect();
        Some(Self { facade, residents: tower.residents(), shape })
    }

    /// One that is straight and fully lit.
    pub fn straight(kind: TowerKind, floors: u32, residents: u32) -> Self {
        let digit = char::from_digit(STEPS * LIGHTS + LIGHTS - 1, DIGITS);
        let shape = (0..floors).filter_map(|_| digit).collect();
        Self { facade: Facade { kind, ..Facade::default() }, residents, shape }
    }

    pub fn kind(&self) -> TowerKind {
        self.facade.kind
    }

    /// What it scored.
    pub fn residents(&self) -> u32 {
        self.residents.min(MOST_RESIDENTS)
    }

    /// From the ground. The last is the roof.
    pub fn storeys(&self) -> impl Iterator<Item = Storey> + Clone {
        let digits = self.shape.chars().take(*FLOORS.end() as usize);
        digits.filter_map(|digit| digit.to_digit(DIGITS)).map(|digit| Storey {
            shift: (f64::from(digit / LIGHTS) - f64::from(STEPS)) * STEP,
            lights: (digit % LIGHTS + 1) as u8,
        })
    }
}
