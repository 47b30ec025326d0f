//! Where the rivers run: under every bridge, on their way to the coast.

use super::{Page, site::Site};
use crate::Rect;
use glam::Vec2;

/// Half the width of a river between sites, and of a stream that skirts one, in units.
const RIVER: f32 = 17.0;
const STREAM: f32 = 5.5;

/// A line across a river, with a post on each bank.
#[derive(Clone, Copy)]
pub struct Gate {
    pub at: Vec2,
    pub half: f32,
    /// At a right angle to the gate, downstream.
    flow: Vec2,
    /// How far both banks slant to one side, and how far apart, for each step downstream.
    lean: f32,
    flare: f32,
}

impl Gate {
    fn new(at: Vec2, flow: Vec2, half: f32) -> Self {
        Self { at, half, flow: flow.normalize(), lean: 0.0, flare: 0.0 }
    }

    fn south(x: f32, y: f32, half: f32) -> Self {
        Self::new(Vec2::new(x, y), Vec2::Y, half)
    }

    /// `side` is −1 or 1.
    pub fn post(&self, side: f32) -> Vec2 {
        self.at + self.flow.perp() * side * self.half
    }

    /// The way that a bank runs at its post.
    pub fn heading(&self, side: f32) -> Vec2 {
        (self.flow + self.flow.perp() * (side * self.flare - self.lean)).normalize()
    }
}

/// The gates of each river. One rises above each pool that no other feeds, and runs on through
/// the pools below until it meets another river or the coast.
pub fn courses(page: &Page, sites: &[Site]) -> Vec<Vec<Gate>> {
    let mut wet: Vec<_> = sites.iter().filter_map(|site| Some((site, site.pool?))).collect();
    wet.sort_by(|a, b| a.0.room.min.y.total_cmp(&b.0.room.min.y));
    let mut fed = vec![false; wet.len()];
    let mut courses = Vec::new();
    for mut here in 0..wet.len() {
        if fed[here] {
            continue;
        }
        let mut gates = vec![source(page, wet[here].0, wet[here].1)];
        loop {
            let (site, pool) = wet[here];
            let half = (pool.size().x / 2.0 - 0.3 * page.theme.drop * page.unit).max(page.unit);
            let [head, tail] =
                [pool.min.y, pool.max.y].map(|y| Gate::south(pool.centre().x, y, half));
            let lean = 0.01 * (head.at.x - gates[gates.len() - 1].at.x) / page.unit;
            gates.extend([Gate { lean: lean.clamp(-0.25, 0.25), ..head }, tail]);
            if std::mem::replace(&mut fed[here], true) {
                break;
            }
            // In plots, across and down.
            let offset = |other: &Site| (other.room.min - site.room.min) / site.plot.rect.size();
            let aside = |index: usize| offset(wet[index].0).x.abs();
            let next = (0..wet.len())
                .filter(|&next| (0.5..1.5).contains(&offset(wet[next].0).y) && aside(next) < 1.5)
                .min_by(|&a, &b| aside(a).total_cmp(&aside(b)));
            let Some(next) = next else {
                let blocked = sites.iter().map(offset).any(|at| at.y > 0.5 && at.x.abs() < 0.5);
                gates.extend(if blocked { detour(page, site) } else { estuary(page, site, tail) });
                break;
            };
            let middle = tail.at.midpoint(wet[next].1.centre().with_y(wet[next].1.min.y));
            gates.push(if aside(next) < 0.5 {
                Gate::south(
                    middle.x + bend(page, site),
                    middle.y,
                    (RIVER * page.unit).max(0.52 * half),
                )
            } else {
                let flow = Vec2::new((middle.x - tail.at.x).signum(), 0.25);
                Gate::new(middle, flow, 0.5 * RIVER * page.unit)
            });
            here = next;
        }
        courses.push(gates);
    }
    courses
}

/// How far the river swings aside below a site, in dp. Above it, it swings the other way.
fn bend(page: &Page, site: &Site) -> f32 {
    let sine = site.phase().sin();
    (10.0 * sine.signum() + 8.0 * sine) * page.unit
}

/// A river comes over the horizon to the first row. In any other it begins as a round cove.
fn source(page: &Page, site: &Site, pool: Rect) -> Gate {
    let (x, top) = (pool.centre().x - bend(page, site), site.room.min.y);
    if top < page.horizon {
        let gate = Gate::south(x, page.horizon - 4.0 * page.unit, 0.7 * RIVER * page.unit);
        return Gate { flare: 0.25, ..gate };
    }
    let y = (pool.min.y - 0.42 * pool.size().x).max(top + (page.theme.drop + 8.0) * page.unit);
    Gate {
        flare: 100.0,
        ..Gate::south(x.midpoint(pool.centre().x), y.min(pool.min.y - 14.0 * page.unit), 0.0)
    }
}

/// From the last pool to the sea, winding if there is far to go.
fn estuary(page: &Page, site: &Site, tail: Gate) -> Vec<Gate> {
    let (unit, sea) = (page.unit, page.coast + 12.0 * page.unit);
    let bends = ((sea - tail.at.y) / (62.0 * unit)).round().max(1.0);
    let mut gates: Vec<_> = (1..bends as i32)
        .map(|index| {
            let x = tail.at.x + bend(page, site) * if index % 2 == 1 { 1.0 } else { -1.0 };
            Gate::south(x, tail.at.y + (sea - tail.at.y) * index as f32 / bends, RIVER * unit)
        })
        .collect();
    let last = gates.last().unwrap_or(&tail);
    gates.push(Gate { flare: 3.0, ..Gate::south(last.at.x, sea, last.half + 20.0 * unit) });
    gates
}

/// Round a site that stands in the way: off the side of the screen if that is near, or else down
/// the edge of the plots.
fn detour(page: &Page, site: &Site) -> Vec<Gate> {
    let (plot, screen, unit) = (site.plot.rect, page.screen, page.unit);
    let (x, half) = (plot.centre().x, STREAM * unit);
    let way = (x - screen.centre().x).signum();
    let side = x + way * (plot.size().x / 2.0 + half);
    let turn = Vec2::new(x.midpoint(side), plot.max.y + 2.0 * unit);
    let turn = Gate::new(turn, Vec2::new(way, 0.5), 1.6 * half);
    let edge = screen.centre().x + way * (screen.size().x / 2.0 + 12.0 * unit);
    if (edge - x).abs() < 1.6 * plot.size().x {
        return vec![
            turn,
            Gate::new(Vec2::new(edge, plot.max.y + 18.0 * unit), Vec2::X * way, 1.6 * half),
        ];
    }
    let mouth = Gate::south(side, page.coast + 12.0 * unit, 1.5 * half);
    vec![turn, Gate::south(side, plot.max.y + 40.0 * unit, half), mouth]
}
