//! The layers behind the level: hills, two skylines and the slopes of the valley.
//!
//! Each is filled only down to the next, and stops where the level's own ground hides it.

use super::{Stage, light::Light, sky::Sky};
use crate::{
    Camera, Rgba,
    colour::{INK, WHITE},
    noise::{cells, dice, ease, rolling},
    palette::{LAMPLIGHT, Relief},
    pen::Pen,
    picture::{LIT_WINDOW, Picture, UNITS_PER_METRE},
};
use glam::{Affine2, DVec2, Vec2};
use sim::level::Kind;

const RIDGES: u64 = 3;
const TREES: u64 = 4;
const SNOW: u64 = 13;
/// How far down the view the horizon follows the ground, before it starts to lag behind.
const KNEE: f32 = 0.74;
/// The distance between a ridge's points, in the layers' metres.
const NODE: f64 = 2.0;
/// The width of a skyline picture, in metres.
const TILE: f64 = 80.0;

struct Layers<'a> {
    stage: &'a Stage,
    light: &'a Light,
    /// Pixels in one of the layers' metres.
    unit: f32,
    /// How far the camera is to the right of the level's middle, in pixels.
    travel: f64,
}

/// Land from a wavy crest down to `bottom`. Heights are the screen's.
struct Ridge {
    pattern: u64,
    parallax: f64,
    /// The crest's lowest y, and how far it rises from there.
    trough: f32,
    rise: f32,
    bottom: f32,
    /// At the highest crest and at the bottom.
    colours: [Rgba; 2],
}

pub(super) fn draw(pen: &mut Pen, stage: &Stage, light: &Light) {
    let (camera, level) = (pen.camera, &stage.level);
    let view = camera.viewport;
    let home = Camera::fitting(level.frame, view, camera.density).pixels_per_metre;
    // A tower's distance is drawn larger, and shrinks further when the view pulls back to its roof.
    let (across, least_zoom) = if level.kind() == Kind::Tower { (52.0, 0.5) } else { (80.0, 0.8) };
    let zoom = (camera.pixels_per_metre / home).powf(0.25).clamp(least_zoom, 1.5) as f32;
    let unit = (zoom * view.element_product().sqrt() / across).max(1.0);
    let travel =
        (camera.centre - DVec2::new(level.frame.centre().x, stage.datum)) * camera.pixels_per_metre;
    let layers = Layers { stage, light, unit, travel: travel.x };

    let screen_y = |y: f64| camera.to_screen(DVec2::new(0.0, y)).y;
    let ground = screen_y(stage.datum);
    let lagged = |y: f32, parallax: f32| {
        let (past, rounding) = ((ground - KNEE * view.y).max(0.0), 0.1 * view.y);
        y - (1.0 - parallax) * past * past / (past + rounding).max(1.0)
    };
    let valley_floor = level.water.unwrap_or(level.frame.min.y);
    let depth = pen.pixels((stage.datum - valley_floor).clamp(2.5, 40.0));
    let bottom = level.water.map_or(view.y, |water| (screen_y(water) + 2.0).min(view.y));

    let horizon = lagged(ground, 0.05);
    let far = lagged(ground + (0.04 * depth).min(0.4 * unit), 0.08);
    let town = (0.16 * depth).min(1.6 * unit);
    let near = lagged(ground + town, 0.14);
    let slopes = ((depth - town) / (5.0 * unit)).clamp(2.0, 3.0) as u64;
    let spacing = (depth - town) / (slopes as f32 + 0.3);
    let trough = |slope: u64| match slope < slopes {
        true => lagged(ground + town + spacing * (slope + 1) as f32, 0.2 + 0.08 * slope as f32),
        false => bottom,
    };

    let palette = &stage.palette;
    let [hills, far_town, near_town] = light.distance;
    // On a blueprint the farthest hills would be lost, so they sink out of sight.
    let rise =
        (1.0 - light.blueprint) * unit * if palette.relief == Relief::Peaks { 22.0 } else { 11.0 };
    let colours = [hills, hills.mix(light.sky[2], 0.35)];
    let hills = Ridge {
        pattern: 0,
        parallax: 0.05,
        trough: horizon,
        rise,
        bottom: far.min(bottom),
        colours,
    };
    let crest: Vec<_> = layers.crest(view.x, &hills).map(|(_, piece)| piece).collect();
    Sky { palette, light, horizon, crest: &crest, travel }.draw(pen);
    layers.ridge(pen, &hills);
    layers.skyline(pen, stage.skylines[0], 0.12, [far, near.min(bottom)], far_town, 0.45);
    layers.skyline(pen, stage.skylines[1], 0.22, [near, trough(0).min(bottom)], near_town, 1.0);
    let valley = palette.valley.mix(near_town.mix(INK, 0.25), light.dusk);
    for slope in 0..slopes {
        let colour = near_town.mix(valley, (slope + 1) as f32 / slopes as f32);
        let ridge = Ridge {
            pattern: slope + 1,
            parallax: 0.35 + 0.15 * slope as f64,
            trough: trough(slope),
            rise: (1.1 * spacing).clamp(1.5 * unit, 9.0 * unit),
            bottom: trough(slope + 1).min(bottom),
            colours: [colour, colour.mix(light.sky[2], 0.16)],
        };
        layers.ridge(pen, &ridge);
    }
}

