//! A rectangle of one kind of ground. Whatever no block covers is meadow.

use super::grid::Cells;
use crate::{
    scripts::{Part, Placed, Reading, declare::prelude::*},
    t,
};
use sim::city::Ground;

choice!(BlockGround "5ba45a1e-0000-4000-8000-000000000121" => Ground {
    Lot, Water, Park, Hall, Meadow
});

script! {
    "5ba45a1e-0000-4000-8000-000000000022"
    /// Cells of a city's map. Its node stands on the top left one.
    pub struct Block {
        /// A lot takes a tower and a park a landmark. The player starts on the hall's bank.
        pub ground: InheritableVariable<BlockGround>,
        /// Its width in cells.
        #[reflect(min_value = 1.0, max_value = 24.0)]
        pub columns: InheritableVariable<u32>,
        /// Its height in cells.
        #[reflect(min_value = 1.0, max_value = 24.0)]
        pub rows: InheritableVariable<u32>,
    }
}

impl Block {
    pub fn cells(&self, node: Placed) -> Cells {
        Cells::from_place(node.at(), [*self.columns, *self.rows])
    }
}

impl ScriptTrait for Block {}

impl Part for Block {
    fn read(&self, node: Placed, reading: &mut Reading) {
        reading.warn(node, t!("node-needs-map"));
    }
}
