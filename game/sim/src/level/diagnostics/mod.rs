//! What is wrong with a level, for its author and for the game that is handed one.

mod errors;
mod schedule;
mod skyspan;
mod stacked;
mod support;

pub use errors::{Counted, Diagnostic, LevelError, Piece, Quantity, Severity};

use super::{BridgeSite, GRAZE, Level, Terrain, TowerSite, Trip};
use crate::{
    beam::Beam,
    geometry::{Area, DVec2, crossing, distance_to_segment},
};
use std::ops::RangeInclusive;

/// The stated limits. A level within them can be simulated and painted.
pub mod limits {
    /// How far from the origin anything may stand, along either axis, in metres.
    pub const REACH: f64 = 1000.0;
    /// The least width and height of the frame, in metres.
    pub const SMALLEST_FRAME: f64 = 1.0;
    /// Characters in the id, the name, the brief, the hint or a picture's name.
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
    /// Openings, closings, ships, quakes and gales together. A recording has a bit for each.
    pub const EVENTS: usize = u16::BITS as usize;
    /// A part's setting has a bit for each.
    pub const OPENINGS: usize = u8::BITS as usize;
    pub const LAST_STEP: u32 = 15;
}

/// How far above or below the ground a vehicle or a flag may be placed, in metres.
const STANDING: f64 = 0.3;
/// A flag nearer its vehicle than this, in metres, has not been placed.
const SHORTEST_TRIP: f64 = 1.0;

impl Level {
    /// Everything that is wrong. If the level is invalid, only the reasons for that are listed.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut found = Findings { diagnostics: self.faults(), severity: Severity::Warning };
        if found.diagnostics.iter().all(|fault| fault.severity < Severity::Invalid) {
            found.sense(self);
        }
        found.diagnostics
    }

    /// Those worse than a warning. They are quick to find in any level, which warnings are not.
    pub fn faults(&self) -> Vec<Diagnostic> {
        let mut found = Findings { diagnostics: Vec::new(), severity: Severity::Invalid };
        // Each stage may assume that those before it found nothing.
        found.sizes(self);
        if found.diagnostics.is_empty() {
            found.numbers(self);
        }
        if found.diagnostics.is_empty() {
            found.severity = Severity::Unplayable;
            found.note(!self.has_goal(), Piece::Level, LevelError::NoGoal);
        }
        found.diagnostics
    }

    fn has_goal(&self) -> bool {
        self.tower().is_some() || self.traffic().iter().any(has_flag)
    }
}

struct Findings {
    diagnostics: Vec<Diagnostic>,
    severity: Severity,
}

impl Findings {
    fn note(&mut self, wrong: bool, piece: Piece, error: LevelError) {
        if wrong {
            self.diagnostics.push(Diagnostic { piece, error, severity: self.severity });
        }
    }

    fn within(&mut self, piece: Piece, what: Quantity, value: f64, range: RangeInclusive<f64>) {
        let (least, most) = (*range.start(), *range.end());
        self.note(!range.contains(&value), piece, LevelError::OutOfRange { what, least, most });
    }

    fn placed(&mut self, piece: Piece, places: impl IntoIterator<Item = DVec2>) {
        let range = -limits::REACH..=limits::REACH;
        let mut values = places.into_iter().flat_map(|place| place.to_array());
        let worst = values.find(|value| !range.contains(value)).unwrap_or(0.0);
        self.within(piece, Quantity::Position, worst, range);
    }

