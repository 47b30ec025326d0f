//! What is wrong with a level, for its author and for the game that is handed one.

use super::{BridgeSite, Level, Terrain, TowerSite, Trip, ground::crossing};
use crate::{
    design::{Beam, GRAZE, bounds, too_long, too_short},
    geometry::{Area, DVec2, distance_to_segment},
};
use std::ops::RangeInclusive;

/// The stated limits. A level within them can be simulated and painted.
pub mod limits {
    /// How far from the origin anything may stand, along either axis, in metres.
    pub const REACH: f64 = 1000.0;
    /// The least width and height of the frame, in metres.
    pub const SMALLEST_FRAME: f64 = 1.0;
    /// Characters in the id, the name, the brief or a picture's name.
    pub const TEXT: usize = 200;
    /// Characters in the stored solution.
    pub const SOLUTION: usize = 200_000;
    pub const TERRAINS: usize = 64;
    /// Corners in all the terrain together.
    pub const CORNERS: usize = 1000;
    pub const PROPS: usize = 500;
    pub const ANCHORS: usize = 200;
    pub const PREBUILT: usize = 500;
    pub const ZONES: usize = 32;
    pub const SUPPLIES: usize = 32;
    pub const TRIPS: usize = 32;
}

/// How far above or below the ground a vehicle or a flag may be placed, in metres.
const STANDING: f64 = 0.3;
/// A flag nearer its vehicle than this, in metres, has not been placed.
const SHORTEST_TRIP: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    pub part: Part,
    pub fault: Fault,
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Warning,
    /// The game refuses the level, but the editor can show it.
    Unplayable,
    /// The level must not be simulated or painted.
    Invalid,
}

