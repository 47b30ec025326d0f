//! Which parts and events a level is about.

use crate::{
    level::{Act, Level},
    run::Recording,
};
use std::collections::BTreeSet;

/// The names of the mechanics that a level or its solution has. Where there is no budget, as in the
/// sandbox, the parts on offer count too.
pub fn used_by(level: &Level) -> Vec<&'static str> {
    let solution = Recording::from_text(&level.solution).unwrap_or_default();
    let is_free = level.bridge().is_some_and(|site| site.budget.is_none());
    let offered = level.supplies().iter().filter(|_| is_free).map(|supply| supply.material);
    let designs = solution.rebuilds.iter().chain([&solution.design]);
    let beams = designs.flat_map(|design| design.beams()).chain(level.prebuilt());
    let materials = BTreeSet::from_iter(beams.map(|beam| beam.material).chain(offered));
    let parts = materials.into_iter().filter(|it| it.is_one_piece());
    let events = level.schedule().iter().filter_map(|it| match it.act {
        Act::Open | Act::Close => None,
        Act::Ship(_) => Some((0, "ship")),
        Act::Quake(_) => Some((1, "quake")),
        Act::Gale(_) => Some((2, "gale")),
    });
    let events = BTreeSet::from_iter(events).into_iter().map(|(_, name)| name);
    let choice = level.tower().is_some_and(|site| !site.offers.is_empty());
    let rules = [
        (level.has_stages(), "stages"),
        (level.has_deliveries(), "deliveries"),
        (choice, "floor_choice"),
    ];
    let rules = rules.into_iter().filter_map(|(has, name)| has.then_some(name));
    parts.map(Into::into).chain(events).chain(rules).collect()
}
