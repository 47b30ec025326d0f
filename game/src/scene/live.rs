//! The copy of a level's scene that the engine is running.

use super::{
    SceneView,
    read::{is_in_play, is_supported},
    sounds::Sounds,
};
use crate::{
    scripts::{self, Crane, Part, Placed, RunMessage},
    sound::{Cue, Voice},
};
use fyrox::{
    core::pool::Handle,
    engine::ScriptProcessor,
    graph::SceneGraph,
    scene::{
        Scene, SceneContainer,
        animation::AnimationPlayer,
        base::{Base, BaseBuilder},
        graph::Graph,
        pivot::PivotBuilder,
    },
};
use paint::Stage;
use sim::level::Level;
use std::sync::Arc;

/// The longest step that the engine's physics takes, in seconds. On slower frames a collapse
/// plays slower rather than letting floors pass through the ground.
const LONGEST_PHYSICS_STEP: f64 = 1.0 / 30.0;

pub struct LiveScene {
    handle: Handle<Scene>,
    stage: Stage,
    /// Messages wait here until the engine has taken the scene on.
    outbox: Vec<RunMessage>,
    /// How fast the run is going, which a tower's fall keeps to.
    speed: f64,
    sounds: Sounds,
}

impl LiveScene {
    /// `source` is the level's nodes, which stay as they are.
    pub fn new(source: &Graph, level: Arc<Level>, scenes: &mut SceneContainer) -> Self {
        let mut scene = Scene::new();
        scene.graph.physics.enabled = false.into();
        source.copy_node(
            source.get_root(),
            &mut scene.graph,
            false,
            &mut |_, _| true,
            &mut |_, _| {},
            &mut |_, _, _| {},
        );
        make_playable(&mut scene.graph, &level);
        scene.graph.update_hierarchical_data();
        Self {
            handle: scenes.add(scene),
            stage: Stage::new(level),
            outbox: Vec::new(),
            speed: 1.0,
            sounds: Sounds::default(),
        }
    }

    pub fn remove(self, scenes: &mut SceneContainer) {
        scenes.remove(self.handle);
    }

    pub fn view<'a>(&'a self, scenes: &'a SceneContainer) -> SceneView<'a> {
        SceneView { root: Placed::root(&scenes[self.handle].graph), stage: &self.stage }
    }

    pub fn send(&mut self, message: RunMessage) {
        if let RunMessage::Advanced { seconds, speed, .. } = message {
            self.speed = if seconds > 0.0 { speed } else { 0.0 };
        }
        self.outbox.push(message);
    }

    /// Comes before the engine's update. `seconds` is zero while the level is paused.
    pub fn prepare(
        &mut self,
        scenes: &mut SceneContainer,
        scripts: &ScriptProcessor,
        seconds: f64,
        reduced_motion: bool,
    ) {
        if let Some(scripted) =
            scripts.scripted_scenes.iter().find(|scene| scene.handle == self.handle)
        {
            self.outbox.drain(..).for_each(|message| scripted.message_sender.send_global(message));
        }
        let graph = &mut scenes[self.handle].graph;
        let seconds = seconds * self.speed;
        *graph.physics2d.enabled = seconds > 0.0;
        graph.physics2d.integration_parameters.dt = Some(seconds.min(LONGEST_PHYSICS_STEP) as f32);
        for player in graph.linear_iter_mut().filter_map(|node| node.cast_mut::<AnimationPlayer>())
        {
            player.set_auto_apply(!reduced_motion);
        }
    }

    /// Comes after it: what the scripts have asked to be heard, and the Sound nodes that are playing.
    pub fn listen(&mut self, scenes: &mut SceneContainer, seconds: f64) -> (Vec<Cue>, Vec<Voice>) {
        let graph = &mut scenes[self.handle].graph;
        let parts = graph
            .linear_iter_mut()
            .flat_map(|node| node.scripts_mut())
            .filter_map(scripts::part_mut);
        (parts.flat_map(|part| part.take_cues()).collect(), self.sounds.update(graph, seconds))
    }

    /// The names of those Sound nodes.
    pub fn sounding<'a>(&self, scenes: &'a SceneContainer) -> impl Iterator<Item = &'a str> {
        self.sounds.nodes().map(|node| scenes[self.handle].graph[node].name())
    }
}

/// Makes the scene do what the level that was read from it says, whatever its author got wrong.
fn make_playable(graph: &mut Graph, level: &Level) {
    for node in graph.linear_iter_mut().filter(|node| !is_supported(node)) {
        // Particles and bodies that are never seen would still take time.
        let mut pivot = PivotBuilder::new(BaseBuilder::new()).build_node();
        std::mem::swap::<Base>(&mut pivot, node);
        *node = pivot;
    }
    let in_play = Placed::root(graph).tree().filter(|placed| is_in_play(placed.node()));
    for handle in Vec::from_iter(
        in_play.flat_map(|placed| placed.ancestors().chain([placed])).map(|it| it.handle),
    ) {
        graph[handle].set_enabled(true);
    }
    if Placed::root(graph).all::<Crane>().next().is_none() {
        Crane::build(level, graph);
    }
}