/// The piece of a level that a problem is in, by its place in the level's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Level,
    Frame,
    Water,
    Terrain(usize),
    Prop(usize),
    Bridge,
    Anchor(usize),
    Prebuilt(usize),
    NoBuild(usize),
    Trip(usize),
    Tower,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("{what} must be a number from {least} to {most}")]
    OutOfRange { what: &'static str, least: f64, most: f64 },
    #[error("a level holds at most {most} {what}")]
    TooMany { what: &'static str, most: usize },
    #[error("the level has no {0}")]
    Missing(&'static str),
    #[error("the level has no goal: it needs a tower, or a vehicle with a flag to reach")]
    NoGoal,
    #[error("the outline needs at least three corners, and some ground inside them")]
    NoGround,
    #[error("the outline crosses itself")]
    CrossesItself,
    #[error("the budget is empty")]
    EmptyBudget,
    #[error("no material on offer carries wheels")]
    NoRoad,
    #[error("a material is on offer twice")]
    SuppliedTwice,
    #[error("the anchor is in rock")]
    AnchorInRock,
    #[error("the anchor is in a no-build zone")]
    AnchorInZone,
    #[error("the anchor is too far outside the camera's frame to build from")]
    AnchorOutOfBounds,
    #[error("another one is in the same place")]
    Duplicate,
    #[error("the beam is shorter than {} m", crate::design::SHORTEST_BEAM)]
    BeamTooShort,
    #[error("the beam is longer than its material allows")]
    BeamTooLong,
    #[error("the beam passes through rock")]
    BeamInRock,
    #[error("the zone has no area")]
    EmptyZone,
    #[error("the vehicle has no flag: move its flag across the gap")]
    NoFlag,
    #[error("the vehicle does not stand on the ground")]
    StartOffGround,
    #[error("the flag does not stand on the ground")]
    FlagOffGround,
    #[error("the plinth is in rock")]
    PlinthInRock,
    #[error("three stars ask for fewer residents than two")]
    StarsOutOfOrder,
}

impl Level {
    /// Everything that is wrong. If the level is invalid, only the reasons for that are listed.
    pub fn problems(&self) -> Vec<Problem> {
        let mut found = Findings { problems: Vec::new(), severity: Severity::Invalid };
        // Each stage may assume that those before it found nothing.
        found.sizes(self);
        if found.problems.is_empty() {
            found.numbers(self);
        }
        if found.problems.is_empty() {
            found.severity = Severity::Unplayable;
            found.note(!self.has_goal(), Part::Level, Fault::NoGoal);
            found.severity = Severity::Warning;
            found.sense(self);
        }
        found.problems
    }

    fn has_goal(&self) -> bool {
        self.tower.is_some() || self.bridge.iter().flat_map(|site| &site.traffic).any(has_flag)
    }
}

struct Findings {
    problems: Vec<Problem>,
    severity: Severity,
}

impl Findings {
    fn note(&mut self, wrong: bool, part: Part, fault: Fault) {
        if wrong {
            self.problems.push(Problem { part, fault, severity: self.severity });
        }
    }

    fn within(&mut self, part: Part, what: &'static str, value: f64, range: RangeInclusive<f64>) {
        let (least, most) = (*range.start(), *range.end());
        self.note(!range.contains(&value), part, Fault::OutOfRange { what, least, most });
    }

    fn placed(&mut self, part: Part, places: impl IntoIterator<Item = DVec2>) {
        let range = -limits::REACH..=limits::REACH;
        let mut values = places.into_iter().flat_map(|place| place.to_array());
        let worst = values.find(|value| !range.contains(value)).unwrap_or(0.0);
        self.within(part, "a position in metres", worst, range);
    }

    fn sizes(&mut self, level: &Level) {
        let mut limit = |what, count, most| {
            self.note(count > most, Part::Level, Fault::TooMany { what, most });
        };
        let pictures = level.scenery.iter().map(|prop| &prop.picture);
        let texts = [&level.id, &level.name, &level.brief].into_iter().chain(pictures);
        let longest = texts.map(|text| text.chars().count()).max().unwrap_or(0);
        let corners = level.terrain.iter().map(|ground| ground.outline.len()).sum();
        limit("characters in a name or a brief", longest, limits::TEXT);
        limit("characters in its solution", level.solution.len(), limits::SOLUTION);
        limit("pieces of terrain", level.terrain.len(), limits::TERRAINS);
        limit("corners of terrain", corners, limits::CORNERS);
        limit("pieces of scenery", level.scenery.len(), limits::PROPS);
        if let Some(site) = &level.bridge {
            limit("anchors", site.anchors.len(), limits::ANCHORS);
            limit("prebuilt beams", site.prebuilt.len(), limits::PREBUILT);
            limit("no-build zones", site.no_build.len(), limits::ZONES);
            limit("materials on offer", site.supplies.len(), limits::SUPPLIES);
            limit("vehicles", site.traffic.len(), limits::TRIPS);
        }
    }

    fn numbers(&mut self, level: &Level) {
        self.placed(Part::Frame, [level.frame.min, level.frame.max]);
        let sizes = limits::SMALLEST_FRAME..=2.0 * limits::REACH;
        self.within(Part::Frame, "the frame's width", level.frame.size().x, sizes.clone());
        self.within(Part::Frame, "the frame's height", level.frame.size().y, sizes);
        self.placed(Part::Water, level.water.map(DVec2::splat));
        for (index, ground) in level.terrain.iter().enumerate() {
            self.placed(Part::Terrain(index), ground.outline.iter().copied());
        }
        for (index, prop) in level.scenery.iter().enumerate() {
            self.placed(Part::Prop(index), [prop.at]);
            self.within(Part::Prop(index), "the scale across", prop.scale.x, -100.0..=100.0);
            self.within(Part::Prop(index), "the scale upwards", prop.scale.y, -100.0..=100.0);
        }
        if let Some(site) = &level.bridge {
            self.bridge_numbers(site);
        }
        if let Some(site) = &level.tower {
            self.tower_numbers(site);
        }
    }

    fn bridge_numbers(&mut self, site: &BridgeSite) {
        for (index, anchor) in site.anchors.iter().enumerate() {
            self.placed(Part::Anchor(index), [anchor.metres()]);
        }
        for (index, beam) in site.prebuilt.iter().enumerate() {
            self.placed(Part::Prebuilt(index), beam.ends().map(|end| end.metres()));
            self.note(too_short(beam), Part::Prebuilt(index), Fault::BeamTooShort);
        }
        for (index, zone) in site.no_build.iter().enumerate() {
            self.placed(Part::NoBuild(index), [zone.min, zone.max]);
        }
        for (index, trip) in site.traffic.iter().enumerate() {
            self.placed(Part::Trip(index), [trip.start, trip.flag]);
            self.within(Part::Trip(index), "the delay in seconds", trip.delay, 0.0..=60.0);
            self.within(Part::Trip(index), "the pace", trip.pace, 0.25..=4.0);
        }
    }

    fn tower_numbers(&mut self, site: &TowerSite) {
        self.placed(Part::Tower, [site.base]);
        for (what, value, range) in [
            ("the foundation's width in metres", site.base_width, 0.5..=40.0),
            ("the softness", site.softness, 0.0..=1.0),
            ("a floor's width in metres", site.floor_width, 0.5..=8.0),
            ("a floor's mass in kilograms", site.floor_mass, 1.0..=50_000.0),
            ("the floors to raise", site.floors.unwrap_or(1).into(), 1.0..=1000.0),
            ("the lives", site.lives.into(), 1.0..=99.0),
            ("the rope's length in metres", site.rope, 1.0..=30.0),
            ("the trolley's run in metres", site.trolley, 0.0..=20.0),
            ("the wind in metres a second", site.wind, -50.0..=50.0),
            ("the gusts in metres a second", site.gusts, 0.0..=50.0),
            ("the mast's place in metres", site.mast, -100.0..=100.0),
        ] {
            self.within(Part::Tower, what, value, range);
        }
    }

    fn sense(&mut self, level: &Level) {
        self.note(level.name.trim().is_empty(), Part::Level, Fault::Missing("name"));
        for (index, ground) in level.terrain.iter().enumerate() {
            let crosses = crosses_itself(ground);
            let flat = ground.signed_area().abs() < 5e-7;
            self.note(crosses, Part::Terrain(index), Fault::CrossesItself);
            self.note(flat && !crosses, Part::Terrain(index), Fault::NoGround);
        }
        if let Some(site) = &level.bridge {
            self.offer(site);
            self.fixtures(level, site);
            for (index, trip) in site.traffic.iter().enumerate() {
                self.trip(level, site, Part::Trip(index), trip);
            }
        }
        if let Some(site) = &level.tower {
            let [two, three] = site.star_residents;
            self.note(three < two, Part::Tower, Fault::StarsOutOfOrder);
            let buried = level.bridge.is_some() && in_rock(level, site.base);
            self.note(buried, Part::Tower, Fault::PlinthInRock);
        }
    }

    fn offer(&mut self, site: &BridgeSite) {
        let offered = || site.supplies.iter().filter(|supply| supply.pieces != Some(0));
        let nothing = offered().next().is_none();
        let prebuilt = site.prebuilt.iter().map(|beam| beam.material);
        let mut materials = offered().map(|supply| supply.material).chain(prebuilt);
        let road = materials.any(|material| material.properties().carries_wheels);
        let twice = site.supplies.iter().enumerate().any(|(index, supply)| {
            site.supplies[..index].iter().any(|earlier| earlier.material == supply.material)
        });
        self.note(site.anchors.is_empty(), Part::Bridge, Fault::Missing("anchors"));
        self.note(nothing, Part::Bridge, Fault::Missing("materials"));
        self.note(!nothing && !road, Part::Bridge, Fault::NoRoad);
        self.note(twice, Part::Bridge, Fault::SuppliedTwice);
        self.note(site.budget == Some(0), Part::Bridge, Fault::EmptyBudget);
    }

    fn fixtures(&mut self, level: &Level, site: &BridgeSite) {
        for (index, anchor) in site.anchors.iter().enumerate() {
            let (part, at) = (Part::Anchor(index), anchor.metres());
            let deep_in = |zone: &Area| Area { min: zone.min + GRAZE, max: zone.max - GRAZE };
            let barred = site.no_build.iter().any(|zone| deep_in(zone).contains(at));
            self.note(in_rock(level, at), part, Fault::AnchorInRock);
            self.note(barred, part, Fault::AnchorInZone);
            self.note(!bounds(level).contains(at), part, Fault::AnchorOutOfBounds);
            self.note(site.anchors[..index].contains(anchor), part, Fault::Duplicate);
        }
        for (index, beam) in site.prebuilt.iter().enumerate() {
            let (part, a, b) = (Part::Prebuilt(index), beam.a.metres(), beam.b.metres());
            let buried = level.terrain.iter().any(|ground| ground.buries(a, b, GRAZE));
            let twice = site.prebuilt[..index].iter().any(|other| other.ends() == beam.ends());
            self.note(too_long(beam), part, Fault::BeamTooLong);
            self.note(buried, part, Fault::BeamInRock);
            self.note(twice, part, Fault::Duplicate);
        }
        for (index, zone) in site.no_build.iter().enumerate() {
            self.note(zone.size().min_element() <= 0.0, Part::NoBuild(index), Fault::EmptyZone);
        }
    }

    fn trip(&mut self, level: &Level, site: &BridgeSite, part: Part, trip: &Trip) {
        let stands = |place: DVec2| {
            let road =
                site.prebuilt.iter().filter(|beam| beam.material.properties().carries_wheels);
            let road = road.map(|beam: &Beam| (beam.a.metres(), beam.b.metres()));
            let mut surfaces = level.terrain.iter().flat_map(Terrain::sides).chain(road);
            surfaces.any(|(a, b)| distance_to_segment(a, b, place) <= STANDING)
                && !in_rock(level, place + DVec2::Y * 2.0 * STANDING)
        };
        self.note(!stands(trip.start), part, Fault::StartOffGround);
        if has_flag(trip) {
            self.note(!stands(trip.flag), part, Fault::FlagOffGround);
        } else {
            self.note(true, part, Fault::NoFlag);
        }
    }
}

fn has_flag(trip: &Trip) -> bool {
    (trip.flag.x - trip.start.x).abs() >= SHORTEST_TRIP
}

fn in_rock(level: &Level, place: DVec2) -> bool {
    level.terrain.iter().any(|ground| ground.depth(place) > GRAZE)
}

fn crosses_itself(ground: &Terrain) -> bool {
    let sides = Vec::from_iter(ground.sides().filter(|(a, b)| a != b));
    (0..sides.len()).any(|first| {
        // Neighbours always meet at their corner, and the last side is the first one's neighbour.
        let apart = first + 2..sides.len() - usize::from(first == 0);
        apart.into_iter().any(|second| crossing(sides[first], sides[second]).is_some())
    })
}

#[cfg(test)]
mod tests;
