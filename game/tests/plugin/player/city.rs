//! How the player gets about a city, and has the bot grow one for them.

use super::Player;
use game::{input::Input, library::Library, scene::Reader};
use glam::Vec2;
use saves::Saves;
use serde_json::Value;
use sim::city::{City, Drawings, Goal, Mayor};
use std::sync::LazyLock;

/// A bot's city on the first map, at each point at which the player has something new to do.
pub struct Moments {
    pub bank_full: City,
    pub bridge_broken: City,
    pub skyspans_open: City,
    pub skyspan_built: City,
}

pub static MOMENTS: LazyLock<Moments> = LazyLock::new(|| {
    let (map, drawings) =
        (Library::new(Reader::default()).city_maps()[0].clone(), &mut Drawings::default());
    let mut mayor = Mayor::new(City::new(map), 0.07, 1, drawings);
    let mut until = |has_come: fn(&Mayor) -> bool| {
        mayor.play_until(has_come);
        assert!(has_come(&mayor));
        let mut city = mayor.city.clone();
        city.rate_bridges();
        city.celebrated = city.reached();
        city
    };
    Moments {
        bank_full: until(|it| matches!(it.city.goal(), Goal::Cross(_))),
        bridge_broken: until(|it| matches!(it.city.goal(), Goal::Mend(_))),
        skyspans_open: until(|it| matches!(it.city.goal(), Goal::TrySkyspan(_))),
        skyspan_built: until(|it| it.city.skyspan(0).is_some()),
    }
});

impl Player {
    pub fn city(&mut self) -> Value {
        self.seen()["city"].take()
    }

    /// The saves as another window would find them, with the city that was played last open.
    pub fn other_window(&self) -> Saves {
        let mut saves = Saves::open(self.device.borrow().store.clone());
        if let Some(&(key, _)) = saves.cities().first() {
            saves.open_city(key);
        }
        saves
    }

    /// Has another window make the open city this one.
    pub fn inherit(&mut self, city: &City) {
        self.other_window().change_city(|open| open.clone_from(city)).unwrap();
        self.input(Input::Attention(false));
        self.input(Input::Attention(true));
        self.wait(1.0);
    }

    /// The pixel of one of the city's `lots` or `bridges`.
    pub fn spot(&mut self, list: &str, index: usize) -> Vec2 {
        serde_json::from_value::<[f32; 2]>(self.city()[list][index]["at"].take()).unwrap().into()
    }

    pub fn tap_spot(&mut self, list: &str, index: usize) {
        self.wait(0.8);
        let at = self.spot(list, index);
        self.tap_at(at);
    }

    /// Stacks a tower of the kind with this button, and comes back to the city with it in hand.
    pub fn stack_for_the_city(&mut self, kind: &str) {
        self.tap_all([kind, "stack"]);
        assert_eq!(self.stack_to_the_end()["won"], true);
        self.results();
        self.tap("map");
    }

    pub fn cheer(&mut self) {
        self.wait(1.8);
        while self.has("cheer") {
            self.tap("cheer");
            self.wait(0.8);
        }
    }

    /// Has the hints finish the design.
    pub fn follow_hints(&mut self) {
        self.tap_all(["hint", "showhint"]);
        while self.hint()["step"] == "change" {
            self.tap("followhint");
        }
    }
}
