//! A plan that has been checked, with its banks, its lots and what adjoins what.

use super::plan::{Cell, CrossingPlan, Ground, MapPlan};
use crate::level::{limits::TEXT, plain_text};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::RangeInclusive};

/// The most columns, and the most rows.
pub const MAX_SIDE: usize = 24;
pub const MAX_LOTS: usize = 120;
pub const MAX_CROSSINGS: usize = 8;
/// In metres.
pub const SPANS: RangeInclusive<u32> = 8..=30;
pub const FLOORS: RangeInclusive<u32> = 4..=60;
/// In metres a second.
pub const MAX_WIND: u32 = 10;

/// Why a plan cannot be played. A number is a crossing's place in the plan.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum_macros::IntoStaticStr,
    strum_macros::VariantNames,
    thiserror::Error,
)]
#[strum(serialize_all = "kebab-case")]
#[error("{self:?}")]
pub enum MapError {
    /// Its rows are empty or uneven, or have a letter that is no ground.
    NoGrid,
    /// Past `MAX_SIDE`, `MAX_LOTS` or `MAX_CROSSINGS`, or with an id or a name that is too long.
    TooLarge,
    /// It has none, or several.
    Hall,
    /// Nothing could be placed on the hall's bank.
    NoFirstLot,
    /// It is not on water that has different banks to its left and right, or another is on the same.
    Adrift(usize),
    /// Its two banks are joined already.
    SecondWay(usize),
    Span(usize),
    /// No crossings lead from the hall to this lot, park or crossing.
    CutOff(Cell),
    Floors,
    Wind,
    /// They must rise, from more than nothing.
    Milestones,
}

/// For each cell of land that can be reached, the last crossing on the way there.
type Ways = BTreeMap<Cell, Option<usize>>;

/// A place for a tower.
#[derive(Clone, Debug, PartialEq)]
pub struct Lot {
    pub cell: Cell,
    /// The last crossing on the way from the hall; `None` on the hall's bank.
    pub way: Option<usize>,
    /// Whether it is on that crossing's bridge.
    pub is_skyspan: bool,
    /// The lots that it adjoins.
    pub neighbours: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crossing {
    pub plan: CrossingPlan,
    /// The land at its left end and at its right.
    pub ends: [Cell; 2],
    /// The crossing before it on the way from the hall.
    pub way: Option<usize>,
    /// Its Skyspan's.
    pub lot: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "MapPlan", into = "MapPlan")]
pub struct CityMap {
    plan: MapPlan,
    ways: Ways,
    hall: Cell,
    lots: Vec<Lot>,
    parks: Vec<Cell>,
    crossings: Vec<Crossing>,
}

impl From<CityMap> for MapPlan {
    fn from(map: CityMap) -> Self {
        map.plan
    }
}

impl TryFrom<MapPlan> for CityMap {
    type Error = MapError;

    fn try_from(mut plan: MapPlan) -> Result<Self, MapError> {
        check_figures(&plan)?;
        (plan.id, plan.name) = (plain_text(&plan.id), plain_text(&plan.name));
        let all =
            |ground| Vec::from_iter(plan.cells().filter(|&it| plan.ground(it) == Some(ground)));
        let ([hall], lots, parks) = (
            *all(Ground::Hall).as_array().ok_or(MapError::Hall)?,
            all(Ground::Lot),
            all(Ground::Park),
        );
        if lots.len() > MAX_LOTS {
            return Err(MapError::TooLarge);
        }
        let (ways, crossings) = explore(&plan, hall)?;
        if let Some(&cell) = lots.iter().chain(&parks).find(|cell| !ways.contains_key(cell)) {
            return Err(MapError::CutOff(cell));
        }
        if lots.iter().all(|cell| ways[cell].is_some()) {
            return Err(MapError::NoFirstLot);
        }
        let lot = |&cell: &Cell| Lot {
            cell,
            way: ways[&cell],
            is_skyspan: false,
            neighbours: cell.beside().iter().filter_map(|it| lots.binary_search(it).ok()).collect(),
        };
        let lots = lots.iter().map(lot).collect();
        let mut map = Self { plan, ways, hall, lots, parks, crossings };
        map.add_skyspans();
        Ok(map)
    }
}

