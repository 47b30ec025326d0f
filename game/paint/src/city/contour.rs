//! Traces the shores of a terrain.

use super::terrain::{STEP, Terrain};
use glam::{IVec2, Vec2};
use std::collections::BTreeMap;

/// Closed lines, each with the land on its right.
pub fn shores(terrain: &Terrain) -> Vec<Vec<Vec2>> {
    // A shore passes between a point of the survey on land and one on water.
    type Gate = [[i32; 2]; 2];
    let mut next = BTreeMap::<Gate, Gate>::new();
    for (x, y) in (0..terrain.size.y).flat_map(|y| (0..terrain.size.x).map(move |x| (x, y))) {
        let corners = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]];
        let dry = corners.map(|corner| terrain.sample(corner.into()) > 0.0);
        for out in (0..4).filter(|&it| dry[it] && !dry[(it + 1) % 4]) {
            let back = (1..4).map(|steps| (out + 4 - steps) % 4).find(|&it| !dry[it]);
            let gate = |land: usize, water: usize| [corners[land % 4], corners[water % 4]];
            next.extend(back.map(|back| (gate(out, out + 1), gate(back + 1, back))));
        }
    }
    let place = |gate: Gate| {
        let [land, water] = gate.map(IVec2::from);
        let share = terrain.sample(land) / (terrain.sample(land) - terrain.sample(water));
        terrain.area.min + land.as_vec2().lerp(water.as_vec2(), share) * STEP
    };
    let mut shores = Vec::new();
    while let Some((&first, _)) = next.first_key_value() {
        let gates = std::iter::successors(Some(first), |gate| next.remove(gate));
        shores.push(Vec::from_iter(gates.skip(1).map(place)));
    }
    // Anything less is a speck or a puddle.
    shores.retain(|shore| shore.len() > 8);
    shores.iter().map(|shore| rounded(shore)).collect()
}

/// Cuts every corner of a closed line.
fn rounded(line: &[Vec2]) -> Vec<Vec2> {
    let pieces = line.iter().zip(line.iter().cycle().skip(1));
    pieces.flat_map(|(&a, &b)| [a.lerp(b, 0.25), a.lerp(b, 0.75)]).collect()
}

/// Few of a closed line's points, straying from it by no more than the `tolerance` at each place.
pub fn simplified(line: &[Vec2], tolerance: impl Fn(Vec2) -> f32) -> Vec<Vec2> {
    let (mut kept, mut from) = (Vec::new(), 0);
    while from < line.len() {
        let (start, tolerance) = (line[from], tolerance(line[from]));
        let fits = |to: &usize| {
            let along = (line[to % line.len()] - start).normalize_or_zero();
            line[from..*to].iter().all(|&it| along.perp_dot(it - start).abs() <= tolerance)
        };
        // A small island keeps enough corners to be round.
        let last = line.len().min(from + line.len().div_ceil(6));
        kept.push(start);
        from = (from + 2..=last).take_while(fits).last().unwrap_or(from + 1);
    }
    kept
}
