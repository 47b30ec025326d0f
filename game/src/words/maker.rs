//! The words for a level's pieces, for what can be added to it, and for what can be set on them.

use super::{Words, money, names::key, number, weight};
use crate::t;
use sim::{
    level::{Act, Level, Piece},
    maker::{Control, Field, NewPart, Property, Unproven},
};

impl Words for NewPart {
    fn words(&self) -> String {
        match *self {
            Self::Vehicle(vehicle) => t!(&key("vehicle", vehicle)),
            Self::Ship(kind) => kind.words(),
            Self::Prebuilt(material) => material.words(),
            _ => t!(&key("part", self)),
        }
    }
}

impl Words for Property {
    fn words(&self) -> String {
        match *self {
            Self::Offered(material) => material.words(),
            Self::Floor(kind) => t!("property-floor", kind = kind.words()),
            Self::Works(opening) => t!("property-works", number = opening + 1),
            _ => t!(&key("property", self)),
        }
    }
}

impl Words for Unproven {
    fn words(&self) -> String {
        t!(&key("unproven", self))
    }
}

/// The level must have it.
pub fn piece(level: &Level, piece: Piece) -> String {
    let part = match piece {
        Piece::Level | Piece::Frame => return t!("rules"),
        Piece::Bridge => return t!("piece-materials"),
        Piece::Terrain(index) if level.terrain[index].is_pier() => NewPart::Pier,
        Piece::Terrain(_) => return t!("piece-ground"),
        Piece::Water => NewPart::Water,
        Piece::Tower => NewPart::Tower,
        Piece::Prop(_) => NewPart::Scenery(""),
        Piece::Anchor(_) => NewPart::Anchor,
        Piece::NoBuild(_) => NewPart::Zone,
        Piece::Prebuilt(index) => NewPart::Prebuilt(level.prebuilt()[index].material),
        Piece::Trip(index) => NewPart::Vehicle(level.traffic()[index].vehicle),
        Piece::Scheduled(index) => match level.schedule()[index].act {
            Act::Open => NewPart::Opening,
            Act::Close => NewPart::Closing,
            Act::Ship(ship) => NewPart::Ship(ship.kind),
            Act::Quake(_) => NewPart::Quake,
            Act::Gale(_) => NewPart::Gale,
        },
    };
    part.words()
}

/// A field's value, with its unit.
pub fn value(field: &Field) -> String {
    use Property::*;
    let (value, is_zero) = (field.value, field.value == 0.0);
    let chosen = |prefix| match &field.control {
        Control::Choice(names) => t!(&key(prefix, names[value as usize])),
        _ => String::new(),
    };
    match field.property {
        Speaker | Budget | StageFloors | AtFloor if is_zero => t!("value-none"),
        Pieces(_) if is_zero => t!("value-any"),
        Floors if is_zero => t!("endless"),
        District => chosen("district"),
        Speaker => chosen("townsperson"),
        Material => chosen("material"),
        Vehicle => chosen("vehicle"),
        Ship => chosen("ship"),
        Budget | Rent => money(value as u32),
        Mass | FloorMass => weight(value),
        Size | Pace => t!("value-times", value = value),
        Stroke => t!("percent", percent = value),
        Softness => t!("percent", percent = super::percent(value)),
        Preload => t!("value-kilonewtons", value = value),
        Delay | Lasts => t!("value-seconds", value = value),
        Rate => t!("value-hertz", value = value),
        Wind | Gusts => t!("value-speed", value = value),
        Shift | FloorWidth | BaseWidth | Rope | Trolley => t!("metres", metres = value),
        _ => number(value as u32),
    }
}

/// Those that are put together here.
#[cfg(test)]
pub(super) fn keys() -> impl Iterator<Item = String> {
    use strum::VariantNames;
    let named = [
        ("part", NewPart::VARIANTS),
        ("property", Property::VARIANTS),
        ("unproven", Unproven::VARIANTS),
    ];
    let named =
        named.into_iter().flat_map(|(prefix, all)| all.iter().map(move |&it| key(prefix, it)));
    let borrowed = ["part-vehicle", "part-ship", "part-prebuilt", "property-offered"];
    let named = named.filter(move |key| !borrowed.contains(&key.as_str()));
    named.chain(sim::vehicle::Vehicle::ALL.map(|it| key("vehicle", it)))
}
