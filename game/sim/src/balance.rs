//! Measures, with bots, whether a level's choices matter. A plan is the designs of a recording.

use crate::{
    TICKS_PER_SECOND,
    bot::{Bot, Choice},
    design::Design,
    dice::Dice,
    engineer::{Cores, Order},
    floor::FloorKind,
    level::{Level, TowerSite},
    run::{Options, Recording, Run},
    skyspan::Forgiveness,
    tower::{Grade, Tower},
};
use std::sync::Arc;

fn runs(level: &Arc<Level>, plan: &Recording, bot: Bot, count: u64) -> impl Iterator<Item = Run> {
    (0..count).filter_map(move |seed| {
        let mut run = bot.play(level.clone(), plan, seed)?;
        run.play_out();
        Some(run)
    })
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn won(run: &Run) -> bool {
    run.verdict().is_some_and(|verdict| verdict.won())
}

/// The share of runs that are won at the first try.
pub fn win_rate(level: &Arc<Level>, plan: &Recording, bot: Bot, count: u64) -> f64 {
    mean(runs(level, plan, bot, count).map(|run| won(&run).into()))
}

/// The mean residents. A lost run has none, unless its tower is endless.
pub fn score(level: &Arc<Level>, plan: &Recording, bot: Bot, count: u64) -> f64 {
    let score = |run: Run| match run.verdict() {
        Some(it) if it.summary().counts_on(level) => it.residents.into(),
        _ => 0.0,
    };
    mean(runs(level, plan, bot, count).map(score))
}

/// The score of each kind that the level offers, plain among them, when it is always taken.
pub fn fixed_scores(
    level: &Arc<Level>,
    plan: &Recording,
    bot: Bot,
    count: u64,
) -> Vec<(FloorKind, f64)> {
    let offers = level.tower().into_iter().flat_map(|site| &site.offers).copied();
    let always = |kind| score(level, plan, Bot { choice: Choice::Always(kind), ..bot }, count);
    [FloorKind::Plain].into_iter().chain(offers).map(|kind| (kind, always(kind))).collect()
}

/// The mean purse at the last rest, the first purse included, among the runs that get there.
pub fn last_purse(level: &Arc<Level>, plan: &Recording, bot: Bot, count: u64) -> f64 {
    let whole = runs(level, plan, bot, count).filter(|run| run.rebuilds() == plan.rebuilds.len());
    mean(whole.filter_map(|run| run.at_last_rest()?.0.purse()).map(f64::from))
}

/// Shows `look` a recording's run at every tenth of a second.
fn watch(level: &Arc<Level>, recording: &Recording, mut look: impl FnMut(&Run, &Tower)) {
    let Ok(mut run) = Run::new(level.clone(), recording.design.clone(), recording.options()) else {
        return;
    };
    while run.verdict().is_none() && !run.is_resting() {
        run.resume(recording, run.tick() + TICKS_PER_SECOND / 10);
        run.tower().filter(|it| it.ending().is_none()).into_iter().for_each(|it| look(&run, it));
    }
}

fn without_guys(design: &Design) -> Design {
    design.beams().iter().filter(|beam| !beam.is_guy()).copied().collect()
}

/// The mean sway in the stages that the plan has guys in, with them and without, in metres.
pub fn guyed_sway(level: &Arc<Level>, plan: &Recording, bot: Bot, count: u64) -> [f64; 2] {
    let rebuilds = plan.rebuilds.iter().map(without_guys).collect();
    let has_guys = |stage: usize| {
        let design = stage.checked_sub(1).and_then(|rest| plan.rebuilds.get(rest));
        design.is_some_and(|design| design.beams().iter().any(|beam| beam.is_guy()))
    };
    [plan, &Recording { rebuilds, ..plan.clone() }].map(|plan| {
        let mut sways = Vec::new();
        for run in runs(level, plan, bot, count) {
            watch(level, &run.recording(), |run, tower| {
                sways.extend(has_guys(run.rebuilds()).then(|| tower.amplitude()));
            });
        }
        mean(sways.into_iter())
    })
}

/// The longest that the quickest stacker waits with an empty hook, to a tenth of a second.
pub fn longest_wait(level: &Arc<Level>, plan: &Recording) -> f64 {
    let bot = Bot { watches_haulers: false, ..Bot::new(0.0) };
    // Light floors, so that the bridge bears its carelessness.
    let level = with_tower(level, |site| site.floor_mass = 1.0);
    let (mut waited, mut longest) = (0, 0);
    for run in runs(&level, plan, bot, 1) {
        watch(&level, &run.recording(), |_, tower| {
            let busy = tower.ready() || tower.falling(1.0).is_some() || tower.rested().is_some();
            waited = if busy { 0 } else { waited + 1 };
            longest = longest.max(waited);
        });
    }
    f64::from(longest) / 10.0
}

pub fn with_tower(level: &Level, change: impl FnOnce(&mut TowerSite)) -> Arc<Level> {
    let mut site = level.tower().cloned().unwrap_or_default();
    change(&mut site);
    level.clone().with_tower(site).into()
}

/// The level with its whole tower raised in one go, and the plan's last design to do that on.
pub fn in_one_stage(level: &Level, plan: &Recording) -> (Arc<Level>, Design) {
    (with_tower(level, |site| site.stage_floors = 0), without_guys(plan.last_design()))
}

/// The cheapest design that the Engineer finds on which a flawless stacker raises the whole tower.
pub fn cheapest_for_all(level: &Level, plan: &Recording, trials: u32) -> Option<Design> {
    let (level, design) = in_one_stage(level, plan);
    // Plain floors or better, so that no damper weighs on it.
    let level = with_tower(&level, |site| site.offers.clear());
    let start = Some(Recording { design, ..Recording::default() });
    let order = Order { start, effort: trials, ..Order::from_nothing(level) };
    Some(order.job(Cores::All).finish()?.recording.design)
}

/// What a design's load test finds; `None` if it breaks.
pub fn load_test(level: &Arc<Level>, design: &Design) -> Option<Forgiveness> {
    let options = Options { load_test: true, ..Options::default() };
    let mut run = Run::new(level.clone(), design.clone(), options).ok()?;
    run.play_out().won().then(|| run.forgiveness())?
}

/// The level with the heaviest floors, to 1%, whose load test passes Good landings.
pub fn barely_good(level: &Level, design: &Design) -> Arc<Level> {
    let weighing = |mass| with_tower(level, |site| site.floor_mass = mass);
    let (mut passes, mut fails) = (1.0, 20_000.0_f64);
    while fails > 1.01 * passes {
        let mass = (passes * fails).sqrt();
        let good = load_test(&weighing(mass), design).is_some_and(|it| it.grade >= Grade::Good);
        *(if good { &mut passes } else { &mut fails }) = mass;
    }
    weighing(passes)
}

/// The share of runs in which the bridge stays whole under landings that are all Good, each to a
/// random side. As in the load test's verdict, they come between haulers and none is a damper.
pub fn survives_good_landings(level: &Arc<Level>, design: &Design, count: u64) -> f64 {
    /// In widths: from just outside the perfect zone to just inside the fair one.
    const OFFSETS: (f64, f64) = (0.15, 0.29);
    let survives = |seed| {
        let mut run = Run::new(level.clone(), design.clone(), Options::default()).ok()?;
        let (mut dice, mut offset, mut before) = (Dice(seed), None, 0.0);
        while let Some(tower) = run.tower().filter(|tower| tower.ending().is_none()) {
            let wanted = *offset.get_or_insert_with(|| {
                let size = OFFSETS.0 + (OFFSETS.1 - OFFSETS.0) * dice.uniform();
                if dice.below(2) == 0 { size } else { -size }
            });
            let out = tower.aim() - wanted;
            if tower.offer().is_some_and(|offer| offer.hook == FloorKind::Damper) {
                run.swap_floor();
            }
            let clear = !level.has_deliveries() || !run.would_meet_hauler(0.0);
            if std::mem::replace(&mut before, out) * out < 0.0
                && out.abs() < 0.02
                && clear
                && run.drop_floor()
            {
                offset = None;
            }
            run.step();
        }
        Some(run.play_out().broken == 0)
    };
    mean((0..count).map(|seed| (survives(seed) == Some(true)).into()))
}

/// How many trials the Engineer needs from nothing to earn a level's stars, for the design alone:
/// the geometric mean of some searches, each of which gives up after `most`.
pub fn thought(level: &Arc<Level>, searches: u64, most: u32) -> Option<f64> {
    let enough = level.bridge()?.budget.filter(|_| !level.has_stages()).unwrap_or(u32::MAX);
    let trials = |seed| {
        let order = Order { effort: most, enough, seed, ..Order::from_nothing(level.clone()) };
        let mut job = order.job(Cores::All);
        let is_solved = job.finish().is_some_and(|it| it.verdict.cost <= enough);
        libm::log(if is_solved { job.effort().max(1.0) } else { 2.0 * f64::from(most) })
    };
    Some(libm::exp(mean((0..searches).map(trials))))
}

/// The mean number of stars that a stacker misses on the plan's designs.
pub fn stars_missed(level: &Arc<Level>, plan: &Recording, bot: Bot, count: u64) -> Option<f64> {
    level.tower()?;
    Some(mean(
        runs(level, plan, bot, count)
            .map(|run| 3.0 - run.verdict().map_or(0.0, |it| it.stars.into())),
    ))
}
