//! One collapse has one hash. `tools/determinism` pins it across processors.

use sim::{
    design::{Beam, Design},
    run::{Options, Play, Playback, Run, perform},
    scenes,
};
use std::sync::Arc;

fn play(design: Design) -> Play {
    Play { design, drops: Vec::new(), relaxed: false }
}

#[test]
fn a_collapse_has_one_hash_however_it_is_drawn_saved_or_watched() {
    let scene = scenes::collapse();
    let level = Arc::new(scene.level());
    let hash = |play: &Play| perform(level.clone(), play).unwrap().hash;
    let expected = hash(&play(scene.design()));

    let backwards = scene.beams.iter().rev().map(|beam| Beam::new(beam.b, beam.a, beam.material));
    assert_eq!(hash(&play(backwards.collect())), expected);
    assert_eq!(hash(&Play::from_text(&play(scene.design()).to_text()).unwrap()), expected);
    assert_ne!(hash(&play(scene.beams[1..].to_vec().into())), expected);

    for speed in [0.25, 1.0, 4.0] {
        let run = Run::new(level.clone(), scene.design(), Options::default()).unwrap();
        let mut playback = Playback::new(run);
        playback.set_speed(speed);
        while playback.run().verdict().is_none() {
            playback.advance(1.0 / 60.0, 100);
        }
        assert_eq!(playback.run().verdict().unwrap().hash, expected);
    }
}
