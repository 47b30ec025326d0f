//! The scene that a draft began as. The maker edits a level as plain data, and this puts the edits
//! into a copy of the scene, so that whatever the maker knows nothing of stays as its author left it.

use super::{
    file::Nodes,
    node_edits::NodeEdits,
    read::{is_in_play, read},
};
use crate::scripts::{Placed, Reading, Scenery};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use glam::DVec2;
use sim::{
    level::{Level, Piece, Prop},
    maker::{Draft, List},
};
use std::path::Path;
use strum::VariantArray;

/// The pieces that a level has at most one of.
const SINGLES: [Piece; 5] = [Piece::Level, Piece::Frame, Piece::Water, Piece::Bridge, Piece::Tower];

pub struct Original {
    nodes: Nodes,
    /// As the maker has it: a picture of several parts, such as a windmill, is one piece of scenery.
    pub level: Level,
    /// The node of each of that level's pieces.
    owners: Vec<(Piece, Handle<Node>)>,
}

impl Default for Original {
    fn default() -> Self {
        Self::new(Nodes(Graph::new()))
    }
}

fn pieces(level: &Level) -> impl Iterator<Item = Piece> {
    let listed = List::VARIANTS.iter().flat_map(|it| (0..it.count(level)).map(|at| it.piece(at)));
    SINGLES.into_iter().filter(|&piece| level.has(piece)).chain(listed)
}

fn reading(graph: &Graph) -> Reading {
    read(Placed::root(graph), Path::new(""))
}

/// The top of the picture that a piece of scenery is part of.
fn whole_picture(part: Placed) -> Placed {
    let is_picture = |it: &Placed| {
        let is_one = it.node().has_script::<Scenery>() || it.node().is_resource_instance_root();
        is_one && it.node().parent().is_some() && !it.tree().any(|it| is_in_play(it.node()))
    };
    part.ancestors().filter(is_picture).last().unwrap_or(part)
}

impl Original {
    pub fn new(nodes: Nodes) -> Self {
        let reading = reading(&nodes);
        let (mut level, mut owners) = (reading.level.clone(), Vec::new());
        level.scenery.clear();
        for piece in pieces(&reading.level) {
            let Some(handle) = reading.owner(piece) else { continue };
            let Piece::Prop(index) = piece else {
                owners.push((piece, handle));
                continue;
            };
            let whole = whole_picture(Placed { graph: &nodes, handle });
            if owners.iter().all(|&(_, known)| known != whole.handle) {
                let picture = reading.level.scenery[index].picture.clone();
                owners.push((Piece::Prop(level.scenery.len()), whole.handle));
                level.scenery.push(Prop { picture, at: whole.at(), scale: whole.scale() });
            }
        }
        Self { nodes, level, owners }
    }

    /// What a piece of the draft was here, unless it is new.
    fn origin(&self, draft: &Draft, piece: Piece) -> Option<(Piece, Handle<Node>)> {
        let was = List::of(piece).map_or(piece, |(list, index)| {
            let removed = draft.removed.iter().rev().filter(|(from, _)| *from == list);
            list.piece(removed.fold(index, |index, &(_, gone)| index + usize::from(gone <= index)))
        });
        self.owners.iter().copied().find(|&(owned, _)| owned == was)
    }

    /// The scene with the draft's edits in it.
    pub fn edited(&self, draft: &Draft) -> Nodes {
        let level = &writable(&draft.level);
        let fresh = Nodes::of_level(level);
        let (mut edit, built) = (NodeEdits(self.nodes.copy()), reading(&fresh));
        let mut pairs =
            Vec::from_iter(pieces(level).map(|piece| (piece, self.origin(draft, piece))));
        let kept = Vec::from_iter(pairs.iter().filter_map(|(_, origin)| Some((*origin)?.1)));
        for &(_, node) in self.owners.iter().filter(|(_, node)| !kept.contains(node)) {
            edit.remove(node, &kept);
        }
        // A parent is moved before its children are put in their places.
        let depth = |handle| Placed { graph: &self.nodes, handle }.ancestors().count();
        pairs.sort_by_key(|(_, origin)| origin.map_or(usize::MAX, |(_, node)| depth(node)));
        for (piece, origin) in pairs {
            let Some(handle) = built.owner(piece) else { continue };
            let wanted = Placed { graph: &fresh, handle };
            match (piece, origin) {
                (_, None) => edit.add(wanted, edit.0.get_root()),
                (Piece::Prop(index), Some((Piece::Prop(was), node))) => {
                    edit.change_picture(node, &self.level.scenery[was], &level.scenery[index])
                }
                (Piece::Frame, _) if level.frame == self.level.frame => {}
                (Piece::NoBuild(index), Some((Piece::NoBuild(was), _)))
                    if level.no_build()[index] == self.level.no_build()[was] => {}
                (_, Some((_, node))) => edit.change(piece, node, wanted),
            }
        }
        let crane = |level: &Level| level.tower().map(|site| site.base + DVec2::X * site.mast);
        edit.follow_crane(&fresh, crane(level).zip(crane(&self.level)).map(|(is, was)| is - was));
        edit.0
    }
}

/// The engine cannot read back a backslash before a quote or an n.
fn writable(level: &Level) -> Level {
    let mut level = level.clone();
    let pictures = level.scenery.iter_mut().map(|prop| &mut prop.picture);
    let texts = [&mut level.id, &mut level.name, &mut level.brief, &mut level.hint];
    texts.into_iter().chain(pictures).for_each(|text| *text = text.replace('\\', "/"));
    level
}
