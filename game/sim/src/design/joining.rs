//! What looks joined is joined.

use super::{
    Beam,
    board::{Board, beam_near, sorted},
    edit::Edit,
};
use crate::{
    beam::SHORTEST_BEAM,
    geometry::{DVec2, Point, distance_to_segment, share_along},
};
use std::collections::BTreeMap;

/// A joint this near a beam's centre line, in metres, is on it: rounding to centimetres moves a
/// point less than this.
const ON_THE_LINE: f64 = 0.011;
/// A joint this near is drawn touching it. It is under half the grid, which so stays within reach.
const TOUCHING: f64 = 0.24;

/// Those of `points`, which are in order, that are within `reach` metres of a beam. Nothing joins
/// a moving part but at its ends.
fn beside<'a>(beam: &Beam, points: &'a [Point], reach: f64) -> impl Iterator<Item = Point> + 'a {
    let points = if beam.material.is_one_piece() { &[] } else { points };
    let (a, b) = (beam.a.metres(), beam.b.metres());
    let first = points.partition_point(|point| point.metres().x < a.x - reach);
    let strip = points[first..].iter().take_while(move |point| point.metres().x <= b.x + reach);
    strip.copied().filter(move |point| distance_to_segment(a, b, point.metres()) < reach)
}

/// The pieces into which those of `points` that lie along a beam divide it. They are in order.
pub(super) fn stretches(beam: &Beam, points: &[Point]) -> Vec<Beam> {
    if beam.material.is_one_piece() {
        return vec![*beam];
    }
    let clear_of = |point, end| !Beam::new(point, end, beam.material).is_too_short();
    let on_it = beside(beam, points, ON_THE_LINE)
        .filter(|&point| beam.ends().into_iter().all(|end| clear_of(point, end)));
    let mut stops = Vec::from_iter(on_it.chain(beam.ends()));
    let along = |point: &Point| point.metres().distance(beam.a.metres());
    stops.sort_by(|one, other| along(one).total_cmp(&along(other)));
    stops.dedup_by(|next, kept| *next != beam.b && !clear_of(*next, *kept));
    stops.windows(2).map(|ends| Beam::new(ends[0], ends[1], beam.material)).collect()
}

/// Those of `beams` that have one of `points` along them, and the pieces that they fall into.
pub(super) fn cut<'a>(
    beams: impl IntoIterator<Item = &'a Beam>,
    points: &[Point],
) -> (Vec<Beam>, Vec<Beam>) {
    let touched = |beam: &&Beam| beside(beam, points, ON_THE_LINE).next().is_some();
    let whole = Vec::from_iter(beams.into_iter().filter(touched).copied());
    let pieces = whole.iter().flat_map(|beam| stretches(beam, points)).collect();
    (whole, pieces)
}

/// Where a joint that touches a beam joins it. It goes straight up or down to a shallow one, so
/// that posts and hangers stay upright.
fn place_on(beam: &Beam, joint: DVec2) -> Point {
    let (a, b) = (beam.a.metres(), beam.b.metres());
    let share = match b - a {
        span if span.x >= span.y.abs() => ((joint.x - a.x) / span.x).clamp(0.0, 1.0),
        _ => share_along(a, b, joint),
    };
    let place = a.lerp(b, share);
    let end = if share < 0.5 { beam.a } else { beam.b };
    // A centimetre to spare, for rounding.
    if end.metres().distance(place) < SHORTEST_BEAM + 0.01 { end } else { Point::nearest(place) }
}

impl Board {
    /// The place on a beam that a new joint here would touch.
    pub fn onto_beam(&self, joint: Point) -> Option<Point> {
        let plain = self.design().beams().iter().filter(|beam| !beam.material.is_one_piece());
        let touched = beam_near(plain, joint.metres(), TOUCHING)?;
        Some(place_on(&touched, joint.metres()))
    }

    /// The same edit with each joint that it makes joined to a beam that it touches, and each beam
    /// that it lays joined to the joints that it passes through.
    pub fn joined(&self, edit: Edit) -> Edit {
        let stays = |beam: &&Beam| edit.removed.binary_search(beam).is_err();
        let staying = Vec::from_iter(self.design().beams().iter().filter(stays));
        let standing =
            sorted(staying.iter().flat_map(|beam| beam.ends()).chain(self.fixed().iter().copied()));
        let ends = edit.added.iter().flat_map(Beam::ends);
        let new = sorted(ends.filter(|end| standing.binary_search(end).is_err()));
        let mut places = BTreeMap::<Point, Point>::new();
        for beam in &staying {
            for joint in beside(beam, &new, TOUCHING) {
                let place = place_on(beam, joint.metres());
                let away = |place: Point| place.metres().distance(joint.metres());
                if places.get(&joint).is_none_or(|&other| away(place) < away(other)) {
                    places.insert(joint, place);
                }
            }
        }
        let (mut cleared, pieces) = cut(staying, &sorted(places.values().copied()));
        let moved =
            edit.added.iter().map(|beam| beam.mapped(|end| *places.get(&end).unwrap_or(&end)));
        let mut laid = Vec::from_iter(
            moved.filter(|beam| !beam.has_vanished()).flat_map(|beam| stretches(&beam, &standing)),
        );
        let own = Vec::from_iter(laid.iter().map(Beam::ends));
        laid.extend(pieces.into_iter().filter(|piece| !own.contains(&piece.ends())));
        cleared.extend(edit.removed);
        self.edit(&cleared, laid)
    }
}
