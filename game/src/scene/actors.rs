//! What the Crane, Tower and Bridge scripts do at run time: step the simulation and move their
//! nodes, so that sprites attached to them move too. They hold no rules.

use super::{
    Placed, collapse,
    scripts::{Bridge, Crane, Tower, Vehicle},
};
use crate::Game;
use fyrox::{
    core::algebra::{UnitQuaternion, Vector3},
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptTrait},
};
use sim::geometry::Pose;

pub(super) fn place(node: &mut Node, pose: Pose) {
    let turn = UnitQuaternion::from_axis_angle(&Vector3::z_axis(), pose.angle as f32);
    let position = Vector3::new(pose.centre.x as f32, pose.centre.y as f32, 0.0);
    node.local_transform_mut().set_position(position).set_rotation(turn);
}

impl ScriptTrait for Bridge {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(trial) = ctx.plugins.get_mut::<Game>().advance() else { return Ok(()) };
        let Some(bridge) = trial.run().bridge() else { return Ok(()) };
        let graph = &mut ctx.scene.graph;
        let vehicles = Placed::<Vehicle>::all(graph, graph.get_root());
        let handles: Vec<_> = vehicles.iter().map(|vehicle| vehicle.handle).collect();
        for (handle, vehicle) in handles.into_iter().zip(bridge.vehicles(trial.alpha())) {
            place(&mut graph[handle], vehicle.body);
        }
        Ok(())
    }
}

impl ScriptTrait for Tower {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(trial) = ctx.plugins.get_mut::<Game>().advance() else { return Ok(()) };
        if let Some(plinth) = trial.run().plinth(trial.alpha()) {
            place(&mut ctx.scene.graph[ctx.handle], plinth);
        }
        collapse::play(&mut ctx.scene.graph, trial);
        Ok(())
    }
}

impl ScriptTrait for Crane {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(trial) = ctx.plugins.get_mut::<Game>().advance() else { return Ok(()) };
        if let Some(tower) = trial.run().tower() {
            let node = &mut ctx.scene.graph[ctx.handle];
            let mut centre = tower.pivot(trial.alpha());
            centre.x = tower.site().base.x + tower.site().mast;
            place(node, Pose { centre, angle: 0.0 });
        }
        Ok(())
    }
}
