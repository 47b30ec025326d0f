//! The tables of `docs/engineer.md`.

use game::{
    library::{Library, Shelf},
    scene::Reader,
};
use sim::{
    balance,
    bot::Bot,
    daily,
    engineer::{Cores, Order},
    level::{District, Level},
    mechanics,
    run::Recording,
};
use std::{sync::Arc, time::Instant};

/// Generated sites, from seeds far beyond any in the almanac.
const FRESH_SITES: u64 = 42;
const FRESH_SEED: u64 = 1 << 40;
/// The timing error, in seconds, of the stacker that difficulty is measured by.
const STACKER: f64 = 0.055;

fn campaign() -> Vec<Arc<Level>> {
    let library = Library::new(Reader::default());
    library.on(Shelf::Campaign).map(|entry| library.form(entry).level.clone()).collect()
}

/// From nothing, on one core.
pub fn solving() {
    let is_still =
        |level: &Arc<Level>| level.tower().is_none() && mechanics::used_by(level).is_empty();
    let fresh = (0..FRESH_SITES).map(|index| {
        let (level, twist) = daily::crossing(FRESH_SEED + index, daily::difficulty(index as usize));
        Arc::new(Level { name: format!("Fresh {index}, {twist:?}"), ..level })
    });
    println!(
        "| Level | Stars | Cost | Budget | Peak load | Seconds | Trials a second |\n|{}",
        "---|".repeat(7)
    );
    for level in campaign().into_iter().filter(is_still).chain(fresh) {
        let (began, mut job) = (Instant::now(), Order::from_nothing(level.clone()).job(Cores::One));
        let (stars, cost, peak) = job
            .finish()
            .map_or((0, 0, 0.0), |it| (it.verdict.stars, it.verdict.cost, it.verdict.peak_load));
        let (seconds, budget) =
            (began.elapsed().as_secs_f64(), level.bridge().and_then(|site| site.budget));
        let (budget, rate) =
            (budget.map_or("none".into(), |it| it.to_string()), f64::from(job.trials()) / seconds);
        println!(
            "| {} | {stars} | {cost} | {budget} | {peak:.2} | {seconds:.1} | {rate:.0} |",
            level.name
        );
    }
}

/// Each level's two measures, and the mean of their ranks among the levels that have them.
pub fn difficulty() {
    let levels = campaign();
    let measures = Vec::from_iter(levels.iter().map(|level| {
        let plan = Recording::from_text(&level.solution).unwrap_or_default();
        [
            balance::thought(level, 3, 500),
            balance::stars_missed(level, &plan, Bot::new(STACKER), 30),
        ]
    }));
    let rank = |own: &[Option<f64>; 2], which: usize| {
        let (own, all) = (own[which]?, Vec::from_iter(measures.iter().filter_map(|it| it[which])));
        let below =
            all.iter().map(|&it| if it == own { 0.5 } else { f64::from(u8::from(it < own)) });
        Some(below.sum::<f64>() / all.len() as f64)
    };
    let mut rows = Vec::from_iter(levels.iter().zip(&measures).map(|(level, own)| {
        let ranks = Vec::from_iter([0, 1].into_iter().filter_map(|which| rank(own, which)));
        (level, own, ranks.iter().sum::<f64>() / ranks.len() as f64)
    }));
    let place = |district: District| levels.iter().position(|level| level.district == district);
    rows.sort_by(|one, other| {
        place(one.0.district).cmp(&place(other.0.district)).then(one.2.total_cmp(&other.2))
    });
    println!(
        "| District | Level | Trials | Stars missed | Difficulty | Uses |\n|{}",
        "---|".repeat(6)
    );
    for (level, [trials, missed], difficulty) in rows {
        let [trials, missed] = [(trials, 0), (missed, 2)]
            .map(|(it, places)| it.map_or(String::new(), |it| format!("{it:.places$}")));
        let uses = mechanics::used_by(level).join(" ");
        println!(
            "| {:?} | {} | {trials} | {missed} | {difficulty:.2} | {uses} |",
            level.district, level.id
        );
    }
}
