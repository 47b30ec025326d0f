//! What dragging a handle does: where it lands, and what goes along with it.

use super::{
    Handle,
    ground::{edge_near, holds, nearest, resting, snap, standing, surface_near, to_centimetre},
};
use crate::{
    beam::Beam,
    design::GRID,
    geometry::{Area, DVec2, Point},
    level::{Act, Level, Piece, Site},
    ship::ShipKind,
};

/// The least width and height of a frame that follows its level, in metres.
const SMALLEST_FRAME: f64 = 4.0;

/// Where a handle that is let go at `to` comes to be. Things within `reach` metres draw it to them.
pub fn landing(level: &Level, handle: Handle, to: DVec2, reach: f64) -> DVec2 {
    let from = handle.place(level).unwrap_or_default();
    // A shape that is off the grid keeps its own measures.
    let shifted = from + snap(to - from);
    let joint = |own: usize| {
        let others = level.prebuilt().iter().enumerate().filter(move |&(index, _)| index != own);
        let joints = others.flat_map(|(_, beam)| beam.ends()).chain(level.anchors().to_vec());
        nearest(joints.map(Point::metres), to).filter(|it| it.distance(to) <= reach)
    };
    match handle {
        Handle::Whole(Piece::Anchor(_)) => edge_near(level, to, reach).unwrap_or(snap(to)),
        Handle::Whole(Piece::Trip(_)) | Handle::Flag(_) => standing(level, to),
        Handle::Whole(Piece::Prop(_)) => resting(level, to, reach),
        Handle::Whole(Piece::Water) => from.with_y(shifted.y),
        Handle::Whole(Piece::Scheduled(index)) => {
            let ship = level.schedule().get(index).and_then(|it| it.ship());
            let sails = ship.is_some_and(|(_, ship)| ship.kind != ShipKind::Airship);
            shifted.with_y(level.water.filter(|_| sails).unwrap_or(shifted.y))
        }
        Handle::Whole(Piece::Prebuilt(index))
            if level.prebuilt().get(index).is_some_and(Beam::is_fitting) =>
        {
            joint(index).unwrap_or(snap(to))
        }
        Handle::Corner(Piece::Prebuilt(index), _) => joint(index).unwrap_or(snap(to)),
        Handle::Mast => from.with_x(shifted.x),
        Handle::Roof => from.with_y(to.y),
        Handle::Corner(..) | Handle::Stop(_) => snap(to),
        Handle::Whole(_) => shifted,
    }
}

/// A zone with one of its [`Area::corners`] moved. It never has less than a square of the grid.
pub fn resized(zone: Area, corner: usize, to: DVec2) -> Area {
    let fixed = zone.corners()[(corner + 2) % 4];
    let size = (to - fixed).abs().max(DVec2::splat(GRID));
    Area::between(fixed, to_centimetre(fixed + size.copysign(to - fixed)))
}

/// The level with a handle dragged to `to`.
pub fn drag(level: &Level, handle: Handle, to: DVec2, reach: f64) -> Level {
    let mut after = level.clone();
    let Some(from) = handle.place(level) else { return after };
    let to = landing(level, handle, to, reach);
    let shift = |place: DVec2| to_centimetre(place + (to - from));
    match (handle, after.bridge_mut()) {
        (Handle::Whole(Piece::Anchor(index)), Some(site)) => {
            site.anchors[index] = Point::nearest(to);
            move_ends(&mut site.prebuilt, |end| if end == from { to } else { end });
        }
        (Handle::Whole(Piece::Prebuilt(index)), Some(site)) => {
            move_ends(&mut site.prebuilt[index..=index], shift)
        }
        (Handle::Corner(Piece::Prebuilt(index), _), Some(site)) => {
            move_ends(&mut site.prebuilt[index..=index], |end| if end == from { to } else { end })
        }
        (Handle::Whole(Piece::NoBuild(index)), Some(site)) => {
            let zone = &mut site.no_build[index];
            *zone = Area { min: shift(zone.min), max: shift(zone.max) };
        }
        (Handle::Corner(Piece::NoBuild(index), corner), Some(site)) => {
            site.no_build[index] = resized(site.no_build[index], corner, to)
        }
        (Handle::Whole(Piece::Trip(index)), Some(site)) => site.traffic[index].start = to,
        (Handle::Flag(index), Some(site)) => site.traffic[index].flag = to,
        (Handle::Stop(index), Some(site)) => {
            site.traffic[index].stop.iter_mut().for_each(|stop| stop.at = to)
        }
        (Handle::Whole(Piece::Scheduled(index)), Some(site)) => {
            if let Act::Ship(ship) = &mut site.schedule[index].act {
                ship.at = to_centimetre(to);
            }
        }
        (Handle::Whole(Piece::Prop(index)), _) => after.scenery[index].at = to,
        (Handle::Whole(Piece::Tower), _) => {
            after.tower_mut().into_iter().for_each(|site| site.base = shift(site.base))
        }
        (Handle::Mast, _) => {
            after.tower_mut().into_iter().for_each(|it| it.mast = to_centimetre(to - it.base).x)
        }
        (Handle::Roof, _) => {
            if let Some(site) = after.tower_mut() {
                let more = ((to.y - from.y) / site.floor_width).round() as i32;
                site.floors = site.floors.map(|it| it.saturating_add_signed(more).clamp(2, 200));
            }
        }
        (Handle::Whole(Piece::Water), _) => move_water(&mut after, from.y, shift(from).y),
        (Handle::Whole(Piece::Terrain(index)), _) => {
            after.terrain[index].outline.iter_mut().for_each(|corner| *corner = shift(*corner));
            carry(&mut after, |at| if holds(&level.terrain[index], at) { shift(at) } else { at });
        }
        (Handle::Corner(Piece::Terrain(index), corner), _) => {
            after.terrain[index].outline[corner] = to;
            // What stood on the ground stays on it.
            let reshaped = after.clone();
            carry(&mut after, |at| match holds(&level.terrain[index], at) {
                _ if at == from => to,
                true if reshaped.terrain[index].depth(at).abs() > 0.01 => {
                    let stays =
                        edge_near(&reshaped, at, GRID).or(surface_near(&reshaped, snap(at)));
                    stays.or_else(|| edge_near(&reshaped, at, at.distance(to))).unwrap_or(at)
                }
                _ => at,
            });
        }
        _ => {}
    }
    reframe(&mut after, level);
    after
}

