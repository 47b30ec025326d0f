//! The level's ground, cut once into meshes: earth, strata, cliff faces, turf and road.

use super::{cover::Cover, light::Light, water::CLEAR_DEPTH};
use crate::{
    colour::{CREAM, INK, WHITE},
    mesh::{FillRule, Mesh},
    noise::{cells, dice, rolling},
    palette::{ASPHALT, Palette},
    pen::{Pen, around, span},
    things::beam::{ROAD_RISE, road_markings},
};
use glam::{DVec2, Vec2};
use i_overlay::{
    core::{fill_rule::FillRule as Winding, overlay_rule::OverlayRule},
    float::single::SingleFloatOverlay,
};
use sim::{
    geometry::{Area, distance_to_segment},
    level::{Level, Terrain},
};

const STRATA: u64 = 5;
const CLIFFS: u64 = 6;
const PEBBLES: u64 = 7;
/// Ground that runs off the level's frame is carried on this far, in metres, for views from afar.
const FAR: f64 = 3000.0;
/// How far around the frame the ground has its finer markings, in metres.
const DETAILED: f64 = 45.0;
/// The steepest slopes, as rise over run, that hold turf and that carry a road.
const TURF_SLOPE: f64 = 1.1;
const ROAD_SLOPE: f64 = 0.8;
/// The depth, in metres, over which the earth darkens.
const DARKENING: f32 = 26.0;

/// Closed outlines with solid ground on their left.
type Region = Vec<Vec<[f64; 2]>>;
type Side = (DVec2, DVec2);

pub(super) struct Land {
    /// In two slices, so that it has corners at the depth where it stops darkening.
    earth: Mesh,
    /// What shows of the ground through the water.
    pub sunken: Mesh,
    strata: Vec<Mesh>,
    cliffs: Mesh,
    /// The turf's shadow, then the turf.
    turf: [Mesh; 2],
    /// In order of x.
    pebbles: Vec<(DVec2, f64)>,
    roads: Vec<Side>,
    sides: Vec<Side>,
    cover: Cover,
    datum: f32,
}

impl Land {
    pub fn new(level: &Level, datum: f64) -> Self {
        let near = around(level.frame, DETAILED);
        let whole = extended(level);
        let waterline = level.water.unwrap_or(-FAR);
        let dry = common(&whole, &layer(waterline, FAR));
        let sides: Vec<Side> = dry.iter().flat_map(|outline| sides(outline)).collect();
        let gentle = |(a, b): &Side, slope: f64| (a.y - b.y).abs() < slope * (a.x - b.x).abs();
        let tops = |slope: f64| {
            sides.iter().copied().filter(move |side| gentle(side, slope) && side.0.x > side.1.x)
        };
        // Nothing grows on a slope that runs into the water.
        let bare = |side: &Side| {
            !gentle(side, TURF_SLOPE)
                || (!gentle(side, 0.3) && side.0.y.min(side.1.y) < waterline + 0.01)
        };
        let turfed = || tops(TURF_SLOPE).filter(|side| !bare(side));
        let overhanging = |(a, b): &Side| a.x < b.x && a.y.max(b.y) > waterline + 0.01;
        let faces = sides.iter().filter(|side| bare(side) || overhanging(side)).map(cliff);
        let undersides = sides.iter().filter(|side| overhanging(side)).map(underside);
        let on_land = |strips: Region| mesh(&common(&dry, &strips));
        let deep = datum - f64::from(DARKENING);
        let [shadow, growth]: [Region; 2] =
            [0.16, 0.0].map(|more| turfed().map(|side| turf(side, more, near)).collect());
        let cover = Cover::new(&sides, waterline, near);
        Self {
            earth: Mesh::welded(&[layer(-FAR, deep), layer(deep, FAR)].map(on_land), 1e-3),
            sunken: mesh(&common(&whole, &layer(waterline - CLEAR_DEPTH, waterline))),
            strata: (-6..12).map(|band| on_land(vec![stratum(band, datum, near)])).collect(),
            cliffs: on_land(faces.chain(undersides).collect()),
            turf: [without(&shadow, &growth), growth].map(on_land),
            pebbles: pebbles(&cover, waterline, near),
            roads: roads(level, tops(ROAD_SLOPE).collect()),
            cover,
            sides,
            datum: datum as f32,
        }
    }

    /// The height up to which there is unbroken ground all the way from `left` to `right`.
    pub fn cover(&self, left: f64, right: f64) -> Option<f64> {
        self.cover.height(left, right)
    }

