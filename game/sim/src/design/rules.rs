//! What makes a design legal on a level.

use super::{Beam, Design, MAX_BEAMS, edit::Edit};
use crate::{
    geometry::{Area, DVec2},
    level::{Level, limits},
    material::Material,
};

/// The shortest beam, in metres.
pub const SHORTEST_BEAM: f64 = 0.25;
/// How deep a beam may dip into rock or a no-build zone, in metres. Anchors stand on the very edge
/// of the ground, and an author places them by eye.
pub const GRAZE: f64 = 0.1;
/// The least room to build beyond each side of a level's frame, in metres.
const LEAST_MARGIN: f64 = 10.0;
/// How far from the origin a joint may stand on any level, in metres.
const FARTHEST: f64 = 2.0 * limits::REACH;
/// Forgives the rounding in a length that is exactly at a limit, in metres.
const ROUNDING: f64 = 1e-9;

/// Why a design, or a change to one, is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a beam is shorter than {SHORTEST_BEAM} m")]
    TooShort,
    #[error("a beam is longer than its material allows")]
    TooLong,
    #[error("two beams join the same two joints")]
    Duplicate,
    #[error("a beam passes through rock")]
    InRock,
    #[error("a beam enters a no-build zone")]
    NoBuildZone,
    #[error("a beam is too far from the site")]
    OutOfBounds,
    #[error("this level does not supply {}", name(*.0))]
    NotSupplied(Material),
    #[error("the design uses more pieces of {} than the level supplies", name(*.0))]
    OutOfPieces(Material),
    #[error("a design holds at most {MAX_BEAMS} beams")]
    TooManyBeams,
    /// Auto-triangulate found no selection and no bare road.
    #[error("there is nothing to brace")]
    NothingToBrace,
    /// A Skyspan design that cannot be run yet.
    #[error("there is no road under both ends of the plinth")]
    NoDeck,
}

fn name(material: Material) -> &'static str {
    match material {
        Material::Road => "road",
        Material::ReinforcedRoad => "reinforced road",
        Material::Wood => "wood",
        Material::Steel => "steel",
        Material::Cable => "cable",
    }
}

/// Whether a design may be built on a level. Cost is no bar: going over budget loses only a star.
pub fn check(level: &Level, design: &Design) -> Result<(), Refusal> {
    if design.beams().len() > MAX_BEAMS {
        return Err(Refusal::TooManyBeams);
    }
    illegal_beams(level, design).next().map_or(Ok(()), |(_, refusal)| Err(refusal))
}

/// The beams that must go for a design to be legal, each with its reason.
pub fn illegal_beams<'a>(
    level: &'a Level,
    design: &'a Design,
) -> impl Iterator<Item = (Beam, Refusal)> + 'a {
    let prebuilt = prebuilt(level);
    let mut used = [0; Material::ALL.len()];
    let mut last_kept = None;
    design.beams().iter().filter_map(move |&beam| {
        let verdict = check_beam(level, &beam).and_then(|()| {
            if last_kept == Some(beam.ends()) || prebuilt.between(beam.a, beam.b).is_some() {
                Err(Refusal::Duplicate)
            } else if pieces(level, beam.material) == Some(used[beam.material as usize]) {
                Err(Refusal::OutOfPieces(beam.material))
            } else if used.iter().sum::<u32>() as usize == MAX_BEAMS {
                Err(Refusal::TooManyBeams)
            } else {
                used[beam.material as usize] += 1;
                last_kept = Some(beam.ends());
                Ok(())
            }
        });
        verdict.err().map(|refusal| (beam, refusal))
    })
}

/// The design without its illegal beams.
pub fn repaired(level: &Level, design: &Design) -> Design {
    let illegal = illegal_beams(level, design).map(|(beam, _)| beam);
    Edit::new(illegal.collect(), Vec::new()).applied_to(design)
}

/// Where the tools can put a joint: the level's frame with generous room around it. A design that
/// is already beyond it still runs, so that moving a level's camera voids nothing.
pub fn bounds(level: &Level) -> Area {
    let margin = DVec2::splat((level.frame.size().max_element() / 2.0).max(LEAST_MARGIN));
    Area { min: level.frame.min - margin, max: level.frame.max + margin }
}

pub(super) fn prebuilt(level: &Level) -> Design {
    level.bridge.iter().flat_map(|site| site.prebuilt.iter().copied()).collect()
}

pub(super) fn supplied(level: &Level, material: Material) -> bool {
    level.bridge.iter().flat_map(|site| &site.supplies).any(|supply| supply.material == material)
}

/// How many beams of a material the level allows; `None` for any number.
pub(super) fn pieces(level: &Level, material: Material) -> Option<u32> {
    let mut supplies = level.bridge.iter().flat_map(|site| &site.supplies);
    supplies.find(|supply| supply.material == material).map_or(Some(0), |supply| supply.pieces)
}

pub(crate) fn too_long(beam: &Beam) -> bool {
    beam.length() > beam.material.properties().longest + ROUNDING
}

pub(crate) fn too_short(beam: &Beam) -> bool {
    beam.length() < SHORTEST_BEAM - ROUNDING
}

/// The rules that a beam keeps whatever else is built.
pub(super) fn check_beam(level: &Level, beam: &Beam) -> Result<(), Refusal> {
    let (a, b) = (beam.a.metres(), beam.b.metres());
    let mut zones = level.bridge.iter().flat_map(|site| &site.no_build);
    Err(if !supplied(level, beam.material) {
        Refusal::NotSupplied(beam.material)
    } else if a.abs().max(b.abs()).max_element() > FARTHEST {
        Refusal::OutOfBounds
    } else if too_short(beam) {
        Refusal::TooShort
    } else if too_long(beam) {
        Refusal::TooLong
    } else if level.terrain.iter().any(|ground| ground.buries(a, b, GRAZE)) {
        Refusal::InRock
    } else if zones.any(|zone| enters(zone, a, b)) {
        Refusal::NoBuildZone
    } else {
        return Ok(());
    })
}

/// Whether the segment from `a` to `b` does more than graze a zone.
fn enters(zone: &Area, a: DVec2, b: DVec2) -> bool {
    let half = (zone.size() / 2.0 - GRAZE).max(zone.size() / 4.0);
    let (apart, reach) = ((a + b) / 2.0 - zone.centre(), (b - a) / 2.0);
    // They overlap unless one of the two axes, or the segment's normal, separates them.
    apart.abs().cmplt(half + reach.abs()).all()
        && reach.perp_dot(apart).abs() < half.dot(reach.perp().abs())
}
