//! Finds what a vehicle's wheels and corners touch.

use super::{chassis::Feeler, contact::Touch, framework::Framework, land::Land, tuning::TUNING};
use crate::{
    geometry::{DVec2, Pose, distance_to_segment, share_along},
    solver::{Coupling, Spot},
};

/// How far above or below its stated start a vehicle looks for ground to stand on, in metres.
const START_REACH: f64 = 1.0;

/// The roads and rock faces near one vehicle.
#[derive(Clone, Debug)]
pub struct Surfaces {
    roads: Vec<usize>,
    faces: Vec<[DVec2; 2]>,
}

impl Surfaces {
    pub fn new(framework: &Framework, land: &Land) -> Self {
        Self {
            roads: Vec::with_capacity(framework.roads().count()),
            faces: Vec::with_capacity(land.edges.len()),
        }
    }

    pub fn gather(&mut self, centre: DVec2, radius: f64, framework: &Framework, land: &Land) {
        let near = |[a, b]: [DVec2; 2]| {
            (a.min(b) - centre).max(centre - a.max(b)).max_element() < radius
                && distance_to_segment(a, b, centre) < radius
        };
        self.roads.clear();
        self.roads.extend(framework.roads().filter(|&road| near(framework.ends(road, 1.0))));
        self.faces.clear();
        self.faces.extend(land.edges.iter().filter(|&&edge| near(edge)));
    }

    /// The deepest rock that a feeler centred on `centre` touches.
    pub fn rock(&self, feeler: &Feeler, centre: DVec2) -> Option<Touch> {
        let facing = self.faces.iter().filter(|&&[a, b]| (b - a).perp_dot(centre - a) > 0.0);
        facing.filter_map(|&ends| touch(ends, centre, feeler.reach, None)).reduce(deeper)
    }

    /// The deepest road that it touches from above. A road that it would be further into than
    /// `was_depth` and `stride` can explain is one that it is passing under, and is ignored.
    pub fn road(
        &self,
        feeler: &Feeler,
        centre: DVec2,
        (was_depth, stride): (f64, f64),
        bridge: &Coupling,
    ) -> Option<Touch> {
        let deepest = was_depth.max(TUNING.suspension_sag) + TUNING.suspension_sag / 2.0 + stride;
        (self.roads.iter())
            .filter_map(|&road| touch(bridge.ends(road), centre, feeler.reach, Some(road)))
            .filter(|touch| touch.normal.y > 0.0 && touch.depth < deepest)
            .reduce(deeper)
    }
}

pub fn deeper(first: Touch, second: Touch) -> Touch {
    if second.depth > first.depth { second } else { first }
}

/// The nearest point makes the normal turn smoothly around a seam, so seams cause no bump.
fn touch([a, b]: [DVec2; 2], centre: DVec2, reach: f64, road: Option<usize>) -> Option<Touch> {
    if (a.min(b) - centre).max(centre - a.max(b)).max_element() > reach {
        return None;
    }
    let share = share_along(a, b, centre);
    let point = a.lerp(b, share);
    let distance = point.distance(centre);
    (distance < reach && distance > 0.0).then(|| Touch {
        point,
        normal: (centre - point) / distance,
        depth: reach - distance,
        road: road.map(|member| Spot { member, share }),
    })
}

/// How a vehicle with axles `axle` metres from its middle stands on the ground near `start`.
pub fn parking(start: DVec2, axle: f64, framework: &Framework, land: &Land) -> Pose {
    let ground = |x: f64| {
        let roads = framework.roads().map(|road| framework.ends(road, 1.0));
        (land.edges.iter().copied().chain(roads))
            .filter(|[a, b]| a.x < b.x && (a.x..=b.x).contains(&x))
            .map(|[a, b]| a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x) - start.y)
            .filter(|rise| rise.abs() < START_REACH)
            .min_by(|p, q| p.abs().total_cmp(&q.abs()))
            .unwrap_or(0.0)
    };
    let (left, right) = (ground(start.x - axle), ground(start.x + axle));
    Pose {
        centre: start + DVec2::Y * ((left + right) / 2.0),
        angle: libm::atan2(right - left, 2.0 * axle),
    }
}