    pub fn draw(&self, pen: &mut Pen, palette: &Palette, light: &Light) {
        let [upper, lower] =
            [0.0, 0.75].map(|depth| light.rock(palette.earth.mix(palette.shade, depth)));
        pen.mesh(&self.earth, |point: Vec2| upper.mix(lower, (self.datum - point.y) / DARKENING));
        let (dark, pale) = (light.rock(palette.shade), light.rock(palette.earth.mix(CREAM, 0.55)));
        for (band, stratum) in self.strata.iter().enumerate().filter(|_| light.blueprint < 1.0) {
            let colour = if band % 2 == 0 { dark.alpha(0.28) } else { pale.alpha(0.24) };
            pen.mesh(stratum, |_| colour.alpha(1.0 - light.blueprint));
        }
        if pen.dp(14.0) < 1.0 && light.blueprint < 1.0 {
            let first = self.pebbles.partition_point(|(centre, _)| centre.x < pen.view.min.x - 2.0);
            let right = pen.view.max.x + 1.0;
            for &(centre, size) in
                self.pebbles[first..].iter().take_while(|(centre, _)| centre.x < right)
            {
                let (half, colour) = (DVec2::X * size.abs(), if size > 0.0 { dark } else { pale });
                pen.line(
                    centre - half,
                    centre + half,
                    0.1 + 0.3 * size.abs(),
                    colour.alpha(0.45 * (1.0 - light.blueprint)),
                );
            }
        }
        pen.mesh(&self.cliffs, |_| dark.alpha(0.7));
        for (turf, colour) in self.turf.iter().zip([dark.alpha(0.55), light.rock(palette.turf)]) {
            pen.mesh(turf, |_| colour);
        }
        for &(a, b) in &self.sides {
            pen.bar(a, b, pen.dp(1.5), WHITE.alpha(0.75 * light.blueprint));
        }
        let asphalt = ASPHALT.mix(INK, 0.5 * light.blueprint);
        for &(a, b) in &self.roads {
            pen.line(a, b, 2.0 * ROAD_RISE, asphalt);
        }
        for &(a, b) in &self.roads {
            road_markings(pen, a, b);
        }
    }
}

/// The height of the highest ground under `place`, if there is any.
pub(super) fn ground_under(terrain: &[Terrain], place: DVec2) -> Option<f64> {
    let crossing =
        terrain.iter().flat_map(Terrain::sides).filter(|(a, b)| (a.x < place.x) != (b.x < place.x));
    let heights = crossing.map(|(a, b)| a.lerp(b, (place.x - a.x) / (b.x - a.x)).y);
    heights.filter(|&y| y <= place.y).reduce(f64::max)
}

/// All the terrain as one region, with its outermost corners moved far away if they are unseen.
fn extended(level: &Level) -> Region {
    let all = || level.terrain.iter().flat_map(|terrain| terrain.outline.iter().copied());
    let (least, most) = (all().fold(DVec2::MAX, DVec2::min), all().fold(DVec2::MIN, DVec2::max));
    let Area { min, max } = level.frame;
    let carry_on = |&DVec2 { x, y }: &DVec2| {
        let outermost = (x == least.x && x < min.x) || (x == most.x && x > max.x);
        let side = if x < min.x { -FAR } else { FAR };
        [if outermost { side } else { x }, if y == least.y && y < min.y { -FAR } else { y }]
    };
    let everywhere = layer(-FAR, FAR);
    let pieces =
        level.terrain.iter().map(|terrain| vec![terrain.outline.iter().map(carry_on).collect()]);
    // Cutting each piece by itself gives them all one winding, so that overlaps add up.
    pieces.flat_map(|piece| common(&piece, &everywhere)).collect()
}

fn common(one: &Region, other: &Region) -> Region {
    one.overlay(other, OverlayRule::Intersect, Winding::NonZero).into_iter().flatten().collect()
}

fn without(whole: &Region, part: &Region) -> Region {
    whole.overlay(part, OverlayRule::Difference, Winding::NonZero).into_iter().flatten().collect()
}

fn layer(bottom: f64, top: f64) -> Region {
    vec![span([-FAR, FAR], [bottom, top]).corners().map(Into::into).to_vec()]
}

fn mesh(region: &Region) -> Mesh {
    let outlines =
        region.iter().map(|outline| outline.iter().map(|&p| DVec2::from(p).as_vec2()).collect());
    Mesh::fill(&outlines.collect::<Vec<_>>(), FillRule::NonZero)
}

/// From the lowest corner round, so that no run of upper sides is split.
fn sides(outline: &[[f64; 2]]) -> impl Iterator<Item = Side> {
    let lowest = (0..outline.len()).min_by(|&a, &b| outline[a][1].total_cmp(&outline[b][1]));
    let corners =
        outline.iter().cycle().skip(lowest.unwrap_or(0)).map(|&corner| DVec2::from(corner));
    corners.clone().zip(corners.skip(1)).take(outline.len())
}

