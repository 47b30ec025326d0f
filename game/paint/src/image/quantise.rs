//! Chooses the few colours that a GIF may have, and finds the nearest of them to any other.
//!
//! The art is flat, so nothing is dithered: long runs of one colour are what a GIF packs well.

use super::Image;
use glam::{IVec3, Vec3};
use std::{collections::HashMap, ops::Range};

/// The index after the last colour. A GIF uses it for a pixel that has not changed.
pub const NO_COLOUR: u8 = u8::MAX;
/// The bits of red, green and blue by which a colour's nearest match is remembered.
const KEY_BITS: [u32; 3] = [7, 7, 6];
/// A run of more than this many pixels counts so many times over, since steps in a sky show most.
const WIDE: usize = 60;
const WIDE_WEIGHT: u32 = 8;

/// How many pixels have each colour, in some samples of a clip.
#[derive(Default)]
pub struct Census(HashMap<[u8; 3], u32>);

impl Census {
    pub fn count(&mut self, image: &Image) {
        for run in image.pixels.chunk_by(|a, b| a == b) {
            let [r, g, b, _] = run[0];
            // The shades along smooth edges are many, and need no such precision.
            let colour = if run.len() > 2 { [r, g, b] } else { [r, g, b].map(|it| it & !7 | 4) };
            let weight = if run.len() > WIDE { WIDE_WEIGHT } else { 1 };
            let count = self.0.entry(colour).or_default();
            *count = count.saturating_add(weight * run.len() as u32);
        }
    }
}

/// A colour, and how much it matters.
type Vote = ([u8; 3], f32);

/// Some neighbouring votes, which one colour stands for.
struct Cluster {
    votes: Range<usize>,
    mean: Vec3,
    /// The weighted squared error in each channel.
    error: Vec3,
}

impl Cluster {
    fn of(all: &[Vote], votes: Range<usize>) -> Self {
        let each = || {
            let votes = all[votes.clone()].iter();
            votes.map(|&(colour, weight)| (Vec3::from(colour.map(f32::from)), weight))
        };
        let total = each().map(|(_, weight)| weight).sum::<f32>().max(1.0);
        let mean = each().map(|(colour, weight)| colour * weight).sum::<Vec3>() / total;
        let error = each().map(|(it, weight)| (it - mean) * (it - mean) * weight).sum();
        Self { votes, mean, error }
    }

    /// Cuts it at its mean, across the channel that varies most.
    fn split(&self, all: &mut [Vote]) -> [Self; 2] {
        let (channel, Range { start, end }) = (self.error.max_position(), self.votes.clone());
        let votes = &mut all[start..end];
        votes.sort_unstable_by_key(|&(colour, _)| (colour[channel], colour));
        let below = votes.partition_point(|it| f32::from(it.0[channel]) < self.mean[channel]);
        let cut = start + below.clamp(1, votes.len() - 1);
        [start..cut, cut..end].map(|votes| Self::of(all, votes))
    }
}

pub struct Quantiser {
    colours: Vec<IVec3>,
    /// The answers so far, by [`KEY_BITS`].
    known: Vec<u8>,
}

impl Quantiser {
    pub fn new(census: Census) -> Self {
        // Under the square root the sky keeps smooth without taking the colours of small things.
        let vote =
            |(colour, count): (_, u32)| (colour, (count as f32).sqrt() * (count as f32).ln_1p());
        let mut votes: Vec<Vote> = census.0.into_iter().map(vote).collect();
        // A map's order differs from run to run, and would change the sums.
        votes.sort_unstable_by_key(|&(colour, _)| colour);
        let mut clusters = vec![Cluster::of(&votes, 0..votes.len())];
        while clusters.len() < NO_COLOUR.into()
            && let Some(worst) = (0..clusters.len())
                .filter(|&index| clusters[index].votes.len() > 1)
                .max_by_key(|&index| clusters[index].error.element_sum() as u64)
        {
            let halves = clusters.swap_remove(worst).split(&mut votes);
            clusters.extend(halves);
        }
        Self {
            colours: clusters.iter().map(|cluster| (cluster.mean + 0.5).as_ivec3()).collect(),
            known: vec![NO_COLOUR; 1 << KEY_BITS.iter().sum::<u32>()],
        }
    }

    /// Red, green and blue for every index, that of [`NO_COLOUR`] too.
    pub fn table(&self) -> Vec<u8> {
        let channels = self.colours.iter().flat_map(IVec3::to_array).map(|channel| channel as u8);
        channels.chain(std::iter::repeat(0)).take(3 * (usize::from(NO_COLOUR) + 1)).collect()
    }

    pub fn index(&mut self, [r, g, b, _]: [u8; 4]) -> u8 {
        let key = ([r, g, b].into_iter().zip(KEY_BITS))
            .fold(0, |key, (channel, bits)| key << bits | usize::from(channel >> (8 - bits)));
        if self.known[key] == NO_COLOUR {
            let wanted = IVec3::from([r, g, b].map(i32::from));
            // The index rides in the low byte, so that a plain minimum finds it.
            let ranks = self.colours.iter().zip(0..);
            let nearest = ranks.map(|(it, index)| it.distance_squared(wanted) << 8 | index).min();
            self.known[key] = nearest.unwrap_or(0) as u8;
        }
        self.known[key]
    }
}
