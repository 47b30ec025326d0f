//! Help for a player who is stuck.

use super::{Beam, Design, mirror::Mirror};
use crate::level::Level;

/// The part of a level's `solution` to show as a ghost: what lies left of the site's middle, and
/// always about half, so that it gives the idea and leaves the player something to do.
pub fn hint(level: &Level, solution: &Design) -> Vec<Beam> {
    let middle = |beam: &Beam| beam.middle().x;
    let mut beams = solution.beams().to_vec();
    beams.sort_by(|one, other| middle(one).total_cmp(&middle(other)));
    let axis = Mirror::of_site(level).axis();
    let left = beams.partition_point(|beam| middle(beam) <= axis);
    let all = beams.len();
    beams.truncate(left.clamp(all * 2 / 5, (all * 3).div_ceil(5)));
    beams
}