    fn sizes(&mut self, level: &Level) {
        let mut limit = |what, count, most| {
            self.note(count > most, Piece::Level, LevelError::TooMany { what, most });
        };
        let pictures = level.scenery.iter().map(|prop| &prop.picture);
        let texts = [&level.id, &level.name, &level.brief, &level.hint].into_iter().chain(pictures);
        let longest = texts.map(|text| text.chars().count()).max().unwrap_or(0);
        let corners = level.terrain.iter().map(|ground| ground.outline.len()).sum();
        limit(Counted::TextCharacters, longest, limits::TEXT);
        limit(Counted::SolutionCharacters, level.solution.len(), limits::SOLUTION);
        limit(Counted::Terrains, level.terrain.len(), limits::TERRAINS);
        limit(Counted::Corners, corners, limits::CORNERS);
        limit(Counted::Props, level.scenery.len(), limits::PROPS);
        if let Some(site) = level.bridge() {
            limit(Counted::Anchors, site.anchors.len(), limits::ANCHORS);
            limit(Counted::PrebuiltBeams, site.prebuilt.len(), limits::PREBUILT);
            limit(Counted::Zones, site.no_build.len(), limits::ZONES);
            limit(Counted::Supplies, site.supplies.len(), limits::SUPPLIES);
            limit(Counted::Vehicles, site.traffic.len(), limits::TRIPS);
            limit(Counted::Events, site.schedule.len(), limits::EVENTS);
            limit(Counted::Openings, level.openings().len(), limits::OPENINGS);
        }
    }

    fn numbers(&mut self, level: &Level) {
        self.placed(Piece::Frame, [level.frame.min, level.frame.max]);
        let sizes = limits::SMALLEST_FRAME..=2.0 * limits::REACH;
        self.within(Piece::Frame, Quantity::FrameWidth, level.frame.size().x, sizes.clone());
        self.within(Piece::Frame, Quantity::FrameHeight, level.frame.size().y, sizes);
        self.placed(Piece::Water, level.water.map(DVec2::splat));
        for (index, ground) in level.terrain.iter().enumerate() {
            self.placed(Piece::Terrain(index), ground.outline.iter().copied());
        }
        for (index, prop) in level.scenery.iter().enumerate() {
            self.placed(Piece::Prop(index), [prop.at]);
            self.within(Piece::Prop(index), Quantity::ScaleAcross, prop.scale.x, -100.0..=100.0);
            self.within(Piece::Prop(index), Quantity::ScaleUpwards, prop.scale.y, -100.0..=100.0);
        }
        if let Some(site) = level.bridge() {
            self.bridge_numbers(site);
            self.schedule_numbers(site);
        }
        if let Some(site) = level.tower() {
            self.tower_numbers(site);
        }
    }

    fn bridge_numbers(&mut self, site: &BridgeSite) {
        for (index, anchor) in site.anchors.iter().enumerate() {
            self.placed(Piece::Anchor(index), [anchor.metres()]);
        }
        for (index, beam) in site.prebuilt.iter().enumerate() {
            self.placed(Piece::Prebuilt(index), beam.ends().map(|end| end.metres()));
            self.note(beam.is_too_short(), Piece::Prebuilt(index), LevelError::BeamTooShort);
            self.note(beam.is_guy(), Piece::Prebuilt(index), LevelError::PrebuiltGuy);
        }
        for (index, zone) in site.no_build.iter().enumerate() {
            self.placed(Piece::NoBuild(index), [zone.min, zone.max]);
        }
        for (index, trip) in site.traffic.iter().enumerate() {
            self.placed(Piece::Trip(index), [trip.start, trip.flag]);
            self.within(Piece::Trip(index), Quantity::Delay, trip.delay, 0.0..=60.0);
            self.within(Piece::Trip(index), Quantity::Pace, trip.pace, 0.25..=4.0);
        }
    }

    fn tower_numbers(&mut self, site: &TowerSite) {
        self.placed(Piece::Tower, [site.base]);
        for (what, value, range) in [
            (Quantity::BaseWidth, site.base_width, 0.5..=40.0),
            (Quantity::Softness, site.softness, 0.0..=1.0),
            (Quantity::FloorWidth, site.floor_width, 0.5..=8.0),
            (Quantity::FloorMass, site.floor_mass, 1.0..=50_000.0),
            (Quantity::Floors, site.floors.unwrap_or(1).into(), 1.0..=1000.0),
            (Quantity::Lives, site.lives.into(), 1.0..=99.0),
            (Quantity::Rope, site.rope, 1.0..=30.0),
            (Quantity::Trolley, site.trolley, 0.0..=20.0),
            (Quantity::Wind, site.wind, -50.0..=50.0),
            (Quantity::Gusts, site.gusts, 0.0..=50.0),
            (Quantity::Mast, site.mast, -100.0..=100.0),
            (Quantity::ExtraFloors, site.extra_floors.into(), 0.0..=100.0),
            (Quantity::StageFloors, site.stage_floors.into(), 0.0..=100.0),
            (Quantity::Rent, site.rent.into(), 0.0..=10_000.0),
        ] {
            self.within(Piece::Tower, what, value, range);
        }
    }

