//! Vehicles and their flags.

use super::{
    beam::ROAD_RISE,
    floor::{self, Floors},
};
use crate::{
    Rgba,
    colour::{AMBER, INK, TENSION, WHITE},
    noise::ease,
    palette::{GREEN, IRON},
    pen::{Pen, at, span},
    picture::Picture,
};
use glam::DVec2;
use sim::{
    bridge::VehicleView,
    geometry::Pose,
    level::{FLOORS_HAULED, TowerSite, Trip},
    vehicle::Vehicle,
};

/// The middle of a hauler's bed, from the ground under the hauler's middle, and the bed's length.
const BED: DVec2 = DVec2::new(-0.65, 0.8);
const BED_LENGTH: f64 = 2.0;
/// The size of a vehicle in the far lane, and the share of shade in its colours.
const FAR_LANE: (f64, f32) = (0.8, 0.45);
/// In metres.
const POLE: f64 = 2.3;
const CLOTH: DVec2 = DVec2::new(1.2, 0.8);

/// Whether it meets the level's first vehicle head on, and so keeps to the far lane.
pub fn is_oncoming(view: &VehicleView, traffic: &[Trip]) -> bool {
    /// Roads this far apart in height, in metres, are different decks.
    const DECK: f64 = 2.0;
    let earlier = traffic.iter().take(view.trip);
    let same_deck =
        |trip: &&Trip| [trip.start, trip.flag].iter().any(|end| (end.y - view.flag.y).abs() < DECK);
    earlier
        .into_iter()
        .find(same_deck)
        .is_some_and(|trip| (trip.flag.x - trip.start.x) * view.facing < 0.0)
}

/// `cargo` is the look of the floors that haulers bring, and their site. In the `far` lane it is smaller
/// and in shade.
pub fn draw(pen: &mut Pen, view: &VehicleView, cargo: Option<(&Floors, &TowerSite)>, far: bool) {
    let (size, shade) = if far { FAR_LANE } else { (1.0, 0.0) };
    let shaded = |colour: Rgba| colour.tint(IRON, shade);
    let rise = DVec2::from_angle(view.body.angle).perp() * ROAD_RISE;
    let placed =
        |pose: Pose| Pose { centre: view.body.centre.lerp(pose.centre, size) + rise, ..pose };
    let (body, facing) = (placed(view.body), DVec2::new(view.facing, 1.0) * size);
    if let Some(trailer) = view.trailer {
        pen.picture(Picture::required("vehicles/trailer"), placed(trailer), facing, shaded);
    }
    match cargo.filter(|_| view.vehicle == Vehicle::Hauler) {
        Some((_, site)) if site.deliveries => {
            let bed = Pose { centre: body.to_world(BED * facing), ..body };
            floor::packs(pen, bed, if view.arrived { 0 } else { FLOORS_HAULED }, size);
        }
        Some((floors, site)) => {
            let width = 0.85 * site.floor_width.min(BED_LENGTH);
            let centre = body.to_world((BED + DVec2::Y * width / 2.0) * facing);
            floors.cargo(pen, Pose { centre, ..body }, width * size);
        }
        None => {}
    }
    pen.picture(picture(view.vehicle), body, facing, shaded);
    for &(wheel, radius) in view.wheels.iter() {
        let scale = DVec2::splat(radius * size);
        pen.picture(Picture::required("vehicles/wheel"), placed(wheel), scale, shaded);
    }
}

/// The driver's cry: an exclamation mark in a bubble over the cab.
pub fn alarm(pen: &mut Pen, view: &VehicleView) {
    let body = view.vehicle.properties().body;
    let cab = view.body.to_world(DVec2::new(0.2 * body.length * view.facing, 0.7 * body.height));
    let size = pen.dp(12.0).max(0.5) * (1.0 + 0.08 * (pen.seconds * 24.0).sin());
    let pose = Pose { centre: cab + DVec2::Y * (0.5 * body.height + 1.5 * size), angle: 0.0 };
    let shape = |corners: [(f64, f64); 3]| corners.map(|corner| DVec2::from(corner) * size);
    pen.inked(pose, shape([(-0.4, -0.7), (0.4, -0.7), (0.0, -1.5)]), WHITE);
    pen.disc(pose.centre, size, WHITE);
    pen.line(pose.centre + DVec2::Y * 0.5 * size, pose.centre, 0.3 * size, TENSION);
    pen.circle(pose.centre - DVec2::Y * 0.48 * size, 0.17 * size, TENSION);
}

/// Its body, without wheels or trailer.
pub fn picture(vehicle: Vehicle) -> &'static Picture {
    Picture::required(vehicle_picture(vehicle))
}

