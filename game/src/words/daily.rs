//! The words of the daily levels, which have no scenes to hold them.

use super::{Words, names::key};
use crate::t;
use chrono::{Datelike, NaiveDate};
use sim::{
    daily::{Daily, Puzzle, Twist},
    level::{Level, Townsperson},
    run::Verdict,
};
use strum::VariantArray;

const SPEAKERS: &[Townsperson] = Townsperson::VARIANTS.split_at(1).1;

/// The speaker and the key of the errand on the almanac's line with this index.
fn errand(puzzle: Puzzle, index: usize) -> (Townsperson, String) {
    // Each speaker has so many, and the day's two levels have different speakers.
    let (errands, shift) = match puzzle {
        Puzzle::Crossing => (2, 0),
        Puzzle::Tower => (1, SPEAKERS.len() / 2),
    };
    let (speaker, number) =
        (SPEAKERS[(index + shift) % SPEAKERS.len()], index / SPEAKERS.len() % errands + 1);
    (speaker, format!("{}-{number}", key(&key("errand", puzzle), speaker)))
}

pub fn date(date: NaiveDate) -> String {
    t!("daily-date", day = date.day(), month = t!(&format!("month-{}", date.month())))
}

pub fn weekday(date: NaiveDate) -> String {
    t!(&format!("weekday-{}", date.weekday().number_from_monday()))
}

pub fn worded(daily: Daily, level: Level, twist: Twist) -> Level {
    let (speaker, errand) = errand(daily.puzzle, daily.index());
    Level {
        name: t!("daily-name", date = date(daily.date), puzzle = daily.puzzle.words()),
        brief: t!("daily-brief", errand = t!(&errand), twist = twist.words()),
        hint: t!(&key("twist-hint", twist)),
        speaker,
        ..level
    }
}

/// The lines to paste, which give nothing of the design away.
pub fn result(level: &Level, verdict: &Verdict, streak: u32) -> Vec<String> {
    let stars = String::from_iter(verdict.goals.map(|met| if met { '★' } else { '☆' }));
    let figures = match level.bridge().and_then(|site| site.budget) {
        Some(budget) => {
            let percent = super::percent(f64::from(verdict.cost) / f64::from(budget));
            t!("daily-result-cost", stars = stars, dollars = verdict.cost, percent = percent)
        }
        None => t!("daily-result-residents", stars = stars, count = verdict.residents),
    };
    let streak = (streak > 1).then(|| t!("daily-streak", count = streak));
    [t!("daily-result", name = &level.name), figures].into_iter().chain(streak).collect()
}

/// Those that are put together here.
#[cfg(test)]
pub(super) fn keys() -> impl Iterator<Item = String> {
    let numbered = [("month", 12), ("weekday", 7)].into_iter();
    let numbered =
        numbered.flat_map(|(name, last)| (1..=last).map(move |it| format!("{name}-{it}")));
    let twists = <Twist as strum::VariantNames>::VARIANTS
        .iter()
        .flat_map(|&it| [key("twist", it), key("twist-hint", it)]);
    let errands = (0..100).flat_map(|index| Puzzle::BOTH.map(|puzzle| errand(puzzle, index).1));
    numbered.chain(twists).chain(errands).chain(Puzzle::BOTH.map(|it| key("puzzle", it)))
}
