//! A city as tests read it.

use super::{CityScreen, marks};
use paint::{
    Rect,
    city::{crossing_rect, lot_rect},
};
use serde_json::{Value, json};
use sim::city::City;

impl CityScreen {
    /// Places are in pixels, of which a dp has `unit`.
    pub(super) fn description(&self, city: &City, unit: f32) -> Value {
        let (map, pixels) =
            (city.map(), |rect: Rect| (self.camera.to_screen(rect.centre()) * unit).to_array());
        let marked = marks::places(city, self.selection);
        let lots = (0..map.lots().len()).map(|lot| {
            json!({
                "at": pixels(lot_rect(map, lot)),
                "kind": city.building(lot).map(|it| it.kind()),
                "residents": city.residents(lot),
                "marked": marked.iter().any(|&(it, _)| it == lot),
            })
        });
        let bridges = (0..map.crossings().len()).map(|it| {
            json!({
                "at": pixels(crossing_rect(map, it)),
                "state": <&str>::from(city.bridge_state(it)),
                "commuters": city.commuters(it),
            })
        });
        json!({
            "map": map.plan().id,
            "visiting": self.visited.is_some(),
            "overlay": if self.celebration.is_some() { "celebration" } else { "none" },
            "population": city.population(),
            "money": city.money(),
            "milestones": city.reached(),
            "goal": <&str>::from(city.goal()),
            "in_hand": city.in_hand().map(|it| it.residents()),
            "selection": self.selection.map(|it| format!("{it:?}")),
            "scale": self.camera.scale(),
            "lots": Vec::from_iter(lots),
            "bridges": Vec::from_iter(bridges),
        })
    }
}
