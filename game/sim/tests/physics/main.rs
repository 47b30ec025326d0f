//! The solver and the bridge, held to statics, to conservation of energy and to play.

mod accuracy;
mod balance;
mod determinism;
mod drives;
mod economy;
mod failures;
mod latches;
mod oracle;
mod rebuilding;
mod schedules;
mod springs;
mod stability;
mod traffic;
mod trusses;

use sim::{
    TICKS_PER_SECOND,
    bridge::{Bridge, BridgeEvent, Crossing},
    scenes::Scene,
};

fn build(scene: &Scene) -> Bridge {
    Bridge::new(&scene.level(), &scene.design())
}

/// Steps for some seconds, calling `watch` after each step.
fn run_for(bridge: &mut Bridge, seconds: f64, mut watch: impl FnMut(&Bridge)) -> Vec<BridgeEvent> {
    let mut events = Vec::new();
    for _ in 0..(seconds * f64::from(TICKS_PER_SECOND)) as u32 {
        bridge.step(&mut events);
        watch(bridge);
    }
    events
}

/// Steps until the crossing is decided, calling `watch` after each step.
fn finish(bridge: &mut Bridge, mut watch: impl FnMut(&Bridge)) -> Vec<BridgeEvent> {
    let mut events = Vec::new();
    while bridge.status() == Crossing::Underway {
        bridge.step(&mut events);
        watch(bridge);
    }
    events
}

fn tested(scene: &Scene) -> Bridge {
    let mut bridge = build(scene);
    finish(&mut bridge, |_| ());
    bridge
}

/// The worst difference between two sets of forces, as a share of the largest expected.
fn error(found: &[f64], expected: &[f64]) -> f64 {
    assert_eq!(found.len(), expected.len());
    assert!(found.iter().all(|force| force.is_finite()));
    let worst = found.iter().zip(expected).map(|(f, e)| (f - e).abs()).fold(0.0, f64::max);
    worst / expected.iter().map(|force| force.abs()).fold(0.0, f64::max)
}

/// Runs a property on the same cases every time.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(240);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
