//! A level as it is read out of a scene, and what is wrong with it, node by node.

use super::nodes::{Placed, to_centimetre};
use crate::{t, words::Words};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use glam::DVec2;
use sim::level::{BridgeSite, Level, Piece, Severity, Site, TowerSite};
use std::collections::BTreeSet;

/// Something for the author to mend.
#[derive(Clone, Debug, PartialEq)]
pub struct NodeDiagnostic {
    pub node: Handle<Node>,
    /// Begins with the node's name, where there is one.
    pub text: String,
    /// Whether it stops the level from opening.
    pub fatal: bool,
}

#[derive(Default)]
pub struct Reading {
    pub level: Level,
    pub diagnostics: Vec<NodeDiagnostic>,
    /// Each counts only if the scene has the script that it is named after.
    pub(super) bridge: BridgeSite,
    pub(super) tower: TowerSite,
    /// The crane's node, and where it stands.
    pub(super) crane: Option<(Handle<Node>, DVec2)>,
    /// Nodes that a part above them has read as its own.
    adopted: BTreeSet<Handle<Node>>,
    /// The node behind each piece of the level.
    owners: Vec<(Piece, Handle<Node>)>,
}

/// A transform this close to none is taken for none.
const NOISE: f64 = 1e-4;

impl Reading {
    pub fn warn(&mut self, node: Placed, what: String) {
        self.note(node.graph, node.handle, what, false);
    }

    pub fn refuse(&mut self, node: Placed, what: String) {
        self.note(node.graph, node.handle, what, true);
    }

    fn note(&mut self, graph: &Graph, node: Handle<Node>, what: String, fatal: bool) {
        let text = match graph.try_get_node(node) {
            Ok(owner) => t!("node-diagnostic", node = owner.name(), what = what),
            Err(_) => what,
        };
        self.diagnostics.push(NodeDiagnostic { node, text, fatal });
    }

    pub fn owner(&self, piece: Piece) -> Option<Handle<Node>> {
        self.owners.iter().find(|(owned, _)| *owned == piece).map(|&(_, node)| node)
    }

    /// Makes a node the one behind a piece of the level, and tells whether no other already was.
    pub(super) fn claim(&mut self, piece: Piece, node: Placed) -> bool {
        let free = self.owner(piece).is_none();
        match free {
            true => self.owners.push((piece, node.handle)),
            false => self.warn(node, t!("node-only-one")),
        }
        free
    }

    /// Where each node with such a script stands, from `parent` down. Those that are taken from
    /// the iterator become the parent's.
    pub(super) fn adopt<T: ScriptTrait>(&mut self, parent: Placed) -> impl Iterator<Item = DVec2> {
        parent.all::<T>().map(|(child, _)| {
            self.adopted.insert(child.handle);
            child.at()
        })
    }

    pub(super) fn is_adopted(&self, node: Placed) -> bool {
        self.adopted.contains(&node.handle)
    }

    /// For a part that the game never turns.
    pub(super) fn expect_upright(&mut self, node: Placed) {
        let axes = node.transform().matrix2;
        if axes.x_axis.y.abs().max(axes.y_axis.x.abs()) > NOISE
            || node.node().local_transform().rotation().angle() > 0.01
        {
            self.warn(node, t!("node-turned"));
        }
    }

    /// For a part that the game never turns, stretches or mirrors.
    pub(super) fn expect_plain(&mut self, node: Placed) {
        let found = self.diagnostics.len();
        self.expect_upright(node);
        if self.diagnostics.len() == found && node.scale() != DVec2::ONE {
            self.warn(node, t!("node-scaled"));
        }
    }

    /// Puts the pieces together, once every script has been read, and checks the whole.
    pub fn finish(&mut self, graph: &Graph) {
        if self.owner(Piece::Level).is_none() {
            let text = t!("node-no-level");
            self.diagnostics.insert(0, NodeDiagnostic { node: Handle::NONE, text, fatal: true });
        }
        let (bridge, tower) = (self.owner(Piece::Bridge), self.owner(Piece::Tower));
        match (tower, self.crane) {
            (Some(_), Some((_, at))) => self.tower.mast = to_centimetre(at - self.tower.base).x,
            (Some(tower), None) => self.note(graph, tower, t!("node-needs-crane"), false),
            (None, Some((crane, _))) => self.note(graph, crane, t!("node-needs-tower"), false),
            (None, None) => {}
        }
        for (piece, node) in self.owners.clone().into_iter().filter(|_| bridge.is_none()) {
            if matches!(
                piece,
                Piece::Anchor(_)
                    | Piece::Prebuilt(_)
                    | Piece::NoBuild(_)
                    | Piece::Trip(_)
                    | Piece::Scheduled(_)
            ) {
                self.note(graph, node, t!("node-needs-bridge"), false);
            }
        }
        self.level.site =
            Site::new(bridge.map(|_| self.bridge.clone()), tower.map(|_| self.tower.clone()));
        for found in self.level.diagnostics() {
            let node = self.owner(found.piece).unwrap_or_default();
            self.note(graph, node, found.error.words(), found.severity > Severity::Warning);
        }
    }
}
