//! City maps: the game's own, and those in players' files.

use super::{Library, listed};
use crate::{
    assets,
    scene::{Nodes, SceneError},
    words::{self, Words},
};
use paint::city::CityPainter;
use sim::{
    city::{CityMap, MapPlan},
    level::limits,
};
use std::rc::Rc;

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

    /// It takes longer than a frame to make, and the player comes back to one map after every tower.
    pub fn city_painter(&self, map: &CityMap) -> Rc<CityPainter> {
        let mut kept = self.city_painter.borrow_mut();
        kept.take_if(|(last, _)| last != map);
        kept.get_or_insert_with(|| (map.clone(), CityPainter::new(map).into())).1.clone()
    }

    /// The map in a player's file; `None` if it is no map's scene. It never takes the id of one of the
    /// game's own, whose milestones would then count as that one's.
    pub fn map_in(&self, file_name: &str, bytes: &[u8]) -> Option<Result<CityMap, SceneError>> {
        let nodes = self.reader.open(bytes).ok().filter(Nodes::is_city_map)?;
        Some(nodes.city_map(file_name).map(|map| {
            let id = String::from_iter(
                "custom-".chars().chain(map.plan().id.chars()).take(limits::TEXT),
            );
            MapPlan { id, ..map.into() }.try_into().expect("only its id has changed")
        }))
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
