//! The land that is not built on: meadows, fields, woods and hamlets.

use super::{
    frame::{Detail, Frame},
    layout::{CELL, STREET, cell_at, extent},
    network::Street,
    terrain::{Terrain, beyond, bumps},
};
use crate::{
    Canvas, Rect,
    colour::AMBER,
    miniature::{curve::oval, motif::Motif, sketch, stamp::Stamp, theme::Theme},
    noise::dice,
};
use fastrand::Rng;
use glam::Vec2;
use sim::city::{CityMap, Ground};

/// The spacing of the places where a motif may stand, and where a meadow or a field may lie.
const MOTIFS: Vec2 = Vec2::new(23.0, 18.0);
const PATCHES: Vec2 = Vec2::new(150.0, 105.0);
const MOST_MOTIFS: usize = 800;
/// The least and the most motifs to show of those in view, and what each is likely to cost by `Detail`.
const SHOWN: (usize, usize) = (40, 170);
const MOTIF_TRIANGLES: [usize; 3] = [22, 36, 36];
const MOST_PATCHES: usize = 44;

pub struct Sprig {
    pub foot: Vec2,
    motif: Motif,
    /// The lower, the sooner it is shown.
    rank: usize,
}

struct Patch {
    area: Rect,
    /// The share of it that is ripe, if it is a field.
    crop: Option<f32>,
}

pub struct Country {
    /// By rank.
    pub sprigs: Vec<Sprig>,
    patches: Vec<Patch>,
}

/// A place in each cell of a lattice over an area, with dice of its own.
fn scatter(pattern: u64, area: Rect, spacing: Vec2) -> impl Iterator<Item = (Vec2, Rng)> {
    let cells = (area.size() / spacing).as_uvec2();
    (0..cells.y).flat_map(move |y| (0..cells.x).map(move |x| (x, y))).map(move |(x, y)| {
        let mut dice = dice(pattern, x.into(), y.into());
        let jitter = Vec2::new(dice.f32() + (y % 2) as f32, dice.f32()) * 0.5;
        (area.min + (Vec2::new(x as f32, y as f32) + jitter) * spacing, dice)
    })
}

impl Country {
    pub fn new(map: &CityMap, terrain: &Terrain, streets: &[Street], theme: &Theme) -> Self {
        let grid = Rect { min: Vec2::ZERO, max: extent(map) };
        let is_free = |at: Vec2, margin: f32| {
            let clear =
                |it: &Street| beyond(Rect { min: it.from, max: it.to }, at) > STREET + margin;
            terrain.inland(at) > margin
                && matches!(map.plan().ground(cell_at(at)), None | Some(Ground::Meadow))
                && (beyond(grid, at) > CELL || streets.iter().all(clear))
        };
        let patches =
            scatter(72 + theme.seed, terrain.area, PATCHES).filter_map(|(at, mut dice)| {
                let area = Rect::centred(at, Vec2::new(62.0, 36.0) * (0.9 + 0.5 * dice.f32()));
                let is_field = !theme.rugged
                    && dice.bool()
                    && area.corners().iter().all(|&it| is_free(it, 9.0));
                is_free(at, 14.0).then(|| Patch { area, crop: is_field.then(|| dice.f32()) })
            });
        let mut patches = Vec::from_iter(patches);
        patches.sort_by_key(|it| beyond(grid, it.area.centre()) as i32);
        patches.truncate(MOST_PATCHES);

        let mut places = Vec::new();
        for (foot, mut dice) in scatter(80 + theme.seed, terrain.area, MOTIFS) {
            let is_hamlet = bumps(64, foot, 130.0) > 0.3;
            let choice = if is_hamlet { theme.town } else { theme.country };
            let motif = choice[dice.usize(..choice.len())];
            // A hamlet is what tells a district, so the country between is mostly woods.
            let is_wood = !is_hamlet && !theme.rugged && dice.bool();
            let motif = if is_wood { Motif::Tree } else { motif };
            let in_field = |it: &Patch| it.crop.is_some() && it.area.inset(-10.0).contains(foot);
            let margin = 0.7 * motif.size().x + 2.0;
            if is_free(foot, margin)
                && is_free(foot - Vec2::Y * 9.0, 3.0)
                && !patches.iter().any(in_field)
            {
                let remote = beyond(grid, foot).max(0.0) / (7.0 * CELL);
                let wanted = bumps(65, foot, 75.0) + 1.3 * dice.f32().powi(5) - remote
                    + 0.25 * f32::from(grid.contains(foot));
                places.push((wanted, foot, motif));
            }
        }
        places.sort_by(|a, b| b.0.total_cmp(&a.0));
        let ranked = places.into_iter().take(MOST_MOTIFS).enumerate();
        let sprigs = ranked.map(|(rank, (_, foot, motif))| Sprig { foot, motif, rank });
        Self { sprigs: sprigs.collect(), patches }
    }

    /// The water goes over this.
    pub fn draw_ground(&self, canvas: &mut Canvas, frame: &Frame) {
        let theme = frame.theme;
        canvas.rect(frame.view, theme.ground);
        for Patch { area, crop } in
            self.patches.iter().filter(|it| frame.sees(it.area.inset(-30.0)))
        {
            let Some(ripe) = *crop else {
                let swell = |angle: f32| 1.0 + 0.07 * (3.0 * angle + area.min.x).sin();
                let outline = oval::<14>(area.centre(), area.size() * Vec2::new(0.75, 0.6), swell);
                // It is too near the colour of the ground to need a feather.
                canvas.fan(&outline, theme.patch);
                continue;
            };
            let crop =
                theme.leaves.mix(AMBER, 1.5 * ripe).mix(theme.brink, 0.45).mix(theme.ground, 0.3);
            let at = |x: f32, y: f32| area.min + area.size() * Vec2::new(x + 0.1 * (0.5 - y), y);
            canvas.convex(&[at(0.0, 0.0), at(1.0, 0.0), at(1.0, 1.0), at(0.0, 1.0)], crop);
            for y in [0.13, 0.35, 0.57, 0.79] {
                let furrow = Rect { min: at(0.05, y), max: at(0.95, y + 0.08) };
                canvas.rect(furrow, crop.mix(theme.leaves, 0.35));
            }
        }
    }

    /// The rank at which motifs stop, so that those in view come to about so many triangles.
    pub fn last_rank(&self, frame: &Frame, triangles: usize) -> usize {
        let most = (triangles / MOTIF_TRIANGLES[frame.detail as usize]).clamp(SHOWN.0, SHOWN.1);
        let mut seen = self.sprigs.iter().filter(|it| it.is_seen(frame));
        seen.nth(most).map_or(usize::MAX, |it| it.rank)
    }
}

impl Sprig {
    fn is_seen(&self, frame: &Frame) -> bool {
        frame.view.inset(-30.0).contains(self.foot - Vec2::Y * 10.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, last_rank: usize) {
        if self.rank < last_rank && self.is_seen(frame) {
            let dice = &mut dice(4, self.foot.x as i64, self.foot.y as i64);
            // The last few shrink away, so that none pops up as the view moves.
            let grown = ((last_rank - self.rank) as f32 / 3.0).min(1.0);
            let scale = (1.3 + 0.35 * dice.f32()) * grown;
            let sketch = |canvas: &mut Canvas| {
                let stamp = Stamp { canvas, foot: self.foot, scale };
                sketch::draw(stamp, self.motif, frame.theme, frame.clock, frame.night > 0.5, dice);
            };
            frame.in_background(canvas, |canvas| canvas.rough(frame.detail == Detail::Far, sketch));
        }
    }
}
