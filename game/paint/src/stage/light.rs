//! The light of one frame: the hour that the camera's height implies, and the blueprint's blue.
//!
//! Both are mixed into the colours as they are drawn, so neither costs a pass over the screen.

use crate::{
    Rgba,
    noise::ease,
    palette::{BLUEPRINT, DUSK_DISTANCE, DUSK_SKY, NIGHT_DISTANCE, NIGHT_SKY, Palette},
};

/// The heights above the ground, in floors, between which dusk comes on and then night does.
const DUSK: (f64, f64) = (5.0, 17.0);
const NIGHT: (f64, f64) = (17.0, 36.0);

#[derive(Clone, Copy)]
pub(crate) struct Light {
    pub dusk: f32,
    pub night: f32,
    /// From 0 to 1: how many windows and stars shine.
    pub evening: f32,
    pub blueprint: f32,
    pub sky: [Rgba; 3],
    pub distance: [Rgba; 3],
    /// The brightness of the far skyline, which is the same blue on every blueprint.
    haze: f32,
}

impl Light {
    pub fn new(palette: &Palette, floors_up: f64, blueprint: f32) -> Self {
        let [dusk, night] =
            [DUSK, NIGHT].map(|(from, to)| ease((floors_up - from) / (to - from)) as f32);
        let hour = |day: [Rgba; 3], at_dusk: [Rgba; 3], at_night: [Rgba; 3]| {
            std::array::from_fn(|i| day[i].mix(at_dusk[i], dusk).mix(at_night[i], night))
        };
        Self {
            dusk,
            night,
            evening: palette.evening.max(0.7 * dusk) + 0.25 * night,
            blueprint,
            haze: brightness(palette.distance[1]),
            sky: hour(palette.sky, DUSK_SKY, NIGHT_SKY),
            distance: hour(palette.distance, DUSK_DISTANCE, NIGHT_DISTANCE),
        }
    }

    /// A daylight colour of something near, as it looks now.
    pub fn near(&self, colour: Rgba) -> Rgba {
        self.blued(self.dimmed(colour), 0.1, 0.9, 0.78)
    }

    /// The same for the ground, which a blueprint makes the darkest thing.
    pub fn rock(&self, colour: Rgba) -> Rgba {
        self.blued(self.dimmed(colour), -0.15, 0.5, 0.95)
    }

    /// The sky or the distance, which a blueprint keeps to middle blues so that beams stand out.
    pub fn far(&self, colour: Rgba) -> Rgba {
        self.blued(colour, 0.6 - 0.95 * self.haze, 0.95, 0.92)
    }

    fn dimmed(&self, colour: Rgba) -> Rgba {
        colour.tint(self.distance[2], 0.2 * self.dusk + 0.25 * self.night)
    }

    /// Black goes to the blue `darkest` of the way up the blueprint's range, and white `range` more.
    fn blued(&self, colour: Rgba, darkest: f32, range: f32, depth: f32) -> Rgba {
        let blue = BLUEPRINT[0].mix(BLUEPRINT[1], darkest + range * brightness(colour));
        colour.tint(blue, self.blueprint * depth)
    }
}

fn brightness(Rgba([r, g, b, _]): Rgba) -> f32 {
    (0.3 * f32::from(r) + 0.59 * f32::from(g) + 0.11 * f32::from(b)) / 255.0
}
