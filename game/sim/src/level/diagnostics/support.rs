//! Anchors and pre-built beams that nothing holds up.

use super::{Findings, LevelError, Piece, STANDING};
use crate::{
    beam::Beam,
    geometry::{Area, DVec2, Point},
    level::{BridgeSite, Level, Prop},
};
use std::collections::BTreeSet;

/// A loose deck whose ends come this near the ground, in metres, is there to be propped up.
const DECK_GAP: f64 = 0.5;

/// The scenery that an anchor can be fixed to, with the left, right and top of its picture in
/// metres. The rules know nothing of the art, so one of the game's tests holds these to it.
const BUILDINGS: [(&str, [f64; 3]); 28] = [
    ("antenna", [-0.8, 0.9, 8.3]),
    ("balloon", [-1.8, 1.8, 5.2]),
    ("belfry", [-1.5, 1.5, 8.5]),
    ("billboard", [-2.0, 2.0, 4.0]),
    ("cable_pylon", [-1.3, 2.3, 6.8]),
    ("chalet", [-2.8, 2.8, 5.6]),
    ("church", [-2.8, 3.4, 8.6]),
    ("clock_tower", [-1.3, 1.3, 9.8]),
    ("container_stack", [-3.0, 3.0, 3.3]),
    ("containers", [-2.5, 2.4, 2.2]),
    ("dock_crane", [-1.9, 4.2, 7.0]),
    ("gantry_crane", [-4.0, 6.6, 8.8]),
    ("gatehouse", [-1.4, 1.4, 6.4]),
    ("harbour_hut", [-1.4, 1.7, 3.5]),
    ("lighthouse", [-3.0, 3.0, 7.4]),
    ("mesa_rock", [-2.2, 2.3, 5.5]),
    ("office_a", [-1.8, 1.8, 10.3]),
    ("office_b", [-2.1, 2.1, 7.5]),
    ("saloon", [-2.6, 2.6, 4.8]),
    ("silo", [-2.6, 2.6, 7.2]),
    ("townhouse_a", [-1.5, 1.5, 5.6]),
    ("townhouse_b", [-1.9, 1.9, 5.1]),
    ("turbine", [-3.3, 2.5, 10.6]),
    ("turbine_mast", [-0.3, 0.3, 7.2]),
    ("warehouse", [-3.1, 3.1, 4.4]),
    ("water_tower", [-1.3, 1.3, 6.0]),
    ("windmill", [-3.0, 3.0, 7.4]),
    ("windmill_tower", [-1.4, 1.4, 5.4]),
];

impl Findings {
    pub(super) fn support(&mut self, level: &Level, site: &BridgeSite) {
        let near_ground = |joint: Point, gap: f64| {
            level.terrain.iter().any(|ground| ground.depth(joint.metres()) >= -gap)
        };
        let is_fixed = |joint: Point| {
            near_ground(joint, STANDING) || level.scenery.iter().any(|it| holds(it, joint.metres()))
        };
        let structures = structures(&site.prebuilt);
        let structure_at = |joint| structures.iter().position(|joints| joints.contains(&joint));
        let standing =
            Vec::from_iter(structures.iter().map(|joints| joints.iter().copied().any(is_fixed)));
        for (index, &anchor) in site.anchors.iter().enumerate() {
            let held = is_fixed(anchor) || structure_at(anchor).is_some_and(|it| standing[it]);
            self.note(!held, Piece::Anchor(index), LevelError::AnchorInAir);
        }

        let road = site.prebuilt.iter().filter(|beam| beam.is_road()).flat_map(Beam::ends);
        let landings = BTreeSet::from_iter(road.filter(|&joint| near_ground(joint, DECK_GAP)));
        for joints in &structures {
            let anchored = site.anchors.iter().any(|anchor| joints.contains(anchor));
            let is_deck = joints.intersection(&landings).count() >= 2;
            // One problem for the whole structure, since one anchor would mend it.
            let first = site.prebuilt.iter().position(|it| joints.contains(&it.a) && it.a != it.b);
            if let Some(index) = first {
                self.note(!anchored && !is_deck, Piece::Prebuilt(index), LevelError::BeamLoose);
            }
        }
    }
}

fn holds(prop: &Prop, place: DVec2) -> bool {
    let mut sizes = BUILDINGS.iter().filter(|(picture, _)| *picture == prop.picture);
    sizes.any(|&(_, [left, right, top])| {
        let [a, b] = [DVec2::new(left, 0.0), DVec2::new(right, top)].map(|it| it * prop.scale);
        let Area { min, max } = Area::between(prop.at + a, prop.at + b);
        Area { min: min - STANDING, max: max + STANDING }.contains(place)
    })
}

/// The joints of each set of beams that hang together.
fn structures(beams: &[Beam]) -> Vec<BTreeSet<Point>> {
    let mut found: Vec<BTreeSet<Point>> = Vec::new();
    for ends in beams.iter().map(Beam::ends) {
        let touched = found.extract_if(.., |joints| ends.iter().any(|end| joints.contains(end)));
        let joined = touched.flatten().chain(ends).collect();
        found.push(joined);
    }
    found
}
