//! New pieces. Each is put where it makes sense as it is, so that a level seldom has a problem that
//! its author did not make.

use super::{
    Handle, List,
    dragging::{drag, reframe},
    ground::{edge_near, nearest, snap, standing, surface_near, to_centimetre},
};
use crate::{
    beam::Beam,
    design::GRID,
    geometry::{Area, DVec2, Point},
    level::{Act, BridgeSite, Level, Piece, Prop, Scheduled, Supply, Terrain, TowerSite, Trip},
    machinery::{Gale, Quake},
    material::Material,
    ship::{Ship, ShipKind},
    vehicle::Vehicle,
};

/// The outline of a new pier, from the middle of its top.
pub const PIER: [[f64; 2]; 4] = [[-1.0, 0.0], [1.0, 0.0], [2.0, -40.0], [-2.0, -40.0]];
/// The same of a cliff that overhangs the left bank, from its tip.
const CLIFF: [[f64; 2]; 5] =
    [[0.0, 0.0], [-1.0, -2.0], [-2.5, -4.0], [-200.0, -4.0], [-200.0, 0.0]];
/// The scenery that belongs on the water.
const BOATS: [&str; 4] = ["buoy", "ferry", "sailboat", "tug"];
/// Between vehicles in a convoy, in metres.
const HEADWAY: f64 = 1.5;

