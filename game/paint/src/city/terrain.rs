//! Turns a grid of cells into land with a natural shape, which goes on for a way past the grid.

use super::layout::{CELL, QUAY, cell_at, cell_rect, deck, extent};
use crate::{
    Rect,
    noise::{dice, ease},
};
use glam::{FloatExt, IVec2, Vec2};
use sim::city::{Cell, CityMap, Ground};
use std::collections::BTreeSet;

/// The spacing of the survey.
pub const STEP: f32 = 12.0;
/// How far past the grid the broadest land goes. Beyond that is open sea.
const MAINLAND: f32 = 8.0 * CELL;
const SURVEYED: f32 = MAINLAND + 2.0 * CELL;
/// How many times the survey is blurred, which rounds its capes and bays.
const SMOOTHING: usize = 4;

/// How far inland each place is; less than nothing on water. It is true only near a shore.
pub struct Terrain {
    pub area: Rect,
    pub size: IVec2,
    samples: Vec<f32>,
}

impl Terrain {
    pub fn new(map: &CityMap, firm: &BTreeSet<Cell>) -> Self {
        let grid = Rect { min: Vec2::ZERO, max: extent(map) };
        let area = grid.inset(-SURVEYED);
        let size = (area.size() / STEP).as_ivec2() + 1;
        let decks = (0..map.crossings().len()).map(|crossing| {
            let [left, right] = deck(map, crossing);
            Rect::around([left - Vec2::Y * 30.0, right + Vec2::Y * 22.0])
        });
        let decks = Vec::from_iter(decks);
        let place =
            |index: i32| area.min + IVec2::new(index % size.x, index / size.x).as_vec2() * STEP;
        let places = (0..size.element_product()).map(place);
        let survey = places.clone().map(|at| wild(map, at, beyond(grid, at).max(0.0)));
        let (mut samples, limits): (Vec<_>, Vec<_>) = survey.unzip();
        for stride in [1, size.x as usize].repeat(SMOOTHING) {
            blur(&mut samples, stride);
        }
        samples.iter_mut().zip(limits).for_each(|(sample, limit)| *sample = sample.min(limit));
        for (sample, at) in samples.iter_mut().zip(places).filter(|it| beyond(grid, it.1) < CELL) {
            let wild = decks.iter().fold(*sample, |wild, &deck| wild.min(beyond(deck, at)));
            let around = (0..9).map(|it| cell_at(at).moved(it % 3 - 1, it / 3 - 1));
            let quays = around.filter(|it| firm.contains(it));
            *sample = quays.fold(wild, |most, cell| most.max(QUAY - beyond(cell_rect(cell), at)));
        }
        Self { area, size, samples }
    }

    /// At a point of the survey.
    pub fn sample(&self, at: IVec2) -> f32 {
        let is_inside = at.cmpgt(IVec2::ZERO).all() && at.cmplt(self.size - 1).all();
        if is_inside { self.samples[(at.y * self.size.x + at.x) as usize] } else { -CELL }
    }

    pub fn inland(&self, at: Vec2) -> f32 {
        blend((at - self.area.min) / STEP, |share| share, |corner| self.sample(corner))
    }
}

/// Blends each sample with those `stride` before it and after it.
fn blur(samples: &mut [f32], stride: usize) {
    let old = samples.to_vec();
    for index in stride..old.len() - stride {
        samples[index] = (old[index - stride] + old[index] + old[index + stride]) / 3.0;
    }
}

/// The distance from a rectangle; less than nothing inside it.
pub fn beyond(rect: Rect, at: Vec2) -> f32 {
    let out = (rect.min - at).max(at - rect.max);
    out.max(Vec2::ZERO).length() + out.max_element().min(0.0)
}

/// Between −1 and 1, with about one bump in each two of `size`.
pub fn bumps(pattern: u64, at: Vec2, size: f32) -> f32 {
    let height = |at: IVec2| 2.0 * dice(pattern, at.x.into(), at.y.into()).f32() - 1.0;
    blend(at / size, |share| ease(share.into()) as f32, height)
}

/// Blends the values at the four whole points around `at`.
fn blend(at: Vec2, weight: impl Fn(f32) -> f32, value: impl Fn(IVec2) -> f32) -> f32 {
    let corner = at.floor();
    let (share, corner) = ((at - corner).map(weight), corner.as_ivec2());
    let row = |start: IVec2| value(start).lerp(value(start.saturating_add(IVec2::X)), share.x);
    row(corner).lerp(row(corner.saturating_add(IVec2::Y)), share.y)
}

/// The land as it would be with no streets or bridges, at a place so far `past` the grid;
/// and the most that it may be, so that the narrowest water still parts two banks.
fn wild(map: &CityMap, at: Vec2, past: f32) -> (f32, f32) {
    let plan = map.plan();
    let last = IVec2::from(plan.size().map(|cells| cells as i32 - 1));
    let land = |at: Vec2| {
        blend(
            at / CELL - 0.5,
            |share| share,
            |cell| {
                let cell = cell.clamp(IVec2::ZERO, last);
                f32::from(plan.ground(Cell::new(cell.x, cell.y)) != Some(Ground::Water))
            },
        )
    };
    let meander = Vec2::new(bumps(60, at, 250.0), bumps(61, at, 250.0))
        * 85.0
        * ease((past / 300.0).into()) as f32;
    let bent = at + meander;
    let (plain, wave) = (CELL * (land(bent) - 0.5), bumps(62, at, 70.0));
    let (shore, limit) = (plain + 11.0 + 14.0 * wave, plain + 19.0);
    if past == 0.0 || shore < -3.0 * STEP {
        return (shore, limit);
    }
    // Broad land runs on a long way, and a narrow strip soon ends in a cape.
    let steps = [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(Vec2::from);
    let around = steps.iter().map(|&step| land(bent + step * 1.4 * CELL)).sum::<f32>() / 4.0;
    let reach = 0.7 * CELL + MAINLAND * around.powi(3) * (0.8 + 0.22 * bumps(63, at, 210.0));
    (shore.min(0.4 * (reach - past) + 14.0 * wave), limit)
}
