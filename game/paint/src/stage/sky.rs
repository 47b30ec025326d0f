//! The sky and what is in it. It is laid out on the screen, in pixels.

use super::light::Light;
use crate::{
    Rect, Rgba,
    colour::{CREAM, INK, WHITE},
    noise::{cells, dice},
    palette::Palette,
    pen::Pen,
    picture::Picture,
};
use glam::{Affine2, DVec2, Vec2};

const STARS: u64 = 1;
const CLOUDS: u64 = 2;
const CLOUD_PICTURES: [&str; 3] = ["sky/cloud_a", "sky/cloud_b", "sky/cloud_c"];

pub(super) struct Sky<'a> {
    pub palette: &'a Palette,
    pub light: &'a Light,
    /// The y of the horizon.
    pub horizon: f32,
    /// The outline of the farthest hills, from left to right, below which no sky is needed.
    pub crest: &'a [[Vec2; 2]],
    /// How far the camera is from the level's middle and above its ground, in pixels.
    pub travel: DVec2,
}

impl Sky<'_> {
    pub fn draw(&self, pen: &mut Pen) {
        if self.horizon > -2.0 {
            self.gradient(pen);
            self.stars(pen);
            self.sun_and_moon(pen);
            self.clouds(pen);
            self.birds(pen);
        }
    }

    /// The length that things in the sky are measured in: it suits any shape of view.
    fn unit(pen: &Pen) -> f32 {
        pen.camera.viewport.element_product().sqrt().max(1.0)
    }

    fn gradient(&self, pen: &mut Pen) {
        let view = pen.camera.viewport;
        let [top, middle, low] = self.light.sky.map(|colour| self.light.far(colour));
        let horizon = self.horizon.min(view.y);
        let overhead = (horizon - 0.4 * view.y).min(0.0);
        let stops =
            [(overhead, top), (overhead + 0.58 * (horizon - overhead), middle), (horizon, low)];
        let summit = self.crest.as_flattened().iter().fold(f32::MAX, |y, point| y.min(point.y));
        for [(from, upper), (to, lower)] in [[stops[0], stops[1]], [stops[1], stops[2]]] {
            let shade = |y: f32| upper.mix(lower, (y - from) / (to - from));
            let mut fill = |left: f32, right: f32, top: f32, bottom: f32| {
                if top < bottom {
                    let rect = Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) };
                    pen.canvas.gradient(rect, shade(top), shade(bottom));
                }
            };
            let (open, to) = (summit.clamp(from, to), if to == horizon { to + 2.0 } else { to });
            fill(0.0, view.x, from, open);
            for [a, b] in self.crest {
                fill(a.x, b.x, open, to.min(a.y.max(b.y) + 2.0));
            }
        }
    }

    fn stars(&self, pen: &mut Pen) {
        let shine = (self.light.evening - 0.45) * 2.0 * (1.0 - self.light.blueprint);
        if shine <= 0.0 {
            return;
        }
        let (view, unit) = (pen.camera.viewport, Self::unit(pen));
        let (cell, shift) = (f64::from(unit) / 10.0, self.travel * DVec2::new(-0.01, 0.02));
        let reach = self.horizon.min(view.y) * (0.55 + 0.6 * self.light.night);
        for row in cells(-shift.y, f64::from(reach.min(self.horizon)) - shift.y, cell) {
            for column in cells(-shift.x, f64::from(view.x) - shift.x, cell) {
                let mut dice = dice(STARS, column, row);
                let place = DVec2::new(column as f64 + dice.f64(), row as f64 + dice.f64());
                let centre = (place * cell + shift).as_vec2();
                let twinkle = 0.75 + 0.25 * (pen.seconds * (1.0 + 2.0 * dice.f64())).sin() as f32;
                let strength = shine * twinkle * (2.0 - 2.0 * centre.y / reach).min(1.0);
                let radius = (unit * (0.0018 + 0.003 * dice.f32().powi(4))).max(1.3);
                let points = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                pen.canvas
                    .convex(&points.map(|point| centre + point * radius), CREAM.alpha(strength));
            }
        }
    }

    fn sun_and_moon(&self, pen: &mut Pen) {
        let Light { dusk, night, blueprint, .. } = *self.light;
        let (view, unit) = (pen.camera.viewport, Self::unit(pen));
        let [across, up] = self.palette.sun_at;
        let setting = up * (1.0 - 0.55 * dusk) - 0.9 * night;
        let height = self.horizon.clamp(0.4 * view.y, view.y);
        let centre = Vec2::new(across * view.x, self.horizon.min(view.y) - setting * height);
        let radius = unit * (0.085 - 0.055 * setting.max(0.0));
        let sun = self.palette.sun.mix(Rgba::hex(0xffd9a0), dusk);
        let sun = self.light.far(sun);
        for (from, to, strength) in [(0.98, 1.4, 0.32), (1.4, 1.85, 0.14)] {
            let (middle, width) = (radius * (from + to) / 2.0, radius * (to - from));
            pen.canvas.ring(centre, middle, width, sun.alpha(strength * (1.0 - blueprint)));
        }
        pen.canvas.circle(centre, radius, sun);

        let rising = (4.0 * night).min(1.0) * (1.0 - blueprint);
        let centre = view * Vec2::new(if across > 0.5 { 0.18 } else { 0.82 }, 0.4 - 0.08 * night);
        let radius = unit * 0.04;
        pen.canvas.circle(centre, 1.5 * radius, CREAM.alpha(0.1 * rising));
        pen.canvas.circle(centre, radius, Rgba::hex(0xfff4d6).alpha(rising));
        for (x, y, size) in [(-0.35, -0.25, 0.22), (0.3, 0.35, 0.16), (0.35, -0.35, 0.1)] {
            pen.canvas.circle(
                centre + Vec2::new(x, y) * radius,
                size * radius,
                INK.alpha(0.09 * rising),
            );
        }
    }

    /// Two sheets of cloud, the nearer larger and faster, that go on upwards and thin out at night.
    fn clouds(&self, pen: &mut Pen) {
        let (view, unit) = (pen.camera.viewport.as_dvec2(), f64::from(Self::unit(pen)));
        let colour = self.palette.cloud.mix(Rgba::hex(0xffcdbd), self.light.dusk);
        let colour = self.light.far(colour.mix(self.light.sky[2], self.light.night));
        for (sheet, (size, parallax, strength)) in
            [(0.1, 0.12, 0.5), (0.17, 0.3, 0.9)].into_iter().enumerate()
        {
            let cell = DVec2::new(0.56, 0.3) * unit;
            let drift =
                (pen.seconds * 0.03 * size + 0.37 * sheet as f64) * unit - self.travel.x * parallax;
            let ceiling = f64::from(self.horizon).min(0.8 * view.y) - 0.13 * unit;
            let floor = ceiling + (self.travel.y - 0.3 * view.y).max(0.0) * parallax;
            let margin = size * unit;
            for row in cells((floor - view.y - margin).max(0.0), floor + margin, cell.y) {
                for column in cells(-drift - margin, view.x - drift + margin, cell.x) {
                    let mut dice = dice(CLOUDS + 16 * sheet as u64, column, row);
                    let place =
                        DVec2::new(column as f64 + 0.6 * dice.f64(), row as f64 + 0.6 * dice.f64());
                    let centre = Vec2::new(
                        (place.x * cell.x + drift) as f32,
                        (floor - place.y * cell.y) as f32,
                    );
                    let cloud =
                        Picture::required(CLOUD_PICTURES[dice.usize(..CLOUD_PICTURES.len())]);
                    let scale =
                        (margin * (0.75 + 0.4 * dice.f64())) as f32 / cloud.bounds().size().x;
                    if dice.f32() < 0.75 {
                        let place =
                            Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, centre);
                        let colour = colour.alpha(strength * (1.0 - 0.65 * self.light.night));
                        pen.canvas.picture(cloud, place, |_| colour);
                    }
                }
            }
        }
    }

    fn birds(&self, pen: &mut Pen) {
        let (view, unit) = (pen.camera.viewport, Self::unit(pen));
        let colour = WHITE.alpha((1.0 - 2.0 * self.light.evening) * (1.0 - self.light.blueprint));
        let lap = (pen.seconds / 70.0 + 0.3).fract() as f32;
        let leader = Vec2::new((1.6 * lap - 0.1) * view.x, 0.42 * self.horizon);
        for (index, behind) in
            [(0.0, 0.0), (-0.04, 0.018), (-0.062, -0.014)].into_iter().enumerate()
        {
            let flap = (pen.seconds * 5.0 + 1.0 + index as f64 * 0.7).sin() as f32;
            let scale = Vec2::new(1.0, 1.1 + 0.6 * flap) * unit * 0.00028;
            let place = Affine2::from_scale_angle_translation(
                scale,
                0.0,
                leader + Vec2::from(behind) * unit,
            );
            pen.canvas.picture(Picture::required("sky/bird"), place, |_| colour);
        }
    }
}
