//! A player that sees where a floor would land, and taps with a human's error in timing.

use crate::{
    design::Design,
    level::Level,
    run::{Options, Recording, Run},
    tower::{Tower, ticks},
};
use std::{f64::consts::TAU, sync::Arc};

/// It leaves the endless tower at this height.
pub const MOST_FLOORS: u32 = 300;
/// The least time between seeing a floor and meaning to drop it, in seconds. No tap is earlier or
/// later than meant by more than this.
const REACTION: f64 = 0.3;
/// How long it waits for a dead-centre pass before settling for the closest, in seconds.
const PATIENCE: f64 = 10.0;

/// Plays a level with taps whose error is normal, with a deviation of `error_seconds`.
/// A refused design gives a recording with no drops.
pub fn play(level: Arc<Level>, design: &Design, error_seconds: f64, seed: u64) -> Recording {
    match Run::new(level, design.clone(), Options::default()) {
        Ok(mut run) => {
            stack(&mut run, error_seconds, seed);
            run.recording()
        }
        Err(_) => Recording { design: design.clone(), ..Recording::default() },
    }
}

/// Drops floors until the tower needs no more.
pub fn stack(run: &mut Run, error_seconds: f64, seed: u64) {
    let mut dice = Dice(seed);
    let building = |tower: &Tower| {
        tower.ending().is_none() && tower.floors() < tower.site().floors.unwrap_or(MOST_FLOORS)
    };
    while run.tower().is_some_and(building) {
        if run.tower().is_some_and(Tower::ready) {
            drop_one(run, error_seconds * dice.normal());
        }
        wait(run, 1);
    }
}

/// Drops the hanging floor `late` seconds after the next good moment.
pub fn drop_one(run: &mut Run, late: f64) {
    let Some(tower) = run.tower() else { return };
    let reaction = ticks(REACTION);
    wait(run, best_moment(tower, reaction) - reaction);
    // A deck may have moved meanwhile, so it looks again.
    let Some(tower) = run.tower() else { return };
    let meant = best_moment(tower, reaction / 2);
    wait(run, (meant + ticks(REACTION + late.clamp(-REACTION, REACTION))).saturating_sub(reaction));
    run.drop_floor();
}

fn wait(run: &mut Run, ticks: u32) {
    for _ in 0..ticks {
        run.step();
    }
    run.drain_events().for_each(drop);
}

/// In how many ticks, `soonest` or more, the aim next crosses the middle of the top.
fn best_moment(tower: &Tower, soonest: u32) -> u32 {
    let mut tower = tower.clone();
    let mut events = Vec::new();
    for _ in 0..soonest {
        tower.step(&mut events);
    }
    let mut before = tower.aim();
    let mut closest = (before.abs(), soonest);
    for tick in soonest + 1..ticks(PATIENCE) {
        tower.step(&mut events);
        let aim = tower.aim();
        if aim * before <= 0.0 {
            return if aim.abs() < before.abs() { tick } else { tick - 1 };
        }
        if aim.abs() < closest.0 {
            closest = (aim.abs(), tick);
        }
        before = aim;
    }
    closest.1
}

/// SplitMix64.
struct Dice(u64);

impl Dice {
    /// Above 0 and up to 1.
    fn uniform(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((z ^ (z >> 31)) >> 11) + 1) as f64 / (1u64 << 53) as f64
    }

    /// By the Box–Muller transform.
    fn normal(&mut self) -> f64 {
        (-2.0 * libm::log(self.uniform())).sqrt() * libm::cos(TAU * self.uniform())
    }
}
