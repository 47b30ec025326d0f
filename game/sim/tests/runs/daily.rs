//! A sample of `cargo xtask daily`, and what makes the days differ.

use chrono::NaiveDate;
use sim::{
    daily::{CYCLE, Daily, Puzzle, prove},
    level::Level,
};
use std::collections::BTreeSet;

#[test]
fn a_sample_of_days_is_proven() {
    for daily in (0..CYCLE).step_by(23).flat_map(Daily::of_index) {
        assert_eq!(prove(daily), Ok(()), "{}", daily.id());
    }
}

#[test]
fn every_day_has_levels_of_its_own_and_sunday_asks_more_than_monday() {
    let levels = Vec::from_iter((0..CYCLE).map(|index| Daily::of_index(index).map(Daily::level)));
    let crossings = BTreeSet::from_iter(levels.iter().map(|[(level, _), _]| level.fingerprint()));
    assert_eq!(crossings.len(), CYCLE);
    for which in 0..2 {
        assert!(levels.windows(2).all(|days| days[0][which].1 != days[1][which].1));
    }
    let total = |day: usize, which: usize, figure: fn(&Level) -> Option<u32>| -> u32 {
        levels.iter().skip(day).step_by(7).filter_map(|both| figure(&both[which].0)).sum()
    };
    let budgets = Vec::from_iter((0..7).map(|day| total(day, 0, |level| level.bridge()?.budget)));
    let floors = Vec::from_iter((0..7).map(|day| total(day, 1, |level| level.tower()?.floors)));
    assert!(budgets.is_sorted() && floors.is_sorted(), "{budgets:?} {floors:?}");
}

#[test]
fn any_date_has_levels_and_only_its_own_spelling_names_them() {
    for date in ["1000-01-01", "1969-12-31", "2028-02-29", "9999-12-31"] {
        let daily = Daily { date: date.parse::<NaiveDate>().unwrap(), puzzle: Puzzle::Crossing };
        assert_eq!(Daily::from_id(&daily.level().0.id), Some(daily));
        assert_eq!(
            daily.index() as u32 % 7,
            chrono::Datelike::weekday(&daily.date).num_days_from_monday()
        );
    }
    let wrong = [
        "daily-tower-2027-1-9",
        "daily-tower-2027-02-30",
        "daily-moat-2027-01-09",
        "daily-",
        "daily-tower-+262142-12-31",
    ];
    assert_eq!(wrong.map(Daily::from_id), [None; 5]);
}
