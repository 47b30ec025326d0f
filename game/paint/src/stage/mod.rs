//! One level, ready to draw from any camera.
//!
//! A frame is [`Stage::backdrop`], then one of [`Stage::design`], [`Stage::run`] and
//! [`Stage::site`], then [`Stage::foreground`]. None of them changes the canvas's clip.

mod blueprint;
mod cover;
mod distance;
mod land;
mod light;
mod running;
mod sky;
mod water;

pub use blueprint::Marks;
pub use running::RunMarks;

use crate::{
    Camera, Canvas, Palette, palette,
    pen::Pen,
    picture::Picture,
    things::{crane, floor::Floors, vehicle},
};
use glam::DVec2;
use land::Land;
use light::Light;
use sim::{
    bridge::{Bridge, VehicleView},
    design::Design,
    geometry::Pose,
    level::{Level, Prop},
    tower::Tower,
};
use std::sync::Arc;
use water::Water;

/// A prop whose foot is this close to the water, in metres, floats on it.
const AFLOAT: f64 = 0.05;

/// How one frame looks at the stage.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub camera: Camera,
    /// Real time, which moves the clouds, water and flags.
    pub seconds: f64,
    /// How far the scene has dimmed to a blueprint, from 0 to 1.
    pub blueprint: f32,
    /// Stills everything that is only decoration.
    pub reduced_motion: bool,
}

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
    idle_tower: Option<Tower>,
}

impl Stage {
    pub fn new(level: Arc<Level>) -> Self {
        let palette = palette(level.district);
        let ends =
            level.bridge.iter().flat_map(|site| &site.traffic).flat_map(|t| [t.start, t.flag]);
        let streets = ends.chain(level.tower.iter().map(|site| site.base));
        let datum = streets.map(|place| place.y).reduce(f64::min).unwrap_or(0.0);
        Self {
            land: Land::new(&level, datum),
            skylines: ["far", "near"]
                .map(|layer| Picture::required(&format!("skyline/{}_{layer}", palette.art))),
            floors: Floors::new(level.district),
            parked: Bridge::new(&level, &Design::default()).vehicles(1.0).collect(),
            idle_tower: Tower::new(level.clone(), false),
            level,
            palette,
            datum,
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Covers the whole view: sky, distance, scenery, ground, water and the blueprint's paper.
    pub fn backdrop(&self, canvas: &mut Canvas, moment: &Moment) {
        let (pen, light) = (&mut Pen::new(canvas, moment), &self.light(moment));
        distance::draw(pen, self, light);
        let afloat =
            |prop: &&Prop| self.level.water.is_some_and(|y| (prop.at.y - y).abs() < AFLOAT);
        for prop in self.level.scenery.iter().filter(|prop| !afloat(prop)) {
            scenery(pen, light, prop, Pose { centre: prop.at, angle: 0.0 });
        }
        self.land.draw(pen, &self.palette, light);
        for prop in self.level.scenery.iter().filter(afloat) {
            let [lift, tilt] = [0.0, 0.8].map(|lag| Water::swell(prop.at.x, pen.seconds - lag));
            scenery(
                pen,
                light,
                prop,
                Pose { centre: prop.at + DVec2::Y * lift, angle: 0.4 * tilt },
            );
        }
        if let Some(water) = Water::new(self, light) {
            water.body(pen);
        }
        blueprint::paper(pen, &self.level);
    }

    /// The level before anything is built, with its crane and foundation.
    pub fn site(&self, canvas: &mut Canvas, moment: &Moment) {
        if let Some(tower) = &self.idle_tower {
            let pen = &mut Pen::new(canvas, moment);
            self.tower_site(pen, tower, 1.0);
            crane::tackle(pen, tower, 1.0);
            if let Some(water) = Water::new(self, &self.light(moment)) {
                water.immerse(pen, running::footings(tower).into_iter());
            }
        }
        self.design(canvas, moment, &Design::default(), &Marks::default());
    }

    /// The water's surface, over whatever has sunk.
    pub fn foreground(&self, canvas: &mut Canvas, moment: &Moment) {
        if let Some(water) = Water::new(self, &self.light(moment)) {
            water.surface(&mut Pen::new(canvas, moment), self);
        }
    }

    fn light(&self, moment: &Moment) -> Light {
        let climb = moment.camera.centre.y - self.datum;
        let floors_up = self.level.tower.as_ref().map_or(0.0, |site| climb / site.floor_width);
        Light::new(&self.palette, floors_up, moment.blueprint)
    }

    /// The flags and the vehicles.
    fn traffic(&self, pen: &mut Pen, vehicles: &[VehicleView]) {
        for trip in self.level.bridge.iter().flat_map(|site| &site.traffic) {
            let reached = vehicles.iter().any(|view| view.arrived && view.flag == trip.flag);
            vehicle::flag(pen, trip, reached);
        }
        let cargo = self.level.tower.as_ref().map(|site| (&self.floors, site.floor_width));
        for view in vehicles {
            vehicle::draw(pen, view, cargo);
        }
    }
}

fn scenery(pen: &mut Pen, light: &Light, prop: &Prop, pose: Pose) {
    if let Some(picture) = Picture::within("scenery/", &prop.picture) {
        pen.picture(picture, pose, prop.scale, |colour| light.near(colour));
    }
}