fn check_figures(plan: &MapPlan) -> Result<(), MapError> {
    let [columns, rows] = plan.size();
    let is_wordy = [&plan.id, &plan.name].iter().any(|text| text.chars().count() > TEXT);
    let is_uneven = || plan.rows.iter().any(|row| row.len() != columns);
    Err(if columns.max(rows) > MAX_SIDE || plan.crossings.len() > MAX_CROSSINGS || is_wordy {
        MapError::TooLarge
    } else if columns == 0 || is_uneven() || plan.cells().any(|it| plan.ground(it).is_none()) {
        MapError::NoGrid
    } else if let Some(index) = plan.crossings.iter().position(|it| !SPANS.contains(&it.span)) {
        MapError::Span(index)
    } else if !plan.floors.iter().all(|floors| FLOORS.contains(floors)) {
        MapError::Floors
    } else if plan.wind > MAX_WIND {
        MapError::Wind
    } else if plan.milestones[0] == 0 || !plan.milestones.is_sorted_by(|a, b| a < b) {
        MapError::Milestones
    } else {
        return Ok(());
    })
}

fn is_land(plan: &MapPlan, cell: Cell) -> bool {
    plan.ground(cell).is_some_and(|ground| ground != Ground::Water)
}

/// The land to the left and to the right of a cell of water.
fn shores(plan: &MapPlan, at: Cell) -> Option<[Cell; 2]> {
    (plan.ground(at)? == Ground::Water).then_some(())?;
    let shore = |side: i32| {
        let mut cells = (1..).map(|steps| at.moved(side * steps, 0));
        cells.find(|&it| plan.ground(it) != Some(Ground::Water)).filter(|&it| is_land(plan, it))
    };
    Some([shore(-1)?, shore(1)?])
}

/// Floods each bank in turn, outward from the hall's.
fn explore(plan: &MapPlan, hall: Cell) -> Result<(Ways, Vec<Crossing>), MapError> {
    let mut crossings: Vec<Crossing> = Vec::new();
    for (index, &crossing) in plan.crossings.iter().enumerate() {
        let ends =
            shores(plan, crossing.at).filter(|&ends| crossings.iter().all(|it| it.ends != ends));
        let ends = ends.ok_or(MapError::Adrift(index))?;
        crossings.push(Crossing { plan: crossing, ends, way: None, lot: None });
    }
    let (mut ways, mut waiting) = (BTreeMap::new(), Vec::from_iter(0..crossings.len()));
    let (mut pending, mut way) = (vec![hall], None);
    loop {
        while let Some(cell) = pending.pop() {
            if is_land(plan, cell) && ways.insert(cell, way).is_none() {
                pending.extend(cell.beside());
            }
        }
        let is_next =
            |index: &mut usize| crossings[*index].ends.iter().any(|it| ways.contains_key(it));
        let Some(index) = waiting.extract_if(.., is_next).next() else { break };
        let crossing = &mut crossings[index];
        (crossing.way, pending) = match crossing.ends.map(|end| ways.get(&end).copied()) {
            [Some(near), None] => (near, vec![crossing.ends[1]]),
            [None, Some(near)] => (near, vec![crossing.ends[0]]),
            [left, right] if left == right => return Err(MapError::Adrift(index)),
            _ => return Err(MapError::SecondWay(index)),
        };
        way = Some(index);
    }
    match waiting.first() {
        Some(&index) => Err(MapError::CutOff(crossings[index].plan.at)),
        None => Ok((ways, crossings)),
    }
}

impl CityMap {
    /// Each adjoins the lot at each end of its bridge, and those above and below them.
    fn add_skyspans(&mut self) {
        let on_land = self.lots.len();
        for (index, crossing) in self.crossings.iter_mut().enumerate() {
            if crossing.plan.skyspan {
                let shore = crossing.ends.map(|end| [-1, 0, 1].map(|rows| end.moved(0, rows)));
                let adjoins = |&lot: &usize| shore.as_flattened().contains(&self.lots[lot].cell);
                let (neighbours, lot) =
                    (Vec::from_iter((0..on_land).filter(adjoins)), self.lots.len());
                neighbours.iter().for_each(|&other| self.lots[other].neighbours.push(lot));
                let cell = crossing.plan.at;
                self.lots.push(Lot { cell, way: Some(index), is_skyspan: true, neighbours });
                crossing.lot = Some(lot);
            }
        }
    }

    pub fn plan(&self) -> &MapPlan {
        &self.plan
    }

    pub fn hall(&self) -> Cell {
        self.hall
    }

    /// Those on land, row by row, and then those on bridges.
    pub fn lots(&self) -> &[Lot] {
        &self.lots
    }

    pub fn parks(&self) -> &[Cell] {
        &self.parks
    }

    pub fn crossings(&self) -> &[Crossing] {
        &self.crossings
    }

    /// The last crossing on the way from the hall to a cell, if it is land that can be reached.
    pub fn way_to(&self, cell: Cell) -> Option<Option<usize>> {
        self.ways.get(&cell).copied()
    }

    /// A crossing, and each one between it and the hall.
    pub fn route(&self, way: Option<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(way, |&index| self.crossings[index].way)
    }
}