fn move_ends(beams: &mut [Beam], moved: impl Fn(DVec2) -> DVec2) {
    for beam in beams {
        let [a, b] = beam.ends().map(|end| Point::nearest(moved(end.metres())));
        *beam = Beam { setting: beam.setting, ..Beam::new(a, b, beam.material) };
    }
}

/// Moves everything that can stand on the ground. A pre-built structure goes whole, unless only
/// some of its anchors do.
fn carry(level: &mut Level, moved: impl Fn(DVec2) -> DVec2) {
    level.scenery.iter_mut().for_each(|prop| prop.at = moved(prop.at));
    if let Site::Skyspan(_, tower) = &mut level.site {
        let foot = tower.base + DVec2::X * tower.mast;
        tower.mast = to_centimetre(moved(foot) - tower.base).x;
    }
    if let Some(site) = level.bridge_mut() {
        site.anchors.iter_mut().for_each(|it| *it = Point::nearest(moved(it.metres())));
        let before = site.prebuilt.clone();
        move_ends(&mut site.prebuilt, |end| {
            let joints = joined_to(&before, Point::nearest(end));
            let shifts = joints.iter().map(|it| to_centimetre(moved(it.metres()) - it.metres()));
            let shifts = Vec::from_iter(shifts.filter(|&shift| shift != DVec2::ZERO));
            let is_left =
                |it: &Point| site.anchors.contains(it) && moved(it.metres()) == it.metres();
            match shifts.first() {
                Some(shift) if !joints.iter().any(is_left) => end + shift,
                _ => moved(end),
            }
        });
        for trip in &mut site.traffic {
            (trip.start, trip.flag) = (moved(trip.start), moved(trip.flag));
        }
    } else if let Some(site) = level.tower_mut() {
        // A foundation stands a little proud of the ground.
        let foot = site.base - DVec2::Y * GRID;
        site.base = to_centimetre(site.base + (moved(foot) - foot));
    }
}

/// The joints that beams lead to from this one, with it.
fn joined_to(beams: &[Beam], joint: Point) -> Vec<Point> {
    let (mut joints, mut next) = (vec![joint], 0);
    while let Some(&joint) = joints.get(next) {
        for end in beams.iter().map(Beam::ends).filter(|ends| ends.contains(&joint)).flatten() {
            if !joints.contains(&end) {
                joints.push(end);
            }
        }
        next += 1;
    }
    joints
}

fn move_water(level: &mut Level, from: f64, to: f64) {
    let float = |at: &mut DVec2| at.y = if at.y == from { to } else { at.y };
    level.water = Some(to);
    level.scenery.iter_mut().for_each(|prop| float(&mut prop.at));
    for scheduled in level.bridge_mut().into_iter().flat_map(|site| &mut site.schedule) {
        if let Act::Ship(ship) = &mut scheduled.act {
            float(&mut ship.at);
        }
    }
}

/// The box around all that the player must see.
fn subject(level: &Level) -> Option<Area> {
    let ends = level.traffic().iter().flat_map(|trip| [trip.start, trip.flag]);
    let places = level.anchors().iter().map(|anchor| anchor.metres()).chain(ends);
    let places = places.chain(level.tower().map(|site| site.base));
    let area = places.map(|at| Area { min: at, max: at }).reduce(Area::union)?;
    let water = level.water.filter(|_| level.bridge().is_some());
    Some(Area { min: area.min.with_y(water.unwrap_or(f64::MAX).min(area.min.y)), ..area })
}

/// Has each edge of the frame follow what it frames, so that its author's margins are kept.
pub(super) fn reframe(level: &mut Level, before: &Level) {
    let Some((was, is)) = subject(before).zip(subject(level)).filter(|(was, is)| was != is) else {
        return;
    };
    let min = to_centimetre(before.frame.min + (is.min - was.min));
    let max = to_centimetre((before.frame.max + (is.max - was.max)).max(min + SMALLEST_FRAME));
    level.frame = Area { min, max };
}
