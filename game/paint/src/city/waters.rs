//! The rivers, which pass under every bridge on their way to the coast.
//!
//! Each layer of all the banks is painted before the next, and the water last, so waters that
//! meet join without a seam.

use super::{
    Page,
    curve::{band, bezier, normals, offset},
    site::Site,
};
use crate::{
    Canvas, Rect, Rgba,
    colour::{INK, WHITE},
    noise::{dice, rolling},
};
use glam::Vec2;

/// Half the width of a river between sites, and of a stream that skirts one, in units.
const RIVER: f32 = 15.0;
const STREAM: f32 = 5.5;
/// The length of one straight piece of a bank, in units.
const PIECE: f32 = 6.5;

/// A line across a river, which the water passes at a right angle.
#[derive(Clone, Copy)]
struct Gate {
    at: Vec2,
    flow: Vec2,
    half: f32,
}

impl Gate {
    fn south(x: f32, y: f32, half: f32) -> Self {
        Self { at: Vec2::new(x, y), flow: Vec2::Y, half }
    }
}

struct Bank {
    /// The water's edge, and the top of the bank.
    foot: Vec<Vec2>,
    top: Vec<Vec2>,
    /// Pointing inland.
    normals: Vec<Vec2>,
}

impl Bank {
    /// `side` is 1 if the land lies to the right of the way that `foot` runs, or else −1.
    fn new(page: &Page, foot: Vec<Vec2>, side: f32) -> Self {
        let normals: Vec<_> = normals(&foot).into_iter().map(|normal| normal * side).collect();
        let top = foot.iter().zip(&normals).map(|(&point, &normal)| {
            let crag = match page.theme.rugged {
                true => 0.7 + 0.6 * dice(1, point.x as i64, point.y as i64).f32(),
                false => 1.0,
            };
            // A bank shows its face to the south, a little of it sideways and none to the north.
            let face =
                Vec2::new(0.4 * normal.x, 0.5 * (normal.y - 1.0) * normal.y.min(0.0).abs().sqrt());
            point + (face * page.theme.drop * crag + 0.8 * normal) * page.unit
        });
        Self { top: top.collect(), foot, normals }
    }
}

pub struct Waters {
    /// The two banks of each river, point for point.
    rivers: Vec<[Bank; 2]>,
    coast: Bank,
    /// The bottom of the screen.
    edge: f32,
}

impl Waters {
    pub fn new(page: &Page, sites: &[Site]) -> Self {
        let rivers = courses(page, sites).iter().map(|gates| river(page, gates)).collect();
        let (Page { screen, unit, .. }, step) = (page, 1.5 * PIECE * page.unit);
        let coast = (-1..=(screen.size().x / step) as i32 + 2).map(|piece| {
            let wave = rolling(page.theme.seed, f64::from(piece) / 6.0) as f32;
            Vec2::new(screen.min.x + piece as f32 * step, page.coast + (12.0 * wave - 4.0) * unit)
        });
        Self { rivers, coast: Bank::new(page, coast.collect(), -1.0), edge: screen.max.y }
    }

    fn banks(&self) -> impl Iterator<Item = &Bank> {
        [&self.coast].into_iter().chain(self.rivers.iter().flatten())
    }

    /// Boxes that between them hold the water and its banks.
    pub fn bounds(&self) -> impl Iterator<Item = Rect> {
        let rivers = self.rivers.iter().flat_map(|[left, right]| {
            let pieces = left.top.windows(2).zip(right.top.windows(2));
            pieces.map(|(left, right)| Rect::around([left[0], left[1], right[0], right[1]]))
        });
        let sea = self.coast.top.windows(2);
        rivers.chain(sea.map(|top| Rect::around([top[0], top[1], top[1].with_y(self.edge)])))
    }

