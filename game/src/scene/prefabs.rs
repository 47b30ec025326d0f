//! The prefabs that the game's own levels are made of.

use crate::assets;
use fyrox::{
    asset::{Resource, manager::ResourceManager, untyped::ResourceKind},
    core::uuid::Uuid,
    graph::NodeMapping,
    resource::model::{Model, ModelResource},
    scene::Scene,
};
use std::{cell::RefCell, collections::BTreeMap};

/// The engine would load them on other threads, and a level must be read at once. So each is
/// registered empty, and filled when a level first needs it.
pub struct Prefabs {
    unfilled: RefCell<BTreeMap<Uuid, (ModelResource, &'static [u8])>>,
}

impl Prefabs {
    pub fn register(resources: &ResourceManager) -> Self {
        let prefabs = assets::prefabs().map(|(id, bytes)| {
            let mut model = Resource::new_ok(id, ResourceKind::External, Model::default());
            resources.add_resource(&mut model);
            (id, (model, bytes))
        });
        Self { unfilled: RefCell::new(prefabs.collect()) }
    }

    /// Brings a scene's instances up to date with their prefabs, which `open` reads.
    pub fn inherit(&self, scene: &mut Scene, open: &impl Fn(&[u8]) -> Scene) {
        for id in Vec::from_iter(
            scene.graph.linear_iter().filter_map(|node| Some(node.resource()?.resource_uuid())),
        ) {
            let Some((model, bytes)) = self.unfilled.borrow_mut().remove(&id) else { continue };
            let mut prefab = open(bytes);
            self.inherit(&mut prefab, open);
            *model.data_ref() = Model::new(NodeMapping::UseHandles, prefab);
        }
        scene.resolve();
    }
}
