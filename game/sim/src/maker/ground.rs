//! Where things come to rest: on the grid, on the ground's edge, or standing on it.

use crate::{
    design::GRID,
    geometry::{DVec2, Point, share_along},
    level::{GRAZE, Level, Terrain},
};

/// Something this near the ground's outline is fixed to it, in metres.
const TOUCHING: f64 = 0.35;

pub fn snap(place: DVec2) -> DVec2 {
    (place / GRID).round() * GRID + 0.0
}

/// A scene holds no finer places than this.
pub(super) fn to_centimetre(place: DVec2) -> DVec2 {
    Point::nearest(place).metres()
}

pub(super) fn holds(ground: &Terrain, place: DVec2) -> bool {
    ground.depth(place) > -TOUCHING
}

pub(super) fn nearest(places: impl IntoIterator<Item = DVec2>, to: DVec2) -> Option<DVec2> {
    places.into_iter().min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
}

fn is_buried(level: &Level, place: DVec2) -> bool {
    level.terrain.iter().any(|ground| ground.depth(place) > GRAZE)
}

/// The corner or the side of the ground that is within `reach`. From inside the rock, any is.
pub(super) fn edge_near(level: &Level, place: DVec2, reach: f64) -> Option<DVec2> {
    let is_open = |at: &DVec2| !is_buried(level, *at);
    let corners = level.terrain.iter().flat_map(|ground| ground.outline.iter().copied());
    let corner = nearest(corners.filter(|it| it.distance(place) <= reach / 2.0), place);
    // On a side, it keeps to the grid along whichever way the side mostly runs.
    let on_side = |(a, b): (DVec2, DVec2)| {
        let axis = usize::from((b - a).y.abs() > (b - a).x.abs());
        let along = snap(a.lerp(b, share_along(a, b, place)))[axis];
        to_centimetre(a.lerp(b, ((along - a[axis]) / (b[axis] - a[axis])).clamp(0.0, 1.0)))
    };
    let sides = level.terrain.iter().flat_map(Terrain::sides).filter(|(a, b)| a != b);
    let side = || nearest(sides.map(on_side).filter(is_open), place);
    corner
        .filter(is_open)
        .or_else(|| side().filter(|it| it.distance(place) <= reach || is_buried(level, place)))
}

/// The nearest place straight above or below where wheels could stand.
pub(super) fn surface_near(level: &Level, place: DVec2) -> Option<DVec2> {
    let roads = level.prebuilt().iter().filter(|beam| beam.is_road());
    let roads = roads.map(|beam| (beam.a.metres(), beam.b.metres()));
    let surfaces = level.terrain.iter().flat_map(Terrain::sides).chain(roads);
    let crossed = surfaces.filter(|(a, b)| a.x != b.x && (a.x - place.x) * (b.x - place.x) <= 0.0);
    let places = crossed.map(|(a, b)| a.lerp(b, (place.x - a.x) / (b.x - a.x)));
    let is_dry = |at: &DVec2| level.water.is_none_or(|water| at.y >= water);
    let is_top = |at: &DVec2| {
        let is_in =
            |lift: f64| level.terrain.iter().any(|it| it.depth(*at + DVec2::Y * lift) > 0.0);
        !is_in(GRID) && !is_in(GRAZE)
    };
    nearest(places.filter(is_dry).filter(is_top), place).map(to_centimetre)
}

/// Where a vehicle or a flag that is let go here stands.
pub(super) fn standing(level: &Level, place: DVec2) -> DVec2 {
    surface_near(level, snap(place)).unwrap_or(snap(place))
}

/// The same for scenery, which may also float, or hang in the sky beyond `reach` of anything.
pub(super) fn resting(level: &Level, place: DVec2, reach: f64) -> DVec2 {
    let place = snap(place);
    let afloat = level.water.map(|water| place.with_y(water)).filter(|at| !is_buried(level, *at));
    nearest(surface_near(level, place).into_iter().chain(afloat), place)
        .filter(|at| at.y > place.y || place.y - at.y <= reach)
        .unwrap_or(place)
}
