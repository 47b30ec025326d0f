//! The rivers and the sea, with their banks.
//!
//! Each layer of all the banks is painted before the next, and the water last, so waters that
//! meet join without a seam.

use super::{
    Page,
    course::{Gate, courses},
    site::Site,
};
use crate::{
    Canvas, Rect,
    colour::{CREAM, INK, WHITE},
    miniature::curve::{band, bezier, normals, offset, oval},
    noise::{dice, rolling},
    things::foundation::TIMBER,
};
use glam::Vec2;

/// The length of one straight piece of a bank, in units.
const PIECE: f32 = 8.5;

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
        let mut normals: Vec<_> = normals(&foot).into_iter().map(|normal| normal * side).collect();
        // The two banks of a cove begin at one point, and their tops must meet there too.
        if normals[0].y < -0.8 {
            normals[0] = Vec2::NEG_Y;
        }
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
    pub fn bounds(&self, page: &Page) -> impl Iterator<Item = Rect> {
        let rivers = self.rivers.iter().flat_map(|[left, right]| {
            let pieces = left.top.windows(2).zip(right.top.windows(2));
            pieces.map(|(left, right)| Rect::around([left[0], left[1], right[0], right[1]]))
        });
        let sea = self.coast.top.windows(2);
        let ponds = self.coves().map(|head| pond(page, head).inset(-3.0 * page.unit));
        rivers
            .chain(ponds)
            .chain(sea.map(|top| Rect::around([top[0], top[1], top[1].with_y(self.edge)])))
    }

    pub fn draw(&self, canvas: &mut Canvas, page: &Page) {
        let Page { theme, unit, .. } = page;
        for Bank { top, normals, .. } in self.banks() {
            let edge = offset(top, normals, 2.0 * unit);
            band(canvas, [top, &edge], normals, |_| [theme.brink; 2]);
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
        self.coves().for_each(|head| waterfall(canvas, page, head));
    }

    /// Where each river begins that does not come over the horizon.
    fn coves(&self) -> impl Iterator<Item = Vec2> {
        let heads = self.rivers.iter().map(|[left, right]| (left.foot[0], right.foot[0]));
        heads.filter_map(|(left, right)| (left == right).then_some(left))
    }

    /// Where the banks are quays, there is a jetty upstream of each bridge that leaves room.
    pub fn jetties(&self, canvas: &mut Canvas, page: &Page, sites: &[Site]) {
        for site in sites.iter().filter(|site| site.base.is_none() && !page.theme.rugged) {
            let Some(gap) = &site.gap else { continue };
            let side = usize::from(site.phase().cos() > 0.0);
            let wanted = site.ends[side].with_y(site.room.min.y + 16.0 * page.unit);
            let banks = self
                .rivers
                .iter()
                .flat_map(|river| river[1 - side].foot.iter().zip(&river[1 - side].normals));
            let nearest =
                banks.min_by(|a, b| a.0.distance(wanted).total_cmp(&b.0.distance(wanted)));
            if let Some((&root, inland)) = nearest
                && inland.x.abs() > 0.7
                && root.y < gap.bounds.min.y - 14.0 * page.unit
            {
                jetty(canvas, page, root, -inland.x.signum());
            }
        }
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
                let drift = Vec2::X * 1.5 * page.unit * page.clock.sway(0.7, phase);
                let middle = a.lerp(b, 0.25 + 0.5 * dice.f32()) + drift;
                let half = Vec2::X * (2.0 + 2.5 * dice.f32()) * page.unit;
                let colour = WHITE.alpha(0.25 + 0.2 * page.clock.sway(1.1, phase));
                canvas.bar(middle - half, middle + half, 0.9 * page.unit, colour);
            }
        }
    }
}

fn river(page: &Page, gates: &[Gate]) -> [Bank; 2] {
    [-1.0, 1.0].map(|side: f32| {
        let mut foot = vec![gates[0].post(side)];
        for pair in gates.windows(2) {
            let (from, to) = (pair[0].post(side), pair[1].post(side));
            let [out, back] = [pair[0], pair[1]].map(|gate| {
                let heading = gate.heading(side);
                heading * (0.45 * heading.dot(to - from)).max(0.2 * from.distance(to))
            });
            let length = pair[0].at.distance(pair[1].at) + (pair[0].half - pair[1].half).abs();
            let pieces = (length / (PIECE * page.unit)).clamp(1.0, 16.0) as usize;
            foot.extend(bezier([from, from + out, to - back, to], pieces).skip(1));
        }
        Bank::new(page, foot, side)
    })
}

/// A cove is fed by a pond behind it, which spills over the bank at its head.
fn waterfall(canvas: &mut Canvas, page: &Page, foot: Vec2) {
    let (theme, unit) = (&page.theme, page.unit);
    let (lip, pond) = (foot - Vec2::Y * (theme.drop + 1.0) * unit, pond(page, foot));
    let swell = |angle: f32| 1.0 + 0.1 * (3.0 * angle).cos();
    let water = theme.water[0].mix(theme.water[1], 0.5);
    for (rim, colour) in [(1.8 * unit, theme.brink), (0.0, water)] {
        canvas.convex(&oval::<18>(pond.centre(), pond.size() / 2.0 + rim, swell), colour);
    }
    canvas.bar(pond.centre(), lip, 8.0 * unit, water);
    canvas.bar(lip, foot + Vec2::Y * unit, 8.0 * unit, water.mix(WHITE, 0.45));
    for across in [-1.0, 0.0, 1.0] {
        let (fallen, aside) =
            (0.7 * page.clock.lap(0.9, 0.4 * across), Vec2::X * 2.4 * unit * across);
        let [a, b] = [0.0, 0.4].map(|end| lip.lerp(foot, fallen + end) + aside);
        canvas.bar(a, b, 0.8 * unit, WHITE.alpha(0.8));
        let spray = (1.9 + 0.3 * page.clock.sway(4.0, 2.0 * across)) * unit;
        canvas.circle(foot + 1.3 * aside + Vec2::Y * 1.4 * unit, spray, WHITE);
    }
}

fn pond(page: &Page, cove: Vec2) -> Rect {
    let centre = cove - Vec2::Y * (page.theme.drop + 7.0) * page.unit;
    Rect::centred(centre, Vec2::new(28.0, 9.0) * page.unit)
}

/// A landing stage that reaches `way`, −1 or 1, across the water, with a dinghy tied to it.
fn jetty(canvas: &mut Canvas, page: &Page, root: Vec2, way: f32) {
    let unit = page.unit;
    let place = |x: f32, y: f32| root + Vec2::new(way * x, y) * unit;
    for x in [4.0, 12.5] {
        canvas.bar(place(x, 0.0), place(x, 4.6), 1.3 * unit, TIMBER.mix(INK, 0.35));
    }
    canvas.bar(place(-4.0, 0.0), place(14.0, 0.0), 4.6 * unit, TIMBER.mix(page.theme.brink, 0.35));
    for x in [-1.0, 2.0, 5.0, 8.0, 11.0] {
        canvas.bar(place(x, -2.3), place(x, 2.3), 0.5 * unit, TIMBER);
    }
    let bob = 0.4 * page.clock.sway(1.4, root.x);
    let hull = [(5.0, 6.0), (16.0, 5.6), (13.5, 9.0), (6.0, 9.0)].map(|(x, y)| place(x, y + bob));
    canvas.convex(&hull, CREAM);
    canvas.bar(hull[0], hull[1], 1.1 * unit, page.theme.palette.accent);
}
