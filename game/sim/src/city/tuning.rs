//! Every number that sets how the city plays. A map has its own floors and milestones.

use crate::{
    floor::FloorKind::{self, Damper, Penthouse, Wide},
    vehicle::Vehicle::{self, Bus, Car, Scooter, Truck},
};

/// What each resident of a new tower pays, in dollars, whatever becomes of it. So money
/// can always be earned.
pub const RENT: u32 = 1;
/// A new city has so many dollars, so that even a poor stacker can pay for the first bridge once the
/// first bank is full.
pub const FIRST_FUNDS: u32 = 1_000;
/// A milestone's grant is this many dollars, and one more for every so many residents that it took.
pub const GRANT: (u32, u32) = (300, 8);
/// About what a first bridge costs for each metre, in dollars.
pub const USUAL_PRICE: u32 = 200;
/// A Skyspan's residents count this many times.
pub const RIVER_VIEW: u32 = 2;
/// A crossing's first bridge is tested with one commuter for every so many of the city's residents,
/// up to so many. With none, it could pass its test and then break under the first tower.
pub const FIRST_COMMUTERS: (u32, u32) = (4, 2_000);
/// A bridge is called busy once it has this percentage of the commuters that it can carry.
pub const BUSY: u32 = 75;

/// Each rush hour, lightest first: the most commuters that it stands for, and its vehicles.
pub const RUSH_HOURS: [(u32, &[Vehicle]); 8] = [
    (400, &[Scooter, Scooter]),
    (1_000, &[Car, Scooter]),
    (2_000, &[Car, Car, Car]),
    (3_500, &[Bus, Car]),
    (6_000, &[Bus, Bus]),
    (10_000, &[Bus, Bus, Bus]),
    (18_000, &[Truck, Bus, Bus]),
    (u32::MAX, &[Truck, Truck, Truck]),
];

/// One row of the towers table.
pub struct Properties {
    /// In metres. Taller towers have wider floors and more lives, or few would get their roofs.
    pub floor_width: f64,
    pub lives: u32,
    /// The special floors, on a map that has them.
    pub offers: &'static [FloorKind],
}

/// Homes, Shops, Offices and a Spire.
pub const TOWERS: [Properties; 4] = [
    Properties { floor_width: 2.0, lives: 3, offers: &[] },
    Properties { floor_width: 2.1, lives: 3, offers: &[] },
    Properties { floor_width: 2.3, lives: 4, offers: &[Wide, Penthouse] },
    Properties { floor_width: 2.6, lives: 5, offers: &[Wide, Penthouse, Damper] },
];
/// The residents for each floor that earn two stars, and three.
pub const STAR_RESIDENTS: [u32; 2] = [22, 32];
/// In kilograms. Lighter than in the campaign, so that a bridge can bear a whole Spire.
pub const SKYSPAN_FLOOR_MASS: f64 = 300.0;

// How long a person is taken to spend, in seconds. The bot's clock has these beside the time that its
// runs really take.

/// Choosing a tower, reading its result and placing it.
pub const SECONDS_A_TURN: u32 = 25;
/// Looking at a crossing, and then drawing or erasing each beam.
pub const SECONDS_A_DESIGN: u32 = 60;
pub const SECONDS_A_BEAM: u32 = 4;
/// The planner's guesses at a floor, and at a Skyspan's design.
pub const SECONDS_A_FLOOR: u32 = 2;
pub const SECONDS_A_SKYSPAN: u32 = 180;
