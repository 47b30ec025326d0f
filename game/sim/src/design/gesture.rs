//! What the pointer is in the middle of doing.

use super::{Aim, Beam};
use crate::geometry::{DVec2, Point};
use std::collections::BTreeSet;

#[derive(Clone, Debug)]
pub(super) enum Gesture {
    Idle,
    /// Drawing a beam, or an arc's chord. `clicked` once a click or a tap has set its start.
    Drawing {
        from: Point,
        clicked: bool,
    },
    /// An arc's chord is set, and its bulge follows the pointer.
    Bending {
        ends: [Point; 2],
    },
    /// Putting a latch or ballast on the joint under the pointer.
    Fitting,
    Erasing {
        beams: BTreeSet<Beam>,
        swept_to: DVec2,
    },
    /// `joints` are in order; `handle` is the one of them that snaps.
    Moving {
        joints: Vec<Point>,
        handle: Point,
    },
    Splitting {
        beam: Beam,
    },
    Boxing,
    /// `grip` is the place among `beams` that the pointer holds.
    Pasting {
        beams: Vec<Beam>,
        offset: Point,
        grip: Option<DVec2>,
    },
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pointer {
    pub aim: Option<Aim>,
    /// Where it went down, while it is down.
    pub pressed: Option<DVec2>,
    /// Whether it has gone too far for a tap.
    pub dragged: bool,
    /// The joint that the last tap chose. A tap ends a beam from it, and a drag forgets it.
    pub first_tap: Option<Point>,
}
