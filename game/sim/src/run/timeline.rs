//! Evenly spaced copies of a run, from which any earlier tick is a short replay away.

use super::Run;

/// The most copies kept. Past it, every other one goes and the spacing doubles.
const CAPACITY: usize = 64;
/// The spacing at first, in ticks.
const FIRST_SPACING: u32 = 30;

#[derive(Clone)]
pub struct Timeline {
    snapshots: Vec<Run>,
    spacing: u32,
}

impl Timeline {
    pub fn new(start: &Run) -> Self {
        Self { snapshots: vec![start.clone()], spacing: FIRST_SPACING }
    }

    /// To be called once for each tick, in order.
    pub fn record(&mut self, run: &Run) {
        if run.tick() - self.snapshots[0].tick() < self.snapshots.len() as u32 * self.spacing {
            return;
        }
        if self.snapshots.len() == CAPACITY {
            self.snapshots = self.snapshots.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
        self.snapshots.push(run.clone());
    }

    /// The last copy made by this tick, or else the first.
    pub fn before(&self, tick: u32) -> &Run {
        let later = self.snapshots.partition_point(|run| run.tick() <= tick);
        &self.snapshots[later.saturating_sub(1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        level::{Level, TowerSite},
        run::{Options, Site},
    };
    use std::sync::Arc;

    #[test]
    fn memory_is_bounded_and_no_tick_is_far_from_a_copy() {
        let level = Level { site: Site::Tower(TowerSite::default()), ..Level::default() };
        let mut run = Run::new(Arc::new(level), Default::default(), Options::default()).unwrap();
        let mut timeline = Timeline::new(&run);
        for _ in 0..50_000 {
            run.step();
            timeline.record(&run);
            assert!(timeline.snapshots.len() <= CAPACITY);
        }
        for tick in 0..=run.tick() {
            assert!(tick - timeline.before(tick).tick() <= run.tick() / 32);
        }
    }
}
