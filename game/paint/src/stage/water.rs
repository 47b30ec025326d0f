//! The water: an opaque body behind everything, a veil over just what is in it, and the surface.

use super::{Stage, light::Light};
use crate::{
    Rgba,
    colour::{INK, WHITE},
    noise::{cells, dice},
    pen::{Pen, span, union},
};
use glam::{DVec2, Vec2};
use sim::geometry::{Area, Pose};

const GLINTS: u64 = 8;
const FISH: u64 = 12;
/// How far down the ground can be seen through the water, in metres.
pub(super) const CLEAR_DEPTH: f64 = 2.0;
/// The depth, in metres, at which the water has its deepest colour.
const DEEP: f64 = 12.0;
/// The height of a wave, in metres.
const SWELL: f64 = 0.07;

pub(super) struct Water {
    level: f64,
    colours: [Rgba; 2],
    /// How strongly its details show, which is less on a blueprint.
    strength: f32,
}

impl Water {
    pub fn new(stage: &Stage, light: &Light) -> Option<Self> {
        let colours = stage.palette.water.map(|colour| {
            light.near(colour.mix(light.sky[0], 0.3 * light.dusk + 0.2 * light.night))
        });
        Some(Self { level: stage.level.water?, colours, strength: 1.0 - 0.5 * light.blueprint })
    }

    /// How far the surface is above its mean at `x`.
    pub fn swell(x: f64, seconds: f64) -> f64 {
        SWELL * (0.6 * (1.3 * x + 1.4 * seconds).sin() + 0.4 * (0.55 * x - 0.9 * seconds).sin())
    }

    pub fn body(&self, pen: &mut Pen) {
        self.fill(pen, pen.view, [1.0; 2]);
    }

    /// Veils what is inside these bounds and under water. The veil has the water's own colours, so
    /// its edges cannot be seen.
    pub fn immerse(&self, pen: &mut Pen, bounds: impl Iterator<Item = Area>) {
        if let Some(area) = union(bounds.filter(|area| area.min.y < self.level)) {
            self.fill(pen, area, [0.5, 0.8]);
        }
    }

    /// Water from the surface to the bottom of `area`, with an opacity at the top and deep down.
    fn fill(&self, pen: &mut Pen, Area { min, max }: Area, [shallow, deep]: [f32; 2]) {
        let colour = |depth: f64| {
            let opacity = shallow + (deep - shallow) * (depth / CLEAR_DEPTH).min(1.0) as f32;
            self.colours[0].mix(self.colours[1], (depth / DEEP) as f32).alpha(opacity)
        };
        let bottom = (self.level - min.y).max(0.0);
        for depths in [0.0, CLEAR_DEPTH, DEEP, bottom].map(|depth| depth.min(bottom)).windows(2) {
            let heights = [self.level - depths[1], self.level - depths[0]];
            pen.fill(span([min.x, max.x], heights), colour(depths[0]), colour(depths[1]));
        }
    }

    pub fn surface(&self, pen: &mut Pen, stage: &Stage) {
        if pen.view.min.y > self.level + 3.0 * SWELL + pen.dp(4.0) {
            return;
        }
        // Steps are powers of two, so that the waves keep their shape as the view zooms.
        let step = pen.dp(14.0).max(0.25).log2().ceil().exp2();
        // The waves hide the join between the ground's feathered foot and the water's snapped top.
        let overlap = 1.5 / pen.camera.pixels_per_metre;
        let (seconds, trough) = (pen.seconds, self.level - overlap);
        let crest = |x: f64| DVec2::new(x, self.level + overlap + SWELL + Self::swell(x, seconds));
        let foam = self.colours[0].mix(WHITE, 0.75 * self.strength);
        for wave in cells(pen.view.min.x, pen.view.max.x, step) {
            let [a, b] = [wave, wave + 1].map(|node| crest(node as f64 * step));
            let corners = [a, b, b.with_y(trough), a.with_y(trough)];
            pen.canvas.quad(corners.map(|c| pen.camera.to_screen(c)), [self.colours[0]; 4]);
            pen.bar(a, b + (b - a) * 0.05, pen.dp(1.5).max(0.07), foam);
        }
        let clearness = |point: Vec2| 1.0 - (self.level as f32 - point.y) / CLEAR_DEPTH as f32;
        let shadow = self.colours[1].alpha(0.55 * (1.0 - pen.blueprint));
        if pen.blueprint < 1.0 {
            pen.mesh(&stage.land.sunken, |point| shadow.alpha(clearness(point)));
        }
        self.glints(pen, step);
        self.fish(pen);
    }

