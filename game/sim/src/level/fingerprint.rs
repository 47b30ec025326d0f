//! Tells whether a level still plays as it did when a code or a best was made.

use super::{Act, BridgeSite, Level, Scheduled, Supply, TowerSite, Trip};
use crate::{
    beam::{Beam, Setting},
    geometry::Point,
    machinery::{Gale, Quake},
    ship::Ship,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A checksum of every value of a level that can change a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fingerprint(pub u32);

impl Level {
    /// Words, looks, the camera's frame, the budget, the star thresholds and the solution are left
    /// out, so polishing a level keeps its codes and bests. A purse is not, as it decides what is legal.
    pub fn fingerprint(&self) -> Fingerprint {
        self.named_values().fingerprint()
    }

    /// The patterns name every field, so that the compiler asks whether a new one changes play.
    /// If it does, give it a name here, and a default that plays as levels did without it.
    fn named_values(&self) -> NamedValues {
        let Self {
            terrain,
            water,
            site: _,
            id: _,
            name: _,
            brief: _,
            district: _,
            frame: _,
            scenery: _,
            facade: _,
            solution: _,
            speaker: _,
            hint: _,
            master: _,
            challenge: _,
        } = self;
        let mut values = NamedValues::default();
        for (index, ground) in terrain.iter().enumerate() {
            let corners = ground.outline.iter().flat_map(|corner| corner.to_array());
            values.list(format!("terrain{index}"), corners);
        }
        values.list("water", *water);
        if let Some(site) = self.bridge() {
            values.list("bottom", [self.bottom()]);
            values.bridge(site);
        }
        if let Some(site) = self.tower() {
            values.tower(site);
            values.list("purse", self.first_purse().map(f64::from));
        }
        values
    }
}

/// Numbers by name. The order in which they are given makes no difference.
#[derive(Default)]
struct NamedValues(BTreeMap<String, Vec<f64>>);

impl NamedValues {
    /// An empty list is left out.
    fn list(&mut self, name: impl Into<String>, values: impl IntoIterator<Item = f64>) {
        let values = Vec::from_iter(values);
        if !values.is_empty() {
            self.0.insert(name.into(), values);
        }
    }

    /// A list whose order does not change play.
    fn set<const N: usize>(&mut self, name: &str, items: impl Iterator<Item = [f64; N]>) {
        let mut items = Vec::from_iter(items);
        items.sort_by_key(|item| item.map(f64::to_bits));
        self.list(name, items.into_iter().flatten());
    }

    /// A value that equals its default is left out.
    fn number(&mut self, name: impl Into<String>, value: f64, default: f64) {
        self.list(name, (value != default).then_some(value));
    }

    fn bridge(&mut self, site: &BridgeSite) {
        let BridgeSite { anchors, prebuilt, no_build, supplies, traffic, schedule, budget: _ } =
            site;
        let place = |Point { x, y }| [x, y].map(f64::from);
        self.set("anchors", anchors.iter().copied().map(place));
        let beams = prebuilt.iter().map(|&Beam { a, b, material, setting: _ }| {
            [a.x, a.y, b.x, b.y, material as i32].map(f64::from)
        });
        self.set("prebuilt", beams);
        let parts = prebuilt.iter().filter(|beam| beam.material.is_moving_part());
        let settings = parts.map(|&Beam { a, b, setting: Setting { amount, rests }, .. }| {
            [a.x, a.y, b.x, b.y, amount.into(), rests.into()].map(f64::from)
        });
        self.set("settings", settings);
        let zones = no_build.iter().map(|zone| [zone.min.x, zone.min.y, zone.max.x, zone.max.y]);
        self.set("no_build", zones);
        for &Supply { material, pieces } in supplies {
            let pieces = pieces.map_or(f64::INFINITY, f64::from);
            self.number(format!("supply{}", material as u8), pieces, 0.0);
        }
        for (index, trip) in traffic.iter().enumerate() {
            let &Trip { vehicle, start, flag, delay, pace, step, stop } = trip;
            let kind = f64::from(vehicle as u8);
            self.list(format!("trip{index}"), [kind, start.x, start.y, flag.x, flag.y]);
            self.number(format!("trip{index}.delay"), delay, 0.0);
            self.number(format!("trip{index}.pace"), pace, 1.0);
            self.number(format!("trip{index}.step"), step.into(), 0.0);
            let stop = stop.into_iter().flat_map(|stop| [stop.at.x, stop.until.into()]);
            self.list(format!("trip{index}.stop"), stop);
        }
        for (index, &Scheduled { step, act, optional, floor }) in schedule.iter().enumerate() {
            let (name, values) = match act {
                Act::Open => ("open", vec![]),
                Act::Close => ("close", vec![]),
                Act::Ship(Ship { kind, at, size }) => {
                    ("ship", vec![f64::from(kind as u8), at.x, at.y, size])
                }
                Act::Quake(Quake { amplitude, frequency, seconds }) => {
                    ("quake", vec![amplitude, frequency, seconds])
                }
                Act::Gale(Gale { speed, seconds }) => ("gale", vec![speed, seconds]),
            };
            self.list(
                format!("{name}{index}"),
                values.into_iter().chain([step.into(), optional.into()]),
            );
            self.number(format!("{name}{index}.floor"), floor.into(), 0.0);
        }
    }

    fn tower(&mut self, site: &TowerSite) {
        let &TowerSite {
            base,
            base_width,
            softness,
            floor_width,
            floor_mass,
            floors,
            lives,
            rope,
            trolley,
            wind,
            gusts,
            ref offers,
            extra_floors,
            portal,
            floors_strike,
            deliveries,
            stage_floors,
            rent,
            residents_star: _,
            star_residents: _,
            mast: _,
        } = site;
        self.list("tower.base", base.to_array());
        self.list("tower.floors", floors.map(f64::from));
        self.number("tower.base_width", base_width, 4.0);
        self.number("tower.softness", softness, 0.0);
        self.number("tower.floor_width", floor_width, 2.0);
        self.number("tower.floor_mass", floor_mass, 800.0);
        self.number("tower.lives", lives.into(), 3.0);
        self.list("tower.offers", offers.iter().map(|&kind| f64::from(kind as u8)));
        self.number("tower.extra_floors", extra_floors.into(), 0.0);
        self.number("tower.portal", portal.into(), 0.0);
        self.number("tower.floors_strike", floors_strike.into(), 0.0);
        self.number("tower.deliveries", deliveries.into(), 0.0);
        self.number("tower.stage_floors", stage_floors.into(), 0.0);
        self.number("tower.rent", rent.into(), 0.0);
        self.number("crane.rope", rope, 5.0);
        self.number("crane.trolley", trolley, 0.0);
        self.number("crane.wind", wind, 0.0);
        self.number("crane.gusts", gusts, 0.0);
    }

    fn fingerprint(&self) -> Fingerprint {
        let bytes = postcard::to_vec(&self.0).expect("names and numbers are plain data");
        Fingerprint(crc32fast::hash(&bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        geometry::DVec2,
        level::{District, Prop, Site, Terrain},
        scenes,
    };

    fn skyspan() -> Level {
        scenes::collapse().level().with_tower(TowerSite::default())
    }

    fn changes_fingerprint(edit: fn(&mut Level)) -> bool {
        let mut edited = skyspan();
        edit(&mut edited);
        edited.fingerprint() != skyspan().fingerprint()
    }

    fn site(level: &mut Level) -> &mut BridgeSite {
        level.bridge_mut().unwrap()
    }

    fn tower(level: &mut Level) -> &mut TowerSite {
        let Site::Skyspan(_, tower) = &mut level.site else { panic!() };
        tower
    }

    #[test]
    fn polish_keeps_the_fingerprint() {
        assert!(!changes_fingerprint(|level| {
            level.name = "Renamed".into();
            level.brief = "Reworded".into();
            level.district = District::Canyon;
            level.solution = "solved".into();
            level.scenery.push(Prop { picture: "bush".into(), at: DVec2::X, scale: DVec2::ONE });
            level.frame.min += DVec2::new(3.0, -2.0);
            level.frame.max += DVec2::new(9.0, 4.0);
            site(level).budget = Some(900);
            site(level).anchors.reverse();
            site(level).supplies.reverse();
            tower(level).star_residents = [10, 20];
            tower(level).mast = -7.0;
        }));
    }

    #[test]
    fn a_change_to_play_changes_the_fingerprint() {
        assert!(changes_fingerprint(|level| level.water = Some(0.0)));
        assert!(changes_fingerprint(|level| level.water = None));
        assert!(changes_fingerprint(|level| {
            level.terrain.push(Terrain { outline: vec![DVec2::ZERO, DVec2::X, DVec2::Y] });
        }));
        assert!(changes_fingerprint(|level| tower(level).wind = 0.1));
        assert!(changes_fingerprint(|level| tower(level).floors = None));
        assert!(changes_fingerprint(|level| site(level).anchors.push(Point::new(1, 0))));
        assert!(changes_fingerprint(|level| site(level).supplies[0].pieces = Some(9)));
        assert!(changes_fingerprint(|level| site(level).traffic[1].pace = 2.0));
        assert!(changes_fingerprint(|level| site(level).traffic[1].step = 2));
        assert!(changes_fingerprint(|level| {
            site(level).schedule.push(Scheduled {
                step: 0,
                act: Act::Open,
                optional: false,
                floor: 0,
            });
        }));
        // Only a frame that reaches below all the ground and water moves the world's bottom.
        assert!(changes_fingerprint(|level| level.frame.min.y = -25.0));
    }

    #[test]
    fn a_new_field_changes_only_the_levels_that_use_it() {
        let with_fields = |quake: f64, ships: &[f64]| {
            let mut values = skyspan().named_values();
            values.number("bridge.quake", quake, 0.0);
            values.list("ships", ships.to_vec());
            values.fingerprint()
        };
        assert_eq!(with_fields(0.0, &[]), skyspan().fingerprint());
        assert_ne!(with_fields(0.2, &[]), skyspan().fingerprint());
        assert_ne!(with_fields(0.0, &[0.0]), skyspan().fingerprint());
    }
}
