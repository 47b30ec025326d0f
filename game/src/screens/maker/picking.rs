//! The outline of each handle, and which of them a pointer means.

use glam::DVec2;
use sim::{
    geometry::{Area, distance_to_segment, sides},
    level::{Level, Piece, Terrain},
    maker::{Handle, handles},
};

/// What is picked first where several things are in reach: small things lie on large ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Size {
    Small,
    Zone,
    Scenery,
    Ground,
    Water,
}

/// The most floors of a tower that count as part of it, and that the view makes room for.
const FLOORS_PICKED: u32 = 12;
/// How far down the ground shows through the water, in metres.
pub const SEEN_UNDER_WATER: f64 = 1.5;

/// Where the tower will stand, up to so many floors.
pub fn tower(level: &Level, most_floors: u32) -> Option<Area> {
    let site = level.tower()?;
    let foot = site.base + DVec2::Y * level.skyspan().map_or(0.0, |site| site.plinth_height());
    let floors = site.floors.unwrap_or(most_floors).min(most_floors);
    let size = DVec2::new(0.5, floors.into()) * site.floor_width;
    Some(Area { min: foot - size.with_y(0.0), max: foot + size })
}

fn is_in_depths(level: &Level, place: DVec2) -> bool {
    level.water.is_some_and(|water| place.y < water - SEEN_UNDER_WATER)
}

/// A point is one corner, and a beam two.
pub fn outline(level: &Level, handle: Handle) -> Vec<DVec2> {
    let Some(at) = handle.place(level) else { return Vec::new() };
    let around = |min: DVec2, max: DVec2| Area::between(at + min, at + max).corners().to_vec();
    let standing =
        |width: f64, height| around((-width / 2.0, 0.0).into(), (width / 2.0, height).into());
    match (handle, level.tower()) {
        (Handle::Flag(_), _) => around((-0.2, 0.0).into(), (1.3, 2.4).into()),
        (Handle::Stop(_), _) => standing(1.4, 1.4),
        (Handle::Mast, Some(site)) => standing(1.2, site.rope + 5.0),
        (Handle::Whole(Piece::Tower), Some(site)) => {
            let floors = tower(level, FLOORS_PICKED).unwrap_or_default();
            let foot = at.y - if level.bridge().is_some() { 0.0 } else { 1.0 };
            let (half, [left, right, top_right, top_left]) =
                (site.base_width / 2.0, floors.corners());
            let base = |side: f64, y: f64| DVec2::new(at.x + side * half, y);
            let [low, high] = [foot, left.y];
            vec![
                base(-1.0, low),
                base(1.0, low),
                base(1.0, high),
                right,
                top_right,
                top_left,
                left,
                base(-1.0, high),
            ]
        }
        (Handle::Whole(Piece::Trip(index)), _) => {
            let body = level.traffic()[index].vehicle.properties().body;
            standing(body.length, body.height + 0.3)
        }
        (Handle::Whole(Piece::Prop(index)), _) => {
            let prop = &level.scenery[index];
            let bounds = paint::picture_bounds(&format!("scenery/{}", prop.picture));
            bounds.map_or(standing(1.0, 1.0), |it| around(it.min * prop.scale, it.max * prop.scale))
        }
        (Handle::Whole(Piece::Prebuilt(index)), _) => {
            level.prebuilt()[index].ends().map(|end| end.metres()).into()
        }
        (Handle::Whole(Piece::Scheduled(index)), _) => {
            level.schedule()[index].ship().map_or(Vec::new(), |(_, ship)| ship.outline().to_vec())
        }
        (Handle::Whole(Piece::NoBuild(index)), _) => level.no_build()[index].corners().into(),
        (Handle::Whole(Piece::Terrain(index)), _) => level.terrain[index].outline.clone(),
        (Handle::Whole(Piece::Water), _) => vec![at - DVec2::X * 1e3, at + DVec2::X * 1e3],
        _ => vec![at],
    }
}

/// The handles that can be taken. A piece's corners are, while it is chosen; but those of the ground
/// lie under its anchors, so they wait until it is being reshaped.
pub fn in_play(level: &Level, chosen: Option<Handle>, is_reshaping: bool) -> Vec<(Handle, DVec2)> {
    let chosen = chosen.map(Handle::piece);
    let mut all = handles(level);
    all.retain(|&(handle, at)| match handle {
        Handle::Corner(piece, _) if Some(piece) != chosen => false,
        Handle::Corner(Piece::Terrain(_), _) => is_reshaping && !is_in_depths(level, at),
        _ => !is_reshaping,
    });
    all
}

/// The handle that a pointer at `place` means, if it may miss by `reach` metres.
pub fn pick(level: &Level, among: &[(Handle, DVec2)], place: DVec2, reach: f64) -> Option<Handle> {
    // A pier is no wider than a thumb, and its anchor must leave some of it to take hold of.
    let is_on_pier = level.terrain.iter().any(|it| it.is_pier() && it.depth(place) > 0.0);
    let scored = among.iter().rev().filter_map(|&(handle, _)| {
        let outline = outline(level, handle);
        let edge =
            sides(&outline).map(|(a, b)| distance_to_segment(a, b, place)).reduce(f64::min)?;
        let is_point = outline.iter().all(|&corner| corner == outline[0]);
        let away =
            if outline.len() > 2 && (Terrain { outline }).depth(place) > 0.0 { 0.0 } else { edge };
        let (size, reach) = match handle {
            Handle::Whole(Piece::Terrain(_)) if is_in_depths(level, place) => return None,
            Handle::Whole(Piece::Anchor(_)) if is_on_pier => (Size::Small, reach / 2.0),
            Handle::Whole(Piece::Terrain(_)) => (Size::Ground, reach / 2.0),
            Handle::Whole(Piece::Water) => (Size::Water, reach),
            Handle::Whole(Piece::NoBuild(_)) => (Size::Zone, reach / 2.0),
            Handle::Whole(Piece::Prop(_)) => (Size::Scenery, reach / 4.0),
            _ => (Size::Small, reach),
        };
        // A point is harder to hit than the shape that it lies on, so it has a head start.
        let score = if is_point { away - reach / 2.0 } else { away };
        (away <= reach).then_some((size, score, handle))
    });
    scored.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., handle)| handle)
}
