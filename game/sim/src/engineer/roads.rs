//! Lays the road that a level's traffic and its tower need, around whatever is there already.

use super::task::Task;
use crate::{
    beam::Beam,
    design::{GRID, enters, sorted},
    dice::Dice,
    geometry::{DVec2, Point, distance_to_segment},
    level::{Level, Terrain},
    material::Material,
};

/// Ground steeper than this is a cliff, and no part of the way.
const STEEPEST_BANK: f64 = 0.3;
/// An anchor this near the edge of a bank is where the road starts, in metres.
const NEAR_EDGE: f64 = 1.3;
/// A road this far above or below a way, in metres, belongs to another.
const OFF_THE_WAY: f64 = 3.0;

/// The edge of the bank that stands under `from`, on the side of `to`.
fn edge(level: &Level, from: DVec2, to: DVec2) -> Point {
    let facing = (to.x - from.x).signum();
    let mut reached = from;
    let onward = |reached: DVec2| {
        let sides =
            level.terrain.iter().flat_map(Terrain::sides).flat_map(|(a, b)| [(a, b), (b, a)]);
        let gentle =
            sides.filter(|(a, b)| (b.y - a.y).abs() < STEEPEST_BANK * (b.x - a.x) * facing);
        let mut ahead = gentle.filter(|(_, b)| (b.x - reached.x) * facing > 0.0);
        ahead.find(|&(a, b)| distance_to_segment(a, b, reached) < 0.3).map(|(_, b)| b)
    };
    while let Some(next) = onward(reached).filter(|next| (to.x - next.x) * facing > 0.0) {
        reached = next;
    }
    let away = |anchor: &&Point| anchor.metres().distance(reached);
    let nearest = level.anchors().iter().min_by(|one, other| away(one).total_cmp(&away(other)));
    nearest.filter(|it| away(it) < NEAR_EDGE).copied().unwrap_or(Point::nearest(reached))
}

/// The two ends of each road that is needed, the left first.
pub(super) fn ways(level: &Level) -> Vec<[Point; 2]> {
    let ends = level
        .traffic()
        .iter()
        .map(|trip| [edge(level, trip.start, trip.flag), edge(level, trip.flag, trip.start)]);
    let mut ways = Vec::from_iter(ends.map(|[one, other]| [one.min(other), one.max(other)]));
    if let Some(site) = level.skyspan() {
        let [left, right] =
            [-0.5, 0.5].map(|side| Point::nearest(site.base + DVec2::X * side * site.base_width));
        let anchors = level.anchors().iter().filter(|anchor| anchor.y == left.y);
        if !ways.iter().any(|[from, to]| from.x <= left.x && right.x <= to.x) {
            let from = anchors.clone().filter(|it| it.x <= left.x).max().unwrap_or(&left);
            ways.push([*from, *anchors.filter(|it| it.x >= right.x).min().unwrap_or(&right)]);
        }
    }
    ways.sort_unstable();
    ways.dedup();
    ways
}

/// The corners of a road between two places: straight if it may be, and otherwise over or under
/// what is in the way, or up to it as a ramp.
fn course(task: &Task, [from, to]: [Point; 2], dice: &mut Dice) -> Vec<Point> {
    let line = Beam::new(from, to, Material::Road);
    let in_the_way = |zone: &&_| enters(zone, line.a.metres(), line.b.metres());
    let Some(zone) = task.level.no_build().iter().find(in_the_way) else { return vec![from, to] };
    let (min, max) = (Point::nearest(zone.min), Point::nearest(zone.max));
    let (clear, wider) = (dice.pick(&[0, 50, 100]), dice.pick(&[0, 50, 100]));
    let (left, right) = ((min.x - wider).max(from.x), (max.x + wider).min(to.x));
    let rise = if task.has_jump() { dice.pick(&[0, 100, 150, 200, 250]) } else { 0 };
    let ramp = |foot: Point, x: i32| {
        [foot, Point::new(foot.x.midpoint(x), foot.y + rise * 3 / 10), Point::new(x, foot.y + rise)]
    };
    let corners = match dice.below(5) {
        0 | 1 => vec![from, Point::new(left, max.y + clear), Point::new(right, max.y + clear), to],
        2 if from.y > to.y => vec![from, Point::new(left, min.y - clear), to],
        2 => vec![from, Point::new(right, min.y - clear), to],
        _ if task.level.traffic().iter().all(|trip| trip.flag.x < trip.start.x) => {
            ramp(to, right).into()
        }
        _ => ramp(from, left).into(),
    };
    sorted(corners.into_iter())
}

/// So many beams in a line, alike from either end, with their joints on the grid if they can.
fn divided(from: Point, to: Point, pieces: usize, material: Material) -> Vec<Beam> {
    let span = from.offset_to(to).metres();
    let joints = |step: f64| {
        let joint = |index: usize| {
            let (near, sign, index) =
                if 2 * index <= pieces { (from, 1.0, index) } else { (to, -1.0, pieces - index) };
            let exact = span.x * index as f64 / pieces as f64;
            let run = if 2 * index == pieces { exact } else { (exact / step).round() * step };
            near.shifted(Point::nearest(span * (sign * run / span.x)))
        };
        Vec::from_iter((0..pieces).map(|index| Beam::new(joint(index), joint(index + 1), material)))
    };
    let mut layouts = [GRID, GRID / 2.0].into_iter().map(joints);
    layouts.find(|beams| !beams.iter().any(Beam::is_too_long)).unwrap_or_else(|| joints(0.01))
}

/// The road that is missing beside `own`, with `spare` more pieces in each stretch than it needs.
pub(super) fn missing(task: &Task, own: &[Beam], spare: usize, dice: &mut Dice) -> Vec<Beam> {
    let Some(&material) = task.choices(true).first() else { return Vec::new() };
    let (fixed, mut laid) = (task.fixed(), Vec::<Beam>::new());
    let all_ways = ways(&task.level);
    for &[start, end] in &all_ways {
        let off = |[from, to]: [Point; 2], beam: &Beam| {
            distance_to_segment(from.metres(), to.metres(), beam.middle())
        };
        let is_on_way = |beam: &&Beam| {
            let away = off([start, end], beam);
            beam.is_road()
                && away < OFF_THE_WAY
                && all_ways.iter().all(|&way| off(way, beam) >= away)
        };
        let mut pieces = Vec::from_iter(
            own.iter().chain(task.level.prebuilt()).chain(&laid).filter(is_on_way).map(Beam::ends),
        );
        pieces.sort_unstable();
        let mut reached = start;
        for [from, to] in pieces.into_iter().chain([[end, end]]) {
            for corners in
                course(task, [reached, from], dice).windows(2).filter(|_| reached.x < from.x)
            {
                let (a, b) = (corners[0].metres(), corners[1].metres());
                let stops = fixed.iter().filter(|it| distance_to_segment(a, b, it.metres()) < 0.05);
                let stops = sorted(stops.chain(corners).copied());
                for stretch in stops.windows(2).filter(|it| it[0].x < it[1].x) {
                    let bays = stretch[0].offset_to(stretch[1]).metres().length()
                        / material.properties().longest;
                    let pieces = (bays - 1e-9).ceil() as usize + if bays > 1.6 { spare } else { 0 };
                    laid.extend(divided(stretch[0], stretch[1], pieces, material));
                }
            }
            reached = reached.max(to);
        }
    }
    laid.retain(|beam| task.allows(beam));
    laid
}
