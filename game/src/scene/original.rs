//! The scene that a draft began as. The maker edits a level as plain data, and this puts the edits
//! into a copy of the scene, so that whatever the maker knows nothing of stays as its author left it.

use super::{
    file::Nodes,
    read::{is_in_play, read},
};
use crate::scripts::{self, Corner, Crane, FORMAT, Flag, Placed, Reading, Scenery, Stop};
use fyrox::{
    core::{
        algebra::{Point3, Vector3},
        pool::Handle,
        reflect::Reflect,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::{Script, ScriptTrait},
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
        let (mut edit, built) = (Edit(self.nodes.copy()), reading(&fresh));
        let pairs = Vec::from_iter(pieces(level).map(|piece| (piece, self.origin(draft, piece))));
        let kept = Vec::from_iter(pairs.iter().filter_map(|(_, origin)| Some((*origin)?.1)));
        for &(_, node) in self.owners.iter().filter(|(_, node)| !kept.contains(node)) {
            edit.remove(node, &kept);
        }
        // A parent is moved before its children are put in their places.
        let depth = |handle| Placed { graph: &self.nodes, handle }.ancestors().count();
        let mut pairs = pairs;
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

struct Edit(Nodes);

impl Edit {
    fn graph(&mut self) -> &mut Graph {
        &mut self.0.0
    }

    fn placed(&self, handle: Handle<Node>) -> Placed<'_> {
        Placed { graph: &self.0, handle }
    }

    /// The pieces under it that are `kept` stay where they are.
    fn remove(&mut self, node: Handle<Node>, kept: &[Handle<Node>]) {
        let Ok(parent) = self.0.try_get_node(node).map(|node| node.parent()) else { return };
        let is_kept = |it: &Handle<Node>| kept.contains(it);
        while let Some(child) = { self.placed(node).tree().map(|it| it.handle).find(is_kept) } {
            self.graph().link_nodes_keep_global_transform(child, parent);
        }
        self.0.remove(node);
    }

    fn add(&mut self, wanted: Placed, parent: Handle<Node>) {
        let (keep, before, after) =
            (&mut |_, _: &Node| true, &mut |_, _: &mut Node| {}, &mut |_, _, _: &mut Node| {});
        let node =
            wanted.graph.copy_node(wanted.handle, self.graph(), false, keep, before, after).0;
        self.graph().link_nodes(node, parent);
        self.graph().update_hierarchical_data_for_descendants(node);
        self.place(node, wanted.at());
    }

    /// It keeps its z.
    fn place(&mut self, node: Handle<Node>, at: DVec2) {
        let placed = self.placed(node);
        let outer =
            placed.ancestors().next().and_then(|it| it.node().global_transform().try_inverse());
        let world = Point3::new(at.x as f32, at.y as f32, placed.node().global_position().z);
        if let Some(outer) = outer.filter(|_| placed.at() != at) {
            self.graph()[node]
                .local_transform_mut()
                .set_position(outer.transform_point(&world).coords);
            self.graph().update_hierarchical_data_for_descendants(node);
        }
    }

    fn stretch(&mut self, node: Handle<Node>, by: DVec2) {
        if by.is_finite() && by != DVec2::ONE {
            let transform = self.graph()[node].local_transform_mut();
            let by = Vector3::new(by.x as f32, by.y as f32, 1.0);
            transform.set_scale(transform.scale().component_mul(&by));
            self.graph().update_hierarchical_data_for_descendants(node);
        }
    }

    /// One that the draft has left alone may still follow its parent.
    fn change_picture(&mut self, node: Handle<Node>, was: &Prop, is: &Prop) {
        if was != is {
            self.stretch(node, is.scale / was.scale);
            self.place(node, is.at);
        }
    }

    fn change(&mut self, piece: Piece, node: Handle<Node>, wanted: Placed) {
        self.take_fields(node, wanted);
        match piece {
            // Where these nodes stand means nothing.
            Piece::Level | Piece::Bridge | Piece::Terrain(_) => {}
            Piece::Scheduled(_) if !wanted.node().has_script::<scripts::Ship>() => {}
            Piece::Prebuilt(_) if !wanted.node().children().is_empty() => {}
            Piece::Water => self.place(node, self.placed(node).at().with_y(wanted.at().y)),
            Piece::Frame | Piece::NoBuild(_) => {
                self.stretch(node, self.placed(node).scale().recip());
                // A box's middle may lie between two centimetres.
                self.place(node, wanted.transform().translation);
            }
            _ => self.place(node, wanted.at()),
        }
        match piece {
            Piece::Terrain(_) | Piece::Prebuilt(_) => self.follow::<Corner>(node, wanted),
            Piece::Trip(_) => {
                self.follow::<Flag>(node, wanted);
                self.follow::<Stop>(node, wanted);
            }
            _ => {}
        }
    }

    /// Gives a node as many children with this script as another has, and in the same places.
    fn follow<T: ScriptTrait>(&mut self, node: Handle<Node>, wanted: Placed) {
        let mut own =
            Vec::from_iter(self.placed(node).all::<T>().map(|(it, _)| it.handle)).into_iter();
        for (wanted, _) in wanted.all::<T>() {
            match own.next() {
                Some(child) => {
                    self.take_fields(child, wanted);
                    self.place(child, wanted.at());
                }
                None => self.add(wanted, node),
            }
        }
        own.for_each(|spare| self.remove(spare, &[]));
    }

    /// `moved` is how far the crane has gone, if there was one and still is.
    fn follow_crane(&mut self, fresh: &Graph, moved: Option<DVec2>) {
        let [own, wanted] = [&*self.0, fresh]
            .map(|graph| Placed::root(graph).all::<Crane>().next().map(|(it, _)| it.handle));
        match (own, wanted.map(|handle| Placed { graph: fresh, handle })) {
            (Some(own), Some(wanted)) => {
                let height = self.placed(own).at().y + moved.unwrap_or_default().y;
                self.take_fields(own, wanted);
                self.place(own, wanted.at().with_y(height));
            }
            (None, Some(wanted)) => self.add(wanted, self.0.get_root()),
            (Some(own), None) => self.remove(own, &[]),
            (None, None) => {}
        }
    }

    fn take_fields(&mut self, node: Handle<Node>, wanted: Placed) {
        let Some(wanted) = wanted.node().scripts().next() else { return };
        for script in self.graph()[node].scripts_mut().filter(|it| it.id() == wanted.id()) {
            take_fields(script, wanted);
            script.cast_mut::<scripts::Level>().into_iter().for_each(|it| it.format = FORMAT);
        }
    }
}

/// Only those that differ are set, so that the rest go on following their prefab.
fn take_fields(script: &mut Script, wanted: &Script) {
    script.fields_mut(&mut |fields| {
        wanted.fields_ref(&mut |others| {
            for (field, other) in fields.iter_mut().zip(others) {
                field.value.field_value_as_reflect_mut().as_inheritable_variable_mut(&mut |own| {
                    let Some(own) = own else { return };
                    other.value.field_value_as_reflect().as_inheritable_variable(&mut |other| {
                        if let Some(other) = other.filter(|&other| !own.value_equals(other)) {
                            own.inner_value_mut().set(other.clone_value_box()).expect("one type");
                            own.mark_modified();
                        }
                    });
                });
            }
        });
    });
}
