//! Vehicles and their flags.

use super::{beam::ROAD_RISE, floor::Floors};
use crate::{
    colour::{AMBER, INK, TENSION},
    palette::GREEN,
    pen::Pen,
    picture::Picture,
};
use glam::DVec2;
use sim::{bridge::VehicleView, geometry::Pose, level::Trip, vehicle::Vehicle};
use std::convert::identity;

/// The middle of a hauler's bed, from the ground under the hauler's middle, and the bed's length.
const BED: DVec2 = DVec2::new(-0.65, 0.8);
const BED_LENGTH: f64 = 2.0;
/// In metres.
const POLE: f64 = 2.3;
const CLOTH: DVec2 = DVec2::new(1.2, 0.8);

/// `cargo` is the look and width of the floors that haulers bring.
pub fn draw(pen: &mut Pen, view: &VehicleView, cargo: Option<(&Floors, f64)>) {
    let rise = DVec2::from_angle(view.body.angle).perp() * ROAD_RISE;
    let raised = |pose: Pose| Pose { centre: pose.centre + rise, ..pose };
    let (body, facing) = (raised(view.body), DVec2::new(view.facing, 1.0));
    if let Some(trailer) = view.trailer {
        pen.picture(Picture::required("vehicles/trailer"), raised(trailer), facing, identity);
    }
    if let Some((floors, width)) = cargo.filter(|_| view.vehicle == Vehicle::Hauler) {
        let width = 0.85 * width.min(BED_LENGTH);
        let centre = body.to_world((BED + DVec2::Y * width / 2.0) * facing);
        floors.cargo(pen, Pose { centre, ..body }, width);
    }
    pen.picture(picture(view.vehicle), body, facing, identity);
    for &(wheel, radius) in view.wheels.iter() {
        pen.picture(
            Picture::required("vehicles/wheel"),
            raised(wheel),
            DVec2::splat(radius),
            identity,
        );
    }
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
