//! Pieces that lie on others of their kind, as a copy that was never moved does.

use super::{Findings, LevelError, Piece, has_flag};
use crate::{
    beam::Beam,
    level::{GRAZE, Level, Terrain, Trip},
};

/// Vehicles or flags nearer than this, in metres, are on one spot.
const ONE_SPOT: f64 = 0.5;

impl Findings {
    pub(super) fn stacked(&mut self, level: &Level) {
        use LevelError::{Duplicate, SameEvent, SharedFlag, SharedStart, TerrainHidden};
        let same_ends = |a: &Beam, b: &Beam| a.ends() == b.ends();
        self.repeats(level.anchors(), PartialEq::eq, Piece::Anchor, Duplicate);
        self.repeats(level.prebuilt(), same_ends, Piece::Prebuilt, Duplicate);
        self.repeats(level.no_build(), PartialEq::eq, Piece::NoBuild, Duplicate);
        self.repeats(&level.scenery, PartialEq::eq, Piece::Prop, Duplicate);
        self.repeats(level.schedule(), PartialEq::eq, Piece::Scheduled, SameEvent);

        let set_off_together = |a: &Trip, b: &Trip| {
            a.start.distance(b.start) < ONE_SPOT && (a.step, a.delay) == (b.step, b.delay)
        };
        let share_a_flag =
            |a: &Trip, b: &Trip| has_flag(a) && has_flag(b) && a.flag.distance(b.flag) < ONE_SPOT;
        self.repeats(level.traffic(), set_off_together, Piece::Trip, SharedStart);
        // A Skyspan clears away the traffic that has arrived.
        if level.skyspan().is_none() {
            self.repeats(level.traffic(), share_a_flag, Piece::Trip, SharedFlag);
        }

        for (index, ground) in level.terrain.iter().enumerate() {
            // Of two copies, it is the later that is hidden.
            let hidden = level.terrain.iter().enumerate().any(|(place, other)| {
                place != index && covers(other, ground) && (place < index || !covers(ground, other))
            });
            self.note(hidden, Piece::Terrain(index), TerrainHidden);
        }
    }

    /// Notes each piece that is the same as an earlier one.
    fn repeats<T>(
        &mut self,
        pieces: &[T],
        same: impl Fn(&T, &T) -> bool,
        piece: fn(usize) -> Piece,
        error: LevelError,
    ) {
        for (index, later) in pieces.iter().enumerate() {
            self.note(pieces[..index].iter().any(|it| same(it, later)), piece(index), error);
        }
    }
}

/// Whether `outer` has every corner of `inner`, and the middle of its every side.
fn covers(outer: &Terrain, inner: &Terrain) -> bool {
    let mut places = inner.sides().flat_map(|(a, b)| [a, a.midpoint(b)]);
    inner.outline.len() >= 3 && places.all(|place| outer.depth(place) >= -GRAZE)
}
