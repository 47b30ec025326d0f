//! What the game asks of each script, beside what the engine does.

use super::{nodes::Placed, reading::Reading};
use crate::sound::Cue;
use fyrox::scene::graph::Graph;
use glam::DVec2;
use paint::{Canvas, Effects, Layer, Stage, View};
use sim::{level::Level, run::Run};

/// What the player does to a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PartInput {
    /// A tap, a click or Space, wherever it falls.
    Trigger,
    /// A tap on what is offered instead, or its key.
    Other,
    /// A pointer at this place, which can reach so many metres.
    Point { at: DVec2, reach: f64 },
}

/// What a part wants done about it. Only the level's screen touches the run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PartCommand {
    DropFloor,
    SwapFloor,
    /// Read out the beam with this index.
    Inspect(usize),
}

pub trait Part {
    /// Adds what its node stands for to the level.
    fn read(&self, node: Placed, reading: &mut Reading);

    /// Adds the nodes that would be read as this kind of part of the level.
    fn build(_level: &Level, _graph: &mut Graph)
    where
        Self: Sized,
    {
    }

    /// Whether the rules know nothing of it, so that its author may animate it or hide it.
    fn is_decoration(&self) -> bool {
        false
    }

    /// The layers that it paints on.
    fn layers(&self, _node: Placed, _stage: &Stage) -> &'static [Layer] {
        &[]
    }

    fn paint(&self, _node: Placed, _layer: Layer, _view: &View, _canvas: &mut Canvas) {}

    fn command(&self, _input: PartInput, _run: &Run) -> Option<PartCommand> {
        None
    }

    fn effects(&self) -> Option<&Effects> {
        None
    }

    /// The sounds and vibrations that it has asked for since the last call.
    fn take_cues(&mut self) -> Vec<Cue> {
        Vec::new()
    }
}

/// The layer of an author's picture: by its z, or else its usual one.
pub fn layer_at(z: f32, usual: &'static [Layer]) -> &'static [Layer] {
    /// The editor's gizmos leave a little noise.
    const FLAT: f32 = 1e-3;
    match z {
        _ if z < -FLAT => &[Layer::Behind],
        _ if z > FLAT => &[Layer::Front],
        _ => usual,
    }
}
