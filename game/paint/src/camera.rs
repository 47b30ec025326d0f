//! Maps the world (metres, y up) to the screen (pixels, y down).

use glam::{DVec2, Vec2};
use sim::geometry::Area;

const FLIP: DVec2 = DVec2::new(1.0, -1.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The place at the middle of the view.
    pub centre: DVec2,
    pub pixels_per_metre: f64,
    /// The size of the view, in pixels.
    pub viewport: Vec2,
    /// Pixels per dp.
    pub density: f32,
}

impl Camera {
    /// The closest view that shows all of `area`.
    pub fn fitting(area: Area, viewport: Vec2, density: f32) -> Self {
        let pixels_per_metre = (viewport.as_dvec2() / area.size().max(DVec2::ONE)).min_element();
        Self { centre: area.centre(), pixels_per_metre, viewport, density }
    }

    /// Subtracts in `f64`, so that places far from the origin do not jitter.
    pub fn to_screen(&self, place: DVec2) -> Vec2 {
        ((place - self.centre) * self.pixels_per_metre * FLIP).as_vec2() + self.viewport / 2.0
    }

    pub fn to_world(&self, point: Vec2) -> DVec2 {
        (point - self.viewport / 2.0).as_dvec2() * FLIP / self.pixels_per_metre + self.centre
    }

    pub fn visible(&self) -> Area {
        Area::between(self.to_world(Vec2::ZERO), self.to_world(self.viewport))
    }
}

/// How one frame looks at a level.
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
