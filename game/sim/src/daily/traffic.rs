//! Who crosses a daily bridge.

use super::{Twist, chance::Chance};
use crate::{
    geometry::DVec2,
    level::Trip,
    vehicle::Vehicle::{self, Bus, Car, Hauler, Scooter, Truck},
};

/// The longest that a vehicle cruises, in seconds. Starting and stopping add less than two more.
const CRUISE: f64 = 10.0;
/// The room before each vehicle in a queue, in metres.
const HEADWAY: f64 = 1.0;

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

/// How far a vehicle reaches ahead of its place and behind it, in metres.
fn extent(vehicle: Vehicle) -> (f64, f64) {
    let it = vehicle.properties();
    let half = it.body.length / 2.0;
    let tail = it.trailer.map(|trailer| it.axle + trailer.kingpin + trailer.body.length / 2.0);
    (half, tail.unwrap_or(half))
}

fn room(vehicle: Vehicle) -> f64 {
    let (nose, tail) = extent(vehicle);
    HEADWAY + nose + tail
}

/// The trips between the origin and `far`, and the metres of each bank that they take up.
pub fn trips(vehicles: &[Vehicle], oncoming: bool, far: DVec2) -> (Vec<Trip>, f64) {
    let near_bank = |inland: f64| DVec2::new(-inland, 0.0);
    let far_bank = |inland: f64| far + DVec2::X * inland;
    let rooms = vehicles.iter().map(|&vehicle| room(vehicle));
    let queue = if oncoming { rooms.fold(0.0, f64::max) } else { rooms.sum() };
    let (mut trips, mut ahead) = (Vec::new(), 0.0);
    for (index, &vehicle) in vehicles.iter().enumerate() {
        let start = ahead + HEADWAY + extent(vehicle).0;
        trips.push(match (oncoming, index) {
            // Each flag stands clear of the vehicle that waits on its bank.
            (true, 0) => Trip::new(vehicle, near_bank(start), far_bank(queue + 0.5)),
            (true, _) => Trip::new(vehicle, far_bank(start), near_bank(queue + 0.5)),
            (false, _) => {
                ahead += room(vehicle);
                Trip::new(vehicle, near_bank(start), far_bank(queue + HEADWAY - start))
            }
        });
    }
    // All keep to one speed, so that none runs into another and those that meet do so mid-span.
    let needed = |trip: &Trip| (trip.flag.x - trip.start.x).abs() / CRUISE;
    let speed = trips.iter().map(needed).fold(vehicles[0].properties().speed, f64::max);
    for trip in &mut trips {
        trip.pace = speed / trip.vehicle.properties().speed;
    }
    (trips, queue + if oncoming { 2.0 * HEADWAY } else { HEADWAY })
}