    pub fn draw(&self, canvas: &mut Canvas, page: &Page) {
        let Page { theme, unit, .. } = page;
        for Bank { top, normals, .. } in self.banks() {
            band(canvas, [top, &offset(top, normals, 2.0 * unit)], normals, |_| [theme.brink; 2]);
        }
        for Bank { foot, top, normals } in self.banks() {
            band(canvas, [foot, top], normals, |piece| {
                let facet = dice(2, piece as i64, 0).f32() * if theme.rugged { 0.4 } else { 0.12 };
                let face =
                    theme.cliff.mix(theme.palette.shade, 0.25 - 0.3 * normals[piece].x + facet);
                [face.mix(INK, 0.12), face]
            });
        }
        let water = |point: Vec2| {
            let near = (point.y - page.horizon) / (self.edge - page.horizon);
            theme.water[0].mix(theme.water[1], near)
        };
        for Bank { foot, normals, .. } in self.banks() {
            let foam = |piece: usize| [water(foot[piece]), water(foot[piece]).mix(WHITE, 0.6)];
            band(canvas, [foot, &offset(foot, normals, 1.1 * unit)], normals, foam);
        }
        let mut fill = |corners: [Vec2; 4]| canvas.quad(corners, corners.map(water));
        for [left, right] in &self.rivers {
            for (left, right) in left.foot.windows(2).zip(right.foot.windows(2)) {
                fill([left[0], left[1], right[1], right[0]]);
            }
        }
        for shore in self.coast.foot.windows(2) {
            let [a, b] = [shore[0], shore[1]].map(|point| point.with_y(point.y.max(self.edge)));
            fill([shore[0], shore[1], b, a]);
        }
        self.ripples(canvas, page);
    }

    fn ripples(&self, canvas: &mut Canvas, page: &Page) {
        let rivers = self.rivers.iter().flat_map(|[left, right]| {
            left.foot.iter().copied().zip(right.foot.iter().copied()).step_by(2)
        });
        let sea = self.coast.foot.iter().step_by(2).map(|&shore| (shore, shore.with_y(self.edge)));
        for (index, (a, b)) in rivers.chain(sea).enumerate() {
            let mut dice = dice(3, index as i64, 0);
            if a.distance(b) > 22.0 * page.unit {
                let phase = 7.0 * dice.f32();
                let drift = Vec2::X * 1.5 * page.unit * page.sway(0.7, phase);
                let middle = a.lerp(b, 0.25 + 0.5 * dice.f32()) + drift;
                let half = Vec2::X * (2.0 + 2.5 * dice.f32()) * page.unit;
                let colour: Rgba = WHITE.alpha(0.25 + 0.2 * page.sway(1.1, phase));
                canvas.bar(middle - half, middle + half, 0.9 * page.unit, colour);
            }
        }
    }
}

/// The gates of each river. One rises above each pool that no other feeds, and runs on through
/// the pools below until it meets another river or the coast.
fn courses(page: &Page, sites: &[Site]) -> Vec<Vec<Gate>> {
    let unit = page.unit;
    let mut wet: Vec<_> = sites.iter().filter_map(|site| Some((site, site.pool?))).collect();
    wet.sort_by(|a, b| a.0.room.min.y.total_cmp(&b.0.room.min.y));
    let mut fed = vec![false; wet.len()];
    let mut courses = Vec::new();
    for first in 0..wet.len() {
        if fed[first] {
            continue;
        }
        let mut gates = source(page, wet[first].0, wet[first].1);
        let mut here = first;
        loop {
            let (site, pool) = wet[here];
            let (x, half) = (pool.centre().x, pool.size().x / 2.0 - 0.3 * page.theme.drop * unit);
            gates.extend([pool.min.y, pool.max.y].map(|y| Gate::south(x, y, half.max(unit))));
            if std::mem::replace(&mut fed[here], true) {
                break;
            }
            let (rect, size) = (site.plot.rect, site.plot.rect.size());
            let next_row =
                |other: &Site| (0.5..1.5).contains(&((other.room.min.y - rect.min.y) / size.y));
            let aside = |other: &Site| (other.room.centre().x - x).abs() / size.x;
            let next = (0..wet.len())
                .filter(|&next| next_row(wet[next].0) && aside(wet[next].0) < 1.5)
                .min_by(|&a, &b| aside(wet[a].0).total_cmp(&aside(wet[b].0)));
            let bend = 9.0 * unit * site.phase().sin();
            let Some(next) = next else {
                let blocked =
                    sites.iter().any(|other| other.room.min.y > rect.max.y && aside(other) < 0.5);
                gates.extend(outfall(page, rect, bend, blocked));
                break;
            };
            let middle = pool
                .centre()
                .with_y(pool.max.y)
                .midpoint(wet[next].1.centre().with_y(wet[next].1.min.y));
            gates.push(match aside(wet[next].0) < 0.5 {
                true => Gate::south(x + bend, middle.y, RIVER * unit),
                false => {
                    let flow = Vec2::new((middle.x - x).signum(), 0.25).normalize();
                    Gate { at: middle, flow, half: 0.55 * RIVER * unit }
                }
            });
            here = next;
        }
        courses.push(gates);
    }
    courses
}

