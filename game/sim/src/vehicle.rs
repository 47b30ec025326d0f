//! The kinds of vehicle.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Vehicle {
    Scooter,
    Car,
    Bus,
    /// A tractor and its trailer.
    Truck,
    /// The flatbed that brings floors in Skyspan.
    Hauler,
}

impl Vehicle {
    pub const ALL: [Self; 5] = [Self::Scooter, Self::Car, Self::Bus, Self::Truck, Self::Hauler];
}
