//! Changes a scene's nodes to match others that were built from a level's data, and no more than that.

use super::file::Nodes;
use crate::scripts::{self, Corner, Crane, FORMAT, Flag, Placed, Stop};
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
use sim::level::{Piece, Prop};

pub struct NodeEdits(pub Nodes);

impl NodeEdits {
    fn graph(&mut self) -> &mut Graph {
        &mut self.0.0
    }

    fn placed(&self, handle: Handle<Node>) -> Placed<'_> {
        Placed { graph: &self.0, handle }
    }

    /// The pieces under it that are `kept` stay where they are.
    pub fn remove(&mut self, node: Handle<Node>, kept: &[Handle<Node>]) {
        let Ok(parent) = self.0.try_get_node(node).map(|node| node.parent()) else { return };
        let is_kept = |it: &Handle<Node>| kept.contains(it);
        while let Some(child) = { self.placed(node).tree().map(|it| it.handle).find(is_kept) } {
            self.graph().link_nodes_keep_global_transform(child, parent);
        }
        self.0.remove(node);
    }

    pub fn add(&mut self, wanted: Placed, parent: Handle<Node>) {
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
    pub fn change_picture(&mut self, node: Handle<Node>, was: &Prop, is: &Prop) {
        if was != is {
            self.stretch(node, is.scale / was.scale);
            self.place(node, is.at);
        }
    }

    pub fn change(&mut self, piece: Piece, node: Handle<Node>, wanted: Placed) {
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
    pub fn follow_crane(&mut self, fresh: &Graph, moved: Option<DVec2>) {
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
