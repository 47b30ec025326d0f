//! Who crosses a daily bridge.

use super::Twist;
use crate::{
    landscape::Chance,
    vehicle::Vehicle::{self, Bus, Car, Hauler, Scooter, Truck},
};

/// The vehicles, leader first.
pub fn vehicles(twist: Twist, day: u32, chance: &mut Chance) -> &'static [Vehicle] {
    let choices: &[&[Vehicle]] = match (twist, day) {
        (Twist::Oncoming, 0..=1) => &[&[Bus, Car], &[Bus, Scooter], &[Hauler, Hauler]],
        (Twist::Oncoming, 2..=4) => &[&[Bus, Car], &[Bus, Hauler], &[Bus, Bus]],
        (Twist::Oncoming, _) => &[&[Bus, Bus], &[Truck, Car], &[Truck, Hauler]],
        // These forbid a plain truss by themselves, and are hard enough under a lighter load.
        (Twist::Ration | Twist::Cables | Twist::Masts | Twist::OneSided, _) => match day {
            0..=1 => &[&[Car], &[Car, Scooter], &[Hauler]],
            2..=4 => &[&[Hauler], &[Car, Car], &[Hauler, Scooter], &[Bus]],
            _ => &[&[Bus], &[Bus, Scooter], &[Hauler, Car], &[Car, Car, Scooter]],
        },
        // The rest need a load that is too much for a plain truss of wood.
        (_, 0..=1) => &[&[Bus], &[Bus], &[Bus, Scooter]],
        (_, 2..=4) => &[&[Bus], &[Bus, Car], &[Bus, Scooter], &[Truck]],
        _ => &[&[Truck], &[Truck, Scooter], &[Bus, Hauler], &[Bus, Car, Scooter]],
    };
    chance.pick(choices)
}
