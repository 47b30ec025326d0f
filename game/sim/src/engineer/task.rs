//! What a design has to do, and what it may be made of.

use crate::{
    beam::Beam,
    design::{self, Design, GRID, Mirror},
    geometry::{DVec2, Point},
    level::{Level, Limit, Trip},
    material::Material,
    run::Run,
    skyspan::Skyspan,
    tower::Grade,
};
use std::sync::Arc;

/// No beam of the Engineer's bears more than this share of what would break it.
pub const MOST_LOAD: f64 = 0.9;

/// Nor does its road sag by more than this many metres, and this share of its length.
const MOST_SAG: (f64, f64) = (0.3, 0.01);

/// A bridge level, or one stage of a Skyspan.
#[derive(Clone)]
pub(super) struct Task {
    pub level: Arc<Level>,
    /// The Skyspan as it rests, after its first stage.
    pub rest: Option<Skyspan>,
    pub purse: Option<u32>,
    pub limit: Option<Limit>,
    pub most_load: f64,
    /// How far the road may move, in metres, where it is meant to be still.
    pub most_sag: Option<f64>,
    /// The landings that a Skyspan must forgive, and the floors that its tower has to spare.
    pub grade: Grade,
    pub extra_floors: u32,
}

impl Task {
    pub fn new(level: Arc<Level>, rest: Option<&Run>, limit: Option<Limit>) -> Self {
        let is_still = level.tower().is_none()
            && level.schedule().is_empty()
            && !level.supplies_material(Material::Spring);
        let longest =
            level.traffic().iter().map(|it| it.start.distance(it.flag)).fold(0.0, f64::max);
        Self {
            most_sag: is_still.then_some(MOST_SAG.0 + MOST_SAG.1 * longest),
            rest: rest.and_then(Run::resting).cloned(),
            purse: rest.map_or(level.first_purse(), Run::purse),
            limit,
            most_load: limit.map_or(1.0, Limit::most_load).min(MOST_LOAD),
            grade: Grade::Good,
            extra_floors: 0,
            level,
        }
    }

    /// What it may use, the cheapest first.
    pub fn materials(&self) -> Vec<Material> {
        let supplied = self.level.supplies().iter().map(|supply| supply.material);
        let mut materials =
            Vec::from_iter(supplied.filter(|&it| self.limit != Some(Limit::Without(it))));
        materials.sort_by_key(|it| (it.properties().cost as u32, *it));
        materials
    }

    /// The plain materials that a road, or any other beam, may have, the cheapest first.
    pub fn choices(&self, road: bool) -> Vec<Material> {
        let mut materials = self.materials();
        materials.retain(|it| !it.is_one_piece() && it.properties().carries_wheels == road);
        materials
    }

    /// Elsewhere the Engineer builds the whole road, though a daredevil might do without some.
    pub fn has_jump(&self) -> bool {
        self.level.traffic().iter().any(Trip::is_rushing)
    }

    pub fn allows(&self, beam: &Beam) -> bool {
        let is_prebuilt = self.level.prebuilt().iter().any(|it| it.ends() == beam.ends());
        !is_prebuilt && design::check_beam(&self.level, beam).is_ok()
    }

    /// How many pieces past the level's rations a design goes.
    pub fn over_rations(&self, design: &Design) -> usize {
        let over = |material| {
            let used = design::count(design.beams(), material);
            design::pieces(&self.level, material)
                .map_or(0, |most| used.saturating_sub(most as usize))
        };
        Material::ALL.into_iter().map(over).sum()
    }

    /// The same, and past its challenge's limit.
    pub fn excess(&self, design: &Design) -> usize {
        self.over_rations(design)
            + self.limit.map_or(0, |limit| limit.excess(&self.level, design.beams()))
    }

    pub fn fixed(&self) -> Vec<Point> {
        design::fixed_joints(&self.level)
    }

    /// The nearest point of the grid, so that a player can trace it. It is rounded alike on both
    /// sides of the site, and stays on the middle line if it is there.
    pub fn on_grid(&self, place: DVec2) -> Point {
        let axis = Mirror::of_site(&self.level).axis();
        let inward = DVec2::X * (axis - place.x).clamp(-1e-6, 1e-6);
        let snapped = ((place + inward) / GRID).round() * GRID;
        Point::nearest(if place.x == axis { snapped.with_x(axis) } else { snapped })
    }

    /// The line about which the anchors and the load are alike on both sides, if there is one.
    pub fn mirror(&self) -> Option<Mirror> {
        let (mirror, fixed) = (Mirror::of_site(&self.level), self.fixed());
        let is_central = self.level.skyspan().is_none_or(|site| site.base.x == mirror.axis());
        let is_even = fixed.iter().all(|&point| fixed.contains(&mirror.point(point)));
        (is_central && is_even).then_some(mirror)
    }
}
