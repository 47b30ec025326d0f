//! Sound nodes. The engine has no output of its own here, so the game's mixer plays them.

use crate::sound::Voice;
use fyrox::{
    core::pool::Handle,
    scene::{
        graph::Graph,
        node::Node,
        sound::{Sound, Status},
    },
};
use std::collections::BTreeMap;

/// Authors' numbers are held within these.
const GAINS: (f32, f32) = (0.0, 2.0);
const PANNINGS: (f32, f32) = (-1.0, 1.0);
const PITCHES: (f64, f64) = (0.1, 4.0);

/// Unlike `clamp`, it lets no NaN through to the mixer.
fn within<T: PartialOrd>(value: T, (least, most): (T, T)) -> T {
    match value {
        _ if value > most => most,
        _ if value > least => value,
        _ => least,
    }
}

#[derive(Default)]
pub struct Sounds {
    /// The number of each node's playing, and the seconds of its sound that have gone by.
    playing: BTreeMap<Handle<Node>, (u64, f64)>,
}

impl Sounds {
    /// The nodes that are playing. It stops those that have reached their end, as a device would.
    pub fn update(&mut self, graph: &mut Graph, seconds: f64) -> Vec<Voice> {
        let (before, mut voices) = (std::mem::take(&mut self.playing), Vec::new());
        for (handle, node) in graph.pair_iter_mut() {
            let Some(sound) = node
                .cast_mut::<Sound>()
                .filter(|it| it.status() == Status::Playing && it.is_globally_enabled())
            else {
                continue;
            };
            let Some(buffer) = sound.buffer().filter(|buffer| buffer.is_ok()) else { continue };
            let pitch = within(sound.pitch(), PITCHES);
            let (playing, played) = before.get(&handle).map_or_else(
                || (fastrand::u64(..), 0.0),
                |&(id, played)| (id, played + seconds * pitch),
            );
            if !sound.is_looping() && played > buffer.data_ref().duration().as_secs_f64() {
                sound.stop();
                continue;
            }
            self.playing.insert(handle, (playing, played));
            let (gain, panning) = (within(sound.gain(), GAINS), within(sound.panning(), PANNINGS));
            voices.push(Voice {
                playing,
                buffer,
                gain,
                pitch,
                panning,
                looping: sound.is_looping(),
            });
        }
        voices
    }

    pub fn nodes(&self) -> impl Iterator<Item = Handle<Node>> {
        self.playing.keys().copied()
    }
}
