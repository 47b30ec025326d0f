//! The game's own city maps.

use super::{Library, listed};
use crate::{
    assets,
    words::{self, Words},
};
use sim::city::{CityMap, MapPlan};

/// The game's own maps in order, given the text of `maps.txt`: each file's name, and what its words
/// go by among the levels'.
pub fn built_in_maps(list: &str) -> impl Iterator<Item = (&str, String)> {
    listed(list).map(|file| (file, format!("map-{file}")))
}

impl Library {
    /// In the order in which they open. Each has its file's name for its id.
    pub fn city_maps(&self) -> &[CityMap] {
        self.city_maps.get_or_init(|| {
            let maps = built_in_maps(include_str!("../../../data/cities/maps.txt"));
            maps.map(|(file, key)| self.read_city_map(file, &key)).collect()
        })
    }

    fn read_city_map(&self, file: &str, key: &str) -> CityMap {
        let path = format!("data/cities/{file}.rgs");
        let bytes = assets::read(&path).unwrap_or_else(|| panic!("{path} is missing"));
        let map = self.reader.open_built_in(bytes).and_then(|nodes| nodes.city_map(file));
        let plan = MapPlan::from(map.unwrap_or_else(|error| panic!("{path}: {}", error.words())));
        let [name, ..] = words::of_level(key);
        let plan = MapPlan { id: file.into(), name: name.unwrap_or(plan.name), ..plan };
        plan.try_into().expect("the game's own names are short")
    }
}