#[derive(
    Clone, Copy, Debug, PartialEq, strum_macros::IntoStaticStr, strum_macros::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum NewPart {
    Pier,
    Cliff,
    Anchor,
    Zone,
    Water,
    /// A plinth on the deck, which makes the level a Skyspan.
    Tower,
    /// An opening, a ship and a closing before the traffic, and rams to work them.
    Drawbridge,
    Opening,
    Closing,
    Quake,
    Gale,
    Vehicle(Vehicle),
    Ship(ShipKind),
    Prebuilt(Material),
    Scenery(&'static str),
}

impl NewPart {
    pub fn suits(self, level: &Level) -> bool {
        match self {
            Self::Scenery(_) | Self::Pier => true,
            Self::Water => level.water.is_none(),
            Self::Tower => level.tower().is_none(),
            _ => level.bridge().is_some(),
        }
    }
}

/// The middle of the road across the gap, or the foot of a tower that has no bridge.
fn middle(level: &Level) -> DVec2 {
    let across = || level.anchors().iter().map(|anchor| anchor.metres().x);
    let gap = across().reduce(f64::min).zip(across().reduce(f64::max));
    let usual = match (level.traffic().first(), level.tower()) {
        (Some(trip), _) => trip.start.midpoint(trip.flag),
        (None, Some(site)) => site.base,
        (None, None) => level.frame.centre(),
    };
    snap(gap.map_or(usual, |(left, right)| usual.with_x(left.midpoint(right))))
}

/// The nearest place to `from`, in strides of so many metres to either side, that will do.
fn beside(from: DVec2, stride: f64, will_do: impl Fn(DVec2) -> Option<DVec2>) -> DVec2 {
    let strides = (0..40).flat_map(|count| [count, -count]).map(|count| f64::from(count) * stride);
    strides.map(|x| from + DVec2::X * x).find_map(will_do).unwrap_or(from)
}

/// Returns the piece that its author will want to move next.
pub fn add(level: &mut Level, part: NewPart) -> Option<Piece> {
    let (before, middle) = (level.clone(), middle(level));
    if !part.suits(level) {
        return None;
    }
    let ground = |level: &mut Level, at: DVec2, outline: &[[f64; 2]]| {
        let outline = outline.iter().map(|&corner| at + DVec2::from(corner)).collect();
        level.terrain.push(Terrain { outline });
        level.bridge_mut().into_iter().for_each(|site| site.anchors.push(Point::nearest(at)));
        Piece::Terrain(level.terrain.len() - 1)
    };
    let is_clear = |at: DVec2| {
        let ships = before.schedule().iter().filter_map(Scheduled::ship);
        let mut hulls = ships.map(|(_, ship)| Terrain { outline: ship.outline().to_vec() });
        let is_apart = |shape: &Terrain| shape.depth(at) < -1.5;
        (before.terrain.iter().all(is_apart) && hulls.all(|it| is_apart(&it))).then_some(at)
    };
    let piece = match part {
        NewPart::Pier => {
            let top = level.water.map_or(middle.y - 3.0, |water| (water + 1.5).min(middle.y));
            ground(level, beside(snap(middle.with_y(top)), GRID, is_clear), &PIER)
        }
        NewPart::Cliff => {
            let edge = level.anchors().iter().map(|it| it.metres().x).fold(middle.x, f64::min);
            ground(level, snap(DVec2::new(edge - 1.0, middle.y + 8.0)), &CLIFF)
        }
        NewPart::Water => {
            level.water = Some(middle.y - 4.0);
            Piece::Water
        }
        NewPart::Tower => {
            let (floors, mast) = (Some(6), before.frame.min.x.round() - middle.x);
            let site =
                TowerSite { base: middle, floors, mast, floor_mass: 500.0, ..<_>::default() };
            *level =
                before.clone().with_tower(TowerSite { portal: true, floors_strike: true, ..site });
            Piece::Tower
        }
        NewPart::Scenery(picture) => {
            let is_free = |at: &DVec2| {
                let ends = before.traffic().iter().flat_map(|trip| [trip.start, trip.flag]);
                let taken = before.scenery.iter().map(|prop| prop.at).chain(ends);
                taken.chain(before.tower().map(|site| site.base)).all(|it| it.distance(*at) > 1.2)
            };
            let afloat = |at: DVec2| is_clear(at.with_y(before.water?));
            let spot =
                |at| if BOATS.contains(&picture) { afloat(at) } else { surface_near(&before, at) };
            let at = beside(middle, 1.0, |at| spot(at).filter(is_free));
            level.scenery.push(Prop { picture: picture.into(), at, scale: DVec2::ONE });
            Piece::Prop(level.scenery.len() - 1)
        }
        _ => add_to_bridge(level.bridge_mut()?, &before, part, middle)?,
    };
    reframe(level, &before);
    Some(piece)
}

fn add_to_bridge(
    site: &mut BridgeSite,
    level: &Level,
    part: NewPart,
    middle: DVec2,
) -> Option<Piece> {
    let after_all = level.steps().last().map_or(0, |last| last + 1);
    let with_traffic = level.traffic_steps().min().unwrap_or(0);
    let ship = |kind| {
        let afloat = middle.with_y(level.water.unwrap_or(middle.y - 4.0));
        let at = if kind == ShipKind::Airship { middle + DVec2::Y * 4.0 } else { afloat };
        let ship = |at| Ship { kind, at, size: 1.0 };
        let is_clear = |at: DVec2| {
            let is_in_rock =
                |corner: &DVec2| level.terrain.iter().any(|it| it.depth(*corner) > -GRID);
            Some(at).filter(|&at| !ship(at).outline().iter().chain([&at]).any(is_in_rock))
        };
        Act::Ship(ship(beside(at, GRID, is_clear)))
    };
    let mut happen = |mut step: u32, act: Act| {
        while site.schedule.iter().any(|it| (it.step, it.act) == (step, act)) {
            step += 1;
        }
        site.schedule.push(Scheduled { step, act, optional: false, floor: 0 });
        Piece::Scheduled(site.schedule.len() - 1)
    };
    Some(match part {
        NewPart::Opening => happen(after_all, Act::Open),
        NewPart::Closing => happen(after_all, Act::Close),
        NewPart::Quake => happen(
            with_traffic,
            Act::Quake(Quake { amplitude: 0.05, frequency: 2.0, seconds: 6.0 }),
        ),
        NewPart::Gale => happen(with_traffic, Act::Gale(Gale { speed: 25.0, seconds: 8.0 })),
        NewPart::Ship(kind) => {
            happen(level.openings().last().map_or(with_traffic, |step| step + 1), ship(kind))
        }
        NewPart::Drawbridge => {
            let acts = [Act::Open, ship(ShipKind::Yacht), Act::Close];
            let [_, piece, _] = [0, 1, 2].map(|at| happen(after_all + at, acts[at as usize]));
            // With no traffic after it, a bridge that merely fell out of the way would win.
            if let Some(trip) = site.traffic.last_mut().filter(|trip| trip.stop.is_none()) {
                trip.step = after_all + 3;
            }
            for material in [Material::Ram, Material::Latch] {
                if !level.supplies_material(material) {
                    site.supplies.push(Supply { material, pieces: None });
                }
            }
            site.supplies.sort_by_key(|supply| supply.material as u8);
            piece
        }
        NewPart::Anchor => {
            let is_free =
                |at: &DVec2| site.anchors.iter().all(|it| it.metres().distance(*at) > 1.2);
            let corners = level.terrain.iter().flat_map(|ground| ground.outline.iter().copied());
            let spots = corners.flat_map(|at| [at, at - DVec2::Y * 1.5, at + DVec2::X * 1.5]);
            let spots = spots.filter_map(|at| edge_near(level, at, GRID)).filter(is_free);
            let dry = spots.filter(|at| level.water.is_none_or(|water| at.y > water));
            let at = nearest(dry, middle)
                .unwrap_or_else(|| beside(middle, 1.5, |at| Some(at).filter(is_free)));
            site.anchors.push(Point::nearest(at));
            Piece::Anchor(site.anchors.len() - 1)
        }
        NewPart::Zone => {
            let foot = middle + DVec2::Y * (1.0 + 2.5 * site.no_build.len() as f64);
            site.no_build.push(Area { min: foot - DVec2::X * 2.0, max: foot + 2.0 });
            Piece::NoBuild(site.no_build.len() - 1)
        }
        NewPart::Prebuilt(material) => {
            let length = material.properties().longest.min(3.0);
            let beam = |from: Point| {
                let way = match material {
                    _ if material.is_fitting() => DVec2::ZERO,
                    _ if material.properties().carries_wheels => {
                        DVec2::X.copysign(middle - from.metres())
                    }
                    _ => DVec2::Y,
                };
                Beam::new(from, Point::nearest(from.metres() + way * length), material)
            };
            let joints =
                site.anchors.iter().copied().chain(site.prebuilt.iter().flat_map(Beam::ends));
            let is_new = |it: &Beam| site.prebuilt.iter().all(|old| old.ends() != it.ends());
            let new = joints.map(beam).find(is_new).unwrap_or_else(|| beam(Point::nearest(middle)));
            site.prebuilt.push(new);
            Piece::Prebuilt(site.prebuilt.len() - 1)
        }
        NewPart::Vehicle(vehicle) => {
            let trip = join_convoy(&mut site.traffic, level, vehicle);
            site.traffic.push(trip);
            Piece::Trip(site.traffic.len() - 1)
        }
        NewPart::Pier | NewPart::Cliff | NewPart::Water | NewPart::Tower | NewPart::Scenery(_) => {
            return None;
        }
    })
}

/// A trip behind the last vehicle. It takes that one's flag, and the flags ahead make room.
fn join_convoy(traffic: &mut [Trip], level: &Level, vehicle: Vehicle) -> Trip {
    let length = |vehicle: Vehicle| {
        let of = vehicle.properties();
        of.body.length + of.trailer.map_or(0.0, |trailer| 2.0 * trailer.body.length)
    };
    let Some(&last) = traffic.last() else {
        let (frame, road) = (level.frame, middle(level));
        let [start, flag] = [frame.min.x + 2.0, frame.max.x - 2.0].map(|x| road.with_x(x));
        return Trip::new(vehicle, standing(level, start), standing(level, flag));
    };
    let way = DVec2::X.copysign(last.flag - last.start);
    let room = way * (length(vehicle).midpoint(length(last.vehicle)) + HEADWAY);
    for trip in traffic.iter_mut().filter(|trip| (trip.flag - trip.start).dot(way) > 0.0) {
        trip.flag = standing(level, trip.flag + room);
    }
    Trip { step: last.step, ..Trip::new(vehicle, standing(level, last.start - room), last.flag) }
}

/// Adds a copy of a piece beside it, and returns the copy.
pub fn duplicate(level: &mut Level, piece: Piece) -> Option<Piece> {
    let (list, index) = List::of(piece).filter(|_| level.has(piece))?;
    let (before, copy) = (level.clone(), list.piece(list.count(level)));
    match (list, level.bridge_mut()) {
        (List::Traffic, Some(site)) => {
            let Trip { vehicle, delay, pace, .. } = site.traffic[index];
            let trip = join_convoy(&mut site.traffic, &before, vehicle);
            site.traffic.push(Trip { delay, pace, ..trip });
            reframe(level, &before);
            return Some(copy);
        }
        (List::Anchors, _) => return add(level, NewPart::Anchor),
        (List::Terrain, _) => {
            let moved = |corner: &DVec2| to_centimetre(corner + DVec2::X * 4.0);
            level.terrain.push(Terrain {
                outline: before.terrain[index].outline.iter().map(moved).collect(),
            });
            return Some(copy);
        }
        (List::Prebuilt, Some(site)) => site.prebuilt.push(site.prebuilt[index]),
        (List::NoBuild, Some(site)) => site.no_build.push(site.no_build[index]),
        (List::Schedule, Some(site)) => site
            .schedule
            .push(Scheduled { step: site.schedule[index].step + 1, ..site.schedule[index] }),
        (List::Scenery, _) => level.scenery.push(before.scenery[index].clone()),
        _ => return None,
    }
    if let Some(at) = Handle::Whole(copy).place(level) {
        *level = drag(level, Handle::Whole(copy), at + DVec2::X * 1.5, GRID);
    }
    Some(copy)
}

/// Adds a corner to some ground, on the way from this one to the next, and returns its index. On a
/// long side it stays near, where it can be seen.
pub fn add_corner(outline: &mut Vec<DVec2>, after: usize) -> usize {
    let (from, to) = (outline[after], outline[(after + 1) % outline.len()]);
    outline.insert(after + 1, to_centimetre(from + ((to - from) / 2.0).clamp_length_max(3.0)));
    after + 1
}

/// Tells whether the ground had a corner to spare.
pub fn remove_corner(outline: &mut Vec<DVec2>, corner: usize) -> bool {
    let has_spare = outline.len() > 3;
    if has_spare {
        outline.remove(corner);
    }
    has_spare
}