/// A wavering band of other rock, which thins away at the ends of `near`.
fn stratum(band: i64, datum: f64, near: Area) -> Vec<[f64; 2]> {
    let nodes = cells(0.0, 1.0, (3.0 / near.size().x).max(0.02));
    let last = *nodes.end();
    let edge = |node: i64, side: f64| {
        let wave = |octave: u64, nodes: f64| {
            rolling(STRATA + 16 * octave, node as f64 / nodes + 99.0 * band as f64)
        };
        let taper = (node.min(last - node) as f64 / 3.0).min(1.0);
        let middle = datum - 2.3 * band as f64 - 2.2 + 0.9 * wave(0, 2.5);
        let x = near.min.x + near.size().x * node as f64 / last as f64;
        [x, middle + side * taper * (0.04 + 0.3 * wave(1, 1.7))]
    };
    nodes
        .clone()
        .map(|node| edge(node, -1.0))
        .chain(nodes.rev().map(|node| edge(node, 1.0)))
        .collect()
}

/// The shaded facet behind a steep side.
fn cliff(&(a, b): &Side) -> Vec<[f64; 2]> {
    let inwards = DVec2::X * (a.y - b.y).signum();
    let behind = |place: DVec2| {
        place + inwards * (0.55 + 0.7 * rolling(CLIFFS, 0.9 * place.y + 0.3 * place.x))
    };
    [a, b, behind(b), behind(a)].map(Into::into).to_vec()
}

/// The shadow on rock that faces down.
fn underside(&(a, b): &Side) -> Vec<[f64; 2]> {
    [a, b, b + DVec2::Y * 0.6, a + DVec2::Y * 0.6].map(Into::into).to_vec()
}

/// The growth under a side that faces up, and so runs from right to left. Its lower edge is tufted.
fn turf((a, b): Side, deeper: f64, near: Area) -> Vec<[f64; 2]> {
    const TUFT: f64 = 0.7;
    let under = |x: f64, depth: f64| [x, a.lerp(b, (x - a.x) / (b.x - a.x)).y - depth - deeper];
    let tufts = cells(b.x.max(near.min.x), a.x.min(near.max.x), TUFT).skip(1);
    let tufts =
        tufts.map(|tuft| under(tuft as f64 * TUFT, 0.44 + 0.2 * dice(CLIFFS, tuft, 1).f64()));
    let above = [a, b].map(|end| [end.x, end.y + 0.01]);
    above.into_iter().chain([under(b.x, 0.54)]).chain(tufts).chain([under(a.x, 0.54)]).collect()
}

/// Each is a middle and a half-length, which is negative for a pale one.
fn pebbles(cover: &Cover, waterline: f64, near: Area) -> Vec<(DVec2, f64)> {
    let cell = (near.size().max_element() / 120.0).max(1.3);
    let rows = cells(near.min.y.max(waterline), near.max.y, cell);
    let grid = cells(near.min.x, near.max.x, cell).flat_map(|x| rows.clone().map(move |y| (x, y)));
    let scattered = grid.filter_map(|(x, y)| {
        let mut dice = dice(PEBBLES, x, y);
        let centre = DVec2::new(x as f64 + dice.f64(), y as f64 + dice.f64()) * cell;
        let size = (0.05 + 0.25 * dice.f64()) * if dice.bool() { 1.0 } else { -1.0 };
        let buried = centre.y + 0.95 < cover.height(centre.x - 1.2, centre.x + 1.2)?;
        (buried && centre.y > waterline + 0.3 && dice.f32() < 0.5).then_some((centre, size))
    });
    let mut pebbles: Vec<_> = scattered.collect();
    pebbles.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
    pebbles
}

/// The unbroken runs of gentle ground that some trip starts on, ends on or passes straight over.
fn roads(level: &Level, tops: Vec<Side>) -> Vec<Side> {
    const TOUCHING: f64 = 0.3;
    let trips = || level.traffic().iter();
    let travelled = |&(a, b): &Side| {
        trips().any(|trip| {
            [trip.start, trip.flag].iter().any(|&end| distance_to_segment(a, b, end) < TOUCHING)
                || distance_to_segment(trip.start, trip.flag, a.midpoint(b)) < TOUCHING
        })
    };
    let runs = tops.chunk_by(|one, next| one.1 == next.0);
    runs.filter(|run| run.iter().any(travelled)).flatten().copied().collect()
}