    fn glints(&self, pen: &mut Pen, step: f64) {
        let cell = DVec2::new(3.6, 0.7) * step.max(0.5);
        let depths = [self.level - pen.view.max.y, self.level - pen.view.min.y];
        for row in cells(depths[0].max(0.0), depths[1].min(12.0 * cell.y), cell.y) {
            for column in cells(pen.view.min.x - cell.x, pen.view.max.x, cell.x) {
                let mut dice = dice(GLINTS, column, row);
                let phase = pen.seconds * (0.4 + 0.5 * dice.f64()) + 7.0 * dice.f64();
                let x = (column as f64 + dice.f64() + 0.08 * phase.cos()) * cell.x;
                let centre =
                    DVec2::new(x, self.level - (row as f64 + 0.5 + 0.5 * dice.f64()) * cell.y);
                let half = DVec2::X * cell.x * (0.1 + 0.2 * dice.f64()) * phase.sin();
                let strength =
                    0.42 * phase.sin() as f32 * (1.0 - row as f32 / 13.0) * self.strength;
                pen.bar(centre - half, centre + half, 0.15 * cell.y, WHITE.alpha(strength));
            }
        }
    }

    /// Shadows that swim in lanes, each lane the other way from the one above.
    fn fish(&self, pen: &mut Pen) {
        const CELL: DVec2 = DVec2::new(13.0, 2.4);
        if pen.dp(7.0) > 1.0 {
            return;
        }
        let top = self.level - CLEAR_DEPTH - 0.5;
        for lane in
            cells((top - pen.view.max.y).max(0.0), (top - pen.view.min.y).min(9.0 * CELL.y), CELL.y)
        {
            let way = if lane % 2 == 0 { 1.0 } else { -1.0 };
            let swum = way * pen.seconds * (0.35 + 0.4 * dice(FISH, 0, -lane).f64());
            let colour = self.colours[1].mix(INK, 0.3).alpha(0.35 * self.strength);
            for shoal in cells(pen.view.min.x - swum - CELL.x, pen.view.max.x - swum + 3.0, CELL.x)
            {
                let mut dice = dice(FISH, shoal, lane);
                let leader = DVec2::new(swum, top)
                    + DVec2::new(shoal as f64 + dice.f64(), -(lane as f64) - 0.5) * CELL;
                for follower in 0..dice.u32(0..4) {
                    let behind =
                        DVec2::new(-way * 0.95 * f64::from(follower), 1.2 * dice.f64() - 0.6);
                    let angle = 0.08 * (3.0 * pen.seconds + 6.0 * dice.f64()).sin();
                    let pose = Pose { centre: leader + behind, angle };
                    let size = DVec2::new(way, 1.0) * (0.7 + 0.5 * dice.f64());
                    let body = [
                        (0.36, 0.0),
                        (0.24, 0.11),
                        (0.02, 0.14),
                        (-0.26, 0.0),
                        (0.02, -0.14),
                        (0.24, -0.11),
                    ];
                    pen.shape(pose, body.map(|corner| DVec2::from(corner) * size), colour);
                    let tail = [(-0.22, 0.0), (-0.44, 0.14), (-0.44, -0.14)];
                    pen.shape(pose, tail.map(|corner| DVec2::from(corner) * size), colour);
                }
            }
        }
    }
}
