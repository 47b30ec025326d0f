//! What makes a design legal on a level.

use super::{Beam, Design, MAX_BEAMS, edit::Edit};
use crate::{
    geometry::{Area, DVec2},
    level::{GRAZE, Level, limits},
    material::Material,
};

/// How far from the origin a joint may stand on any level, in metres.
const FARTHEST: f64 = 2.0 * limits::REACH;

/// Why a design, or a change to one, is not allowed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum_macros::IntoStaticStr, strum_macros::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum DesignError {
    TooShort,
    TooLong,
    /// Two beams join the same two joints.
    Duplicate,
    InRock,
    NoBuildZone,
    OutOfBounds,
    NotSupplied(Material),
    OutOfPieces(Material),
    TooManyBeams,
    /// A Skyspan has no road under one end of its plinth, and cannot be run yet.
    NoDeck,
    /// A moving part cannot be split or bent.
    OnePiece,
    BadSetting,
    /// A guy does not go up to a floor that stands.
    NoFloor,
    /// A guy does not come down to a joint or an anchor.
    NoFoothold,
    /// It costs this many dollars more than the purse holds.
    OverPurse(u32),
}

/// Whether a design may be built on a level. Cost is no bar: going over budget loses only a star.
pub fn check(level: &Level, design: &Design) -> Result<(), DesignError> {
    if design.beams().len() > MAX_BEAMS {
        return Err(DesignError::TooManyBeams);
    }
    illegal_beams(level, design).next().map_or(Ok(()), |(_, error)| Err(error))
}

/// The index of the floor that a guy goes up to.
pub fn guyed_floor(level: &Level, guy: &Beam) -> Option<u32> {
    level.skyspan()?.floor_of(guy.foot_and_eyelet()[1])
}

/// The beams that must go for a design to be legal, each with its reason.
pub fn illegal_beams<'a>(
    level: &'a Level,
    design: &'a Design,
) -> impl Iterator<Item = (Beam, DesignError)> + 'a {
    let prebuilt = prebuilt(level);
    let mut used = [0; Material::ALL.len()];
    let mut last_kept = None;
    design.beams().iter().filter_map(move |&beam| {
        let verdict = check_beam(level, &beam).and_then(|()| {
            if last_kept == Some(beam.ends()) || prebuilt.between(beam.a, beam.b).is_some() {
                Err(DesignError::Duplicate)
            } else if pieces(level, beam.material) == Some(used[beam.material as usize]) {
                Err(DesignError::OutOfPieces(beam.material))
            } else if used.iter().sum::<u32>() as usize == MAX_BEAMS {
                Err(DesignError::TooManyBeams)
            } else {
                used[beam.material as usize] += 1;
                last_kept = Some(beam.ends());
                Ok(())
            }
        });
        verdict.err().map(|error| (beam, error))
    })
}

/// The design without its illegal beams.
pub fn repaired(level: &Level, design: &Design) -> Design {
    let illegal = illegal_beams(level, design).map(|(beam, _)| beam);
    Edit::new(illegal.collect(), Vec::new()).applied_to(design)
}

pub(super) fn prebuilt(level: &Level) -> Design {
    level.prebuilt().to_vec().into()
}

/// How many beams of a material the level allows; `None` for any number.
pub(crate) fn pieces(level: &Level, material: Material) -> Option<u32> {
    let mut supplies = level.supplies().iter();
    supplies.find(|supply| supply.material == material).map_or(Some(0), |supply| supply.pieces)
}

/// The rules that a beam keeps whatever else is built.
pub(crate) fn check_beam(level: &Level, beam: &Beam) -> Result<(), DesignError> {
    let (a, b) = (beam.a.metres(), beam.b.metres());
    let mut zones = level.no_build().iter();
    Err(if !level.supplies_material(beam.material) {
        DesignError::NotSupplied(beam.material)
    } else if a.abs().max(b.abs()).max_element() > FARTHEST {
        DesignError::OutOfBounds
    } else if !beam.is_set_in_range() {
        DesignError::BadSetting
    } else if beam.is_guy() && guyed_floor(level, beam).is_none() {
        DesignError::NoFloor
    } else if beam.is_too_short() {
        DesignError::TooShort
    } else if beam.is_too_long() {
        DesignError::TooLong
    } else if level.terrain.iter().any(|ground| ground.buries(a, b, GRAZE)) {
        DesignError::InRock
    } else if zones.any(|zone| enters(zone, a, b)) {
        DesignError::NoBuildZone
    } else {
        return Ok(());
    })
}

/// Whether the segment from `a` to `b` does more than graze a zone.
pub(crate) fn enters(zone: &Area, a: DVec2, b: DVec2) -> bool {
    let half = (zone.size() / 2.0 - GRAZE).max(zone.size() / 4.0);
    let (apart, reach) = ((a + b) / 2.0 - zone.centre(), (b - a) / 2.0);
    // They overlap unless one of the two axes, or the segment's normal, separates them.
    apart.abs().cmplt(half + reach.abs()).all()
        && reach.perp_dot(apart).abs() < half.dot(reach.perp().abs())
}
