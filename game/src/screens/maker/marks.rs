//! What the maker draws over the level: zones, ships, routes, the tower to come, and the handles.

use super::{Maker, picking};
use crate::{screens::level::camera::LevelCamera, t, ui::style::SMALL};
use glam::{DVec2, Vec2};
use paint::{
    Canvas, Rect, Rgba,
    colour::{AMBER, CREAM, INK, TENSION, WHITE},
};
use sim::{
    geometry::{Area, sides},
    level::{Level, Piece},
    maker::{Handle, handles},
};

/// The floors that an endless tower is drawn with.
const TALLEST: u32 = 200;

/// All that the author works on, with room around it to drag things into.
pub fn subject(level: &Level, is_narrow: bool) -> Area {
    let is_seen = |handle: Handle| match handle.piece() {
        Piece::Terrain(_) | Piece::Prop(_) | Piece::Water => false,
        // The bridge is what is worked on, and would be lost under its tower.
        Piece::Tower => level.bridge().is_none() && handle != Handle::Roof,
        _ => true,
    };
    let seen = handles(level).into_iter().filter(|&(handle, _)| is_seen(handle));
    let corners = seen.flat_map(|(handle, _)| picking::outline(level, handle));
    let corners = corners.chain(picking::tower(level, 1).into_iter().flat_map(|it| it.corners()));
    // An upright screen has no width to spare for the sides of the frame.
    let half = level.frame.size() / 2.0 * DVec2::new((!is_narrow).into(), 1.0);
    let frame = Area { min: level.frame.centre() - half, max: level.frame.centre() + half };
    let area = corners.fold(frame, Area::including);
    let headroom = if level.bridge().is_none() { 4.0 } else { 0.5 };
    Area { min: area.min - 0.5, max: area.max + DVec2::new(0.5, headroom) }
}

struct Sketch<'a> {
    canvas: &'a mut Canvas,
    camera: &'a LevelCamera,
}

impl Sketch<'_> {
    fn outline(&mut self, corners: &[DVec2], width: f32, colour: Rgba) {
        for (a, b) in sides(corners) {
            self.canvas.line(self.camera.to_screen(a), self.camera.to_screen(b), width, colour);
        }
    }

    fn fill(&mut self, area: Area, colour: Rgba) {
        self.canvas
            .rect(Rect::around([area.min, area.max].map(|at| self.camera.to_screen(at))), colour);
    }

    /// An outline or, for a point, a ring.
    fn mark(&mut self, corners: &[DVec2], colour: Rgba) {
        for (width, colour) in [(5.0, INK.alpha(0.7)), (2.5, colour)] {
            match corners {
                [at, rest @ ..] if rest.iter().all(|it| it == at) => {
                    self.canvas.ring(self.camera.to_screen(*at), 14.0, width, colour)
                }
                _ => self.outline(corners, width, colour),
            }
        }
    }

    fn label(&mut self, words: &str, at: DVec2) {
        let at = self.camera.to_screen(at);
        let places = [-16.0, 16.0, -40.0].map(|lift| at + Vec2::Y * lift);
        self.canvas.label(words, &places, SMALL, [CREAM, INK]);
    }
}

/// The anchors that are nearest to the two ends of the first trip.
fn span(level: &Level) -> Option<[DVec2; 2]> {
    let trip = level.traffic().first()?;
    let nearest = |end: DVec2| {
        let anchors = level.anchors().iter().map(|anchor| anchor.metres());
        anchors.min_by(|a, b| a.distance(end).total_cmp(&b.distance(end)))
    };
    Some([nearest(trip.start)?, nearest(trip.flag)?]).filter(|[a, b]| a.x != b.x)
}

pub fn paint(maker: &Maker, canvas: &mut Canvas, screen: Rect) {
    let (level, sketch) = (&maker.work.draft.level, &mut Sketch { canvas, camera: &maker.camera });
    for &zone in level.no_build() {
        sketch.fill(zone, TENSION.alpha(0.25));
        sketch.outline(&zone.corners(), 1.5, TENSION);
    }
    if let Some(tower) = picking::tower(level, TALLEST) {
        sketch.fill(tower, WHITE.alpha(0.3));
        sketch.outline(&tower.corners(), 1.5, INK.alpha(0.5));
    }
    // The ground goes far down, unseen under the water.
    let depths = level
        .water
        .map(|water| maker.camera.to_screen(DVec2::Y * (water - picking::SEEN_UNDER_WATER)).y);
    let shown = Rect { max: screen.max.with_y(depths.unwrap_or(f32::MAX)), ..screen };
    let mark = |sketch: &mut Sketch, handle: Handle, colour| {
        let is_ground = matches!(handle.piece(), Piece::Terrain(_));
        sketch.canvas.set_clip(is_ground.then(|| shown.intersection(screen)));
        sketch.mark(&picking::outline(level, handle), colour);
        sketch.canvas.set_clip(None);
    };
    for piece in maker.work.problems.iter().filter_map(|problem| problem.piece) {
        mark(sketch, Handle::Whole(piece), TENSION);
    }
    if let Some(chosen) = maker.chosen {
        if let Piece::Trip(index) = chosen.piece() {
            let trip = level.traffic()[index];
            sketch.outline(&[trip.start, trip.flag].map(|end| end + DVec2::Y * 0.1), 2.0, AMBER);
        }
        let is_dot = matches!(chosen, Handle::Corner(..) | Handle::Roof);
        let whole = if is_dot { Handle::Whole(chosen.piece()) } else { chosen };
        mark(sketch, whole, AMBER);
    }
    if let Some([a, b]) = span(level).filter(|_| maker.work.solution().is_none()) {
        sketch.outline(&[a, b], 1.5, WHITE.alpha(0.5));
        let metres = ((a.x - b.x).abs() * 10.0).round() / 10.0;
        sketch.label(&t!("metres", metres = metres), a.midpoint(b));
    }
    for (handle, at) in picking::in_play(level, maker.chosen, maker.is_reshaping) {
        if let Handle::Corner(..) | Handle::Roof = handle {
            let at = sketch.camera.to_screen(at);
            sketch.canvas.circle(at, 9.0, INK);
            sketch.canvas.circle(at, 6.5, if Some(handle) == maker.chosen { AMBER } else { WHITE });
        }
    }
}