impl Layers<'_> {
    /// The crest's height, from 0 to 1, at a point of a ridge.
    fn height(&self, pattern: u64, node: i64) -> f32 {
        let wave = |octave: u64, nodes: f64| {
            rolling(RIDGES + 16 * (2 * pattern + octave), node as f64 / nodes)
        };
        let height = match self.stage.palette.relief {
            Relief::Peaks if pattern == 0 => {
                let peak = |summit: i64| {
                    let mut dice = dice(RIDGES, summit, 0);
                    let aside = (node - 9 * summit - dice.i64(0..5)).abs() as f64;
                    0.55 + 0.4 * dice.f64() - 0.075 * aside
                };
                (-1..=1).map(|next| peak(node.div_euclid(9) + next)).fold(0.0, f64::max)
                    + 0.05 * wave(1, 1.0)
            }
            Relief::Mesas => 0.85 * ease(wave(0, 5.0) * 4.0 - 1.6) + 0.15 * wave(1, 7.0),
            Relief::Hills | Relief::Peaks => 0.8 * wave(0, 9.0) + 0.2 * wave(1, 4.0),
        };
        height as f32
    }

    /// The y below which the level's ground hides everything between two x of the screen.
    fn hidden_below(&self, pen: &Pen, left: f32, right: f32) -> f32 {
        let [left, right] =
            [left - 2.0, right + 2.0].map(|x| pen.camera.to_world(Vec2::new(x, 0.0)).x);
        let cover = self.stage.land.cover(left, right);
        cover.map_or(f32::INFINITY, |y| pen.camera.to_screen(DVec2::new(0.0, y)).y + 2.0)
    }

    /// The straight pieces of a ridge's crest across a view so wide, each with its node.
    fn crest(&self, width: f32, ridge: &Ridge) -> impl Iterator<Item = (i64, [Vec2; 2])> {
        let (step, shift) = (NODE * f64::from(self.unit), self.travel * ridge.parallax);
        let point = move |node: i64| {
            let x = (node as f64 * step - shift) as f32;
            Vec2::new(x, ridge.trough - ridge.rise * self.height(ridge.pattern, node))
        };
        cells(shift - step, shift + f64::from(width) + step, step)
            .map(move |node| (node, [node, node + 1].map(point)))
    }

    fn ridge(&self, pen: &mut Pen, ridge: &Ridge) {
        let (top, bottom) = (ridge.trough - ridge.rise, ridge.bottom + 1.0);
        let [upper, lower] = ridge.colours.map(|colour| self.light.far(colour));
        let shade = |y: f32| upper.mix(lower, (y - top) / (bottom - top).max(1.0));
        for (node, [a, b]) in self.crest(pen.camera.viewport.x, ridge) {
            let foot = bottom.min(self.hidden_below(pen, a.x, b.x));
            if ridge.pattern > 0 && a.y - 2.0 * self.unit < foot {
                self.tree(pen, a, dice(TREES + 16 * ridge.pattern, node, 0), shade(a.y));
            }
            if a.y.min(b.y) < foot {
                column(pen, [a, b], foot.max(a.y).max(b.y), shade);
            }
            if ridge.pattern == 0
                && ridge.rise > self.unit
                && self.stage.palette.relief == Relief::Peaks
            {
                self.snow(pen, [a, b], node, top + 0.42 * ridge.rise, upper);
            }
        }
    }

    /// Whitens a piece of crest down to a ragged line near `snowline`.
    fn snow(&self, pen: &mut Pen, crest: [Vec2; 2], node: i64, snowline: f32, rock: Rgba) {
        let [left, right] = [0, 1].map(|end| {
            let node = node + end as i64;
            let drift = (node.rem_euclid(2) as f64 + 0.3) * dice(SNOW, node, 0).f64()
                + 1.4 * rolling(SNOW, node as f64 / 5.0);
            let ragged = snowline + self.unit * (2.2 * drift as f32 - 2.0);
            crest[end].with_y(ragged.max(crest[end].y))
        });
        if left != crest[0] || right != crest[1] {
            let snow = rock.mix(self.light.far(WHITE), 0.75 - 0.5 * self.light.dusk);
            pen.canvas.quad([crest[0], crest[1], right, left], [snow; 4]);
            for edge in [crest, [left, right]] {
                pen.canvas.bar(edge[0], edge[1], 1.5, snow);
            }
        }
    }

    fn tree(&self, pen: &mut Pen, foot: Vec2, mut dice: fastrand::Rng, colour: Rgba) {
        let size = self.unit * (0.55 + 0.45 * dice.f32());
        match self.stage.palette.relief {
            Relief::Hills if dice.f32() < 0.4 => {
                pen.canvas.circle(foot - Vec2::Y * 0.3 * size, 0.8 * size, colour);
            }
            Relief::Peaks if dice.f32() < 0.7 => {
                let corners = [(0.0, -2.4), (1.0, 0.8), (-1.0, 0.8)];
                pen.canvas.convex(&corners.map(|corner| foot + Vec2::from(corner) * size), colour);
            }
            _ => {}
        }
    }

    /// The picture stands on the first y, and its colour carries on down to the second.
    fn skyline(
        &self,
        pen: &mut Pen,
        picture: &Picture,
        parallax: f64,
        [base, bottom]: [f32; 2],
        colour: Rgba,
        glow: f32,
    ) {
        let (width, view) = (TILE * f64::from(self.unit), f64::from(pen.camera.viewport.x));
        let shift = self.travel * parallax + (width - view) / 2.0;
        let window = colour.mix(self.light.sky[2], 0.45).mix(LAMPLIGHT, self.light.evening * glow);
        let [wall, shadow, window] =
            [colour, colour.mix(INK, 0.07), window].map(|colour| self.light.far(colour));
        let recolour = |own: Rgba| match own {
            LIT_WINDOW => window,
            WHITE => wall,
            _ => shadow,
        };
        for tile in cells(shift, shift + view, width) {
            // Tiles overlap by a pixel, or their feathered ends would show as a seam.
            let scale = Vec2::new((width + 2.0) as f32 / TILE as f32, self.unit) / UNITS_PER_METRE;
            let origin = Vec2::new((tile as f64 * width - shift) as f32 - 1.0, base);
            pen.canvas.silhouette(
                picture,
                Affine2::from_scale_angle_translation(scale, 0.0, origin),
                recolour,
            );
        }
        let step = 2.0 * NODE * f64::from(self.unit);
        for strip in cells(0.0, view, step) {
            let [left, right] =
                [strip, strip + 1].map(|edge| Vec2::new((edge as f64 * step) as f32, base - 1.0));
            let foot = (bottom + 1.0).min(self.hidden_below(pen, left.x, right.x));
            if foot > left.y {
                pen.canvas.quad([left, right, right.with_y(foot), left.with_y(foot)], [wall; 4]);
            }
        }
    }
}

/// Fills from a smooth piece of crest down to the y `foot`.
fn column(pen: &mut Pen, [a, b]: [Vec2; 2], foot: f32, shade: impl Fn(f32) -> Rgba) {
    let feather = Vec2::Y * a.distance(b) / (b.x - a.x);
    let [left, right, low] = [a.y, b.y, foot].map(shade);
    pen.canvas
        .quad([a - feather, b - feather, b, a], [left.alpha(0.0), right.alpha(0.0), right, left]);
    pen.canvas.quad([a, b, b.with_y(foot), a.with_y(foot)], [left, right, low, low]);
}
