//! What the player has picked in a city, and what a tap or an arrow key picks.

use super::camera::MapCamera;
use crate::ui::NEAR_MISS;
use glam::Vec2;
use paint::{
    Rect,
    city::{cell_rect, crossing_rect, lot_rect, tower_rect},
};
use sim::{city::City, level::TowerKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Selection {
    /// A tower to stack, and the lot that the hint has for it.
    Kind(TowerKind, Option<usize>),
    Lot(usize),
    Crossing(usize),
    /// The tower to raise on a crossing's bridge.
    Skyspan(usize),
    Park(usize),
}

impl Selection {
    /// On the map.
    pub fn rect(self, city: &City) -> Option<Rect> {
        let map = city.map();
        Some(match self {
            Self::Kind(_, lot) => lot_rect(map, lot?),
            Self::Lot(lot) => lot_rect(map, lot),
            Self::Crossing(crossing) | Self::Skyspan(crossing) => crossing_rect(map, crossing),
            Self::Park(park) => cell_rect(map.parks()[park]),
        })
    }

    /// A Skyspan's is picked through its bridge.
    pub fn of_lot(city: &City, lot: usize) -> Self {
        let site = &city.map().lots()[lot];
        site.way.filter(|_| site.is_skyspan).map_or(Self::Lot(lot), Self::Skyspan)
    }
}

/// All that can be picked on the map.
fn candidates(city: &City) -> impl Iterator<Item = (Selection, Rect)> + Clone {
    let map = city.map();
    let lots = (0..map.lots().len()).filter(|&lot| !map.lots()[lot].is_skyspan).map(Selection::Lot);
    let crossings = (0..map.crossings().len()).map(Selection::Crossing);
    let others = crossings.chain((0..map.parks().len()).map(Selection::Park));
    lots.chain(others).filter_map(|it| Some((it, it.rect(city)?)))
}

fn distance(rect: Rect, at: Vec2) -> f32 {
    at.distance(at.clamp(rect.min, rect.max))
}

/// What a tap at this place, in dp, means. While there are `marked` lots the ground is what counts,
/// and those attract a thumb that misses them. Otherwise a tower stands for its lot.
pub fn tapped(city: &City, camera: &MapCamera, at: Vec2, marked: &[usize]) -> Option<Selection> {
    let towers = city.buildings().filter(|_| marked.is_empty());
    let towers =
        towers.map(|(lot, it)| (lot, camera.on_screen(tower_rect(city.map(), lot, it.kind()))));
    let foremost =
        towers.filter(|(_, rect)| rect.contains(at)).max_by(|a, b| a.1.max.y.total_cmp(&b.1.max.y));
    let remoteness = |(selection, rect): &(Selection, Rect)| {
        let rect = camera.on_screen(*rect);
        let is_marked = matches!(selection, Selection::Lot(lot) if marked.contains(lot));
        // Small enough that the middle of a lot is always its own.
        let pull = if is_marked { 0.25 * rect.size().min_element() } else { 0.0 };
        (distance(rect, at) - pull.min(NEAR_MISS / 2.0), rect.centre().distance(at))
    };
    let near = candidates(city)
        .map(|it| (remoteness(&it), it.0))
        .filter(|((gap, _), _)| *gap <= NEAR_MISS);
    match foremost.map(|(lot, _)| Selection::of_lot(city, lot)) {
        Some(Selection::Skyspan(crossing)) => Some(Selection::Crossing(crossing)),
        tower => tower.or(near
            .min_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal))
            .map(|(_, it)| it)),
    }
}

/// The nearest thing that way from what is picked, or from the hall.
pub fn towards(city: &City, from: Option<Selection>, way: Vec2) -> Option<Selection> {
    let picked = from.and_then(|it| it.rect(city));
    let start = picked.unwrap_or(cell_rect(city.map().hall())).centre();
    let offsets = candidates(city).map(|(selection, rect)| (selection, rect.centre() - start));
    let cost = |offset: Vec2| offset.length() + offset.perp_dot(way).abs();
    let ahead =
        offsets.filter(|(_, offset)| picked.is_none() || offset.dot(way) > 0.4 * offset.length());
    ahead.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map(|(selection, _)| selection)
}