pub fn vehicle_picture(vehicle: Vehicle) -> &'static str {
    match vehicle {
        Vehicle::Scooter => "vehicles/scooter",
        Vehicle::Car => "vehicles/car",
        Vehicle::Bus => "vehicles/bus",
        Vehicle::Truck => "vehicles/truck",
        Vehicle::Hauler => "vehicles/hauler",
    }
}

/// The barrier at which a vehicle waits for its step, `released` seconds after that came.
pub fn barrier(pen: &mut Pen, trip: &Trip, released: f64) {
    const HEIGHT: f64 = 0.95;
    const ARM: f64 = 1.4;
    let way = (trip.flag.x - trip.start.x).signum();
    let foot = trip.start + DVec2::X * way * (trip.vehicle.properties().body.length / 2.0 + 0.35);
    let (pivot, raised) = (foot + DVec2::Y * HEIGHT, ease(released / 0.5));
    let tip = pivot + DVec2::from_angle(1.5 * raised) * DVec2::new(way, 1.0) * ARM;
    pen.line(foot, pivot, 0.2, INK);
    pen.line(pivot, tip, 0.13 + 2.0 * pen.outline(), INK);
    pen.line(pivot, tip, 0.13, WHITE);
    pen.dashes(pivot, tip, 0.13, 0.5, TENSION);
    pen.disc(pivot, 0.2, if released > 0.0 { GREEN } else { TENSION });
}

/// The yard beyond a hauler's flag, with the floors that wait in it.
pub fn yard(pen: &mut Pen, trip: &Trip, floors: u32) {
    let way = (trip.flag.x - trip.start.x).signum();
    let foot = trip.flag + DVec2::X * way * 3.6;
    pen.slab(at(foot), span([-1.15, 1.15], [0.0, 0.25]), 0.05, IRON);
    floor::packs(pen, at(foot + DVec2::Y * 0.25), floors, 1.0);
}

/// The blueprint's mark for where a vehicle will wait on its way.
pub fn stop(pen: &mut Pen, vehicle: Vehicle, at: DVec2) {
    let body = vehicle.properties().body;
    let area = span(
        [at.x - body.length / 2.0, at.x + body.length / 2.0],
        [at.y + ROAD_RISE, at.y + body.height],
    );
    pen.dashed_frame(area, pen.dp(1.5), WHITE.alpha(0.7));
    pen.icon("pause", area.centre(), pen.dp(16.0), WHITE.alpha(0.7));
}

/// A trip's flag, flying the way the trip goes. It turns green once it is reached.
pub fn flag(pen: &mut Pen, trip: &Trip, reached: bool) {
    const STRIPS: u32 = 7;
    let (top, way) = (trip.flag + DVec2::Y * POLE, (trip.flag.x - trip.start.x).signum());
    if !pen.sees(trip.flag, top, CLOTH.x) {
        return;
    }
    let colour = if reached { GREEN } else { TENSION };
    let phase = trip.flag.x - 5.0 * pen.seconds;
    let hem = |strip: u32| {
        let out = f64::from(strip) / f64::from(STRIPS);
        let middle = top
            + DVec2::new(way * out * CLOTH.x, 0.13 * out.sqrt() * (5.5 * out + phase).sin() - 0.52);
        let half = DVec2::Y * CLOTH.y / 2.0 * (1.0 - 0.25 * out);
        let fold = colour.mix(INK, 0.1 + 0.1 * (5.5 * out + phase).cos() as f32);
        ([middle + half, middle - half], fold)
    };
    for strip in 0..STRIPS {
        let ((near, from), (far, to)) = (hem(strip), hem(strip + 1));
        let corners = [near[0], far[0], far[1], near[1]].map(|corner| pen.camera.to_screen(corner));
        pen.canvas.quad(corners, [from, to, to, from]);
        for edge in 0..2 {
            pen.bar(near[edge], far[edge], pen.outline(), INK);
        }
    }
    let ([upper, lower], _) = hem(STRIPS);
    pen.line(upper, lower, pen.outline(), INK);
    pen.line(trip.flag, top, 0.1, INK);
    pen.disc(top, 0.13, AMBER);
}

#[cfg(test)]
mod tests {
    use super::*;
    use sim::{bridge::Bridge, scenes::Scene};

    #[test]
    fn only_what_meets_the_first_vehicle_on_its_own_deck_is_in_the_far_lane() {
        let mut scene = Scene::gap(12.0, 0.0).crossed_by(Vehicle::Bus, 0.0);
        let out = scene.site.traffic[0];
        let back = |up: f64| Trip {
            start: out.flag + DVec2::Y * up,
            flag: out.start + DVec2::Y * up,
            ..out
        };
        scene.site.traffic.extend([out, back(0.0), back(4.0)]);
        let bridge = Bridge::new(&scene.level(), &scene.design());
        let far = bridge.vehicles(1.0).map(|view| is_oncoming(&view, &scene.site.traffic));
        assert_eq!(Vec::from_iter(far), [false, false, true, false]);
    }
}
