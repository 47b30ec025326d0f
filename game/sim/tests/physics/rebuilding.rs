//! A beam that is added under load, against a static solve made in the same two stages.

use crate::oracle::Truss;
use sim::{
    TICKS_PER_SECOND,
    beam::Beam,
    bridge::{Bridge, GRAVITY},
    geometry::{DVec2, Point},
    material::Material::{ReinforcedRoad, Steel},
    scenes::Scene,
};

const ANCHORS: [(i32, i32); 4] = [(0, 0), (1200, 0), (0, -300), (1200, -300)];
/// The joint that is loaded.
const LOADED: Point = Point::new(400, 0);

fn settle(bridge: &mut Bridge, kilograms: f64) {
    let point = bridge.deck_point(LOADED.metres()).unwrap();
    for _ in 0..12 * TICKS_PER_SECOND {
        bridge.set_burden(0, point, kilograms, DVec2::ZERO);
        bridge.steady(0.1);
        bridge.step(&mut Vec::new());
    }
}

/// Under its own weight and so many kilograms.
fn truss(beams: &[Beam], kilograms: f64) -> Truss {
    let mut points = Vec::from_iter(beams.iter().flat_map(Beam::ends));
    points.sort();
    points.dedup();
    let node = |point| points.binary_search(&point).unwrap();
    let mut loads = vec![[0.0; 2]; points.len()];
    loads[node(LOADED)][1] -= kilograms * GRAVITY;
    for (beam, end) in beams.iter().flat_map(|beam| beam.ends().map(|end| (beam, end))) {
        loads[node(end)][1] -= beam.length() * beam.material.properties().mass * GRAVITY / 2.0;
    }
    let member = |it: &Beam| (node(it.a), node(it.b), it.material.properties().stiffness);
    Truss {
        nodes: points.iter().map(|point| point.metres().to_array()).collect(),
        members: beams.iter().map(member).collect(),
        fixed: points.iter().map(|point| [ANCHORS.contains(&(point.x, point.y)); 2]).collect(),
        loads,
    }
}

#[test]
fn it_takes_only_its_share_of_the_load_that_comes_after_it() {
    let scene = Scene::gap(12.0, 0.0).anchors([(0.0, -3.0), (12.0, -3.0)]);
    let scene = scene.warren([ReinforcedRoad, Steel], 3, -2.0);
    let old = Vec::from(scene.design());
    let struts = [((0, -300), (400, 0)), ((1200, -300), (800, 0))];
    let new = struts.map(|(a, b)| Beam::new(Point::new(a.0, a.1), Point::new(b.0, b.1), Steel));
    let all = [&old[..], &new].concat();
    let (first, second) = (5000.0, 4000.0);

    let mut bridge = Bridge::new(&scene.level(), &scene.design());
    settle(&mut bridge, first);
    bridge.rebuild(all.iter().copied());
    let force = |bridge: &Bridge, beam| bridge.beams(1.0).find(|it| it.beam == beam).unwrap().force;
    assert!(new.iter().all(|&beam| force(&bridge, beam).abs() < 1e-3));
    settle(&mut bridge, first + second);

    // The new beams are as long as the gaps that the first load leaves.
    let (whole, before) = (truss(&all, first + second), truss(&old, first));
    let sagged = before.sag_from(&before.lengths()).0.nodes;
    let moved = |node: &[f64; 2]| {
        before.nodes.iter().position(|it| it == node).map_or(*node, |it| sagged[it])
    };
    let nodes = whole.nodes.iter().map(moved).collect();
    let mut lengths = Truss { nodes, ..whole.clone() }.lengths();
    lengths[..old.len()].copy_from_slice(&whole.lengths()[..old.len()]);
    let expected = whole.sag_from(&lengths).1;
    let largest = expected.iter().fold(0.0, |most: f64, force| most.max(force.abs()));
    for (index, (&beam, expected)) in all.iter().zip(expected).enumerate() {
        let scale = if index < old.len() { largest } else { expected.abs() };
        let error = (force(&bridge, beam) - expected).abs() / scale;
        println!("{beam:?}: {expected:.0} N, out by {error:.5}");
        assert!(error < 0.005);
    }
    // Built in from the start, it would bear twice as much.
    assert!(whole.forces()[old.len()] / force(&bridge, new[0]) > 2.0);
}
