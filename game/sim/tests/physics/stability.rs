//! Whatever is built, the numbers stay finite and energy is never made.

use crate::{build, finish, run_for, seeded};
use glam::DVec2;
use proptest::{collection::vec, prelude::*};
use sim::{
    bridge::{Bridge, BridgeEvent, BridgeLoss, Crossing, TUNING},
    design::Design,
    level::{Level, Terrain},
    material::Material::{self, *},
    scenes::{self, Form, Scene},
    vehicle::Vehicle,
};

/// Steps a bridge with no traffic. Its energy may never stand above an earlier level by more than
/// it takes to lift the bridge a millimetre. BDF2 holds some energy in its history, so the level
/// is the highest over a twentieth of a second. A break takes mass away, and starts afresh.
fn assert_passive(bridge: &mut Bridge, seconds: f64) {
    let allowance = bridge.weight() * 0.001;
    let mut trace = Vec::new();
    run_for(bridge, seconds, |bridge| {
        trace.push((bridge.beams(1.0).count(), bridge.structure().energy()));
        assert!(trace[trace.len() - 1].1.is_finite());
        assert!(bridge.pieces(1.0).all(|piece| piece.a.is_finite() && piece.b.is_finite()));
    });
    for stretch in trace.chunk_by(|before, after| before.0 == after.0) {
        let mut least = f64::INFINITY;
        for window in stretch.chunks(12) {
            let level = window.iter().map(|&(_, energy)| energy).fold(f64::MIN, f64::max);
            assert!(level <= least + allowance, "{level} J after {least} J");
            least = least.min(level);
        }
    }
}

fn in_the_void(scene: &Scene) -> Bridge {
    Bridge::new(&Level { terrain: Vec::new(), ..scene.level() }, &scene.design())
}

#[test]
fn mechanisms_and_loose_parts_gain_no_energy() {
    let square = [(0.0, 0.0), (1.0, 3.0), (5.0, 3.0), (6.0, 0.0)];
    let loose = [(2.0, 5.0), (4.0, 5.0), (3.0, 7.0), (2.0, 5.0)];
    let scene = Scene::gap(6.0, 0.0).path(Steel, square).path(Wood, loose);
    assert_passive(&mut in_the_void(&scene), 10.0);
}

#[test]
fn whipping_chains_of_the_shortest_beams_gain_no_energy() {
    for &material in Material::PLAIN {
        let links = (0..=24).map(|link| (f64::from(link) * 0.25, 0.0));
        let mut bridge = in_the_void(&Scene::gap(30.0, 0.0).path(material, links));
        assert_passive(&mut bridge, 6.0);
        assert_eq!(bridge.broken(), 0, "{material:?}");
    }
}

#[test]
fn a_weight_that_snaps_a_slack_cable_taut_gains_no_energy() {
    let scene = Scene::gap(8.0, 0.0)
        .path(Cable, [(0.0, 0.0), (2.0, 1.0), (3.5, 0.5)])
        .path(Cable, [(8.0, 0.0), (6.0, 1.0), (4.5, 0.5)])
        .path(Road, [(3.5, 0.5), (4.5, 0.5)]);
    assert_passive(&mut in_the_void(&scene), 10.0);
}

#[test]
fn a_truss_of_the_shortest_beams_comes_to_rest() {
    let mut bridge = build(&Form::Warren.viaduct(2, 0.25));
    assert_passive(&mut bridge, 4.0);
    assert!(bridge.broken() == 0 && bridge.structure().longest_stride() < 1e-8);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn scribbles_gain_no_energy(strokes in vec((0..Material::PLAIN.len(), vec((0..16, -8..8), 2..6)), 1..10)) {
        let mut scene = Scene::gap(4.0, 0.0);
        for (material, places) in strokes {
            let places = places.into_iter().map(|(x, y)| (f64::from(x) / 4.0, f64::from(y) / 4.0));
            scene = scene.path(Material::PLAIN[material], places);
        }
        assert_passive(&mut in_the_void(&scene), 3.0);
    }
}

