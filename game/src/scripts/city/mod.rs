//! The scripts that a city's map is made of. It is seen from above, and never runs as a scene.

mod block;
mod building;
mod crossing;
mod grid;
mod map;
mod reading;

pub use block::{Block, BlockGround};
pub use building::build_map;
pub use crossing::{Crossing, Footing};
pub use grid::{CELL, Cells};
pub use map::{CityMap, MAP_FORMAT};
pub use reading::{MapReading, is_city_map, read_map};
