//! The tables for the game's own levels. Each is played on the designs of its stored solution.

use game::{library::Library, scene::Reader};
use sim::{balance, bot::Bot, level::Level, mechanics, run::Recording};
use std::sync::Arc;

const RUNS: u64 = 100;
/// The scores of towers vary widely, and cost little to find.
const FLOOR_RUNS: u64 = 400;
const SEARCH_TRIALS: u32 = 2000;

/// Prints a row for each level with a tower for which `cells` gives one.
fn table(heading: &str, cells: impl Fn(&Arc<Level>, &Recording) -> Option<String>) {
    println!("| Level | {heading} |\n|{}", "---|".repeat(heading.matches('|').count() + 2));
    let library = Library::new(Reader::default());
    for level in library.entries().iter().map(|entry| &library.form(entry).level) {
        let plan = Recording::from_text(&level.solution).ok().filter(|_| level.tower().is_some());
        // An endless tower has no solution, and needs no design.
        let plan = plan.or(level.bridge().is_none().then(Recording::default));
        if let Some(cells) = plan.and_then(|plan| cells(level, &plan)) {
            println!("| {} | {cells} |", level.name);
        }
    }
}

fn uses(level: &Level, mechanic: &str) -> Option<()> {
    mechanics::used_by(level).contains(&mechanic).then_some(())
}

pub fn stages() {
    let heading = "First purse | Cheapest for the whole tower | Last purse, 25 ms | 70 ms | Ratio";
    table(heading, |level, plan| {
        let first = level.first_purse().filter(|_| !level.is_endless())?;
        let cheapest = balance::cheapest_for_all(level, plan, SEARCH_TRIALS)
            .map_or("none found".into(), |design| format!("${}", design.cost()));
        let [neat, rough] =
            [0.025, 0.07].map(|it| balance::last_purse(level, plan, Bot::new(it), RUNS));
        Some(format!("${first} | {cheapest} | ${neat:.0} | ${rough:.0} | {:.2}", neat / rough))
    });
}

pub fn deliveries() {
    table("Won at 40 ms, watching | Ignoring | Longest wait", |level, plan| {
        uses(level, "deliveries")?;
        let [watching, ignoring] = [true, false].map(|watches_haulers| {
            100.0 * balance::win_rate(level, plan, Bot { watches_haulers, ..Bot::new(0.04) }, RUNS)
        });
        Some(format!("{watching:.0}% | {ignoring:.0}% | {} s", balance::longest_wait(level, plan)))
    });
}

pub fn guys() {
    table("Sway at 40 ms, guyed | Unguyed | Ratio", |level, plan| {
        uses(level, "guy")?;
        let [with, without] = balance::guyed_sway(level, plan, Bot::new(0.04), 20);
        Some(format!("{with:.2} m | {without:.2} m | {:.2}", with / without))
    });
}

pub fn floors() {
    table("By situation, 50 ms | Best fixed choice | Under by", |level, plan| {
        uses(level, "floor_choice")?;
        let (bot, runs) =
            (Bot::new(0.05), if level.bridge().is_some() { RUNS } else { FLOOR_RUNS });
        let chosen = balance::score(level, plan, bot, runs);
        let fixed = balance::fixed_scores(level, plan, bot, runs).into_iter();
        let (kind, best) = fixed.max_by(|one, other| one.1.total_cmp(&other.1))?;
        Some(format!("{chosen:.0} | {kind:?}, {best:.0} | {:.0}%", 100.0 * (1.0 - best / chosen)))
    });
}

pub fn load_test() {
    table("Heaviest floor that passes Good | Survives", |level, plan| {
        level.skyspan()?.floors?;
        let (level, design) = balance::in_one_stage(level, plan);
        let level = balance::barely_good(&level, &design);
        let survives = 100.0 * balance::survives_good_landings(&level, &design, RUNS);
        Some(format!("{:.0} kg | {survives:.0}%", level.tower()?.floor_mass))
    });
}

pub fn finishing() {
    table("District | Won at the first try, 25 ms | 40 ms | 70 ms", |level, plan| {
        level.tower()?.floors?;
        let rate = |error| 100.0 * balance::win_rate(level, plan, Bot::new(error), RUNS);
        let [neat, fair, rough] = [0.025, 0.04, 0.07].map(rate);
        Some(format!("{:?} | {neat:.0}% | {fair:.0}% | {rough:.0}%", level.district))
    });
}