#[test]
fn a_whole_bridge_breaking_at_once_leaves_bounded_pieces_that_come_to_rest() {
    let scene = Form::Warren.viaduct(5, 1.0);
    let mut bridge = build(&scene);
    run_for(&mut bridge, 1.0, |_| ());
    for slot in 1..80 {
        let point = bridge.deck_point(DVec2::new(slot as f64, 0.0)).unwrap();
        bridge.set_burden(slot, point, 0.0, DVec2::new(0.0, -1e6));
    }
    let events = run_for(&mut bridge, 20.0, |bridge| {
        assert!(bridge.structure().energy().is_finite());
        assert!(bridge.pieces(1.0).count() <= TUNING.max_pieces);
    });
    assert!(bridge.broken() > scene.beams.len() / 2, "{}", bridge.broken());
    assert!(events.iter().any(|event| matches!(event, BridgeEvent::Splash { .. })));
    assert!(bridge.pieces(0.0).eq(bridge.pieces(1.0)));
    assert!(bridge.pieces(1.0).all(|piece| piece.a.y.min(piece.b.y) > -16.3));
}

#[test]
fn a_loose_frame_comes_to_rest_on_the_ground() {
    let frame = [(-9.0, 3.0), (-6.0, 3.5), (-8.0, 5.0), (-9.0, 3.0)];
    let mut bridge = build(&Scene::gap(8.0, 0.0).path(Steel, frame));
    let mut highest = f64::NEG_INFINITY;
    run_for(&mut bridge, 8.0, |bridge| highest = highest.max(bridge.structure().energy()));
    assert!(highest <= 0.0);
    assert_eq!(bridge.joints(1.0).filter(|joint| joint.y.abs() < 0.05).count(), 2);
    assert!(bridge.structure().longest_stride() < 1e-7);
}

#[test]
fn a_collapse_splashes_and_leaves_nothing_in_the_rock() {
    let mut bridge = build(&scenes::collapse());
    let mut events = finish(&mut bridge, |_| ());
    assert_eq!(bridge.status(), Crossing::Failed(BridgeLoss::Sank));
    events.extend(run_for(&mut bridge, 15.0, |_| ()));
    let breaks = events.iter().filter_map(|event| match event {
        BridgeEvent::Broke { beam, .. } => Some(*beam),
        _ => None,
    });
    assert_eq!(breaks.clone().count(), bridge.broken());
    assert_eq!(breaks.clone().next(), bridge.first_break());
    assert!(events.iter().any(|e| matches!(e, BridgeEvent::Splash { size, .. } if *size > 2.0)));
    let ends = bridge.pieces(1.0).flat_map(|piece| [piece.a, piece.b]);
    let bodies = bridge.vehicles(1.0).map(|vehicle| vehicle.body.centre);
    for place in bridge.joints(1.0).chain(ends).chain(bodies) {
        assert!(place.y > -16.3 && (place.y > -0.3 || (-0.3..20.3).contains(&place.x)), "{place}");
    }
}

#[test]
fn the_truck_parks_on_the_lightest_deck_that_holds_it_and_nothing_breaks_late() {
    let parked = |centimetres: u32| {
        let height = f64::from(centimetres) / 100.0;
        let mut scene = Scene::gap(12.0, 0.0).warren([ReinforcedRoad, Steel], 6, height);
        scene = scene.crossed_by(Vehicle::Truck, 0.0);
        scene.site.traffic[0].flag.x = 8.0;
        let mut bridge = build(&scene);
        run_for(&mut bridge, 8.0, |_| ());
        bridge
    };
    let heights: Vec<_> = (30..300).collect();
    let mut bridge =
        parked(heights[heights.partition_point(|&height| parked(height).broken() > 0)]);
    let peak = bridge.peak_load();
    assert!(peak > 0.98);
    run_for(&mut bridge, 60.0, |_| ());
    assert_eq!((bridge.broken(), bridge.peak_load()), (0, peak));
    assert!(bridge.vehicles(1.0).all(|truck| truck.arrived && truck.speed < 1e-6));
    assert!(bridge.structure().longest_stride() < 1e-8);
}

#[test]
fn what_falls_out_of_the_world_is_dropped_and_the_run_ends() {
    let scene =
        Scene::gap(8.0, 0.0).path(Road, [(2.0, 0.0), (6.0, 0.0)]).crossed_by(Vehicle::Car, 0.0);
    let scraps = [vec![], vec![DVec2::ONE], vec![DVec2::ONE; 3]].map(|outline| Terrain { outline });
    let level = Level { terrain: scraps.into(), water: None, ..scene.level() };
    let mut bridge = Bridge::new(&level, &scene.design());
    run_for(&mut bridge, 10.0, |_| ());
    assert_eq!(bridge.status(), Crossing::Failed(BridgeLoss::Sank));
    assert_eq!((bridge.joints(1.0).count(), bridge.broken()), (0, 0));

    let mut nothing = Bridge::new(&Level::default(), &Design::default());
    finish(&mut nothing, |_| ());
    assert_eq!(nothing.status(), Crossing::Crossed);
}