    fn sense(&mut self, level: &Level) {
        self.note(level.name.trim().is_empty(), Piece::Level, LevelError::NoName);
        for (index, ground) in level.terrain.iter().enumerate() {
            let crosses = crosses_itself(ground);
            let flat = ground.signed_area().abs() < 5e-7;
            self.note(crosses, Piece::Terrain(index), LevelError::CrossesItself);
            self.note(flat && !crosses, Piece::Terrain(index), LevelError::NoGround);
        }
        if let Some(site) = level.bridge() {
            self.offer(site);
            self.fixtures(level, site);
            self.support(level, site);
            self.schedule(level, site);
            for (index, trip) in site.traffic.iter().enumerate() {
                self.trip(level, site, Piece::Trip(index), trip);
            }
        }
        self.stacked(level);
        self.skyspan(level);
        if let Some(site) = level.tower() {
            let [two, three] = site.star_residents;
            self.note(three < two, Piece::Tower, LevelError::StarsOutOfOrder);
            let buried = level.bridge().is_some() && in_rock(level, site.base);
            self.note(buried, Piece::Tower, LevelError::PlinthInRock);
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
        self.note(site.anchors.is_empty(), Piece::Bridge, LevelError::NoAnchors);
        self.note(nothing, Piece::Bridge, LevelError::NoMaterials);
        self.note(!nothing && !road, Piece::Bridge, LevelError::NoRoad);
        self.note(twice, Piece::Bridge, LevelError::SuppliedTwice);
        self.note(site.budget == Some(0), Piece::Bridge, LevelError::EmptyBudget);
    }

    fn fixtures(&mut self, level: &Level, site: &BridgeSite) {
        for (index, anchor) in site.anchors.iter().enumerate() {
            let (piece, at) = (Piece::Anchor(index), anchor.metres());
            let deep_in = |zone: &Area| Area { min: zone.min + GRAZE, max: zone.max - GRAZE };
            let barred = site.no_build.iter().any(|zone| deep_in(zone).contains(at));
            self.note(in_rock(level, at), piece, LevelError::AnchorInRock);
            self.note(barred, piece, LevelError::AnchorInZone);
            self.note(!level.bounds().contains(at), piece, LevelError::AnchorOutOfBounds);
        }
        for (index, beam) in site.prebuilt.iter().enumerate() {
            let (piece, a, b) = (Piece::Prebuilt(index), beam.a.metres(), beam.b.metres());
            let buried = level.terrain.iter().any(|ground| ground.buries(a, b, GRAZE));
            self.note(beam.is_too_long(), piece, LevelError::BeamTooLong);
            self.note(buried, piece, LevelError::BeamInRock);
        }
        for (index, zone) in site.no_build.iter().enumerate() {
            self.note(
                zone.size().min_element() <= 0.0,
                Piece::NoBuild(index),
                LevelError::EmptyZone,
            );
        }
    }

    fn trip(&mut self, level: &Level, site: &BridgeSite, piece: Piece, trip: &Trip) {
        let stands = |place: DVec2| {
            let road =
                site.prebuilt.iter().filter(|beam| beam.material.properties().carries_wheels);
            let road = road.map(|beam: &Beam| (beam.a.metres(), beam.b.metres()));
            let mut surfaces = level.terrain.iter().flat_map(Terrain::sides).chain(road);
            surfaces.any(|(a, b)| distance_to_segment(a, b, place) <= STANDING)
                && !in_rock(level, place + DVec2::Y * 2.0 * STANDING)
        };
        self.note(!stands(trip.start), piece, LevelError::StartOffGround);
        if has_flag(trip) {
            self.note(!stands(trip.flag), piece, LevelError::FlagOffGround);
        } else {
            self.note(true, piece, LevelError::FlagTooNear);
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
