//! Pieces of broken beams. They fall, splash and come to rest, and push on nothing.

use super::{
    BridgeEvent, PieceView,
    land::Land,
    tuning::{GRAVITY, TUNING},
};
use crate::{STEP, geometry::DVec2, material::Material, solver::hash_numbers};
use std::{collections::VecDeque, hash::Hasher};

/// The longest piece, in metres, so that a long cable falls in several.
const LONGEST: f64 = 3.0;
/// How fast the broken ends fly apart, in metres a second, so that a break reads as a snap.
const SNAP_SPEED: f64 = 1.5;
/// A piece slower than this, in metres a second, for `RESTING_TICKS` has come to rest.
const RESTING_SPEED: f64 = 0.05;
const RESTING_TICKS: u32 = 60;

#[derive(Clone, Debug)]
pub struct Debris {
    pieces: VecDeque<Piece>,
}

/// A stick of two equal masses, stepped by Verlet's method.
#[derive(Clone, Debug)]
struct Piece {
    material: Material,
    length: f64,
    ends: [DVec2; 2],
    before: [DVec2; 2],
    /// How far each end can still move without reaching rock, in metres.
    clearance: [f64; 2],
    still_ticks: u32,
}

impl Debris {
    pub fn new() -> Self {
        Self { pieces: VecDeque::with_capacity(TUNING.max_pieces) }
    }

    /// Breaks up a beam whose ends have these places and velocities.
    pub fn shatter(&mut self, material: Material, [a, b]: [DVec2; 2], velocities: [DVec2; 2]) {
        let count = (a.distance(b) / LONGEST).ceil().max(2.0) as u32;
        let snap = (b - a).perp().normalize_or_zero() * -SNAP_SPEED;
        for index in 0..count {
            let shares = [index, index + 1].map(|cut| f64::from(cut) / f64::from(count));
            let ends = shares.map(|share| a.lerp(b, share));
            let before = shares.map(|share| {
                let kick = snap * (1.0 - (2.0 * share - 1.0).abs());
                a.lerp(b, share) - (velocities[0].lerp(velocities[1], share) + kick) * STEP
            });
            if self.pieces.len() == TUNING.max_pieces {
                self.pieces.pop_front();
            }
            let length = ends[0].distance(ends[1]);
            let clearance = [0.0; 2];
            self.pieces.push_back(Piece {
                material,
                length,
                ends,
                before,
                clearance,
                still_ticks: 0,
            });
        }
    }

    /// `lurch` is a quake's sideways gravity.
    pub fn step(&mut self, land: &Land, lurch: f64, events: &mut Vec<BridgeEvent>) {
        self.pieces.retain_mut(|piece| {
            if piece.still_ticks < RESTING_TICKS {
                piece.step(land, lurch, events);
            } else {
                piece.before = piece.ends;
            }
            piece.ends[0].y > land.abyss
        });
    }

    pub fn views(&self, alpha: f64) -> impl Iterator<Item = PieceView> {
        self.pieces.iter().map(move |piece| {
            let [a, b] = [0, 1].map(|end| piece.before[end].lerp(piece.ends[end], alpha));
            PieceView { a, b, material: piece.material }
        })
    }

    pub fn hash_into(&self, hasher: &mut impl Hasher) {
        let ends = self.pieces.iter().flat_map(|piece| piece.ends);
        hash_numbers(hasher, ends.flat_map(|end| end.to_array()));
    }
}

impl Piece {
    fn step(&mut self, land: &Land, lurch: f64, events: &mut Vec<BridgeEvent>) {
        let from = self.ends;
        for (end, before) in self.ends.iter_mut().zip(self.before) {
            let drag = if end.y < land.water { TUNING.water_drag } else { TUNING.air_drag };
            *end +=
                (*end - before) * (1.0 - drag * STEP) + DVec2::new(lurch, -GRAVITY) * STEP * STEP;
        }
        self.before = from;
        let span = self.ends[1] - self.ends[0];
        let surplus = (span - span.normalize_or_zero() * self.length) / 2.0;
        self.ends = [self.ends[0] + surplus, self.ends[1] - surplus];

        for end in 0..2 {
            self.meet_rock(end, land);
        }
        let [middle, was] = [self.ends, from].map(|[a, b]| a.midpoint(b));
        if middle.y < land.water && was.y >= land.water {
            let at = DVec2::new(middle.x, land.water);
            events.push(BridgeEvent::Splash { at, size: self.length / 2.0 });
        }
        let still = (0..2).all(|end| self.ends[end].distance(from[end]) < RESTING_SPEED * STEP);
        self.still_ticks = if still { self.still_ticks + 1 } else { 0 };
    }

    fn meet_rock(&mut self, end: usize, land: &Land) {
        let stride = self.ends[end] - self.before[end];
        self.clearance[end] -= stride.length();
        if self.clearance[end] > 0.0 {
            return;
        }
        let face = land.face(self.ends[end]);
        self.clearance[end] = face.clearance;
        if face.clearance < 0.0 {
            // Undoing no more than this step's approach keeps a buried piece from leaping out.
            let lift = (-face.clearance).min(-stride.dot(face.normal)).max(0.0);
            let slide = stride.reject_from_normalized(face.normal);
            self.ends[end] +=
                face.normal * lift - slide.clamp_length_max(TUNING.rock_friction * lift);
        }
    }
}
