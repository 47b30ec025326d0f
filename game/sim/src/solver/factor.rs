//! A sparse symmetric matrix of 2×2 blocks, factored in place as L D Lᵀ.

use super::pattern::Pattern;
use glam::{DMat2, DVec2};
use std::sync::Arc;

/// The share of a point load below which its trail through L is dropped. Inertia makes the trail
/// fade within a few bays, so a wheel costs the same on any length of bridge.
const NEGLIGIBLE: f64 = 1e-5;

#[derive(Clone, Debug)]
pub struct Factor {
    pattern: Arc<Pattern>,
    /// The matrix's diagonal while it is assembled; D⁻¹ once it is factored.
    diagonal: Vec<DMat2>,
    /// The matrix's lower triangle while it is assembled; L once it is factored.
    lower: Vec<DMat2>,
    /// Each block of L transposed, so that neither half of a solve shuffles them.
    upper: Vec<DMat2>,
    /// All zero between calls of `trace`.
    scratch: Vec<DMat2>,
}

/// One non-zero block of L⁻¹ times a point load.
#[derive(Clone, Copy, Debug)]
pub struct Trail {
    pub place: usize,
    /// Turns the load into its part of the half-solved right-hand side.
    pub spread: DMat2,
    /// Turns that right-hand side into its part of the loaded point's movement.
    pub gather: DMat2,
}

impl Factor {
    pub fn new(pattern: Pattern) -> Self {
        Self {
            diagonal: vec![DMat2::ZERO; pattern.columns()],
            lower: vec![DMat2::ZERO; pattern.blocks.len()],
            upper: vec![DMat2::ZERO; pattern.blocks.len()],
            scratch: vec![DMat2::ZERO; pattern.columns()],
            pattern: Arc::new(pattern),
        }
    }

    /// Starts a new matrix from its diagonal.
    pub fn reset(&mut self, diagonal: impl Iterator<Item = DVec2>) {
        for (block, entries) in self.diagonal.iter_mut().zip(diagonal) {
            *block = DMat2::from_diagonal(entries);
        }
        self.lower.fill(DMat2::ZERO);
    }

    /// Ties a place to the ground. Places past the matrix are anchors, and need no tie.
    pub fn add_ground(&mut self, place: u32, stiffness: DMat2) {
        if let Some(block) = self.diagonal.get_mut(place as usize) {
            *block += stiffness;
        }
    }

    /// Ties two places together through the block `link`.
    pub fn add_spring(&mut self, [a, b]: [u32; 2], link: Option<u32>, stiffness: DMat2) {
        self.add_ground(a, stiffness);
        self.add_ground(b, stiffness);
        if let Some(link) = link {
            self.lower[link as usize] -= stiffness;
        }
    }

    pub fn factorise(&mut self) {
        let pattern = &*self.pattern;
        for column in 0..pattern.columns() {
            let inverse = invert_symmetric(self.diagonal[column]);
            self.diagonal[column] = inverse;
            let blocks = pattern.column(column);
            for block in blocks.clone() {
                let row = pattern.row(block);
                let scaled = self.lower[block] * inverse;
                let across = scaled.transpose();
                self.diagonal[row] -= self.lower[block] * across;
                (self.lower[block], self.upper[block]) = (scaled, across);
                // Elimination linked all this column's rows, so each target is there to find.
                let mut target = pattern.column(row).start;
                for below in block + 1..blocks.end {
                    while pattern.row(target) != pattern.row(below) {
                        target += 1;
                    }
                    let update = self.lower[below] * across;
                    self.lower[target] -= update;
                }
            }
        }
    }

    /// The first half of a solve: applies L⁻¹.
    pub fn forward(&self, vector: &mut [DVec2]) {
        for (&[row, column], block) in self.pattern.blocks.iter().zip(&self.lower) {
            let known = vector[column as usize];
            vector[row as usize] -= *block * known;
        }
    }

    /// The second half of a solve: applies D⁻¹ and then L⁻ᵀ.
    pub fn backward(&self, vector: &mut [DVec2]) {
        for (entry, inverse) in vector.iter_mut().zip(&self.diagonal) {
            *entry = *inverse * *entry;
        }
        for (&[row, column], block) in self.pattern.blocks.iter().zip(&self.upper).rev() {
            let known = vector[row as usize];
            vector[column as usize] -= *block * known;
        }
    }

    /// Appends L⁻¹ times a load shared between two linked places. Only their ancestors in the
    /// elimination tree can be non-zero, and those lie on one path.
    pub fn trace(&mut self, shares: [(u32, f64); 2], trail: &mut Vec<Trail>) {
        let (mut place, mut last) = (usize::MAX, 0);
        for (end, share) in shares {
            let end = end as usize;
            if let Some(block) = self.scratch.get_mut(end) {
                *block = DMat2::from_diagonal(DVec2::splat(share));
                (place, last) = (place.min(end), last.max(end));
            }
        }
        while place <= last {
            let spread = std::mem::replace(&mut self.scratch[place], DMat2::ZERO);
            let blocks = self.pattern.column(place);
            if (spread.x_axis.abs() + spread.y_axis.abs()).element_sum() > NEGLIGIBLE {
                let gather = spread.transpose() * self.diagonal[place];
                trail.push(Trail { place, spread, gather });
                for block in blocks.clone() {
                    let row = self.pattern.row(block);
                    self.scratch[row] -= self.lower[block] * spread;
                    last = last.max(row);
                }
            }
            place = if blocks.is_empty() { usize::MAX } else { self.pattern.row(blocks.start) };
        }
    }
}

/// Inverts through the block's own L D Lᵀ, which stays accurate when it is nearly singular.
fn invert_symmetric(block: DMat2) -> DMat2 {
    let first = 1.0 / block.x_axis.x;
    let ratio = block.x_axis.y * first;
    let second = 1.0 / (block.y_axis.y - ratio * block.x_axis.y);
    let mixed = -ratio * second;
    DMat2::from_cols(DVec2::new(first - ratio * mixed, mixed), DVec2::new(mixed, second))
}

/// `scale` times the outer product of a vector with itself.
pub fn outer(vector: DVec2, scale: f64) -> DMat2 {
    DMat2::from_cols(vector * (vector.x * scale), vector * (vector.y * scale))
}
