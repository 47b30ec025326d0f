//! Makes the nodes of a map that has no scene.

use super::{
    block::{Block, BlockGround},
    crossing::Crossing,
    grid::Cells,
    map::CityMap,
};
use crate::scripts::nodes;
use fyrox::scene::graph::Graph;
use sim::{
    city::{Cell, Ground, MapPlan},
    geometry::DVec2,
};
use std::collections::BTreeSet;

pub fn build_map(plan: &MapPlan) -> Graph {
    let mut graph = Graph::new();
    nodes::add(&mut graph, DVec2::ZERO, CityMap::of(plan));
    let mut left = BTreeSet::from_iter(plan.cells());
    while let Some(first) = left.pop_first() {
        let Some(ground) = plan.ground(first).filter(|&it| it != Ground::Meadow) else { continue };
        let cells = grown(first, |cell| left.contains(&cell) && plan.ground(cell) == Some(ground));
        left.retain(|&cell| !cells.contains(cell));
        let [columns, rows] = [cells.columns, cells.rows].map(|count| (count as u32).into());
        let block = Block { ground: BlockGround::from(ground).into(), columns, rows };
        nodes::add(&mut graph, cells.place(), block);
    }
    for &crossing in &plan.crossings {
        nodes::add(&mut graph, Cells::one(crossing.at).place(), Crossing::of(crossing));
    }
    graph.update_hierarchical_data();
    graph
}

/// A rectangle that is as wide as it can be, and then as tall.
fn grown(first: Cell, fits: impl Fn(Cell) -> bool) -> Cells {
    let mut cells = Cells::one(first);
    while fits(first.moved(cells.columns, 0)) {
        cells.columns += 1;
    }
    while (0..cells.columns).all(|column| fits(first.moved(column, cells.rows))) {
        cells.rows += 1;
    }
    cells
}
