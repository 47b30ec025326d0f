//! The settled floors, with the running sums that spare a step from visiting them.

use super::tuning::LEAN_MEMORY;
use crate::floor::FloorKind;

#[derive(Clone, Copy, Debug)]
pub struct Floor {
    /// From the middle of the base when the tower is still, in metres.
    pub x: f64,
    pub lights: u8,
    pub kind: FloorKind,
}

#[derive(Clone, Debug, Default)]
pub struct Stack {
    floors: Vec<Floor>,
    /// In plain floors.
    pub mass: f64,
    pub dampers: u32,
    pub gardens: u32,
    /// Of `x` times mass.
    sum_of_x: f64,
    /// The mean of `x`, weighted toward the top.
    recent_x: f64,
}

impl Stack {
    pub fn push(&mut self, floor: Floor) {
        let share = if self.floors.is_empty() { 1.0 } else { LEAN_MEMORY };
        self.recent_x += (floor.x - self.recent_x) * share;
        self.sum_of_x += floor.x * floor.kind.properties().mass;
        self.mass += floor.kind.properties().mass;
        self.dampers += u32::from(floor.kind == FloorKind::Damper);
        self.gardens += u32::from(floor.kind == FloorKind::Garden);
        self.floors.push(floor);
    }

    pub fn count(&self) -> u32 {
        self.floors.len() as u32
    }

    pub fn floor(&self, index: u32) -> Floor {
        self.floors[index as usize]
    }

    pub fn top_x(&self) -> f64 {
        self.floors.last().map_or(0.0, |floor| floor.x)
    }

    pub fn top_kind(&self) -> FloorKind {
        self.floors.last().map_or(FloorKind::Plain, |floor| floor.kind)
    }

    pub fn mean_x(&self) -> f64 {
        self.sum_of_x / self.mass.max(1.0)
    }

    /// How far the top overhangs the floors under it to the right, in metres, on a base that is
    /// tilted anticlockwise by `tilt`.
    pub fn lean(&self, width: f64, tilt: f64) -> f64 {
        let lever = f64::from(self.count()).min(1.0 / LEAN_MEMORY) * width;
        self.top_x() - self.recent_x - tilt * lever
    }
}