/// A river comes over the horizon to the first row, and from a spring to any other.
fn source(page: &Page, site: &Site, pool: Rect) -> Vec<Gate> {
    let (x, unit, top) = (pool.centre().x, page.unit, site.room.min.y);
    let bend = 14.0 * unit * site.phase().cos();
    if top < page.horizon {
        return vec![Gate::south(x + bend, page.horizon - 6.0 * unit, 0.6 * RIVER * unit)];
    }
    let flow = Vec2::new(-bend.signum(), 0.0);
    let spring = Vec2::new(x + bend.signum() * 34.0 * unit, top + 6.0 * unit);
    vec![
        Gate { at: spring, flow, half: 0.0 },
        Gate::south(x + 0.3 * bend, top + 0.45 * (pool.min.y - top), 1.3 * STREAM * unit),
    ]
}

/// The way from a plot to the coast: straight there or, if a site blocks that, round it.
fn outfall(page: &Page, plot: Rect, bend: f32, blocked: bool) -> Vec<Gate> {
    let (x, unit, sea) = (plot.centre().x, page.unit, page.coast + 22.0 * page.unit);
    if !blocked {
        let middle = Gate::south(x + 2.0 * bend, (plot.max.y + sea) / 2.0, RIVER * unit);
        let mouth = Gate::south(x + bend, sea, 1.9 * RIVER * unit);
        return if sea - plot.max.y > 60.0 * unit { vec![middle, mouth] } else { vec![mouth] };
    }
    let way = (x - page.screen.centre().x).signum();
    let (side, half) = (x + way * (plot.size().x / 2.0 + STREAM * unit), STREAM * unit);
    let turn = Vec2::new((x + side) / 2.0, plot.max.y + 2.0 * unit);
    let turn = Gate { at: turn, flow: Vec2::new(way, 0.5).normalize(), half: 1.6 * half };
    let edge = page.screen.centre().x + way * (page.screen.size().x / 2.0 + 12.0 * unit);
    if (edge - x).abs() < 1.6 * plot.size().x {
        let at = Vec2::new(edge, plot.max.y + 18.0 * unit);
        return vec![turn, Gate { at, flow: Vec2::X * way, half: 1.6 * half }];
    }
    vec![
        turn,
        Gate::south(side, plot.max.y + 40.0 * unit, half),
        Gate::south(side + bend, sea, 1.5 * half),
    ]
}

fn river(page: &Page, gates: &[Gate]) -> [Bank; 2] {
    [-1.0, 1.0].map(|side: f32| {
        let post = |gate: &Gate| gate.at + gate.flow.perp() * side * gate.half;
        let mut foot = vec![post(&gates[0])];
        for pair in gates.windows(2) {
            let (from, to) = (post(&pair[0]), post(&pair[1]));
            let [out, back] = [pair[0].flow, pair[1].flow]
                .map(|flow| flow * (0.45 * flow.dot(to - from)).max(0.15 * from.distance(to)));
            let length =
                pair[0].at.distance(pair[1].at) + (pair[0].half - pair[1].half).abs() / 2.0;
            let pieces = (length / (PIECE * page.unit)).clamp(1.0, 16.0) as usize;
            foot.extend(bezier([from, from + out, to - back, to], pieces).skip(1));
        }
        Bank::new(page, foot, side)
    })
}
