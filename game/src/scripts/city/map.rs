//! What a city's map says of itself: its name, its size and its figures.

use super::grid::Cells;
use crate::{
    scripts::{Part, Placed, Reading, declare::prelude::*, level::District},
    t,
};
use sim::{
    city::{MAX_SIDE, MapPlan},
    geometry::DVec2,
};

/// The version of map scenes. Raise it when an older game would play a map wrongly by ignoring
/// something in it.
pub const MAP_FORMAT: u32 = 1;

script! {
    "5ba45a1e-0000-4000-8000-000000000021"
    /// The map's name, size and figures. Every city map has one.
    pub struct CityMap {
        /// Names the map in saves, whatever its file is called.
        pub id: InheritableVariable<String>,
        /// The name that players see.
        pub name: InheritableVariable<String>,
        /// Chooses the colours, the skyline and the music.
        pub district: InheritableVariable<District>,
        /// The grid's width in cells.
        #[reflect(min_value = 1.0, max_value = 24.0)]
        pub columns: InheritableVariable<u32>,
        /// The grid's height in cells.
        #[reflect(min_value = 1.0, max_value = 24.0)]
        pub rows: InheritableVariable<u32>,
        /// The floors in a tower of homes.
        #[reflect(min_value = 4.0, max_value = 60.0)]
        pub home_floors: InheritableVariable<u32>,
        /// The floors in a tower of shops.
        #[reflect(min_value = 4.0, max_value = 60.0)]
        pub shop_floors: InheritableVariable<u32>,
        /// The floors in a tower of offices.
        #[reflect(min_value = 4.0, max_value = 60.0)]
        pub office_floors: InheritableVariable<u32>,
        /// The floors in a spire.
        #[reflect(min_value = 4.0, max_value = 60.0)]
        pub spire_floors: InheritableVariable<u32>,
        /// The population that opens shops. Each of these five must be more than the last.
        pub shops_at: InheritableVariable<u32>,
        /// The population that opens offices.
        pub offices_at: InheritableVariable<u32>,
        /// The population that opens Skyspans.
        pub skyspans_at: InheritableVariable<u32>,
        /// The population that opens spires.
        pub spires_at: InheritableVariable<u32>,
        /// The population that finishes the map.
        pub finished_at: InheritableVariable<u32>,
        /// What blows on its towers as they are stacked.
        #[reflect(display_name = "Wind (m/s)", min_value = 0.0, max_value = 10.0)]
        pub wind: InheritableVariable<u32>,
        /// Whether its offices and spires offer special floors.
        pub floor_choice: InheritableVariable<bool>,
        #[reflect(hidden)]
        pub format: u32,
    }
}

impl CityMap {
    /// One that is too large is cut down to a size that is still refused.
    pub fn grid(&self) -> Cells {
        let size = [*self.columns, *self.rows].map(|count| count.min(MAX_SIDE as u32 + 1));
        Cells::from_place(DVec2::ZERO, size)
    }

    /// All but the ground and the crossings.
    pub(super) fn plan(&self) -> MapPlan {
        MapPlan {
            id: self.id.trim().into(),
            name: self.name.trim().into(),
            district: (*self.district).into(),
            floors: [*self.home_floors, *self.shop_floors, *self.office_floors, *self.spire_floors],
            milestones: [
                *self.shops_at,
                *self.offices_at,
                *self.skyspans_at,
                *self.spires_at,
                *self.finished_at,
            ],
            wind: *self.wind,
            floor_choice: *self.floor_choice,
            ..MapPlan::default()
        }
    }

    pub(super) fn of(plan: &MapPlan) -> Self {
        let [columns, rows] = plan.size().map(|count| (count as u32).into());
        let [home_floors, shop_floors, office_floors, spire_floors] = plan.floors.map(Into::into);
        let [shops_at, offices_at, skyspans_at, spires_at, finished_at] =
            plan.milestones.map(Into::into);
        Self {
            id: plan.id.clone().into(),
            name: plan.name.clone().into(),
            district: District::from(plan.district).into(),
            columns,
            rows,
            home_floors,
            shop_floors,
            office_floors,
            spire_floors,
            shops_at,
            offices_at,
            skyspans_at,
            spires_at,
            finished_at,
            wind: plan.wind.into(),
            floor_choice: plan.floor_choice.into(),
            format: MAP_FORMAT,
        }
    }
}

impl ScriptTrait for CityMap {}

impl Part for CityMap {
    fn read(&self, node: Placed, reading: &mut Reading) {
        reading.refuse(node, t!("node-map-not-level"));
    }
}
