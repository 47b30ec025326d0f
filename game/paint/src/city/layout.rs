//! Where everything is, in map units.

use crate::Rect;
use glam::Vec2;
use sim::{
    city::{Cell, CityMap},
    level::TowerKind,
};

/// The side of a cell.
pub const CELL: f32 = 72.0;
/// Half the width of a street. Streets run along the sides of cells.
pub const STREET: f32 = 4.5;
/// From a cell's side to its plot, across half a street and a pavement.
const VERGE: f32 = 7.5;
/// From a cell's side to the edge of a quay.
pub const QUAY: f32 = 13.0;
/// From the top of a cell to the foot of what stands on it, and to a bridge's deck.
const FOOT: f32 = 55.0;
const DECK: f32 = 46.0;
/// Towers stand this far left and right of the middle in alternate rows, to hide less of each other.
const STAGGER: f32 = 7.0;

/// All that a camera should fit.
pub fn bounds(map: &CityMap) -> Rect {
    let ground = Rect { min: Vec2::ZERO, max: extent(map) }.inset(-1.5 * QUAY);
    let tops = (0..map.lots().len()).map(|lot| tower_rect(map, lot, TowerKind::Spire).min);
    Rect::around(tops.chain(ground.corners()))
}

/// The size of the grid.
pub fn extent(map: &CityMap) -> Vec2 {
    Vec2::from(map.plan().size().map(|cells| cells as f32 * CELL))
}

/// The ground of a cell.
pub fn cell_rect(cell: Cell) -> Rect {
    Rect::new(cell.column as f32 * CELL, cell.row as f32 * CELL, CELL, CELL)
}

pub fn cell_at(point: Vec2) -> Cell {
    let at = (point / CELL).floor();
    Cell::new(at.x as i32, at.y as i32)
}

/// The ground of a lot, which for a Skyspan is the middle of its bridge.
pub fn lot_rect(map: &CityMap, lot: usize) -> Rect {
    let lot = &map.lots()[lot];
    let ground = cell_rect(lot.cell);
    match lot.way.filter(|_| lot.is_skyspan) {
        Some(crossing) => {
            let [left, right] = deck(map, crossing);
            Rect::centred(ground.centre().with_x(left.midpoint(right).x), ground.size())
        }
        None => ground,
    }
}

/// What the streets leave of a cell.
pub fn plot(ground: Rect) -> Rect {
    ground.inset(VERGE)
}

/// Where something stands in the middle of a cell.
pub fn cell_foot(cell: Cell) -> Vec2 {
    cell_rect(cell).min + Vec2::new(CELL / 2.0, FOOT)
}

pub fn tower_foot(map: &CityMap, lot: usize) -> Vec2 {
    let site = &map.lots()[lot];
    match site.is_skyspan {
        true => lot_rect(map, lot).min + Vec2::new(CELL / 2.0, DECK - STREET),
        false => {
            cell_foot(site.cell) + Vec2::X * if site.cell.row % 2 == 0 { -STAGGER } else { STAGGER }
        }
    }
}

/// Of one that is straight, with its roof.
pub fn tower_size(kind: TowerKind) -> Vec2 {
    match kind {
        TowerKind::Homes => (32.0, 45.0),
        TowerKind::Shops => (42.0, 62.0),
        TowerKind::Offices => (34.0, 84.0),
        TowerKind::Spire => (30.0, 114.0),
    }
    .into()
}

/// What a tower on a lot covers.
pub fn tower_rect(map: &CityMap, lot: usize, kind: TowerKind) -> Rect {
    let size = tower_size(kind);
    Rect::centred(tower_foot(map, lot) - Vec2::Y * size.y / 2.0, size)
}

/// The left end of a crossing's deck, and the right.
pub fn deck(map: &CityMap, crossing: usize) -> [Vec2; 2] {
    let [left, right] = map.crossings()[crossing].ends.map(cell_rect);
    [left.max.x + QUAY, right.min.x - QUAY].map(|x| Vec2::new(x, left.min.y + DECK))
}

/// The water that a crossing's bridge spans.
pub fn crossing_rect(map: &CityMap, crossing: usize) -> Rect {
    let [left, right] = map.crossings()[crossing].ends.map(cell_rect);
    Rect { min: left.min.with_x(left.max.x), max: right.max.with_x(right.min.x) }
}
