//! Small pictures for the city's buttons.

use super::civic;
use crate::{
    Canvas, Rect,
    picture::{Picture, UNITS_PER_METRE},
    things::vehicle,
};
use glam::{Affine2, DVec2, Vec2};
use sim::{
    city::{Landmark, Rush},
    vehicle::Vehicle,
};

/// Between two vehicles, in metres.
const GAP: f64 = 0.4;

pub fn landmark_sample(canvas: &mut Canvas, rect: Rect, landmark: Landmark) {
    canvas.fit_picture(civic::picture(landmark), rect);
}

/// How far a vehicle reaches behind its middle, with its trailer, and ahead of it.
fn reach(vehicle: Vehicle) -> [f64; 2] {
    let it = vehicle.properties();
    let half = it.body.length / 2.0;
    [it.trailer.map_or(half, |trailer| it.axle + trailer.kingpin + trailer.body.length / 2.0), half]
}

/// Its vehicles in a row, the leader on the right, as large as fits in `rect`.
pub fn rush_sample(canvas: &mut Canvas, rect: Rect, rush: Rush) {
    let vehicles = rush.vehicles().iter().copied();
    let length: f64 = vehicles.clone().map(|it| reach(it).iter().sum::<f64>() + GAP).sum();
    let height = vehicles.clone().map(|it| it.properties().body.height).fold(0.0, f64::max) + 0.4;
    let size = DVec2::new(length, height).as_vec2();
    let scale = (rect.size() / size).min_element();
    let corner = rect.centre() + size * scale / 2.0;
    let mut draw = |picture: &Picture, x: f64, y: f64, size: f64| {
        let at = corner + DVec2::new(x, -y).as_vec2() * scale;
        let scale = Vec2::splat(size as f32 * scale / UNITS_PER_METRE);
        canvas.picture(picture, Affine2::from_scale_angle_translation(scale, 0.0, at), |it| it);
    };
    let mut x = -GAP / 2.0;
    for vehicle in vehicles {
        let (it, [behind, ahead]) = (vehicle.properties(), reach(vehicle));
        x -= ahead;
        let mut axles = vec![x - it.axle, x + it.axle];
        if let Some(trailer) = it.trailer {
            let middle = x - it.axle - trailer.kingpin;
            draw(Picture::required("vehicles/trailer"), middle, 0.0, 1.0);
            axles.push(middle - trailer.axle);
        }
        draw(vehicle::picture(vehicle), x, 0.0, 1.0);
        for axle in axles {
            draw(Picture::required("vehicles/wheel"), axle, it.wheel_radius, it.wheel_radius);
        }
        x -= behind + GAP;
    }
}
