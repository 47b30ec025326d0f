//! Finds the joints that a player probably believes are held, and that are not.

use super::Design;
use crate::{
    geometry::{DVec2, Point},
    level::{GRAZE, Level},
};

/// Beams within this sine of a straight line give a joint no support across it.
const STRAIGHT: f64 = 0.03;

/// The ends of dangling struts, the hinges in straight ones, and those of a bare arch. Roads and
/// cables are left out, being meant to run in chains, and so are joints that rock holds up.
pub fn loose_joints(level: &Level, design: &Design) -> Vec<Point> {
    let Some(site) = level.bridge() else { return Vec::new() };
    let mut ends: Vec<(Point, DVec2, bool, Point)> = Vec::new();
    for beam in design.beams().iter().chain(&site.prebuilt).filter(|beam| beam.is_member()) {
        let (along, of) =
            ((beam.b.metres() - beam.a.metres()).normalize(), beam.material.properties());
        ends.extend(
            [beam.ends(), [beam.b, beam.a]]
                .map(|[end, far]| (end, along, of.carries_wheels || of.tension_only, far)),
        );
    }
    ends.sort_by_key(|end| end.0);
    let joints = || ends.chunk_by(|one, other| one.0 == other.0);
    let held = |joint: &Point| {
        site.anchors.contains(joint)
            || site.prebuilt.iter().any(|beam| [beam.a, beam.b].contains(joint))
            || level.terrain.iter().any(|ground| ground.depth(joint.metres()) > -GRAZE)
    };
    let bare = joints().filter(|joint| joint.iter().all(|end| !end.2));
    let elbows = Vec::from_iter(
        bare.clone().filter(|it| it.len() == 2 && !held(&it[0].0)).map(|it| it[0].0),
    );
    let unbraced = bare.filter(|joint| {
        let straight = joint.iter().all(|end| end.1.perp_dot(joint[0].1).abs() < STRAIGHT);
        // Two elbows in a row can swing, as in an arch with no posts.
        let is_elbow = |at: &Point| elbows.binary_search(at).is_ok();
        straight || is_elbow(&joint[0].0) && joint.iter().any(|end| is_elbow(&end.3))
    });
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
        let arch = [at(0, 0), at(2, 2), at(6, 2), at(8, 0)];
        let design = arch.windows(2).map(|ends| Beam::new(ends[0], ends[1], Wood)).collect();
        assert_eq!(loose_joints(&level, &design), arch[1..3]);
    }
}
