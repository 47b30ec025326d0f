//! The classic form of a bridge that opens: a trussed leaf on each bank, or one across the whole
//! gap, raised by a ram from an anchor under its hinge or a winch from one above.

use super::task::Task;
use crate::{
    beam::Beam,
    design::Design,
    dice::Dice,
    geometry::{DVec2, Point},
    material::Material,
};

/// What the leaves of one design have in common.
struct Shape {
    road: Material,
    web: Material,
    /// The longest bay and the truss's depth, in metres.
    bay: f64,
    depth: f64,
    /// How far along the leaf its drive takes hold, as a share of it.
    grip: f64,
    /// How far it opens, in radians.
    angle: f64,
}

/// `None` if the site has no anchors to hinge and drive a leaf from.
pub(super) fn any(task: &Task, dice: &mut Dice) -> Option<Design> {
    let (trip, fixed) = (task.level.traffic().first()?, task.fixed());
    // Where the road leaves each bank: at an anchor, or on a bare edge that the leaf only rests on.
    let edges = fixed.iter().copied().chain(task.level.bare_edges());
    let edge = |end: DVec2| {
        let on_road = edges.clone().filter(|it| (it.metres().y - end.y).abs() < 0.3);
        on_road.min_by(|a, b| a.metres().distance(end).total_cmp(&b.metres().distance(end)))
    };
    let [near, far] = [edge(trip.start)?, edge(trip.flag)?];
    let mut rigid = task.choices(false);
    rigid.retain(|it| !it.properties().tension_only);
    let roads = task.choices(true);
    if near == far || rigid.is_empty() || roads.is_empty() {
        return None;
    }
    let shape = Shape {
        road: dice.pick(&roads),
        web: dice.pick(&rigid),
        bay: dice.pick(&[2.0, 2.6, 3.4]),
        depth: dice.pick(&[1.5, 2.0, 2.5]),
        grip: dice.pick(&[0.3, 0.5, 0.7, 1.0]),
        angle: dice.pick(&[0.9, 1.1, 1.3]),
    };
    let middle = Point::nearest(near.metres().midpoint(far.metres()));
    let leaves: &[[Point; 2]] = match dice.below(4) {
        0 => &[[near, far]],
        1 => &[[far, near]],
        _ => &[[near, middle], [far, middle]],
    };
    let mut beams = Vec::new();
    for &[hinge, tip] in leaves {
        beams.extend(leaf(task, &shape, fixed.contains(&hinge).then_some(hinge)?, tip)?);
    }
    let latch = Beam::new(leaves[0][1], leaves[0][1], Material::Latch);
    beams.extend((leaves.len() == 2 || fixed.contains(&latch.a)).then_some(latch));
    beams.iter().all(|beam| task.allows(beam)).then(|| beams.into())
}

fn leaf(task: &Task, shape: &Shape, hinge: Point, tip: Point) -> Option<Vec<Beam>> {
    let (from, span) = (hinge.metres(), tip.metres() - hinge.metres());
    let bays = (span.length() / shape.bay).ceil().max(1.0);
    let deck = |bay: f64| Point::nearest(from + span * bay / bays);
    let peak = |bay: f64| Point::nearest(deck(bay + 0.5).metres() + DVec2::Y * shape.depth);
    let mut beams = Vec::new();
    for bay in (0..bays as u32).map(f64::from) {
        beams.push(Beam::new(deck(bay), deck(bay + 1.0), shape.road));
        beams.extend([bay, bay + 1.0].map(|foot| Beam::new(deck(foot), peak(bay), shape.web)));
        beams.extend((bay > 0.0).then(|| Beam::new(peak(bay - 1.0), peak(bay), shape.web)));
    }
    let held = deck((bays * shape.grip).round().max(1.0));
    let turn = DVec2::new(libm::cos(shape.angle), libm::sin(shape.angle).copysign(span.x));
    let raised = from + turn.rotate(held.metres() - from);
    let drive = |foot: Point| {
        let material = if foot.y < hinge.y { Material::Ram } else { Material::Winch };
        let (beam, range) = (Beam::new(foot, held, material), material.adjustment()?);
        let percent = 100.0 * (raised.distance(foot.metres()) / beam.length() - 1.0);
        let stroke = (percent as i16 / range.step * range.step).clamp(range.least, range.most);
        Some(beam.set_to(stroke)).filter(|it| foot.y != hinge.y && task.allows(it))
    };
    let away = |foot: &Point| (foot.metres().x - from.x).abs();
    let mut feet = task.fixed();
    feet.sort_by(|a, b| away(a).total_cmp(&away(b)));
    beams.push(feet.into_iter().find_map(drive)?);
    Some(beams)
}
