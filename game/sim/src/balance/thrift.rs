//! Searches for a cheaper design that still holds, by simulated annealing.

use crate::{
    beam::Beam,
    design::{self, Design},
    dice::Dice,
    geometry::Point,
    level::Level,
    material::Material,
};

/// How much dearer a design may be and still be moved to, as a share of its cost, at first.
const HEAT: f64 = 0.03;
/// How far a joint is moved along each axis, in centimetres.
const NUDGES: [i32; 7] = [-100, -50, -25, 0, 25, 50, 100];

/// `start` must hold. It makes so many trials of `holds`, which is asked only of legal designs.
pub fn cheapest(
    level: &Level,
    start: Design,
    trials: u32,
    holds: impl Fn(&Design) -> bool,
) -> Design {
    let (mut best, mut present, mut dice) = (start.clone(), start, Dice(0));
    let mut made = 0;
    // Most changes are illegal or too dear, and cost no trial.
    for _ in 0..100 * trials {
        let heat = HEAT * f64::from(trials - made) / f64::from(trials);
        let most = f64::from(present.cost()) * (1.0 - heat * libm::log(dice.uniform()));
        let mut changed = change(level, &present, &mut dice);
        if dice.below(3) == 0 {
            changed = change(level, &changed, &mut dice);
        }
        if changed == present
            || f64::from(changed.cost()) > most
            || design::check(level, &changed).is_err()
        {
            continue;
        }
        if holds(&changed) {
            present = changed;
        }
        if present.cost() < best.cost() {
            best.clone_from(&present);
        }
        made += 1;
        if made == trials {
            break;
        }
    }
    best
}

/// Cuts a beam, changes its material, moves or merges a joint, or adds a beam.
fn change(level: &Level, design: &Design, dice: &mut Dice) -> Design {
    let mut beams = design.beams().to_vec();
    if beams.is_empty() {
        return Design::default();
    }
    let index = dice.below(beams.len());
    let joint = beams[index].ends()[dice.below(2)];
    let ends = beams.iter().chain(level.prebuilt()).flat_map(Beam::ends);
    let joints = Vec::from_iter(ends.chain(level.anchors().iter().copied()));
    let other = joints[dice.below(joints.len())];
    let material = level.supplies()[dice.below(level.supplies().len())].material;
    let is_road = |material: Material| material.properties().carries_wheels;
    let moved = |to: Point| {
        let mapped =
            design.beams().iter().map(|it| it.mapped(|end| if end == joint { to } else { end }));
        let mut beams = Vec::from(Design::from_iter(mapped.filter(|it| !it.has_vanished())));
        beams.dedup_by_key(|beam| beam.ends());
        beams
    };
    match dice.below(6) {
        _ if material.is_one_piece() => {}
        0 => _ = beams.remove(index),
        1 if is_road(material) == is_road(beams[index].material) => {
            beams[index] = Beam::new(beams[index].a, beams[index].b, material);
        }
        2 | 3 => {
            let on_road = beams.iter().any(|it| is_road(it.material) && it.ends().contains(&joint));
            let [x, y] = [(); 2].map(|()| NUDGES[dice.below(NUDGES.len())]);
            beams = moved(joint.shifted(Point::new(x, if on_road { 0 } else { y })));
        }
        4 => beams = moved(other),
        5 if !is_road(material) => beams.push(Beam::new(joint, other, material)),
        _ => {}
    }
    beams.into()
}
