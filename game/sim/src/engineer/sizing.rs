//! Chooses each beam's material by the forces that a trial found in it.

use super::{
    task::Task,
    trial::{Finding, Forces},
};
use crate::{
    beam::Beam,
    design::{self, Design},
    geometry::Point,
    material::Material,
};

/// A force this small, in newtons, is no reason to have a beam, or to have a stiff one.
const IDLE: f64 = 900.0;

/// The share of its limit that a beam of this material would bear.
pub(super) fn load_as(material: Material, beam: &Beam, [pulled, pushed]: Forces) -> f64 {
    let of = material.properties();
    let crushed = match of.tension_only {
        // A cable that goes slack now and then leaves its work to its neighbours.
        true if pushed < IDLE.max(0.1 * pulled) => 0.0,
        true => 1.0 + pushed / IDLE,
        false => pushed / of.compression_limit(beam.length()),
    };
    crushed.max(pulled / of.strength)
}

pub(super) fn is_idle(beam: &Beam, [pulled, pushed]: Forces) -> bool {
    !beam.is_road() && !beam.material.is_one_piece() && pulled.max(pushed) < IDLE
}

/// The cheapest of `choices` that reaches and bears the forces or, if none bears them, the best.
pub(super) fn material_for(
    task: &Task,
    choices: &[Material],
    beam: &Beam,
    forces: Forces,
) -> Option<Material> {
    let reaching =
        choices.iter().copied().filter(|&material| !Beam { material, ..*beam }.is_too_long());
    let overload = |material| load_as(material, beam, forces).max(task.most_load);
    reaching.min_by(|&one, &other| overload(one).total_cmp(&overload(other)))
}

/// The design with each plain beam that is not `kept` in the cheapest material that bears it. What
/// is rationed goes to the beams that are pushed the hardest. `twin` gives each beam's mirror image.
pub(super) fn resized(
    task: &Task,
    finding: &Finding,
    twin: impl Fn(Beam) -> Beam,
    kept: impl Fn(&Beam, Forces) -> bool,
) -> Design {
    let beams = finding.design.beams();
    let with_twin = |(&beam, &[pulled, pushed]): (&Beam, &Forces)| {
        let other = beams.binary_search(&twin(beam)).map_or([0.0; 2], |it| finding.forces[it]);
        (beam, [pulled.max(other[0]), pushed.max(other[1])])
    };
    let mut loaded = Vec::from_iter(beams.iter().zip(&finding.forces).map(with_twin));
    loaded.sort_by(|one, other| other.1[1].total_cmp(&one.1[1]));
    let (stay, change): (Vec<_>, Vec<_>) = loaded
        .into_iter()
        .partition(|(beam, forces)| beam.material.is_one_piece() || kept(beam, *forces));
    let mut sized = Vec::from_iter(stay.into_iter().map(|(beam, _)| beam));
    for (beam, forces) in change {
        let is_left = |material: &Material| {
            let used = || sized.iter().filter(|it| it.material == *material).count();
            design::pieces(&task.level, *material).is_none_or(|most| used() < most as usize)
        };
        let all = task.choices(beam.is_road());
        let left = Vec::from_iter(all.iter().copied().filter(is_left));
        let material = [left, all].iter().find_map(|it| material_for(task, it, &beam, forces));
        sized.extend(material.map(|material| Beam { material, ..beam }));
    }
    sized.into()
}

/// The beams less those that end in mid-air, or repeat another, and less the fittings that have lost
/// their joints.
pub(super) fn pruned(mut beams: Vec<Beam>, fixed: &[Point]) -> Design {
    beams.retain(|beam| !beam.has_vanished());
    beams.sort_by_key(Beam::ends);
    beams.dedup_by_key(|beam| beam.ends());
    loop {
        let mut ends =
            Vec::from_iter(beams.iter().filter(|it| it.is_member()).flat_map(Beam::ends));
        ends.sort_unstable();
        let meeting = |joint: Point| {
            ends.partition_point(|&it| it <= joint) - ends.partition_point(|&it| it < joint)
        };
        let is_held = |joint: Point, least| fixed.contains(&joint) || meeting(joint) >= least;
        let count = beams.len();
        beams.retain(|beam| match beam {
            _ if beam.is_road() || beam.is_guy() => true,
            _ if beam.is_fitting() => is_held(beam.a, 1),
            _ => is_held(beam.a, 2) && is_held(beam.b, 2),
        });
        if beams.len() == count {
            return beams.into();
        }
    }
}
