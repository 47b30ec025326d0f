//! Proves the daily levels, and writes the lines of `data/levels/daily.txt` that are missing.

use anyhow::{Result, ensure};
use clap::Parser;
use rayon::prelude::*;
use sim::{
    bot::Bot,
    daily::{self, CYCLE, Daily, Page, Puzzle, difficulty},
    engineer::{Cores, Order},
    level::Level,
    run::Recording,
    suggest::suggest,
};
use std::{fs, sync::Arc};

const ALMANAC: &str = "data/levels/daily.txt";
/// The Engineer's trials for each crossing.
const EFFORT: u32 = 400;
/// The budget over the Engineer's price, in percent, from Monday to Sunday.
const LEEWAY: [u32; 7] = [134, 132, 130, 128, 126, 124, 122];
/// Each day draws its seeds from a range of its own, this wide.
const SEEDS: u64 = 100_000;
/// No twist comes again within this many days.
const FRESH_FOR: usize = 3;

#[derive(Parser)]
struct Options {
    /// Add the days that the almanac lacks, and prove none. Those that it has are never changed.
    #[arg(long)]
    bake: bool,
}

fn main() -> Result<()> {
    if Options::parse().bake {
        return bake();
    }
    let failed =
        |daily: Daily| daily::prove(daily).err().map(|why| format!("{}: {why}", daily.id()));
    let failures: Vec<_> =
        (0..CYCLE).into_par_iter().flat_map_iter(Daily::of_index).filter_map(failed).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    println!("The crossings and towers of all {CYCLE} days are proven.");
    Ok(())
}

fn bake() -> Result<()> {
    let mut pages = Vec::from_iter(fs::read_to_string(ALMANAC)?.lines().filter_map(Page::read));
    while pages.len() < CYCLE {
        let mut page = Page::default();
        for puzzle in Puzzle::BOTH {
            let seeds = (0..SEEDS).map(|seed| pages.len() as u64 * SEEDS + seed);
            let found = seeds.into_iter().find_map(|seed| attempt(&pages, &page, puzzle, seed));
            page = found.ok_or_else(|| anyhow::anyhow!("no seed suits day {}", pages.len()))?;
        }
        pages.push(page);
        fs::write(ALMANAC, String::from_iter(pages.iter().map(|page| format!("{page}\n"))))?;
    }
    Ok(())
}

/// The next page with one of its levels made from this seed, if that can be proven.
fn attempt(pages: &[Page], page: &Page, puzzle: Puzzle, seed: u64) -> Option<Page> {
    let mut page = match puzzle {
        Puzzle::Crossing => Page { crossing_seed: seed, ..page.clone() },
        Puzzle::Tower => Page { tower_seed: seed, ..page.clone() },
    };
    let (index, earlier) =
        (pages.len(), |index: usize| pages[index].level(puzzle, difficulty(index)));
    let (level, twist) = page.level(puzzle, difficulty(index));
    (index.saturating_sub(FRESH_FOR)..index).all(|it| earlier(it).1 != twist).then_some(())?;
    let level = Arc::new(level);
    match puzzle {
        Puzzle::Crossing => {
            daily::prove_crossing(&level).ok()?;
            let best =
                Order { effort: EFFORT, ..Order::from_nothing(level) }.job(Cores::All).finish()?;
            page.budget = best.verdict.cost * LEEWAY[difficulty(index) as usize] / 100 / 10 * 10;
            page.solution = best.recording.to_text();
        }
        Puzzle::Tower => {
            let mut run = Bot::new(0.0).play(level.clone(), &Recording::default(), 0)?;
            page.star_residents =
                suggest(&level, &Recording::default(), &run.play_out()).star_residents?;
        }
    }
    let level = Arc::new(page.level(puzzle, difficulty(index)).0);
    // With the solution stored, its road is among the shortcuts.
    level.bridge().map_or(Ok(()), |_| daily::prove_crossing(&level)).ok()?;
    let before = Arc::new(index.checked_sub(1).map_or_else(Level::default, |it| earlier(it).0));
    daily::prove_apart(&before, &level).ok()?;
    if index + 1 == CYCLE {
        daily::prove_apart(&level, &Arc::new(earlier(0).0)).ok()?;
    }
    Some(page)
}
