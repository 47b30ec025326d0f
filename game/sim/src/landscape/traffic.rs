//! A queue of vehicles on one bank, and their flags on the other.

use crate::{geometry::DVec2, level::Trip, vehicle::Vehicle};

/// The longest that a vehicle cruises, in seconds. Starting and stopping add less than two more.
const CRUISE: f64 = 10.0;
/// The room before each vehicle in a queue, in metres.
const HEADWAY: f64 = 1.0;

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
