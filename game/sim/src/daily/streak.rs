//! How many days in a row a player has won. It is worked out from the days won, and nothing else
//! is stored, so no clock can take it away and catching up on a day mends it.

use chrono::NaiveDate;
use std::collections::BTreeSet;

/// So many days in a row can be missed without ending a streak.
const FORGIVEN: i64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// In days won.
    pub present: u32,
    pub longest: u32,
}

impl Streak {
    /// Today is not missed until it is over.
    pub fn of(won: &BTreeSet<NaiveDate>, today: NaiveDate) -> Self {
        let joins =
            |earlier: NaiveDate, later: NaiveDate| (later - earlier).num_days() <= FORGIVEN + 1;
        let days = Vec::from_iter(won.iter().copied());
        let runs = || days.chunk_by(|&one, &next| joins(one, next));
        let is_alive =
            |run: &&[NaiveDate]| joins(today, run[0]) && joins(run[run.len() - 1], today);
        let longest = |runs: &mut dyn Iterator<Item = &[NaiveDate]>| {
            runs.map(|run| run.len() as u32).max().unwrap_or(0)
        };
        Self { present: longest(&mut runs().filter(is_alive)), longest: longest(&mut runs()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streak(won: &[u32], today: u32) -> (u32, u32) {
        let date = |day| NaiveDate::from_yo_opt(2027, day).unwrap();
        let Streak { present, longest } =
            Streak::of(&won.iter().copied().map(date).collect(), date(today));
        (present, longest)
    }

    #[test]
    fn one_missed_day_is_forgiven_and_two_can_be_caught_up_on() {
        assert_eq!(streak(&[], 5), (0, 0));
        assert_eq!(streak(&[1, 2, 4, 5], 5), (4, 4));
        assert_eq!(streak(&[1, 2, 4, 5], 7), (4, 4));
        assert_eq!(streak(&[1, 2, 4, 5], 8), (0, 4));
        assert_eq!(streak(&[1, 2, 5], 5), (1, 2));
        assert_eq!(streak(&[1, 2, 3, 5], 5), (4, 4));
    }

    #[test]
    fn a_clock_that_is_wrong_takes_nothing_away() {
        // West across the date line, and then a day won with the clock months ahead.
        assert_eq!(streak(&[3, 4, 5], 4), (3, 3));
        assert_eq!(streak(&[3, 4, 5, 200], 200), (1, 3));
        assert_eq!(streak(&[3, 4, 5, 200], 6), (3, 3));
    }
}
