//! A map as it is read out of a scene, and what is wrong with it, node by node.

use super::{
    block::Block,
    crossing::Crossing,
    grid::Cells,
    map::{CityMap, MAP_FORMAT},
};
use crate::{
    scripts::{Level, NodeDiagnostic, Placed, Reading},
    t,
    words::Words,
};
use fyrox::scene::{node::Node, pivot::Pivot};
use sim::{
    city::{self, Cell, Ground, MapError, MapPlan},
    level::plain_text,
};
use std::{collections::BTreeMap, path::Path};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapReading {
    /// As far as it could be read.
    pub plan: MapPlan,
    /// `None` if one of the diagnostics is fatal.
    pub map: Option<city::CityMap>,
    pub diagnostics: Vec<NodeDiagnostic>,
}

/// A map that has lost its City map node is still one.
pub fn is_city_map(root: Placed) -> bool {
    root.all::<CityMap>().next().is_some()
        || root.all::<Level>().next().is_none() && root.tree().any(|it| is_on_grid(it.node()))
}

fn is_on_grid(node: &Node) -> bool {
    node.has_script::<Block>() || node.has_script::<Crossing>()
}

/// A map with no id or name of its own takes its file's.
pub fn read_map(root: Placed, file: &Path) -> MapReading {
    let Some((head, script)) = root.all::<CityMap>().next() else {
        let text = t!("node-no-map");
        let diagnostics = vec![NodeDiagnostic { node: Default::default(), text, fatal: true }];
        return MapReading { diagnostics, ..MapReading::default() };
    };
    let mut survey = Survey {
        head,
        grid: script.grid(),
        ground: BTreeMap::new(),
        crossings: Vec::new(),
        plan: script.plan(),
        notes: Reading::default(),
    };
    if script.format > MAP_FORMAT {
        survey.notes.refuse(head, t!("node-newer-map"));
    }
    for text in [&mut survey.plan.id, &mut survey.plan.name] {
        if plain_text(text).is_empty() {
            *text = file.file_stem().unwrap_or_default().to_string_lossy().into();
        }
    }
    root.tree().for_each(|node| survey.add(node));
    survey.finish()
}

struct Survey<'a> {
    /// The City map node.
    head: Placed<'a>,
    grid: Cells,
    /// Each cell that a block covers, and the last block to do so.
    ground: BTreeMap<Cell, (Ground, Placed<'a>)>,
    /// The node behind each of the plan's.
    crossings: Vec<Placed<'a>>,
    plan: MapPlan,
    /// Only its diagnostics are used.
    notes: Reading,
}

impl<'a> Survey<'a> {
    fn add(&mut self, placed: Placed<'a>) {
        let node = placed.node();
        if !is_on_grid(node) {
            let is_group = node.cast::<Pivot>().is_some() && !node.has_scripts_assigned();
            if !is_group && placed.handle != self.head.handle {
                self.notes.warn(placed, t!("node-not-for-maps"));
            }
        } else if !placed.transform().is_finite() {
            self.notes.refuse(placed, t!("node-nowhere"));
        } else {
            self.notes.expect_plain(placed);
            if !node.global_visibility() || !node.is_globally_enabled() {
                self.notes.warn(placed, t!("node-switched-off"));
            }
            node.try_get_script().into_iter().for_each(|it| self.add_block(placed, it));
            node.try_get_script().into_iter().for_each(|it| self.add_crossing(placed, it));
        }
    }

    fn add_block(&mut self, node: Placed<'a>, block: &Block) {
        let cells = block.cells(node);
        let inside = Vec::from_iter(self.grid.iter().filter(|&cell| cells.contains(cell)));
        if inside.len() < cells.count() {
            self.notes.warn(node, t!("node-off-grid"));
        }
        let ground = ((*block.ground).into(), node);
        let covered =
            Vec::from_iter(inside.into_iter().filter_map(|it| self.ground.insert(it, ground)));
        if let Some((_, other)) = covered.first() {
            self.notes.warn(node, t!("node-overlaps", other = other.node().name()));
        }
    }

    fn add_crossing(&mut self, node: Placed<'a>, crossing: &Crossing) {
        let plan = crossing.plan(node);
        if self.grid.contains(plan.at) {
            self.plan.crossings.push(plan);
            self.crossings.push(node);
        } else {
            self.notes.warn(node, t!("node-off-grid"));
        }
    }

    fn finish(mut self) -> MapReading {
        let letter = |cell| self.ground.get(&cell).map_or(Ground::Meadow, |it| it.0) as u8 as char;
        let letters = Vec::from_iter(self.grid.iter().map(letter));
        let rows = letters.chunks(self.grid.columns as usize);
        self.plan.rows = rows.map(String::from_iter).collect();
        let map = city::CityMap::try_from(self.plan.clone());
        if let Err(error) = map {
            self.notes.refuse(self.to_blame(error).unwrap_or(self.head), error.words());
        }
        let diagnostics = self.notes.diagnostics;
        let map = map.ok().filter(|_| diagnostics.iter().all(|it| !it.fatal));
        MapReading { plan: self.plan, map, diagnostics }
    }

    /// `None` for what is wrong with the whole.
    fn to_blame(&self, error: MapError) -> Option<Placed<'a>> {
        match error {
            MapError::Adrift(index) | MapError::SecondWay(index) | MapError::Span(index) => {
                self.crossings.get(index).copied()
            }
            MapError::CutOff(cell) => match self.plan.crossings.iter().position(|it| it.at == cell)
            {
                Some(index) => self.crossings.get(index).copied(),
                None => self.ground.get(&cell).map(|it| it.1),
            },
            MapError::Hall | MapError::NoFirstLot => {
                self.ground.values().rfind(|it| it.0 == Ground::Hall).map(|it| it.1)
            }
            _ => None,
        }
    }
}
