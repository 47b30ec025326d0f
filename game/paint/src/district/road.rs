//! The road that leads from site to site, broken only where a bridge is wanted.

use super::{Page, site::Site};
use crate::{
    Canvas, Rect,
    colour::CREAM,
    miniature::curve::{bezier, stroke},
    palette::ASPHALT,
};
use glam::Vec2;

/// Half the road's width with its kerbs, and a kerb's width, in units.
const HALF: f32 = 4.2;
const KERB: f32 = 1.0;
/// The length of one straight piece, in units. Every second piece has a dash.
const PIECE: f32 = 6.5;

pub struct Road {
    stretches: Vec<Vec<Vec2>>,
}

impl Road {
    pub fn new(page: &Page, sites: &[Site]) -> Self {
        let Some(first) = sites.first() else { return Self { stretches: Vec::new() } };
        let (screen, unit) = (page.screen, page.unit);
        let mut stretches = Vec::new();
        let mut line = vec![Vec2::new(screen.min.x - unit, first.ends[0].y - 8.0 * unit)];
        let (mut way, mut row) = (1.0, first.plot.rect);
        for site in sites {
            let turning = site.room.min.y > row.centre().y;
            let [entry, exit] = match (way > 0.0) != turning {
                true => site.ends,
                false => [site.ends[1], site.ends[0]],
            };
            if turning {
                let outside = row.centre().x + way * (row.size().x / 2.0 + 14.0 * unit);
                let x = outside.min(screen.max.x - 7.0 * unit).max(screen.min.x + 7.0 * unit);
                turn(&mut line, x, entry, unit);
                way = -way;
            } else {
                wind(&mut line, entry, unit);
            }
            match site.gap {
                Some(_) => stretches.push(std::mem::replace(&mut line, vec![exit])),
                None => wind(&mut line, exit, unit),
            }
            row = site.plot.rect;
        }
        let edge = screen.centre().x + way * (screen.size().x / 2.0 + unit);
        let end = line[line.len() - 1];
        let bends = ((edge - end.x).abs() / row.size().x).round().clamp(1.0, 8.0);
        for bend in 1..=bends as u32 {
            let x = end.x + (edge - end.x) * bend as f32 / bends;
            let rise = 0.2 * (edge - end.x).abs().min(row.size().y) * (bend % 2) as f32;
            wind(&mut line, Vec2::new(x, end.y - rise), unit);
        }
        stretches.push(line);
        Self { stretches }
    }

    /// Boxes that between them hold the road.
    pub fn bounds(&self, unit: f32) -> impl Iterator<Item = Rect> {
        let pieces = self.stretches.iter().flat_map(|line| line.windows(2));
        pieces.map(move |piece| Rect::around([piece[0], piece[1]]).inset(-HALF * unit))
    }

    pub fn draw(&self, canvas: &mut Canvas, page: &Page) {
        let (unit, kerb) = (page.unit, page.theme.brink.mix(CREAM, 0.3));
        let surface = ASPHALT.mix(page.theme.ground, 0.14);
        for line in &self.stretches {
            stroke(canvas, line, 2.0 * HALF * unit, kerb);
            stroke(canvas, line, 2.0 * (HALF - KERB) * unit, surface);
            for piece in line.windows(2).skip(1).step_by(2) {
                canvas.bar(piece[0], piece[0].lerp(piece[1], 0.7), 0.7 * unit, CREAM.alpha(0.75));
            }
        }
    }
}

/// Carries a line on along a curve, in pieces of about the same length.
fn extend(line: &mut Vec<Vec2>, controls: [Vec2; 4], unit: f32) {
    let pieces = (controls[0].distance(controls[3]) / (PIECE * unit)).clamp(2.0, 80.0);
    line.extend(bezier(controls, pieces.ceil() as usize).skip(1));
}

/// Level at both ends, with a bend each way between.
fn wind(line: &mut Vec<Vec2>, to: Vec2, unit: f32) {
    let from = line[line.len() - 1];
    let reach = Vec2::X * 0.42 * (to.x - from.x);
    extend(line, [from, from + reach, to - reach, to], unit);
}

/// Out as far as `x`, down to the next row and back.
fn turn(line: &mut Vec<Vec2>, x: f32, to: Vec2, unit: f32) {
    let from = line[line.len() - 1];
    let radius = |end: Vec2| (x - end.x).abs().min((to.y - from.y) / 2.0);
    let [upper, lower] = [Vec2::new(x, from.y + radius(from)), Vec2::new(x, to.y - radius(to))];
    let corner = |line: &mut Vec<Vec2>, a: Vec2, knee: Vec2, b: Vec2| {
        extend(line, [a, a.lerp(knee, 0.6), b.lerp(knee, 0.6), b], unit);
    };
    corner(line, from, from.with_x(x), upper);
    if lower.y - upper.y > unit {
        corner(line, upper, upper.midpoint(lower), lower);
    }
    corner(line, lower, to.with_x(x), to);
}
