//! The player's cities, in a file for each map.

use crate::{LevelId, Saves, digest, format::Contents};
use serde::{Deserialize, Serialize};
use sim::{
    city::{City, CityMap, MILESTONES, Project},
    run::Run,
};

/// How many of its earlier states a city remembers. An export from longer ago comes back as a copy.
const ANCESTORS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CityFile {
    cities: Vec<SavedCity>,
    /// The most milestones of any city on this map. What they opened outlasts the city.
    reached: usize,
}

/// Names a city on this device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CityKey(u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedCity {
    city: City,
    #[serde(default)]
    key: CityKey,
    /// Higher for the city that was played later.
    #[serde(default)]
    serial: u32,
    /// A digest of each state that it has been in, oldest first. Two devices' cities are one only if
    /// either has been in the state that the other is in.
    #[serde(default)]
    ancestors: Vec<u64>,
}

/// The part of its map that a city's screen shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CityView {
    pub centre: [f32; 2],
    pub scale: f32,
    /// How many bridges the city had then.
    pub bridges: usize,
    /// The lot that was picked for the next tower.
    pub lot: Option<usize>,
}

fn state_of(city: &City) -> u64 {
    digest(&serde_json::to_vec(city).expect("a city is plain data"))
}

impl CityFile {
    fn reached(&self) -> u32 {
        self.reached.min(MILESTONES) as u32
    }

    /// It keeps its key unless another has that.
    fn add(&mut self, mut saved: SavedCity) -> CityKey {
        while self.cities.iter().any(|other| other.key == saved.key) {
            saved.key = CityKey(digest(&saved.key.0.to_le_bytes()));
        }
        self.cities.push_mut(saved).key
    }
}

impl Contents for CityFile {
    fn absorb(&mut self, other: Self) {
        self.reached = self.reached.max(other.reached);
        // The other's cities are not compared with one another: its player may mean to have twins.
        let mut states = Vec::from_iter(self.cities.iter().map(|ours| state_of(&ours.city)));
        for theirs in other.cities {
            let state = state_of(&theirs.city);
            let mut ours = self.cities.iter().take(states.len());
            if states.contains(&state) || ours.any(|ours| ours.ancestors.contains(&state)) {
                continue;
            }
            let is_its_past = |(state, ours): (&u64, &SavedCity)| {
                theirs.ancestors.contains(state) && ours.city.map() == theirs.city.map()
            };
            match states.iter().zip(&self.cities).position(is_its_past) {
                Some(index) => {
                    let ours = &mut self.cities[index];
                    *ours = SavedCity {
                        key: ours.key,
                        serial: ours.serial.max(theirs.serial),
                        ..theirs
                    };
                    states[index] = state;
                }
                None => _ = self.add(theirs),
            }
        }
    }
}

impl Saves {
    fn saved_cities(&self) -> impl Iterator<Item = (&LevelId, &SavedCity)> {
        self.cities.iter().flat_map(|(id, file)| file.cities.iter().map(move |saved| (id, saved)))
    }

    /// The last to be played comes first.
    pub fn cities(&self) -> Vec<(CityKey, &City)> {
        let mut all = Vec::from_iter(self.saved_cities().map(|(_, saved)| saved));
        all.sort_by_key(|saved| std::cmp::Reverse(saved.serial));
        all.into_iter().map(|saved| (saved.key, &saved.city)).collect()
    }

    /// The one that this window has open, unless another window has deleted it.
    pub fn city(&self) -> Option<&City> {
        let (id, key) = self.open_city.as_ref()?;
        Some(&self.cities.get(id)?.cities.iter().find(|saved| saved.key == *key)?.city)
    }

    pub fn open_city(&mut self, key: CityKey) {
        let found = self.saved_cities().find(|(_, saved)| saved.key == key);
        let found = found.map(|(id, _)| (id.clone(), key));
        if self.open_city != found {
            (self.open_city, self.city_view) = (found, None);
            self.change_city(|_| ());
        }
    }

    /// Opens a new city or, if there is one on this map with nothing built, that one.
    pub fn found_city(&mut self, map: &CityMap) {
        let (id, city) = (LevelId::of_map(map), City::new(map.clone()));
        let key = self.cities.change(&mut self.storage, &id, |file| {
            let empty = file.cities.iter().find(|saved| saved.city == city).map(|saved| saved.key);
            let key = CityKey(state_of(&city));
            empty.unwrap_or_else(|| {
                file.add(SavedCity { city, key, serial: 0, ancestors: Vec::new() })
            })
        });
        self.open_city(key);
    }

    /// Makes a move in the open city as the store now has it, so that two windows take turns.
    pub fn change_city<R>(&mut self, edit: impl FnOnce(&mut City) -> R) -> Option<R> {
        let (id, key) = self.open_city.clone()?;
        let others = self.saved_cities().filter(|(_, saved)| saved.key != key);
        let serial = others.map(|(_, saved)| saved.serial.saturating_add(1)).max().unwrap_or(0);
        self.cities.change(&mut self.storage, &id, |file| {
            let saved = file.cities.iter_mut().find(|saved| saved.key == key)?;
            let (before, result) = (saved.city.clone(), edit(&mut saved.city));
            if saved.city != before {
                saved.ancestors.push(state_of(&before));
                saved.ancestors.drain(..saved.ancestors.len().saturating_sub(ANCESTORS));
            }
            saved.serial = saved.serial.max(serial);
            file.reached = file.reached.max(saved.city.reached());
            Some(result)
        })
    }

    /// Gives the open city the player's own run on one of its levels, and tells whether it took it.
    pub fn finish_project(&mut self, level: &LevelId, run: &Run) -> bool {
        let project = self.project(level).map(|(_, project)| project);
        project.and_then(|project| self.change_city(|city| city.finish(project, run))) == Some(true)
    }

    /// The open city, and what a level is in it, if it is one of its own.
    pub fn project(&self, level: &LevelId) -> Option<(&City, Project)> {
        let city = self.city().filter(|_| level.is_project())?;
        let is_it = |&project: &Project| LevelId::of_project(city.map(), project) == *level;
        Some((city, city.map().projects().find(is_it)?))
    }

    pub fn delete_city(&mut self, key: CityKey) {
        let found = self.saved_cities().find(|(_, saved)| saved.key == key);
        if let Some(id) = found.map(|(id, _)| id.clone()) {
            self.cities
                .change(&mut self.storage, &id, |file| file.cities.retain(|it| it.key != key));
        }
    }

    pub fn has_finished(&self, map: &CityMap) -> bool {
        self.cities.get(&LevelId::of_map(map)).is_some_and(|file| file.reached >= MILESTONES)
    }

    /// On every map but this one.
    pub fn milestones_elsewhere(&self, map: &CityMap) -> u32 {
        let here = self.cities.get(&LevelId::of_map(map)).map_or(0, CityFile::reached);
        self.milestones_reached() - here
    }

    /// Over every map.
    pub fn milestones_reached(&self) -> u32 {
        self.cities.iter().map(|(_, file)| file.reached()).sum()
    }
}
