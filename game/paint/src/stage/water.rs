//! The water: an opaque body behind everything in it, and a thin veil and waves in front.

use super::{Stage, light::Light};
use crate::{
    Rgba,
    colour::WHITE,
    noise::{cells, dice},
    pen::{Pen, span},
};
use glam::{DVec2, Vec2};

const GLINTS: u64 = 8;
/// How far down anything can be seen through the water, in metres.
pub(super) const CLEAR_DEPTH: f64 = 3.0;
/// The depth, in metres, at which the water has its deepest colour.
const DEEP: f64 = 8.0;
/// The height of a wave, in metres.
const SWELL: f64 = 0.07;

pub(crate) struct Water {
    pub level: f64,
    colours: [Rgba; 2],
    /// How strongly the surface shows, which is less on a blueprint.
    strength: f32,
}

impl Water {
    pub(super) fn new(stage: &Stage, light: &Light) -> Option<Self> {
        let colours = stage.palette.water.map(|colour| light.near(colour));
        Some(Self { level: stage.level.water?, colours, strength: 1.0 - 0.6 * light.blueprint })
    }

    /// How far the surface is above its level at `x`.
    pub fn swell(x: f64, seconds: f64) -> f64 {
        SWELL * (0.6 * (1.3 * x + 1.4 * seconds).sin() + 0.4 * (0.55 * x - 0.9 * seconds).sin())
    }

    /// The water's colour at the height `y`.
    pub fn colour(&self, y: f64) -> Rgba {
        self.colours[0].mix(self.colours[1], ((self.level - y) / DEEP) as f32)
    }

    /// How much of something at the height `y` the water hides, from 0 to 1.
    pub fn murk(&self, y: f64) -> f32 {
        ((self.level - y) / (1.5 * CLEAR_DEPTH)).clamp(0.0, 1.0) as f32
    }

    pub(super) fn body(&self, pen: &mut Pen, stage: &Stage) {
        let across = [pen.view.min.x, pen.view.max.x];
        let (top, bed) = (self.level + pen.dp(1.0), self.level - DEEP);
        pen.fill(span(across, [bed, top]), self.colours[0], self.colours[1]);
        if pen.view.min.y < bed {
            pen.fill(span(across, [pen.view.min.y, bed]), self.colours[1], self.colours[1]);
        }
        let clearness = |point: Vec2| 1.0 - (self.level as f32 - point.y) / CLEAR_DEPTH as f32;
        pen.mesh(&stage.land.sunken, |point| self.colours[1].alpha(0.5 * clearness(point)));
    }

    pub(super) fn surface(&self, pen: &mut Pen) {
        if pen.view.min.y > self.level + SWELL {
            return;
        }
        // Steps are powers of two, so that the waves keep their shape as the view zooms.
        let step = pen.dp(14.0).max(0.25).log2().ceil().exp2();
        let seconds = pen.seconds;
        let crest = |x: f64| DVec2::new(x, self.level + SWELL + Self::swell(x, seconds));
        let (veil, foam) =
            (self.colours[0].alpha(self.strength), WHITE.alpha(0.75 * self.strength));
        let clear = self.colour(self.level - 1.2).alpha(0.0);
        for wave in cells(pen.view.min.x, pen.view.max.x, step) {
            let [a, b] = [wave, wave + 1].map(|node| crest(node as f64 * step));
            let corners = [a, b, b.with_y(self.level - 1.2), a.with_y(self.level - 1.2)];
            pen.canvas.quad(corners.map(|c| pen.camera.to_screen(c)), [veil, veil, clear, clear]);
            pen.bar(a, b, 0.07_f64.max(pen.dp(1.5)), foam);
        }
        self.glints(pen, step);
    }

    fn glints(&self, pen: &mut Pen, step: f64) {
        let cell = DVec2::new(5.0, 0.9) * step.max(0.5);
        let depths = [self.level - pen.view.max.y, self.level - pen.view.min.y];
        for row in cells(depths[0].max(0.0), depths[1].min(12.0 * cell.y), cell.y) {
            for column in cells(pen.view.min.x - cell.x, pen.view.max.x, cell.x) {
                let mut dice = dice(GLINTS, column, row);
                let phase = pen.seconds * (0.4 + 0.5 * dice.f64()) + 7.0 * dice.f64();
                let x = (column as f64 + dice.f64() + 0.08 * phase.cos()) * cell.x;
                let centre =
                    DVec2::new(x, self.level - (row as f64 + 0.5 + 0.5 * dice.f64()) * cell.y);
                let half = DVec2::X * cell.x * (0.08 + 0.16 * dice.f64()) * phase.sin();
                let strength = 0.4 * phase.sin() as f32 * (1.0 - row as f32 / 14.0) * self.strength;
                pen.bar(centre - half, centre + half, 0.13 * cell.y, WHITE.alpha(strength));
            }
        }
    }
}
