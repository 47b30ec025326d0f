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

/// The most floors that the view makes room for.
const FLOORS_IN_VIEW: u32 = 8;

/// The outline of the tower's first floors, or of all of them.
pub fn tower(level: &Level, most_floors: u32) -> Option<Area> {
    let site = level.tower()?;
    let foot = site.base + DVec2::Y * level.skyspan().map_or(0.0, |site| site.plinth_height());
    let floors = site.floors.unwrap_or(most_floors).min(most_floors);
    let half = DVec2::X * site.floor_width / 2.0;
    Some(Area {
        min: foot - half,
        max: foot + half + DVec2::Y * site.floor_width * f64::from(floors),
    })
}

/// All that the author works on, with room around it to drag things into.
pub fn subject(level: &Level) -> Area {
    let is_seen = |handle: Handle| {
        !matches!(handle.piece(), Piece::Terrain(_) | Piece::Prop(_) | Piece::Water)
    };
    let seen = handles(level).into_iter().filter(|&(handle, _)| is_seen(handle));
    let corners = seen.flat_map(|(handle, _)| picking::outline(level, handle));
    let corners =
        corners.chain(tower(level, FLOORS_IN_VIEW).into_iter().flat_map(|it| it.corners()));
    let area =
        corners.fold(level.frame, |it, at| Area { min: it.min.min(at), max: it.max.max(at) });
    Area { min: area.min - DVec2::new(1.0, 1.0), max: area.max + 1.0 }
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

pub fn paint(maker: &Maker, canvas: &mut Canvas) {
    let (level, sketch) = (&maker.work.draft.level, &mut Sketch { canvas, camera: &maker.camera });
    for &zone in level.no_build() {
        sketch.fill(zone, TENSION.alpha(0.25));
        sketch.outline(&zone.corners(), 1.5, TENSION);
    }
    if let Some((site, all)) = level.tower().zip(tower(level, 200)) {
        sketch.fill(all, WHITE.alpha(0.3));
        sketch.outline(&all.corners(), 1.5, INK.alpha(0.5));
        let words = site.floors.map_or_else(|| t!("endless"), |count| t!("floors", count = count));
        sketch.label(&words, all.centre().with_y(all.min.y + 1.5 * site.floor_width));
    }
    if let Some([a, b]) = span(level).filter(|_| maker.work.solution().is_none()) {
        sketch.outline(&[a, b], 1.5, WHITE.alpha(0.5));
        sketch.label(
            &t!("metres", metres = ((a.x - b.x).abs() * 10.0).round() / 10.0),
            a.midpoint(b),
        );
    }
    for piece in maker.work.problems.iter().filter_map(|problem| problem.piece) {
        sketch.mark(&picking::outline(level, Handle::Whole(piece)), TENSION);
    }
    let Some(chosen) = maker.chosen else { return };
    if let Piece::Trip(index) = chosen.piece() {
        let trip = level.traffic()[index];
        let route = [trip.start, trip.flag].map(|end| end + DVec2::Y * 0.1);
        sketch.outline(&route, 2.0, AMBER.alpha(0.8));
    }
    let whole = if let Handle::Corner(piece, _) = chosen { Handle::Whole(piece) } else { chosen };
    sketch.mark(&picking::outline(level, whole), AMBER);
    for (handle, at) in picking::in_play(level, maker.chosen, maker.is_reshaping) {
        if let Handle::Corner(..) = handle {
            let at = sketch.camera.to_screen(at);
            sketch.canvas.circle(at, 9.0, INK);
            sketch.canvas.circle(at, 6.5, if handle == chosen { AMBER } else { WHITE });
        }
    }
}
