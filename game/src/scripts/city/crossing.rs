//! A place on a city's map for a bridge.

use super::grid::Cells;
use crate::{
    scripts::{Part, Placed, Reading, declare::prelude::*},
    t,
};
use sim::city::{self, CrossingPlan};

choice!(Footing "5ba45a1e-0000-4000-8000-000000000122" => city::Footing {
    Cliffs, Pier, Channel, Masts
});

script! {
    "5ba45a1e-0000-4000-8000-000000000023"
    /// A place for a bridge. Put it on water: it runs left and right to the land.
    pub struct Crossing {
        /// The gap that the player has to bridge, however wide the water is on the map.
        #[reflect(display_name = "Span (m)", min_value = 8.0, max_value = 30.0)]
        pub span: InheritableVariable<u32>,
        /// Cliffs have an anchor down each side. A Pier adds a rock in the water, a Channel keeps
        /// the middle clear for boats, and Masts have only an anchor inland on each bank.
        pub footing: InheritableVariable<Footing>,
        /// Whether its bridge can carry a tower, which then adjoins the lots at both ends.
        pub skyspan: InheritableVariable<bool>,
    }
}

impl Crossing {
    pub fn plan(&self, node: Placed) -> CrossingPlan {
        CrossingPlan {
            at: Cells::from_place(node.at(), [1, 1]).first,
            span: *self.span,
            footing: (*self.footing).into(),
            skyspan: *self.skyspan,
        }
    }

    pub(super) fn of(plan: CrossingPlan) -> Self {
        let footing = Footing::from(plan.footing).into();
        Self { span: plan.span.into(), footing, skyspan: plan.skyspan.into() }
    }
}

impl ScriptTrait for Crossing {}

impl Part for Crossing {
    fn read(&self, node: Placed, reading: &mut Reading) {
        reading.warn(node, t!("node-needs-map"));
    }
}
