//! The ground around a tower.

use super::{
    Chance, Scenery,
    gorge::{BEDROCK, INLAND},
};
use crate::{
    geometry::{Area, DVec2},
    level::{Terrain, TowerSite},
};

/// As in the campaign.
pub const TOWER_FRAME: Area = Area { min: DVec2::new(-9.0, -3.0), max: DVec2::new(9.0, 12.0) };
/// The tallest thing that stands near the tower, in metres.
const TALLEST: f64 = 8.0;

/// Solid ground under these corners.
fn ground(surface: &[(f64, f64)]) -> Terrain {
    let feet = [surface[surface.len() - 1], surface[0]].map(|(x, _)| (x, BEDROCK));
    Terrain { outline: surface.iter().copied().chain(feet).map(DVec2::from).collect() }
}

/// Water between two quays, the right one of which holds the crane.
pub fn basin(scenery: &mut Scenery, chance: &mut Chance) -> (Vec<Terrain>, Option<f64>) {
    let (water, quay) = (-0.3, 1.0);
    let edges = [(-1.0, chance.halves(7.5, 9.0), 0.5), (1.0, 7.5, 3.0)];
    let terrain = edges.map(|(side, edge, kept_clear)| {
        scenery.row(DVec2::new(side * (edge + kept_clear), quay), side * 18.0, TALLEST, chance);
        scenery.boat(DVec2::new(side * (edge + 3.0) / 2.0, water), DVec2::new(3.4, 4.0), chance);
        let wall = [(INLAND, quay), (edge, quay), (edge, -1.0), (edge - 0.6, -3.0), (6.0, -8.0)];
        ground(&wall.map(|(x, y)| (side * x, y)))
    });
    (terrain.into(), Some(water))
}

/// Level ground for the tower and the crane, with a terrace to the left and to the right either
/// another or a shore.
pub fn plot(
    site: &TowerSite,
    shore: bool,
    scenery: &mut Scenery,
    chance: &mut Chance,
) -> (Vec<Terrain>, Option<f64>) {
    let (beside, left, right) = (site.base_width / 2.0 + 0.6, -chance.halves(10.0, 13.0), 11.5);
    let (hill, rise) = (chance.tenths(0.8, 2.4), chance.pick(&[-1.2, 0.6, 1.2, 2.0]));
    scenery.row(DVec2::new(-beside, 0.0), left + beside, TALLEST, chance);
    scenery.row(DVec2::new(beside, 0.0), site.mast - 1.0 - beside, TALLEST, chance);
    scenery.row(DVec2::new(left - 4.0, hill), -14.0, TALLEST, chance);
    let mut surface = vec![(-INLAND, hill), (left - 3.6, hill), (left - 2.2, 0.7 * hill)];
    surface.extend([(left - 1.0, 0.2 * hill), (left, 0.0), (right, 0.0)]);
    let water = shore.then_some(-1.5);
    if let Some(water) = water {
        surface.extend([(right + 0.3, -1.2), (right + 0.9, -3.0), (right + 2.5, -7.0)]);
        scenery.boat(DVec2::new(right + 5.0, water), DVec2::splat(7.0), chance);
    } else {
        surface.extend([(right + 1.2, 0.3 * rise), (right + 3.0, rise), (INLAND, rise)]);
        scenery.row(DVec2::new(right + 3.5, rise), 14.0, TALLEST, chance);
    }
    (vec![ground(&surface)], water)
}
