//! What is marked and written on the map: where a tower could go, and how busy each bridge is.

use super::{camera::MapCamera, selection::Selection};
use crate::{t, ui::style::*, words};
use glam::Vec2;
use paint::{
    Canvas, Rect,
    city::{Mark, crossing_rect, lot_rect},
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
};
use sim::{
    city::{BridgeState, City},
    level::TowerKind,
};

/// Where the tower in hand, or else the kind that is picked, could go, and whom it would replace.
pub fn places(city: &City, selection: Option<Selection>) -> Vec<(usize, u32)> {
    match (city.in_hand(), selection) {
        (_, Some(Selection::Crossing(_) | Selection::Skyspan(_) | Selection::Park(_))) => {
            Vec::new()
        }
        (Some(tower), _) => city.places(tower.kind()).collect(),
        (None, Some(Selection::Kind(kind, _))) => city.places(kind).collect(),
        _ => Vec::new(),
    }
}

/// The nearest of the best such places, on the map, unless one that is as good is in view.
pub fn best_out_of_view(
    city: &City,
    selection: Option<Selection>,
    camera: &MapCamera,
) -> Option<Rect> {
    let places = places(city, selection);
    let least = places.iter().map(|&(_, residents)| residents).min()?;
    let best = places.iter().filter(|it| it.1 == least).map(|&(lot, _)| lot_rect(city.map(), lot));
    let remoteness = |rect: &Rect| camera.to_screen(rect.centre()).distance(camera.room().centre());
    let is_in_view = |rect: Rect| camera.room().contains(camera.to_screen(rect.centre()));
    let nearest = best.clone().min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
    nearest.filter(|_| !best.clone().any(is_in_view))
}

pub fn marks(city: &City, selection: Option<Selection>) -> Vec<(usize, Mark)> {
    let chosen = match selection {
        Some(Selection::Lot(lot) | Selection::Kind(_, Some(lot))) => Some(lot),
        Some(Selection::Skyspan(crossing)) => city.map().crossings()[crossing].lot,
        _ => None,
    };
    let places = places(city, selection).into_iter().filter(|&(lot, _)| Some(lot) != chosen);
    let mut marks =
        Vec::from_iter(places.map(|(lot, residents)| {
            (lot, if residents == 0 { Mark::Free } else { Mark::Replace })
        }));
    if marks.is_empty() {
        let neighbours = chosen.iter().flat_map(|&lot| &city.map().lots()[lot].neighbours);
        let is_there =
            |lot: &&usize| !city.map().lots()[**lot].is_skyspan || city.building(**lot).is_some();
        marks.extend(neighbours.filter(is_there).map(|&lot| (lot, Mark::Adjoining)));
    }
    marks.extend(chosen.map(|lot| (lot, Mark::Chosen)));
    marks
}

/// With its sign.
pub fn change(from: u32, to: u32) -> String {
    match to >= from {
        true => t!("city-gain", count = to - from),
        false => t!("city-loss", count = from - to),
    }
}

/// On each lot, what the tower in hand would add or, before it is stacked, what it must beat.
pub fn label_lots(
    canvas: &mut Canvas,
    city: &City,
    selection: Option<Selection>,
    camera: &MapCamera,
) {
    let mut places = places(city, selection);
    // Labels that would overlap are left out, so the best lots go first.
    places.sort_by_key(|&(lot, residents)| (selection != Some(Selection::Lot(lot)), residents));
    for (lot, residents) in places {
        let (words, colours) = match city.in_hand().map(|tower| tower.residents()) {
            Some(new) => (
                change(residents, new),
                if new > residents { [GREEN, WHITE] } else { [INK, CREAM] },
            ),
            None if residents == 0 => (t!("city-free"), [GREEN, WHITE]),
            None => (words::number(residents), [CREAM, INK]),
        };
        let rect = camera.on_screen(lot_rect(city.map(), lot));
        let size = (0.2 * rect.size().x).clamp(10.0, BODY);
        canvas.label(&words, &[rect.centre().with_y(rect.max.y - size)], size, colours);
    }
}

/// Under each bridge that needs the player.
pub fn label_bridges(canvas: &mut Canvas, city: &City, camera: &MapCamera) {
    for crossing in city.crossings_in_reach() {
        let share =
            |most: u32| words::percent(f64::from(city.commuters(crossing)) / f64::from(most));
        let most = city.span(crossing).and_then(|span| span.holds.most_commuters());
        let (words, colours) = match (city.bridge_state(crossing), most) {
            (BridgeState::Unbuilt, _) if city.to_beat(TowerKind::Homes) > Some(0) => {
                (t!("city-design"), [AMBER, INK])
            }
            (BridgeState::Broken, _) => (t!("city-mend"), [TENSION, WHITE]),
            (BridgeState::Busy, Some(most)) => (t!("percent", percent = share(most)), [AMBER, INK]),
            _ => continue,
        };
        let rect = camera.on_screen(crossing_rect(city.map(), crossing));
        let places =
            [rect.max.y + SMALL, rect.min.y - SMALL].map(|y| Vec2::new(rect.centre().x, y));
        canvas.label(&words, &places, SMALL, colours);
    }
}
