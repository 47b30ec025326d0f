//! Works out which towers to raise next, and where. The bot follows it, and so does the hint.
//!
//! Neighbours are checked only when placing, so the way to a Spire may lead through lesser towers
//! that are there only to be adjoined, and are replaced in their turn.

use super::{
    map::Lot,
    state::{City, Refusal},
    tuning::{SECONDS_A_FLOOR, SECONDS_A_SKYSPAN, SECONDS_A_TURN, STAR_RESIDENTS},
};
use crate::level::TowerKind;

/// A plan must add this percentage of its last tower, or it is only a bet on a lucky run.
const LEAST_GAIN: i64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub lot: usize,
    pub kind: TowerKind,
}

#[derive(Clone, Copy, Debug)]
pub struct Planner {
    /// What a tower of each kind is taken to score.
    pub scores: [u32; 4],
    /// Whether it will raise a tower for the sake of a later one. If not, it takes whichever single
    /// tower adds the most.
    pub looks_ahead: bool,
    pub builds_skyspans: bool,
    /// The only kind that its plans may end in.
    pub aim: Option<TowerKind>,
}

/// Some placements, and what they come to.
#[derive(Clone, Default)]
struct Plan {
    placements: Vec<Placement>,
    gain: i64,
    seconds: i64,
}

struct Search<'a> {
    city: &'a City,
    lots: &'a [Lot],
    scores: [u32; 4],
    /// Which lots on land can be reached.
    is_usable: Vec<bool>,
}

impl Planner {
    /// It expects each kind to score as the city's own towers of that kind have.
    pub fn for_player(city: &City) -> Self {
        let score = |kind: TowerKind| {
            let own =
                city.buildings().filter(|(_, it)| it.kind() == kind).map(|(_, it)| it.residents());
            let (sum, count) = own.fold((0, 0), |(sum, count), it| (sum + it, count + 1));
            let usual = STAR_RESIDENTS[0] * city.map().plan().floors[kind as usize];
            sum.checked_div(count).unwrap_or(usual)
        };
        Self {
            scores: TowerKind::ALL.map(score),
            looks_ahead: true,
            builds_skyspans: true,
            aim: None,
        }
    }

    /// The towers to raise, in order; none if it sees no way to grow the city.
    pub fn plan(&self, city: &City) -> Vec<Placement> {
        let lots = city.map().lots();
        let is_usable =
            |lot: usize| !lots[lot].is_skyspan && city.allows(lot, TowerKind::Homes).is_ok();
        let search = Search {
            city,
            lots,
            scores: self.scores,
            is_usable: (0..lots.len()).map(is_usable).collect(),
        };
        let targets = (0..lots.len()).filter(|&lot| self.builds_skyspans || !lots[lot].is_skyspan);
        let targets = targets.flat_map(|lot| TowerKind::ALL.map(|kind| Placement { lot, kind }));
        let targets = targets.filter(|it| self.aim.is_none_or(|aim| aim == it.kind));
        let plans = targets.filter_map(|target| {
            let least = i64::from(self.scores[target.kind as usize]) * LEAST_GAIN / 100;
            // A Skyspan is too much work to raise again in the hope of a better score.
            let is_repeat = lots[target.lot].is_skyspan
                && city.building(target.lot).is_some_and(|it| it.kind() >= target.kind);
            match city.allows(target.lot, target.kind) {
                _ if is_repeat || search.gain(&Plan::default(), target) <= least => return None,
                Ok(()) => {}
                Err(Refusal::Lacks(_)) if self.looks_ahead => {}
                Err(_) => return None,
            }
            search.achieve(Plan::default(), target, &[]).filter(|plan| plan.gain > least)
        });
        // The first of equals, so that a city grows from one corner and leaves room beside it.
        let merit = |plan: &Plan| if self.looks_ahead { plan.rate() } else { plan.gain };
        plans.min_by_key(|plan| -merit(plan)).unwrap_or_default().placements
    }
}

impl Plan {
    /// Residents an hour.
    fn rate(&self) -> i64 {
        3600 * self.gain / self.seconds
    }

    fn kind_on(&self, lot: usize) -> Option<TowerKind> {
        self.placements.iter().rev().find(|it| it.lot == lot).map(|it| it.kind)
    }
}

impl Search<'_> {
    fn kind_on(&self, plan: &Plan, lot: usize) -> Option<TowerKind> {
        plan.kind_on(lot).or_else(|| Some(self.city.building(lot)?.kind()))
    }

    fn gain(&self, plan: &Plan, Placement { lot, kind }: Placement) -> i64 {
        let worth = |kind| self.city.worth_on(lot, self.scores[kind as usize]);
        i64::from(worth(kind))
            - i64::from(plan.kind_on(lot).map_or(self.city.residents(lot), worth))
    }

    /// Goes on from a plan to the target, raising what it must adjoin. Lots in `kept` are already
    /// being adjoined for another's sake.
    fn achieve(&self, mut plan: Plan, target: Placement, kept: &[usize]) -> Option<Plan> {
        let (lot, mut kept) = (&self.lots[target.lot], kept.to_vec());
        // The greatest first, since what it needs in its turn may serve the target too.
        for &kind in target.kind.needs().iter().rev() {
            let neighbours = lot.neighbours.iter().copied();
            let found = neighbours.clone().find(|&it| self.kind_on(&plan, it) == Some(kind));
            let used = match found {
                Some(used) => used,
                None => {
                    let free = neighbours.filter(|&it| self.is_usable[it] && !kept.contains(&it));
                    let raise = |lot| {
                        Some((self.achieve(plan.clone(), Placement { lot, kind }, &kept)?, lot))
                    };
                    // A second is taken to be worth two residents.
                    let (longer, used) =
                        free.filter_map(raise).min_by_key(|(it, _)| 2 * it.seconds - it.gain)?;
                    plan = longer;
                    used
                }
            };
            kept.push(used);
        }
        let floors = self.city.map().plan().floors[target.kind as usize];
        let designing = if lot.is_skyspan { SECONDS_A_SKYSPAN } else { 0 };
        plan.gain += self.gain(&plan, target);
        plan.seconds += i64::from(SECONDS_A_TURN + SECONDS_A_FLOOR * floors + designing);
        plan.placements.push(target);
        Some(plan)
    }
}
