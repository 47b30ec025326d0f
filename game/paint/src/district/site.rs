//! Lays a level out on its plot.

use super::Plot;
use crate::{
    Camera, Canvas, Moment, Rect,
    pen::{Pen, union},
    things::foundation::BARGE_FROM,
};
use glam::{DVec2, Vec2};
use sim::{beam::Beam, design::Design, geometry::Area, level::Level};

/// The height of the strip at the foot of a plot that is left for its name, in dp.
pub const CAPTION: f32 = 30.0;
/// The shares of a plot's width that the shortest and the longest gaps take up.
const GAP_SHARE: (f32, f32) = (0.42, 0.72);
/// The least share of a Skyspan plot's height that is kept for the tower.
const TOWER_SHARE: f32 = 0.5;
/// Pens draw outlines and joints this much finer than in play.
const DENSITY: f32 = 0.8;

pub struct Site<'a> {
    pub plot: &'a Plot<'a>,
    /// The plot, less its caption.
    pub room: Rect,
    /// Where the road reaches the site from the left and from the right.
    pub ends: [Vec2; 2],
    /// The widest part of the water, if there is any.
    pub pool: Option<Rect>,
    pub gap: Option<Gap>,
    /// The middle of the top of a tower's foundation.
    pub base: Option<Vec2>,
}

/// What a bridge has to cross.
pub struct Gap {
    /// The edges of the left and right banks, in metres.
    pub lips: [DVec2; 2],
    /// Maps the level's metres onto the map.
    pub camera: Camera,
    /// Holds the anchors and every beam.
    pub bounds: Rect,
}

impl<'a> Site<'a> {
    pub fn survey(plot: &'a Plot<'a>, unit: f32) -> Self {
        let room = Rect { min: plot.rect.min, max: plot.rect.max - Vec2::Y * CAPTION };
        let tower = plot.level.tower();
        if plot.level.bridge().is_some() {
            let gap = Gap::fit(plot, room, unit);
            let ends = gap.lips.map(|lip| gap.camera.to_screen(lip));
            let foot = gap.bounds.max.y.max(room.max.y - 9.0 * unit);
            let pool = Rect::around([ends[0], ends[1], ends[1].with_y(foot)]);
            let base = tower.map(|tower| gap.camera.to_screen(tower.base));
            return Self { plot, room, ends, pool: Some(pool), gap: Some(gap), base };
        }
        let front = Vec2::new(room.centre().x, room.max.y - 5.0 * unit);
        let afloat = tower.is_some_and(|tower| tower.softness >= BARGE_FROM);
        let base = front - Vec2::Y * if afloat { 22.0 } else { 14.0 } * unit;
        Self {
            plot,
            room,
            ends: [-1.0, 1.0].map(|side| front + Vec2::X * side * 0.2 * room.size().x),
            pool: afloat.then(|| Rect::centred(base, Vec2::new(72.0, 12.0) * unit)),
            gap: None,
            base: tower.map(|_| base),
        }
    }

    /// The beams that come with the level, and the player's.
    pub fn beams(&self) -> impl Iterator<Item = &'a Beam> + Clone + use<'a> {
        beams(self.plot)
    }

    /// A number of the site's own, so that neighbours do not move in step.
    pub fn phase(&self) -> f32 {
        self.plot.level.id.bytes().map(f32::from).sum::<f32>() * 0.37
    }
}

fn beams<'a>(plot: &Plot<'a>) -> impl Iterator<Item = &'a Beam> + Clone + use<'a> {
    let prebuilt = plot.level.prebuilt().iter();
    prebuilt.chain(plot.design.into_iter().flat_map(Design::beams))
}

impl Gap {
    fn fit(plot: &Plot, room: Rect, unit: f32) -> Self {
        let level = plot.level;
        let lips = lips(level);
        let anchors = level.anchors().iter();
        let anchors = anchors.map(|anchor| Area::between(anchor.metres(), anchor.metres()));
        let beams = beams(plot).map(|beam| Area::between(beam.a.metres(), beam.b.metres()));
        let deck = Area::between(lips[0], lips[1]);
        let whole = union(anchors.chain(beams).chain([deck])).unwrap_or(deck);

        let (size, length) = (room.size(), deck.size().x as f32);
        let share = (GAP_SHARE.0 + 0.016 * (length - 6.0)).clamp(GAP_SHARE.0, GAP_SHARE.1);
        let reach = (whole.max - deck.centre()).max(deck.centre() - whole.min).x as f32;
        let under = (deck.min.y - whole.min.y) as f32;
        let over = (whole.max.y - deck.min.y) as f32;
        let margin = 5.0 * unit;
        // A bridge stands high enough for a boat to pass, unless a tower needs the height.
        let (least, most) = match level.tower() {
            Some(_) => (0.16 * size.y, (1.0 - TOWER_SHARE) * size.y),
            None => (0.32 * size.y, size.y),
        };
        let scale = (share * size.x / length)
            .min(0.48 * size.x / reach)
            .min((size.y - 2.0 * margin) / (over + under))
            .min((size.y - margin - least) / over)
            .min((most - margin) / under)
            .max(1e-3);
        let height = (under * scale + margin).max(least);
        let origin = Vec2::new(room.centre().x, room.max.y - height);
        let camera = camera(deck.centre().with_y(deck.min.y), origin, scale);
        let bounds = Rect::around([whole.min, whole.max].map(|corner| camera.to_screen(corner)));
        Self { lips, camera, bounds }
    }
}

/// Where the ground ends on each side of the first trip; failing that, the outermost anchors.
fn lips(level: &Level) -> [DVec2; 2] {
    let site = level.bridge();
    let edge = |from: DVec2, to: DVec2| {
        let y = from.y - 0.1;
        let sides = level.terrain.iter().flat_map(|terrain| terrain.sides());
        sides
            .filter(|(a, b)| (a.y < y) != (b.y < y))
            .map(|(a, b)| from.with_x(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)))
            .filter(|lip| (lip.x - from.x) * (to.x - lip.x) > 0.0)
            .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
    };
    let trip = site.and_then(|site| site.traffic.first());
    let found =
        trip.and_then(|trip| Some([edge(trip.start, trip.flag)?, edge(trip.flag, trip.start)?]));
    let anchors = site.iter().flat_map(|site| &site.anchors);
    let outermost = || Some([anchors.clone().min()?, anchors.clone().max()?].map(|a| a.metres()));
    let mut lips = found.or_else(outermost).unwrap_or_default();
    lips.sort_by(|a, b| a.x.total_cmp(&b.x));
    if let Some(tower) = level.tower() {
        lips[0].x = lips[0].x.min(tower.base.x - tower.base_width);
        lips[1].x = lips[1].x.max(tower.base.x + tower.base_width);
    }
    lips[1].x = lips[1].x.max(lips[0].x + 2.0);
    lips
}

/// The view that puts `place`, in metres, at `origin` on the map, at `scale` dp to the metre.
pub fn camera(place: DVec2, origin: Vec2, scale: f32) -> Camera {
    // Wider than any screen, so that a pen leaves the culling to its canvas.
    let viewport = Vec2::splat(16384.0);
    let view = Camera { centre: place, pixels_per_metre: scale.into(), viewport, density: DENSITY };
    Camera { centre: 2.0 * place - view.to_world(origin), ..view }
}

pub fn pen(canvas: &mut Canvas, camera: Camera) -> Pen<'_> {
    Pen::new(canvas, &Moment { camera, seconds: 0.0, blueprint: 0.0, reduced_motion: true })
}
