//! A player that sees where a floor would land, and taps with a human's error in timing.

use crate::{
    STEP,
    design::Design,
    dice::Dice,
    floor::FloorKind,
    level::Level,
    run::{Options, Recording, Run},
    tower::{Offer, Tower, ticks, tuning::RICHEST_CHAIN},
};
use std::sync::Arc;

/// It leaves the endless tower at this height.
pub const MOST_FLOORS: u32 = 300;
/// The least time between seeing a floor and meaning to drop it, in seconds. No tap is earlier or
/// later than meant by more than this.
const REACTION: f64 = 0.3;
/// How long it waits for a dead-centre pass before settling for the closest, in seconds.
const PATIENCE: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct Bot {
    /// The deviation of its taps' error, which is normal, in seconds.
    pub error: f64,
    /// Whether, on a level with deliveries, it lets a pass go by while a hauler is in the way.
    pub watches_haulers: bool,
    pub choice: Choice,
    /// How many floors it adds before the roof, where it may.
    pub extra_floors: u32,
}

/// How it chooses between two floors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// This kind whenever it is offered, and otherwise what is on the hook.
    Always(FloorKind),
    /// Whichever is earlier here.
    Ranked([FloorKind; 5]),
    BySituation,
}

impl Bot {
    pub fn new(error: f64) -> Self {
        Self { error, watches_haulers: true, choice: Choice::BySituation, extra_floors: 0 }
    }

    /// Plays a level on the designs of `plan`, until the tower needs no more. `None` if the first
    /// is refused.
    pub fn play(self, level: Arc<Level>, plan: &Recording, seed: u64) -> Option<Run> {
        let mut run = Run::new(level, plan.design.clone(), Options::default()).ok()?;
        self.stack(&mut run, &plan.rebuilds, seed);
        Some(run)
    }

    /// At each rest it builds the latest of `rebuilds` that is due and that it can pay for.
    pub fn stack(self, run: &mut Run, rebuilds: &[Design], seed: u64) {
        let mut dice = Dice(seed);
        while is_building(run) {
            if run.is_resting() {
                let due = rebuilds.iter().take(run.rebuilds() + 1).rev().cloned();
                if !due.chain([run.standing()]).any(|design| run.rebuild(design).is_ok()) {
                    run.give_up();
                }
                wait(run, 1);
            } else {
                self.take_turn(run, &mut dice);
            }
        }
    }

    /// Drops the hanging floor, if there is one, and lets a tick go by.
    pub(crate) fn take_turn(self, run: &mut Run, dice: &mut Dice) {
        if run.tower().is_some_and(Tower::ready) {
            self.choose(run);
            self.let_haulers_pass(run);
            drop_one(run, self.error * dice.normal());
        }
        wait(run, 1);
    }

    fn choose(self, run: &mut Run) {
        let Some((tower, Offer { hook, other: Some(other) })) =
            run.tower().and_then(|tower| Some((tower, tower.offer()?)))
        else {
            return;
        };
        let swaps = match self.choice {
            _ if hook == FloorKind::Roof => {
                Some(tower.floors() + 1) < tower.site().floors.map(|it| it + self.extra_floors)
            }
            _ if other == FloorKind::Roof => false,
            Choice::Always(kind) => other == kind,
            Choice::Ranked(kinds) => {
                kinds.iter().find(|&&it| it == hook || it == other) == Some(&other)
            }
            Choice::BySituation => worth(other, tower) > worth(hook, tower),
        };
        if swaps {
            run.swap_floor();
        }
    }

    fn let_haulers_pass(self, run: &mut Run) {
        while self.watches_haulers
            && run.level().has_deliveries()
            && let Some(tower) = run.tower().filter(|tower| tower.ready())
            && let pass = best_moment(tower, ticks(REACTION))
            && run.would_meet_hauler(f64::from(pass) * STEP)
        {
            wait(run, pass);
        }
    }
}

/// Whether the run has a tower that needs more floors.
pub(crate) fn is_building(run: &Run) -> bool {
    run.tower().is_some_and(|tower| {
        tower.ending().is_none() && (tower.site().floors.is_some() || tower.floors() < MOST_FLOORS)
    })
}

/// What a floor is worth just now, in residents: those that it houses, and a guess at those that it
/// saves or risks later. The weights were found by trial.
fn worth(kind: FloorKind, tower: &Tower) -> f64 {
    let chain = f64::from(tower.combo().map_or(0, |(chain, _)| chain.min(RICHEST_CHAIN)));
    let left = tower.site().floors.map_or(20.0, |floors| f64::from(floors - tower.floors() - 1));
    // On the last life a miss loses everything.
    let at_stake =
        if tower.lives() == 1 { 20.0 + 0.05 * f64::from(tower.residents()) } else { 0.0 };
    let danger = 200.0 * tower.sway() * tower.sway() + at_stake;
    let housed = (15.0 + 3.0 * chain) * f64::from(kind.properties().residents) / 100.0;
    housed
        + match kind {
            FloorKind::Plain | FloorKind::Roof => 0.0,
            FloorKind::Wide => 5.0 + danger + 0.2 * left.min(10.0) * chain,
            FloorKind::Penthouse => -20.0 - danger,
            FloorKind::Damper => 3.0 * left / (tower.calm() * tower.calm()),
            FloorKind::Garden if chain > 0.0 && !tower.is_combo_held() => {
                0.5 * left.min(20.0) * (1.0 + chain / 3.0)
            }
            FloorKind::Garden => -0.5 * left,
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
