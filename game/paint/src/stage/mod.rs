//! One level, ready to draw from any camera.
//!
//! A frame is a [`View`], of which each part of the level paints its own piece, [`Layer`] by layer.
//! None of them changes the canvas's clip.

mod blueprint;
mod bridge;
mod cover;
mod crane;
mod distance;
mod failure;
mod land;
mod light;
mod sky;
mod tower;
mod view;
mod water;

pub use blueprint::Marks;
pub use view::{Layer, RunMarks, Shown, View};

use crate::{
    Moment, Palette, palette,
    picture::Picture,
    things::floor::{FloorStyle, Floors},
};
use land::Land;
use sim::{
    bridge::{Bridge, VehicleView},
    design::Design,
    level::Level,
    tower::Tower,
};
use std::sync::Arc;

pub struct Stage {
    level: Arc<Level>,
    palette: Palette,
    /// The height of the street, which the horizon follows.
    datum: f64,
    land: Land,
    /// The far one and the near one.
    skylines: [&'static Picture; 2],
    floors: Floors,
    parked: Vec<VehicleView>,
    /// The number of the schedule's first step, whose traffic needs no barrier.
    first_step: u32,
    bare_edges: Vec<sim::geometry::Point>,
    idle_tower: Option<Tower>,
}

impl Stage {
    pub fn new(level: Arc<Level>) -> Self {
        let palette = palette(level.district);
        let ends = level.traffic().iter().flat_map(|t| [t.start, t.flag]);
        let streets = ends.chain(level.tower().into_iter().map(|site| site.base));
        let datum = streets.map(|place| place.y).reduce(f64::min).unwrap_or(0.0);
        Self {
            land: Land::new(&level, datum),
            skylines: ["far", "near"]
                .map(|layer| Picture::required(&format!("skyline/{}_{layer}", palette.art))),
            floors: Floors::new(FloorStyle::of(&level)),
            parked: Bridge::new(&level, &Design::default()).vehicles(1.0).collect(),
            bare_edges: level.bare_edges(),
            first_step: level.steps().first().copied().unwrap_or(0),
            idle_tower: level.tower().map(|site| Tower::new(level.clone(), site.clone(), false)),
            level,
            palette,
            datum,
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }
}
