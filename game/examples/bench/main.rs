//! Times the whole game beside its baselines, from one run: `cargo xtask bench`.
//! `docs/performance.md` gives the method and the current figures.

mod baseline;
mod city;
mod clips;
mod features;
mod frames;
mod maker;
mod memory;
#[path = "../rig/mod.rs"]
mod rig;

use game::library::{Library, Shelf};
use std::{env, time::Instant};

/// Milliseconds taken by each of a number of frames.
#[derive(Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn take(&mut self, work: impl FnOnce()) {
        let began = Instant::now();
        work();
        self.0.push(began.elapsed().as_secs_f64() * 1e3);
    }

    pub fn median(&mut self) -> f64 {
        self.0.sort_by(f64::total_cmp);
        self.0[self.0.len() / 2]
    }

    pub fn worst(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max)
    }
}

/// The code of each campaign level's stored solution.
pub fn codes(library: &Library) -> Vec<String> {
    let levels = library.on(Shelf::Campaign).map(|entry| &library.form(entry).level);
    levels.map(rig::player::solution_code).collect()
}

fn main() {
    match env::args().nth(1).as_deref() {
        Some("features") => features::time(),
        Some("city") => city::time(),
        Some("clips") => clips::time(),
        Some("maker") => maker::time(),
        // A first frame is timed in a process of its own, where nothing is warm.
        Some(subject) => frames::first(subject),
        None => {
            frames::compare();
            features::time();
            clips::time();
            maker::time();
            city::time();
            memory::watch();
        }
    }
}
