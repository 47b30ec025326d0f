//! One collapse has one hash. `tools/determinism` pins it across processors.

use sim::{
    beam::Beam,
    design::Design,
    run::{Options, Playback, Recording, Run, perform},
    scenes,
};
use std::sync::Arc;

fn recording(design: Design) -> Recording {
    Recording { design, ..Recording::default() }
}

#[test]
fn a_collapse_has_one_hash_however_it_is_drawn_saved_or_watched() {
    let scene = scenes::collapse();
    let level = Arc::new(scene.level());
    let hash = |recording: &Recording| perform(level.clone(), recording).unwrap().hash;
    let expected = hash(&recording(scene.design()));

    let backwards = scene.beams.iter().rev().map(|beam| Beam::new(beam.b, beam.a, beam.material));
    assert_eq!(hash(&recording(backwards.collect())), expected);
    assert_eq!(
        hash(&Recording::from_text(&recording(scene.design()).to_text()).unwrap()),
        expected
    );
    assert_ne!(hash(&recording(scene.beams[1..].to_vec().into())), expected);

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
