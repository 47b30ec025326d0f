//! Lays out the streets. They run along the sides of cells, and a corner goes by the cell below it
//! and to its right.

use super::layout::cell_rect;
use glam::Vec2;
use sim::city::{Cell, CityMap, Ground};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// Two corners, the lesser first.
type Side = [Cell; 2];

/// A straight street, running right or down.
pub struct Street {
    pub from: Vec2,
    pub to: Vec2,
    /// Its length in cells.
    pub blocks: u32,
    /// The last crossing on the way to its bank.
    pub way: Option<usize>,
    /// Whether it makes a bend, or stops, at each end. Otherwise it meets another's side.
    pub bends: [bool; 2],
}

pub struct Network {
    pub streets: Vec<Street>,
    /// The cells that have streets, which the shore keeps clear of.
    pub firm: BTreeSet<Cell>,
}

fn side(a: Cell, b: Cell) -> Side {
    [a.min(b), a.max(b)]
}

fn sides(cell: Cell) -> [Side; 4] {
    let corner = |columns, rows| cell.moved(columns, rows);
    let [a, b, c, d] = [cell, corner(1, 0), corner(0, 1), corner(1, 1)];
    [[a, b], [a, c], [b, d], [c, d]]
}

/// A cell beside it that can be reached from the hall.
fn land_beside(map: &CityMap, [a, b]: Side) -> Option<Cell> {
    let other = if a.row == b.row { a.moved(0, -1) } else { a.moved(-1, 0) };
    [a, other].into_iter().find(|&cell| map.way_to(cell).is_some())
}

impl Network {
    pub fn new(map: &CityMap) -> Self {
        let plan = map.plan();
        let is_built =
            |it: &Cell| matches!(plan.ground(*it), Some(Ground::Lot | Ground::Park | Ground::Hall));
        let mut paved = BTreeSet::from_iter(plan.cells().filter(is_built).flat_map(sides));
        for crossing in map.crossings() {
            paved.extend([sides(crossing.ends[0])[2], sides(crossing.ends[1])[1]]);
        }
        let mut firm = BTreeSet::from_iter(plan.cells().filter(is_built));
        firm.extend(map.crossings().iter().flat_map(|crossing| crossing.ends));
        let lanes = lanes(map, &paved);
        firm.extend(lanes.iter().filter_map(|&lane| land_beside(map, lane)));
        paved.extend(lanes);
        Self { streets: paved.iter().filter_map(|&it| street(map, &paved, it)).collect(), firm }
    }
}

/// The short ways across meadows that join up all the streets of each bank.
fn lanes(map: &CityMap, paved: &BTreeSet<Side>) -> Vec<Side> {
    let corners = BTreeSet::from_iter(paved.iter().flatten().copied());
    let (mut lanes, mut came_from) = (Vec::new(), BTreeMap::new());
    for &start in &corners {
        // Streets are followed before any meadow is crossed, so a lane is laid only to a new one.
        let mut pending = VecDeque::from([(start, start)]);
        while let Some((corner, before)) = pending.pop_front() {
            if came_from.contains_key(&corner) {
                continue;
            }
            came_from.insert(corner, before);
            if corners.contains(&corner) && !paved.contains(&side(corner, before)) {
                let back = |at: &Cell| (!corners.contains(at)).then(|| came_from[at]);
                let path = std::iter::successors(Some(before), back);
                let path = Vec::from_iter([corner].into_iter().chain(path));
                lanes
                    .extend(path.array_windows().filter(|[a, b]| a != b).map(|&[a, b]| side(a, b)));
            }
            for next in corner.beside() {
                if paved.contains(&side(corner, next)) {
                    pending.push_front((next, corner));
                } else if land_beside(map, side(corner, next)).is_some() {
                    pending.push_back((next, corner));
                }
            }
        }
    }
    lanes
}

/// The street that begins with this side, unless one runs into it.
fn street(map: &CityMap, paved: &BTreeSet<Side>, [from, next]: Side) -> Option<Street> {
    let (columns, rows) = (next.column - from.column, next.row - from.row);
    let corner = |steps: i32| from.moved(columns * steps, rows * steps);
    let way = |step: i32| {
        let side = [corner(step), corner(step + 1)];
        map.way_to(land_beside(map, side).filter(|_| paved.contains(&side))?)
    };
    let own = way(0).filter(|&own| way(-1) != Some(own))?;
    let blocks = (0..).take_while(|&step| way(step) == Some(own)).count() as i32;
    let ends = [from, corner(blocks)];
    let arms =
        |at: Cell| at.beside().into_iter().filter(|&it| paved.contains(&side(at, it))).count();
    let [from, to] = ends.map(|end| cell_rect(end).min);
    Some(Street { from, to, blocks: blocks as u32, way: own, bends: ends.map(|end| arms(end) < 3) })
}
