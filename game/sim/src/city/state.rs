//! A city, and what can be seen of it. `moves.rs` changes it.

use super::{
    building::Building,
    map::{CityMap, MAX_CROSSINGS},
    milestone::{Milestone, Unlock},
    ornament::Landmark,
    rush::Rush,
    span::{Proposal, Span},
    tuning::{BUSY, FIRST_FUNDS, RIVER_VIEW},
};
use crate::level::{District, TowerKind};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;

/// It may have come from a damaged file or a stranger's code, so nothing here trusts an index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct City {
    pub(super) map: CityMap,
    #[serde(default)]
    pub(super) estate: Estate,
    /// What Undo would bring back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) before: Option<Estate>,
    /// The most residents that it has had, which is what milestones go by.
    #[serde(default)]
    pub(super) peak: u32,
    /// How many milestones the player has been told of.
    #[serde(default)]
    pub celebrated: usize,
    /// By park.
    #[serde(default)]
    pub landmarks: BTreeMap<usize, Landmark>,
    /// The styles of the next tower.
    #[serde(default)]
    pub floors: District,
    #[serde(default)]
    pub roof: District,
}

/// All that a move changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Estate {
    /// All the rent that has been paid, in dollars.
    pub rent: u32,
    /// By lot.
    pub buildings: BTreeMap<usize, Building>,
    /// Towers that wait to be placed, oldest first.
    pub yard: Vec<Building>,
    #[serde(deserialize_with = "by_crossing")]
    pub spans: BTreeMap<usize, Span>,
    #[serde(deserialize_with = "by_crossing")]
    pub proposals: BTreeMap<usize, Proposal>,
}

/// Refuses more than a map can have, since a few bytes can stand for a design of thousands of beams.
fn by_crossing<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    reader: D,
) -> Result<BTreeMap<usize, T>, D::Error> {
    #[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
    #[serde(try_from = "usize")]
    struct Index(usize);

    impl TryFrom<usize> for Index {
        type Error = &'static str;

        fn try_from(index: usize) -> Result<Self, Self::Error> {
            (index < MAX_CROSSINGS).then_some(Self(index)).ok_or("no such crossing")
        }
    }

    let items = BTreeMap::<Index, T>::deserialize(reader)?;
    Ok(items.into_iter().map(|(Index(index), item)| (index, item)).collect())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BridgeState {
    Unbuilt,
    Open,
    /// Open, but with little room for more commuters.
    Busy,
    /// Rush hour is too much for it, and those beyond it do not count.
    Broken,
}

type Obstacles = [Option<usize>; MAX_CROSSINGS];

/// Why a tower cannot go on a lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The player has yet to reach this milestone.
    Locked(Milestone),
    /// This crossing has no bridge, or a broken one.
    CutOff(usize),
    /// It does not adjoin one of these.
    Lacks(TowerKind),
    /// A Skyspan is raised on its bridge, and cannot be carried there.
    OnBridge,
    NoSuchLot,
}

impl City {
    pub fn new(map: CityMap) -> Self {
        let (estate, before, peak, celebrated, landmarks, floors, roof) = Default::default();
        Self { map, estate, before, peak, celebrated, landmarks, floors, roof }
    }

    pub fn map(&self) -> &CityMap {
        &self.map
    }

    pub fn building(&self, lot: usize) -> Option<&Building> {
        self.estate.buildings.get(&lot)
    }

    /// With their lots.
    pub fn buildings(&self) -> impl Iterator<Item = (usize, &Building)> {
        self.estate.buildings.range(..self.map.lots().len()).map(|(&lot, building)| (lot, building))
    }

    /// The tower that waits to be placed.
    pub fn in_hand(&self) -> Option<&Building> {
        self.estate.yard.first()
    }

    pub fn span(&self, crossing: usize) -> Option<&Span> {
        self.estate.spans.get(&crossing)
    }

    pub fn proposal(&self, crossing: usize) -> Option<&Proposal> {
        self.estate.proposals.get(&crossing)
    }

    /// The tower on a crossing's bridge.
    pub fn skyspan(&self, crossing: usize) -> Option<&Building> {
        self.building(self.map.crossings().get(crossing)?.lot?)
    }

    /// What a tower with so many residents counts for on a lot.
    pub fn worth_on(&self, lot: usize, residents: u32) -> u32 {
        residents * if self.map.lots()[lot].is_skyspan { RIVER_VIEW } else { 1 }
    }

    /// What stands on a lot counts for this, while it can be reached.
    pub fn residents(&self, lot: usize) -> u32 {
        self.building(lot).map_or(0, |building| self.worth_on(lot, building.residents()))
    }

    /// Those who can get to the hall.
    pub fn population(&self) -> u32 {
        let obstacles = self.obstacles();
        let counts =
            |lot: &usize| self.map.lots()[*lot].way.is_none_or(|it| obstacles[it].is_none());
        self.buildings().map(|(lot, _)| lot).filter(counts).map(|lot| self.residents(lot)).sum()
    }

    /// The crossings that a lot's residents drive over. Those of a Skyspan walk off their own.
    pub fn commute(&self, lot: usize) -> impl Iterator<Item = usize> {
        let lot = &self.map.lots()[lot];
        self.map.route(lot.way).skip(lot.is_skyspan.into())
    }

    /// All who live beyond a crossing.
    pub fn commuters(&self, crossing: usize) -> u32 {
        self.all_commuters()[crossing]
    }

    fn all_commuters(&self) -> [u32; MAX_CROSSINGS] {
        let mut commuters = [0; MAX_CROSSINGS];
        for (lot, building) in self.buildings() {
            let residents = self.worth_on(lot, building.residents());
            self.commute(lot).for_each(|crossing| commuters[crossing] += residents);
        }
        commuters
    }

