//! Cities for tests, benchmarks and pictures.

use super::{
    building::Building,
    levels::Project,
    map::CityMap,
    plan::{Cell, CrossingPlan, Footing, MapPlan},
    rush::Rush,
    span::Span,
    state::City,
    tuning::STAR_RESIDENTS,
};
use crate::{engineer::shortcuts, level::TowerKind};

/// Three banks in a row, with a Skyspan on the first bridge.
pub fn small_map() -> CityMap {
    let crossing = |column, span, skyspan| CrossingPlan {
        at: Cell::new(column, 1),
        span,
        footing: Footing::Cliffs,
        skyspan,
    };
    let plan = MapPlan {
        id: "sample".into(),
        name: "Sample".into(),
        rows: ["P##~~###~##", "H##~~###~##", ".##~~###~#P"].map(String::from).into(),
        crossings: vec![crossing(3, 10, true), crossing(8, 12, false)],
        floors: [8, 14, 20, 30],
        milestones: [450, 2000, 3500, 5000, 8000],
        ..MapPlan::default()
    };
    plan.try_into().expect("the sample is sound")
}

/// A tower on every lot and a steel truss on every crossing, none of it earned or tested.
pub fn full_city(map: CityMap) -> City {
    let mut city = City::new(map.clone());
    for lot in 0..map.lots().len() {
        let kind = TowerKind::ALL[[3, 2, 3, 0, 3, 1, 2][lot % 7]];
        let floors = map.plan().floors[kind as usize];
        city.estate
            .buildings
            .insert(lot, Building::straight(kind, floors, STAR_RESIDENTS[0] * floors));
    }
    for crossing in 0..map.crossings().len() {
        let level = map.level(Project::Bridge(crossing), Rush::default()).into();
        let design = shortcuts(&level).into_iter().max_by_key(|it| it.cost()).unwrap_or_default();
        city.estate
            .spans
            .insert(crossing, Span { design, holds: Rush::default(), is_rated: false });
    }
    city.peak = city.population();
    city.celebrated = city.reached();
    city
}
