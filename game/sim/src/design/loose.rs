//! Finds the joints that a player probably believes are held, and that are not.

use super::Design;
use crate::{
    geometry::{DVec2, Point},
    level::{GRAZE, Level},
};

/// Beams within this sine of a straight line give a joint no support across it.
const STRAIGHT: f64 = 0.03;

/// The ends of dangling struts, and the hinges in the middle of straight ones. Roads and cables
/// are left out, being meant to run in chains, and so are joints that rock holds up.
pub fn loose_joints(level: &Level, design: &Design) -> Vec<Point> {
    let Some(site) = level.bridge() else { return Vec::new() };
    let mut ends: Vec<(Point, DVec2, bool)> = Vec::new();
    for beam in design.beams().iter().chain(&site.prebuilt) {
        let (along, of) =
            ((beam.b.metres() - beam.a.metres()).normalize(), beam.material.properties());
        ends.extend([beam.a, beam.b].map(|end| (end, along, of.carries_wheels || of.tension_only)));
    }
    ends.sort_by_key(|end| end.0);
    let unbraced = ends.chunk_by(|one, other| one.0 == other.0).filter(|joint| {
        joint
            .iter()
            .all(|&(_, along, chained)| !chained && along.perp_dot(joint[0].1).abs() < STRAIGHT)
    });
    let held = |joint: &Point| {
        site.anchors.contains(joint)
            || site.prebuilt.iter().any(|beam| [beam.a, beam.b].contains(joint))
            || level.terrain.iter().any(|ground| ground.depth(joint.metres()) > -GRAZE)
    };
    unbraced.map(|joint| joint[0].0).filter(|joint| !held(joint)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        beam::Beam,
        level::{BridgeSite, Site},
        material::Material::*,
    };

    #[test]
    fn a_dangling_end_and_a_hinge_are_loose_but_a_corner_and_a_road_are_not() {
        let at = |x, y| Point::new(x * 100, y * 100);
        let site =
            BridgeSite { anchors: vec![at(0, 0), at(0, -4), at(8, 0)], ..Default::default() };
        let level = Level { site: Site::Bridge(site), ..Default::default() };
        let beams = [
            (at(0, 0), at(4, 0), Road),
            (at(4, 0), at(8, 0), Road),
            (at(0, -4), at(2, -2), Wood),
            (at(2, -2), at(4, 0), Wood),
            (at(4, 0), at(6, 2), Wood),
            (at(6, 2), at(8, 0), Wood),
            (at(8, 0), at(7, -2), Wood),
        ];
        let design = beams.into_iter().map(Beam::from).collect();
        assert_eq!(loose_joints(&level, &design), [at(2, -2), at(7, -2)]);
    }
}
