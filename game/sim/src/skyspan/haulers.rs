//! Keeps haulers coming, and the other traffic crossing once in each stage.

use crate::{
    bridge::Bridge,
    level::{Level, Trip},
    tower::{
        ticks,
        tuning::{HEADWAY, TURNAROUND},
    },
    vehicle::Vehicle,
};

/// Comes each tick while floors are needed.
pub fn keep_coming(bridge: &mut Bridge, level: &Level, tick: u32) {
    if !has_headway(bridge, level) {
        if tick.is_multiple_of(ticks(TURNAROUND)) {
            replace_arrived(bridge, level.traffic());
        }
        return;
    }
    if tick.is_multiple_of(ticks(TURNAROUND)) {
        bridge.retire_arrived();
    }
    if tick.is_multiple_of(ticks(HEADWAY)) && !bridge.is_closed_to_haulers() {
        let waits = |bridge: &Bridge, trip: &Trip| trip.step > bridge.schedule_step();
        let is_out = bridge.vehicles(1.0).any(|it| it.vehicle == Vehicle::Hauler && !it.arrived);
        if let Some((index, trip)) = first_hauler(level).filter(|(_, trip)| !waits(bridge, trip))
            && (level.has_deliveries() || !is_out)
        {
            bridge.dispatch(index, Trip { delay: 0.0, ..trip });
        }
    }
}

/// Whether haulers leave by the clock, rather than as the last one arrives.
fn has_headway(bridge: &Bridge, level: &Level) -> bool {
    level.has_deliveries() || bridge.is_timed_by_floors()
}

pub fn first_hauler(level: &Level) -> Option<(usize, Trip)> {
    level.traffic().iter().copied().enumerate().find(|(_, trip)| trip.vehicle == Vehicle::Hauler)
}

/// Sends a fresh hauler for each one that has reached its flag.
fn replace_arrived(bridge: &mut Bridge, trips: &[Trip]) {
    let arrived =
        bridge.vehicles(1.0).filter(|view| view.arrived && view.vehicle == Vehicle::Hauler);
    let due: Vec<_> = arrived
        .filter_map(|view| {
            // Haulers that share a flag all set off again from the first one's start.
            let same_flag =
                |trip: &&Trip| trip.vehicle == Vehicle::Hauler && trip.flag == view.flag;
            Some((view.trip, *trips.iter().find(same_flag)?))
        })
        .collect();
    if !due.is_empty() {
        bridge.retire_arrived();
    }
    for (index, trip) in due {
        bridge.dispatch(index, Trip { delay: 0.0, ..trip });
    }
}

/// Sends again each vehicle that has crossed, so that no stage can do without its road.
pub fn begin_stage(bridge: &mut Bridge, level: &Level) {
    if !has_headway(bridge, level) {
        replace_arrived(bridge, level.traffic());
    }
    bridge.retire_arrived();
    for (index, &trip) in level.traffic().iter().enumerate() {
        if trip.vehicle != Vehicle::Hauler && bridge.vehicles(1.0).all(|view| view.trip != index) {
            bridge.dispatch(index, trip);
        }
    }
}

/// How many seconds' drive from `x` the nearest hauler will be in so many seconds, at its present speed.
pub fn drive_from(bridge: &Bridge, trips: &[Trip], x: f64, seconds: f64) -> f64 {
    let haulers = bridge.vehicles(1.0).filter(|it| it.vehicle == Vehicle::Hauler && !it.arrived);
    let drives = haulers.map(|it| {
        let cruising = it.vehicle.properties().speed * trips[it.trip].pace;
        (it.body.centre.x + it.facing * it.speed * seconds - x).abs() / cruising
    });
    drives.fold(f64::INFINITY, f64::min)
}
