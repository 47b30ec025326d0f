//! Changes to a scene that can be undone.

use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::{SceneGraph, SceneGraphNode},
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use fyroxed_base::{
    command::{Command, CommandContext, CommandTrait},
    scene::{
        Selection,
        commands::{ChangeSelectionCommand, GameSceneContext, graph::AddModelCommand},
    },
    world::selection::GraphSelection,
};
use game::scripts::{Block, CameraFrame, NoBuildZone, Placed};
use sim::geometry::DVec2;
use std::{fmt::Debug, mem::swap};

/// A change that trades what it holds for what the scene has, and so is its own undoing.
pub trait Trade: Debug + Sized + 'static {
    fn trade(&mut self, graph: &mut Graph);

    fn command(self) -> Command {
        Command::new(Trading(self))
    }
}

#[derive(Debug)]
struct Trading<T>(T);

impl<T: Trade> CommandTrait for Trading<T> {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Change Level".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.0.trade(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

#[derive(Debug)]
struct NewScript<T> {
    node: Handle<Node>,
    script: T,
}

impl<T: ScriptTrait> Trade for NewScript<T> {
    fn trade(&mut self, graph: &mut Graph) {
        if let Some(script) = graph[self.node].try_get_script_mut() {
            swap(script, &mut self.script);
        }
    }
}

/// Changes the level's one script of a kind, if it has it.
pub fn change<T: ScriptTrait + Clone>(root: Placed, edit: impl FnOnce(&mut T)) -> Vec<Command> {
    let trade = root.all::<T>().next().map(|(placed, script)| {
        let mut script = script.clone();
        edit(&mut script);
        NewScript { node: placed.handle, script }.command()
    });
    trade.into_iter().collect()
}

/// A node's position, and the size of a zone, a frame or a block.
#[derive(Debug)]
pub struct Placement {
    pub node: Handle<Node>,
    pub position: Vector3<f32>,
    pub size: Option<[f32; 2]>,
}

impl Placement {
    /// Moves a node by so many of the world's metres, whatever its parent's scale.
    pub fn shifted(node: Placed, shift: DVec2) -> Self {
        let parent = node.ancestors().next().map(|parent| parent.transform().matrix2.inverse());
        let own = parent.map(|it| it * shift).filter(|it| it.is_finite()).unwrap_or(shift);
        let from = **node.node().local_transform().position();
        // Rounding keeps 0.30000001 out of the Inspector.
        let moved = |from: f32, by: f64| (((f64::from(from) + by) * 1e4).round() / 1e4) as f32;
        let position = Vector3::new(moved(from.x, own.x), moved(from.y, own.y), from.z);
        Self { node: node.handle, position, size: None }
    }
}

impl Trade for Placement {
    fn trade(&mut self, graph: &mut Graph) {
        let node = &mut graph[self.node];
        let before = **node.local_transform().position();
        node.local_transform_mut().set_position(std::mem::replace(&mut self.position, before));
        let Some([width, height]) = &mut self.size else { return };
        if let Some(zone) = node.try_get_script_mut::<NoBuildZone>() {
            swap(&mut *zone.width, width);
            swap(&mut *zone.height, height);
        } else if let Some(frame) = node.try_get_script_mut::<CameraFrame>() {
            swap(&mut *frame.width, width);
            swap(&mut *frame.height, height);
        } else if let Some(block) = node.try_get_script_mut::<Block>() {
            for (count, size) in [(&mut *block.columns, width), (&mut *block.rows, height)] {
                (*count, *size) = (*size as u32, *count as f32);
            }
        }
    }
}

/// A node's parent, and its place among the children. It keeps its own transform.
#[derive(Debug)]
pub struct Seat {
    node: Handle<Node>,
    parent: Handle<Node>,
    index: usize,
}

impl Seat {
    fn of(graph: &Graph, node: Handle<Node>) -> Self {
        let parent = graph[node].parent();
        Self { node, parent, index: graph[parent].child_position(node).unwrap_or(0) }
    }

    pub fn after(sibling: Placed, node: Handle<Node>) -> Self {
        let Self { parent, index, .. } = Self::of(sibling.graph, sibling.handle);
        Self { node, parent, index: index + 1 }
    }
}

impl Trade for Seat {
    fn trade(&mut self, graph: &mut Graph) {
        let Self { node, parent, index } = std::mem::replace(self, Self::of(graph, self.node));
        graph.link_nodes(node, parent);
        graph[parent].set_child_position(node, index);
    }
}

#[derive(Debug)]
pub struct Name(pub Handle<Node>, pub String);

impl Trade for Name {
    fn trade(&mut self, graph: &mut Graph) {
        let before = graph[self.0].name_owned();
        graph[self.0].set_name(std::mem::replace(&mut self.1, before));
    }
}

/// Takes a node that has just been made out of the scene again, for a command to add.
pub fn add(graph: &mut Graph, node: Handle<Node>) -> Command {
    Command::new(AddModelCommand::new(graph.take_reserve_sub_graph(node)))
}

pub fn select(nodes: impl IntoIterator<Item = Handle<Node>>) -> Command {
    let nodes = nodes.into_iter().filter(|node| node.is_some()).collect();
    Command::new(ChangeSelectionCommand::new(Selection::new(GraphSelection::from_list(nodes))))
}