    pub fn rush(&self, crossing: usize) -> Rush {
        Rush::of(self.commuters(crossing))
    }

    pub fn bridge_state(&self, crossing: usize) -> BridgeState {
        self.state_under(crossing, self.commuters(crossing))
    }

    fn state_under(&self, crossing: usize, commuters: u32) -> BridgeState {
        let Some(span) = self.span(crossing) else { return BridgeState::Unbuilt };
        match span.holds.most_commuters().filter(|_| span.is_rated) {
            Some(most) if commuters > most => BridgeState::Broken,
            Some(most) if commuters >= most / 100 * BUSY => BridgeState::Busy,
            _ => BridgeState::Open,
        }
    }

    /// The first crossing on the way from the hall that cannot be crossed.
    pub fn obstacle(&self, way: Option<usize>) -> Option<usize> {
        self.obstacles()[way?]
    }

    /// The same for the way over each crossing, to be worked out once for many lots.
    pub fn obstacles(&self) -> Obstacles {
        let commuters = self.all_commuters();
        let is_shut = |&it: &usize| {
            matches!(
                self.state_under(it, commuters[it]),
                BridgeState::Unbuilt | BridgeState::Broken
            )
        };
        let way = |index| Some(index).filter(|&it| it < self.map.crossings().len());
        std::array::from_fn(|index| self.map.route(way(index)).filter(is_shut).last())
    }

    /// The bridge that so many more residents on a lot are known to break.
    pub fn would_break(&self, lot: usize, more: u32) -> Option<usize> {
        self.commute(lot).find(|&crossing| {
            let span = self.span(crossing).filter(|span| span.is_rated);
            span.is_some_and(|it| {
                Rush::of(self.commuters(crossing).saturating_add(more)) > it.holds
            })
        })
    }

    /// Rent and grants, less what the bridges that stand have cost. So one that is replaced is
    /// refunded in full.
    pub fn money(&self) -> u32 {
        let grants = self
            .map
            .milestones()
            .into_iter()
            .take(self.reached())
            .map(Milestone::grant)
            .chain([FIRST_FUNDS]);
        let costs = self.estate.spans.values().map(|span| span.design.cost());
        costs.fold(grants.fold(self.estate.rent, u32::saturating_add), u32::saturating_sub)
    }

    /// The most that a crossing's bridge may cost.
    pub fn purse(&self, crossing: usize) -> u32 {
        self.money().saturating_add(self.span(crossing).map_or(0, |span| span.design.cost()))
    }

    /// How many milestones it has passed.
    pub fn reached(&self) -> usize {
        self.map.milestones().partition_point(|milestone| milestone.population <= self.peak)
    }

    pub fn next_milestone(&self) -> Option<Milestone> {
        self.map.milestones().get(self.reached()).copied()
    }

    /// The milestone that would open something, unless it is open.
    pub fn lock_on(&self, unlock: Unlock) -> Option<Milestone> {
        self.map.milestones().into_iter().skip(self.reached()).find(|it| it.opens == Some(unlock))
    }

    /// The kinds that a lot would have to adjoin, and does not.
    pub fn lacks(&self, lot: usize, kind: TowerKind) -> impl Iterator<Item = TowerKind> {
        let neighbours = &self.map.lots()[lot].neighbours;
        let adjoins = move |need| {
            neighbours.iter().any(|&it| self.building(it).map(Building::kind) == Some(need))
        };
        kind.needs().iter().copied().filter(move |&need| !adjoins(need))
    }

    /// Whether a tower of this kind may come to stand on a lot, by being placed or raised there.
    pub fn allows(&self, lot: usize, kind: TowerKind) -> Result<(), Refusal> {
        self.allows_past(&self.obstacles(), lot, kind)
    }

    fn allows_past(
        &self,
        obstacles: &Obstacles,
        lot: usize,
        kind: TowerKind,
    ) -> Result<(), Refusal> {
        let site = self.map.lots().get(lot).ok_or(Refusal::NoSuchLot)?;
        let locks = [Some(Unlock::Tower(kind)), site.is_skyspan.then_some(Unlock::Skyspans)];
        if let Some(milestone) = locks.into_iter().flatten().find_map(|it| self.lock_on(it)) {
            return Err(Refusal::Locked(milestone));
        }
        // A Skyspan is designed with its bridge, so that need not stand yet.
        if let Some(crossing) = self.commute(lot).next().and_then(|way| obstacles[way]) {
            return Err(Refusal::CutOff(crossing));
        }
        self.lacks(lot, kind).next().map_or(Ok(()), |need| Err(Refusal::Lacks(need)))
    }

    /// Where a tower of this kind that is stacked on land could go, with the residents that it would
    /// replace there.
    pub fn places(&self, kind: TowerKind) -> impl Iterator<Item = (usize, u32)> {
        let (lots, obstacles) = (self.map.lots(), self.obstacles());
        let takes_it = move |&lot: &usize| {
            !lots[lot].is_skyspan && self.allows_past(&obstacles, lot, kind).is_ok()
        };
        (0..lots.len()).filter(takes_it).map(|lot| (lot, self.residents(lot)))
    }

    /// The residents that such a tower must beat to grow the city; `None` if it has nowhere to go.
    pub fn to_beat(&self, kind: TowerKind) -> Option<u32> {
        self.places(kind).map(|(_, residents)| residents).min()
    }

    pub fn can_undo(&self) -> bool {
        self.before.is_some()
    }
}
