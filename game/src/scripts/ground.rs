//! The ground and the water.

use super::{
    Part, Placed, Reading,
    declare::prelude::*,
    nodes::{self},
};
use crate::t;
use sim::{
    geometry::DVec2,
    level::{self, Level},
};

script! {
    "5ba45a1e-0000-4000-8000-000000000003"
    /// Solid ground. Its Corner children, in order, are its outline.
    pub struct Terrain {}
}

impl ScriptTrait for Terrain {}

impl Part for Terrain {
    fn read(&self, node: Placed, reading: &mut Reading) {
        reading.claim(level::Piece::Terrain(reading.level.terrain.len()), node);
        let outline = reading.adopt::<Corner>(node).collect();
        reading.level.terrain.push(level::Terrain { outline });
    }

    fn build(level: &Level, graph: &mut Graph) {
        for ground in &level.terrain {
            let parent = nodes::add(graph, DVec2::ZERO, Self {});
            ground.outline.iter().for_each(|&at| nodes::add_child(graph, parent, at, Corner {}));
        }
    }
}

script! {
    "5ba45a1e-0000-4000-8000-000000000004"
    /// A corner of terrain, or an end of a pre-built beam.
    pub struct Corner {}
}

impl ScriptTrait for Corner {}

impl Part for Corner {
    fn read(&self, node: Placed, reading: &mut Reading) {
        if !reading.is_adopted(node) {
            reading.warn(node, t!("node-stray-corner"));
        }
    }
}

script! {
    "5ba45a1e-0000-4000-8000-000000000005"
    /// Water, whose surface is at this node's height.
    pub struct Water {}
}

impl ScriptTrait for Water {}

impl Part for Water {
    fn read(&self, node: Placed, reading: &mut Reading) {
        if reading.claim(level::Piece::Water, node) {
            reading.level.water = Some(node.at().y);
            reading.expect_upright(node);
        }
    }

    fn build(level: &Level, graph: &mut Graph) {
        if let Some(height) = level.water {
            nodes::add(graph, DVec2::Y * height, Self {});
        }
    }
}
