//! A player's run beside someone else's on the same level.

use super::Summary;
use crate::level::{Kind, Level};
use std::cmp::Ordering;

/// The figure that a shared run sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cost(u32),
    Residents(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Beat(Target),
    Tied(Target),
    Behind(Target),
    /// The shared run lost, and so set no figure.
    WonWhereItLost,
    BothLost,
}

impl Target {
    pub fn of(level: &Level, result: Summary) -> Self {
        match level.kind() {
            Kind::Bridge => Self::Cost(result.cost),
            Kind::Tower | Kind::Skyspan => Self::Residents(result.residents),
        }
    }
}

impl Comparison {
    pub fn of(level: &Level, own: Summary, shared: Summary) -> Self {
        let target = Target::of(level, shared);
        let order = match target {
            Target::Residents(residents) => own.residents.cmp(&residents),
            Target::Cost(cost) => cost.cmp(&own.cost),
        };
        match (own.counts_on(level), shared.counts_on(level), order) {
            (false, false, _) => Self::BothLost,
            (true, false, _) => Self::WonWhereItLost,
            (true, true, Ordering::Greater) => Self::Beat(target),
            (true, true, Ordering::Equal) => Self::Tied(target),
            (_, true, _) => Self::Behind(target),
        }
    }
}

impl Summary {
    /// Whether its figures count for bests and challenges: it won or, on a level that can only be
    /// lost, housed someone.
    pub fn counts_on(self, level: &Level) -> bool {
        self.stars > 0 || (level.is_endless() && self.residents > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::{Comparison::*, Target::*, *};
    use crate::{level::TowerSite, run::Site};

    fn tower(floors: Option<u32>) -> Level {
        Level {
            site: Site::Tower(TowerSite { floors, ..TowerSite::default() }),
            ..Level::default()
        }
    }

    #[test]
    fn only_a_win_sets_or_beats_a_price() {
        let compare = |own: (u8, u32), shared: (u8, u32)| {
            let summary = |(stars, cost)| Summary { stars, cost, residents: 0 };
            Comparison::of(&Level::default(), summary(own), summary(shared))
        };
        assert_eq!(compare((2, 1202), (0, 300)), WonWhereItLost);
        assert_eq!(compare((0, 200), (0, 300)), BothLost);
        assert_eq!(compare((0, 200), (3, 900)), Behind(Cost(900)));
        assert_eq!(compare((3, 899), (3, 900)), Beat(Cost(900)));
        assert_eq!(compare((3, 900), (3, 900)), Tied(Cost(900)));
        assert_eq!(compare((3, 901), (3, 900)), Behind(Cost(900)));
    }

    #[test]
    fn a_fallen_tower_counts_only_where_every_tower_falls() {
        let [won, low, high] = [(1, 100), (0, 150), (0, 500)].map(|(stars, residents)| Summary {
            stars,
            cost: 0,
            residents,
        });
        assert_eq!(Comparison::of(&tower(Some(20)), won, high), WonWhereItLost);
        assert_eq!(Comparison::of(&tower(Some(20)), high, low), BothLost);
        assert_eq!(Comparison::of(&tower(Some(20)), high, won), Behind(Residents(100)));
        assert_eq!(Comparison::of(&tower(None), high, low), Beat(Residents(150)));
    }
}
