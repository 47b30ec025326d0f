//! Each way of failing gets its own explanation.

use crate::{build, finish, tested};
use sim::{
    bridge::{Bridge, BridgeEvent, Crossing, Failure},
    geometry::Point,
    material::Material::*,
    scenes::Scene,
    vehicle::Vehicle::*,
};

fn why(scene: Scene) -> Failure {
    let bridge = tested(&scene);
    assert!(matches!(bridge.status(), Crossing::Failed(_)));
    bridge.failure().expect("every loss has a reason")
}

#[test]
fn a_bare_road_is_unsupported_and_a_missing_one_is_a_gap() {
    let bare = why(Scene::gap(8.0, 0.0).deck(Road, 2).crossed_by(Car, 0.0));
    assert!(matches!(bare, Failure::Unsupported(_, Point { x: 400, y: 0 })), "{bare:?}");
    let Failure::Gap(from, to) = why(Scene::gap(12.0, 0.0).crossed_by(Car, 0.0)) else { panic!() };
    assert!(from.x.abs() < 0.1 && to.x == 12.0, "{from} {to}");
    let hinged = Scene::gap(12.0, 0.0).path(Road, [(0.0, 0.0), (4.0, 0.0)]);
    let Failure::Gap(from, _) = why(hinged.clone().crossed_by(Car, 0.0)) else { panic!() };
    assert_eq!(from.x, 4.0);
    let unjoined = hinged.path(Road, [(4.1, 0.0), (8.0, 0.0), (12.0, 0.0)]);
    assert!(matches!(why(unjoined.crossed_by(Car, 0.0)), Failure::Swung(_)));
}

#[test]
fn a_joint_in_a_triangles_side_is_a_hinge_and_no_square() {
    let scene = Scene::gap(8.0, 0.0)
        .deck(Road, 2)
        .path(Wood, [(0.0, 0.0), (2.0, 1.5), (4.0, 3.0), (6.0, 1.5), (8.0, 0.0)])
        .path(Wood, [(4.0, 0.0), (4.0, 3.0)]);
    let failure = why(scene.crossed_by(Bus, 0.0));
    assert!(matches!(failure, Failure::Hinged(Point { y: 150, .. }, _)), "{failure:?}");
}

#[test]
fn a_square_with_no_diagonal_folds() {
    let scene = Scene::gap(9.0, 0.0)
        .deck(Road, 3)
        .path(Wood, [(0.0, 0.0), (3.0, 2.0), (6.0, 2.0), (9.0, 0.0)])
        .path(Wood, [(3.0, 0.0), (3.0, 2.0)])
        .path(Wood, [(6.0, 0.0), (6.0, 2.0)]);
    let failure = why(scene.clone().crossed_by(Bus, 0.0));
    let Failure::Folded(mut bay, _) = failure else { panic!("{failure:?}") };
    bay.sort();
    assert_eq!(bay.map(<[i32; 2]>::from), [[300, 0], [300, 200], [600, 0], [600, 200]]);
    let braced = tested(&scene.path(Wood, [(3.0, 0.0), (6.0, 2.0)]).crossed_by(Bus, 0.0));
    assert!(!matches!(braced.failure(), Some(Failure::Folded(..))));
}

#[test]
fn a_long_strut_buckles_a_short_one_is_crushed_and_a_hanger_is_pulled_apart() {
    let held_from = |height: f64| {
        let scene = Scene::gap(8.0, 0.0).deck(Road, 2).anchors([(4.0, height)]);
        let mut bridge = build(&scene.path(Wood, [(4.0, 0.0), (4.0, height)]));
        let foot = bridge.deck_point((4.0, 0.0).into()).unwrap();
        for newtons in (0..60_000).step_by(20) {
            bridge.set_burden(0, foot, 0.0, (0.0, -f64::from(newtons)).into());
            bridge.step(&mut Vec::new());
        }
        bridge.failure().unwrap()
    };
    let wood = Wood.properties();
    let found = [-4.0, -2.0, 2.0].map(held_from);
    assert!(
        matches!(found, [Failure::Buckled(_), Failure::Crushed(_), Failure::PulledApart(_)]),
        "{found:?}"
    );
    let limits = [-wood.compression_limit(4.0), -wood.strength, wood.strength];
    for (failure, limit) in found.into_iter().zip(limits) {
        assert_eq!(failure.broken().unwrap().force, limit);
    }
}

fn jump(gap: f64) -> Bridge {
    let ramp = [(0.0, 0.0), (4.0, 0.9)];
    let mut scene = Scene::gap(gap, 0.0).anchors(ramp).path(Road, ramp).crossed_by(Car, 0.0);
    let trip = &mut scene.site.traffic[0];
    (trip.start.x, trip.flag.x, trip.pace) = (-12.0, gap + 16.0, 2.2);
    let mut bridge = build(&scene);
    let events = finish(&mut bridge, |_| ());
    let falls = events.iter().filter(|event| matches!(event, BridgeEvent::Falling { .. })).count();
    assert_eq!(falls, usize::from(bridge.status() != Crossing::Crossed));
    bridge
}

#[test]
fn a_jump_falls_short_by_what_would_have_saved_it() {
    let [Some(Failure::FellShort(edge, short)), Some(Failure::FellShort(_, shorter))] =
        [16.0, 19.0].map(|gap| jump(gap).failure())
    else {
        panic!("{:?}", jump(16.0).failure())
    };
    assert!(edge.x == 16.0 && (shorter - short - 3.0).abs() < 0.01);
    let saved = jump((16.0 - short - 0.5).floor());
    assert_eq!(saved.status(), Crossing::Crossed);
    assert!(saved.jumps().next().unwrap().arc().any(|place| place.y > 0.9));
}

#[test]
fn a_truck_finds_a_hill_too_steep() {
    let hill = [(0.0, 0.0), (15.0, 7.5)];
    let scene = Scene::gap(15.0, 7.5).anchors(hill).path(Road, hill).crossed_by(Truck, 0.0);
    assert!(matches!(why(scene), Failure::TooSteep(_)));
}

#[test]
fn a_missing_rafter_is_pointed_out() {
    let scene =
        Scene::gap(8.0, 0.0).deck(Road, 2).path(Steel, [(0.0, 0.0), (4.0, 2.0), (4.0, 0.0)]);
    let failure = why(scene.crossed_by(Car, 0.0));
    let Failure::Bent(corner, _) = failure else { panic!("{failure:?}") };
    assert_eq!(corner.map(<[i32; 2]>::from), [[800, 0], [400, 0], [400, 200]]);
}
