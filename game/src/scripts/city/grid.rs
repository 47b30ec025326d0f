//! Where a map's cells lie in a scene. The top left one is centred on the origin.

use sim::{
    city::Cell,
    design::GRID,
    geometry::{Area, DVec2},
};

/// A cell's side, in the scene's metres: one step of the editor's gizmos.
pub const CELL: f64 = GRID;
/// Far off any grid, and near enough that sums of cells cannot overflow.
const FAR: u32 = 10_000;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cells {
    /// Its top left.
    pub first: Cell,
    pub columns: i32,
    pub rows: i32,
}

impl Cells {
    /// Those to the right of and below the cell that is nearest to a place.
    pub fn from_place(at: DVec2, size: [u32; 2]) -> Self {
        let at = (at / CELL).round().clamp(-DVec2::splat(FAR.into()), DVec2::splat(FAR.into()));
        let [columns, rows] = size.map(|count| count.clamp(1, FAR) as i32);
        Self { first: Cell::new(at.x as i32, -at.y as i32), columns, rows }
    }

    /// Those that fill a box most nearly.
    pub fn filling(area: Area) -> Self {
        let first = DVec2::new(area.min.x + CELL / 2.0, area.max.y - CELL / 2.0);
        Self::from_place(first, (area.size() / CELL).round().as_uvec2().into())
    }

    pub fn one(first: Cell) -> Self {
        Self { first, columns: 1, rows: 1 }
    }

    /// The middle of its first cell, where its node stands.
    pub fn place(self) -> DVec2 {
        DVec2::new(self.first.column.into(), (-self.first.row).into()) * CELL
    }

    pub fn area(self) -> Area {
        let corner = self.place() + DVec2::new(-CELL, CELL) / 2.0;
        Area::between(corner, corner + DVec2::new(self.columns.into(), (-self.rows).into()) * CELL)
    }

    pub fn count(self) -> usize {
        (self.columns * self.rows) as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.columns).contains(&(cell.column - self.first.column))
            && (0..self.rows).contains(&(cell.row - self.first.row))
    }

    /// Row by row.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| self.first.moved(column, row)))
    }
}
