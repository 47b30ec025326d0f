//! Which seeds each date has. They were chosen, and proven, ahead of time, so a day opens at once.

use super::{crossing::crossing, tower::tower, twist::Twist};
use crate::level::{Level, Site};
use chrono::{Datelike, NaiveDate};
use std::fmt;

/// A line for each day from `EPOCH`, written by `cargo xtask daily --bake`.
const ALMANAC: &str = include_str!("../../../../data/levels/daily.txt");
/// After this many days, which are whole weeks, the levels come round again.
pub const CYCLE: usize = 735;
/// The Monday of the almanac's first line.
const EPOCH: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 28).unwrap();
/// Where the calendar begins.
pub const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Puzzle {
    Crossing,
    Tower,
}

impl Puzzle {
    pub const BOTH: [Self; 2] = [Self::Crossing, Self::Tower];
}

/// One of a day's two levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily {
    pub date: NaiveDate,
    pub puzzle: Puzzle,
}

/// That of the almanac's line with this index.
pub fn difficulty(index: usize) -> u32 {
    (index % 7) as u32
}

impl Daily {
    pub fn both(date: NaiveDate) -> [Self; 2] {
        Puzzle::BOTH.map(|puzzle| Self { date, puzzle })
    }

    /// Those on the almanac's line with this index.
    pub fn of_index(index: usize) -> [Self; 2] {
        Self::both(EPOCH + chrono::Days::new(index as u64))
    }

    pub fn id(self) -> String {
        format!("daily-{}-{}", <&str>::from(self.puzzle), self.date)
    }

    /// One such as `2027-01-31`, with a year of four digits, so that no sum on it can overflow.
    pub fn read_date(text: &str) -> Option<NaiveDate> {
        text.parse::<NaiveDate>().ok().filter(|date| (1000..=9999).contains(&date.year()))
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let date = Self::read_date(id.strip_prefix("daily-")?.split_once('-')?.1)?;
        Self::both(date).into_iter().find(|daily| daily.id() == id)
    }

    /// The same day's other level.
    pub fn twin(self) -> Self {
        let [crossing, tower] = Self::both(self.date);
        if self == crossing { tower } else { crossing }
    }

    /// Its line in the almanac.
    pub fn index(self) -> usize {
        (self.date.num_days_from_ce() - EPOCH.num_days_from_ce()).rem_euclid(CYCLE as i32) as usize
    }

    /// Its only words are its id, as its name.
    pub fn level(self) -> (Level, Twist) {
        let page = ALMANAC.lines().nth(self.index()).and_then(Page::read);
        let (level, twist) =
            page.expect("the almanac is whole").level(self.puzzle, difficulty(self.index()));
        (Level { id: self.id(), name: self.id(), ..level }, twist)
    }
}

/// One line of the almanac.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub crossing_seed: u64,
    pub budget: u32,
    pub tower_seed: u64,
    pub star_residents: [u32; 2],
    /// The text of the Engineer's recording for the crossing.
    pub solution: String,
}

impl Page {
    pub fn read(line: &str) -> Option<Self> {
        let [crossing, budget, tower, two, three, solution] =
            *Vec::from_iter(line.split_whitespace())
        else {
            return None;
        };
        Some(Self {
            crossing_seed: crossing.parse().ok()?,
            budget: budget.parse().ok()?,
            tower_seed: tower.parse().ok()?,
            star_residents: [two.parse().ok()?, three.parse().ok()?],
            solution: solution.into(),
        })
    }

    pub fn level(&self, puzzle: Puzzle, difficulty: u32) -> (Level, Twist) {
        let (mut level, twist) = match puzzle {
            Puzzle::Crossing => crossing(self.crossing_seed, difficulty),
            Puzzle::Tower => tower(self.tower_seed, difficulty),
        };
        match &mut level.site {
            Site::Tower(site) => site.star_residents = self.star_residents,
            Site::Bridge(site) | Site::Skyspan(site, _) => {
                site.budget = Some(self.budget);
                level.solution.clone_from(&self.solution);
            }
        }
        (level, twist)
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { crossing_seed, budget, tower_seed, star_residents: [two, three], solution } =
            self;
        write!(f, "{crossing_seed} {budget} {tower_seed} {two} {three} {solution}")
    }
}
