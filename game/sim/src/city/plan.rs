//! A map as its author drew it.

use crate::level::District;
use serde::{Deserialize, Serialize};
use strum_macros::{IntoStaticStr, VariantArray};

/// A square of the grid, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub fn new(column: i32, row: i32) -> Self {
        Self { row, column }
    }

    pub fn moved(self, columns: i32, rows: i32) -> Self {
        Self::new(self.column + columns, self.row + rows)
    }

    /// The four that share a side with it.
    pub fn beside(self) -> [Self; 4] {
        [(0, -1), (-1, 0), (1, 0), (0, 1)].map(|(columns, rows)| self.moved(columns, rows))
    }
}

/// What a cell is. A plan has each as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[repr(u8)]
pub enum Ground {
    Water = b'~',
    /// Land on which nothing can be built.
    Meadow = b'.',
    Lot = b'#',
    /// It takes a landmark.
    Park = b'P',
    /// The town hall, on the bank where the player starts and to which everyone commutes.
    Hall = b'H',
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MapPlan {
    /// Names the map in saves.
    pub id: String,
    pub name: String,
    pub district: District,
    /// From the top, with a letter for each cell's [`Ground`].
    pub rows: Vec<String>,
    pub crossings: Vec<CrossingPlan>,
    /// The floors of Homes, Shops, Offices and a Spire.
    pub floors: [u32; 4],
    /// The populations that open Shops, Offices, Skyspans and Spires, and that finish the map.
    pub milestones: [u32; 5],
    /// What blows on its towers, in metres a second.
    pub wind: u32,
    /// Whether its Offices and Spires offer special floors.
    pub floor_choice: bool,
}

impl MapPlan {
    /// `None` off the map.
    pub fn ground(&self, cell: Cell) -> Option<Ground> {
        let row = self.rows.get(usize::try_from(cell.row).ok()?)?;
        let letter = *row.as_bytes().get(usize::try_from(cell.column).ok()?)?;
        <Ground as strum::VariantArray>::VARIANTS.iter().copied().find(|&it| it as u8 == letter)
    }

    /// Its columns and its rows.
    pub fn size(&self) -> [usize; 2] {
        [self.rows.first().map_or(0, String::len), self.rows.len()]
    }

    /// Row by row, from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [columns, rows] = self.size().map(|count| count as i32);
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(column, row)))
    }
}

/// A place for a bridge. It runs left and right from a cell of water to the land.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CrossingPlan {
    pub at: Cell,
    /// The gap that the player has to bridge, in metres.
    pub span: u32,
    pub footing: Footing,
    /// Whether its bridge can carry a tower.
    pub skyspan: bool,
}

/// What there is to build on, beside the edge of each bank.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Footing {
    /// An anchor down each cliff.
    #[default]
    Cliffs,
    /// The same, with a rock in the water a third of the way across.
    Pier,
    /// The same anchors, but the middle is kept clear for boats.
    Channel,
    /// Nothing below, and an anchor inland on each bank for a mast's back stay.
    Masts,
}
