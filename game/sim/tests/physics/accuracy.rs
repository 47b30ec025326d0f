//! Bridges, as the game runs them, against statics.

use crate::{build, error, oracle::Truss, run_for, seeded};
use glam::{BVec2, DVec2};
use proptest::prelude::*;
use sim::{
    bridge::{Bridge, GRAVITY},
    geometry::Point,
    material::Material::*,
    scenes::{Form, Scene},
    solver::{JointSpec, MemberSpec, Structure},
    vehicle::Vehicle,
};

/// The static forces in a scene under its own weight.
fn statics(scene: &Scene) -> Vec<f64> {
    let (mut truss, mut points) = (Truss::default(), Vec::<Point>::new());
    for beam in scene.design().beams() {
        let material = beam.material.properties();
        let [a, b] = [beam.a, beam.b].map(|end| {
            let node = points.iter().position(|&point| point == end).unwrap_or(points.len());
            if node == points.len() {
                points.push(end);
                truss.nodes.push(end.metres().into());
                truss.fixed.push([scene.site.anchors.contains(&end); 2]);
                truss.loads.push([0.0; 2]);
            }
            truss.loads[node][1] -= beam.length() * material.mass * GRAVITY / 2.0;
            node
        });
        truss.members.push((a, b, material.stiffness));
    }
    truss.sagged_forces()
}

fn forces(bridge: &Bridge) -> Vec<f64> {
    bridge.beams(1.0).map(|beam| beam.force).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn random_bridges_settle_to_their_static_forces(
        bays in 2..7u32,
        bay in 2.0..4.0,
        height in 2.5..4.0f64,
        rise in -2.0..2.0,
        below: bool,
    ) {
        let scene = Scene::gap(f64::from(bays) * bay, rise)
            .warren([ReinforcedRoad, Steel], bays, if below { -height } else { height });
        let mut bridge = build(&scene);
        run_for(&mut bridge, 5.0, |_| ());
        let miss = error(&forces(&bridge), &statics(&scene));
        println!("{miss:e} of the peak force");
        prop_assert!(miss < 0.005, "{miss}");
    }
}

#[test]
fn an_indeterminate_arch_settles_to_its_static_forces() {
    let scene = Form::Arch.viaduct(2, 1.5);
    let mut bridge = build(&scene);
    run_for(&mut bridge, 5.0, |_| ());
    assert!(error(&forces(&bridge), &statics(&scene)) < 0.005);
}

#[test]
fn a_bridge_takes_up_its_own_weight_without_a_jolt() {
    for (width, bays, height) in [(10.0, 4, 2.0), (24.0, 8, 3.0)] {
        let mut bridge = build(&Scene::gap(width, 0.0).warren([Road, Wood], bays, height));
        run_for(&mut bridge, 10.0, |_| ());
        assert!(
            bridge.peak_load() < 1.02 * bridge.load(),
            "{}",
            bridge.peak_load() / bridge.load()
        );
    }
}

#[test]
fn a_sudden_load_peaks_at_twice_its_static_value() {
    // These ring at about 4, 8 and 9 Hz; whole bridges are slower.
    for (material, mass) in [(Wood, 1500.0), (Wood, 200.0), (Steel, 2000.0)] {
        // One mass on two bars, so that there is one mode and the true factor is exactly two.
        let scene = Scene::gap(4.0, 0.0)
            .anchors([(2.0, -3.5)])
            .deck(ReinforcedRoad, 2)
            .path(material, [(2.0, -3.5), (2.0, 0.0)]);
        let mut bridge = build(&scene);
        let middle = bridge.deck_point(DVec2::new(2.0, 0.0)).unwrap();
        bridge.set_burden(0, middle, mass, DVec2::ZERO);
        run_for(&mut bridge, 20.0, |_| ());
        let post = |bridge: &Bridge| {
            bridge.beams(1.0).find(|view| view.beam.material == material).unwrap().force
        };
        let (before, mut peak) = (post(&bridge), 0.0f64);
        bridge.set_burden(0, middle, mass, DVec2::new(0.0, -3000.0));
        run_for(&mut bridge, 20.0, |bridge| peak = peak.min(post(bridge)));
        let factor = (peak - before) / (post(&bridge) - before);
        println!(
            "{mass} kg on {material:?}: a sudden load peaks at {factor:.3} of its static value"
        );
        assert!((factor / 2.0 - 1.0).abs() < 0.05);
    }
}

#[test]
fn the_anchors_bear_the_bridge_its_burdens_and_its_traffic() {
    let mut scene = Scene::gap(16.0, 0.0).warren([ReinforcedRoad, Steel], 4, 3.0);
    scene = scene.crossed_by(Vehicle::Truck, 0.0);
    scene.site.traffic[0].flag.x = 6.0;
    let mut bridge = build(&scene);
    let bare = bridge.weight();
    bridge.set_burden(3, bridge.deck_point(DVec2::new(13.0, 0.0)).unwrap(), 1500.0, DVec2::ZERO);
    run_for(&mut bridge, 20.0, |_| ());
    let carried = (1500.0 + Vehicle::Truck.properties().mass()) * GRAVITY;
    assert!((bridge.weight() - bare - carried).abs() < 1e-6);
    assert!(bridge.reactions().distance(DVec2::Y * bridge.weight()) < 1e-4 * bridge.weight());
}

#[test]
fn a_long_strut_buckles_under_a_load_that_a_short_one_bears() {
    let broken = |length: f64, force: f64| {
        let foot = (2.0, -length);
        let scene =
            Scene::gap(4.0, 0.0).anchors([foot]).deck(Road, 2).path(Steel, [foot, (2.0, 0.0)]);
        let mut bridge = build(&scene);
        let top = bridge.deck_point(DVec2::new(2.0, 0.0)).unwrap();
        for share in 0..=100 {
            bridge.set_burden(0, top, 0.0, DVec2::Y * force * f64::from(share) / 100.0);
            run_for(&mut bridge, 0.02, |_| ());
        }
        bridge.first_break().map(|beam| beam.material)
    };
    assert_eq!(
        [broken(4.0, -80e3), broken(8.0, 80e3), broken(8.0, -80e3)],
        [None, None, Some(Steel)]
    );
}

#[test]
fn a_cable_goes_slack_rather_than_push() {
    let scene = Scene::gap(8.0, 0.0)
        .warren([Road, Wood], 2, 2.0)
        .anchors([(4.0, -5.0)])
        .path(Cable, [(4.0, -5.0), (4.0, 0.0)]);
    let mut bridge = build(&scene);
    run_for(&mut bridge, 3.0, |_| ());
    let cable = bridge.beams(1.0).find(|view| view.beam.material == Cable).unwrap();
    assert!(cable.slack && cable.force == 0.0 && cable.peak == 0.0);
}

#[test]
fn a_driven_rest_length_moves_its_joint() {
    let joint = |x, held| JointSpec { at: DVec2::new(x, 0.0), mass: 50.0, held };
    let ram = MemberSpec { ends: [0, 1], stiffness: 1e7, limits: [1e5; 2], tension_only: false };
    let mut structure =
        Structure::new(&[joint(0.0, BVec2::TRUE), joint(2.0, BVec2::FALSE)], &[ram]);
    for tick in 0..480 {
        structure.set_rest_length(0, 2.0 + (f64::from(tick) / 240.0).min(1.0));
        structure.step(|_| ());
    }
    assert!((structure.position(1, 1.0).x - 3.0).abs() < 1e-6 && structure.force(0).abs() < 1.0);
}
