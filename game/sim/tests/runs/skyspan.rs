//! The tower and the bridge, each acting on the other.

use crate::{scenes::*, *};
use sim::{
    bridge::{BridgeEvent, GRAVITY},
    design::DesignError,
    ending::{Cause, Ending},
    geometry::DVec2,
    level::Level,
    material::Material::{ReinforcedRoad, Road, Steel, Wood},
    run::{Recording, Verdict, perform},
    vehicle::Vehicle,
};
use std::sync::Arc;

/// Floors of this many kilograms bring the springy truss close to its limit.
const MARGINAL: f64 = 720.0;

#[test]
fn a_design_with_no_deck_under_the_plinth_is_refused() {
    let half = banks().path(Road, [(0.0, 0.0), (4.0, 0.0), (8.0, 0.0), (10.0, 0.0)]);
    for design in [Design::default(), half.design(), banks().deck(Wood, 5).design()] {
        let recording = Recording { design, ..Recording::default() };
        assert_eq!(perform(skyspan(300.0), &recording), Err(DesignError::NoDeck));
    }
}

#[test]
fn at_rest_the_anchors_bear_the_weight_of_bridge_tower_and_traffic() {
    let mut level = Level::clone(&skyspan(300.0));
    let parked = &mut level.bridge_mut().unwrap().traffic[0];
    (parked.start.x, parked.delay) = (5.0, 60.0);
    let design = springy();
    let mut run = start(&Arc::new(level), &design);
    raise(&mut run, 9);
    land(&mut run, 0.3);
    wait(&mut run, 30 * SECOND);

    let beams: f64 = design.beams().iter().map(|b| b.length() * b.material.properties().mass).sum();
    let weight = (beams + 10.0 * 300.0 + Vehicle::Hauler.properties().mass()) * GRAVITY;
    let worst = (0..2 * SECOND).fold(0.0, |worst: f64, _| {
        run.step();
        worst.max(bridge(&run).reactions().distance(DVec2::Y * weight) / weight)
    });
    println!("reactions within {worst} of {weight} N");
    assert!(worst < 0.005);
}

#[test]
fn the_deck_sags_under_the_tower_and_tilts_toward_its_overhang() {
    for side in [-1.0, 1.0] {
        let mut run = start(&without_traffic(&skyspan(400.0)), &springy());
        wait(&mut run, 3 * SECOND);
        let bare = run.plinth(1.0).unwrap();
        land(&mut run, 0.45 * side);
        land(&mut run, 0.45 * side);
        wait(&mut run, 5 * SECOND);
        let plinth = run.plinth(1.0).unwrap();
        assert!(
            plinth.centre.y < bare.centre.y - 0.002 && plinth.angle * side < -1e-4,
            "{plinth:?}"
        );
        let ground_floor = plinth.to_local(tower(&run).floor(0, 1.0).pose.centre);
        assert!((ground_floor.y - sim::level::PLINTH_HEIGHT - 1.0).abs() < 1e-3);
    }
}

#[test]
fn the_same_drops_sway_more_on_a_softer_bridge() {
    let level = skyspan(60.0);
    let designs = [braced(ReinforcedRoad, Steel), springy(), braced(Road, Wood)];
    let drops = recorded(level.clone(), &designs[0], 0.0, 0).drops;
    let [stiff, middling, soft] = designs.map(|design| {
        let mut run = start(&level, &design);
        let mut amplitudes = 0.0;
        while run.tick() < drops[9] {
            assert!(run.verdict().is_none());
            if drops.contains(&run.tick()) {
                assert!(run.drop_floor());
            }
            run.step();
            amplitudes += tower(&run).amplitude();
        }
        amplitudes / f64::from(run.tick())
    });
    println!("mean amplitudes: {stiff}, {middling} and {soft} m");
    assert!(middling > 1.2 * stiff && soft > 1.5 * middling);
}

#[test]
fn on_a_marginal_bridge_neat_stacking_wins_and_sloppy_stacking_breaks_it() {
    let level = skyspan(MARGINAL);
    let [neat, sloppy] = [0.01, 0.08].map(|error| verdicts(&level, &springy(), error, 8));
    assert!(neat.iter().all(|verdict| verdict.stars == 3));
    let broke = |verdict: &&Verdict| {
        verdict.broken > 0 && verdict.ending == Ending::Lost(Cause::DeckGaveWay)
    };
    assert!(sloppy.iter().filter(broke).count() >= 5);
}

#[test]
fn the_tower_comes_down_with_its_deck() {
    let mut run = start(&skyspan(4.0 * MARGINAL), &springy());
    bot::Bot::new(0.0).stack(&mut run, &[], 0);
    assert_eq!(run.play_out().ending, Ending::Lost(Cause::DeckGaveWay));
    assert!(tower(&run).toppled().is_some() && !run.drop_floor());
    wait(&mut run, 10 * SECOND);
    assert!(run.plinth(1.0).unwrap().centre.y < -7.0);
    assert!(bridge(&run).joints(1.0).all(|joint| joint.is_finite()));
}

#[test]
fn haulers_keep_coming_until_the_roof_and_other_traffic_crosses_once() {
    let mut level = Level::clone(&skyspan(200.0));
    let traffic = &mut level.bridge_mut().unwrap().traffic;
    let (start_at, flag) = (traffic[0].flag, traffic[0].start);
    traffic.push(sim::level::Trip { vehicle: Vehicle::Car, start: start_at, flag, ..traffic[0] });
    let mut run = start(&Arc::new(level), &springy());
    wait(&mut run, 60 * SECOND);
    let arrivals: Vec<bool> = run
        .drain_events()
        .filter_map(|event| match event {
            Event::Bridge(BridgeEvent::Arrived { at, .. }) => Some(at.x > 10.0),
            _ => None,
        })
        .collect();
    assert_eq!(arrivals.iter().filter(|&&rightward| !rightward).count(), 1);
    assert!(arrivals.len() > 4 && bridge(&run).vehicles(1.0).count() <= 3);

    raise(&mut run, 10);
    assert!(run.verdict().is_none());
    assert!(run.play_out().won() && bridge(&run).vehicles(1.0).all(|vehicle| vehicle.arrived));
}

#[test]
fn a_bridge_earns_its_stars_by_crossing_thrift_and_staying_whole() {
    let goals = |design| {
        perform(gap(Vehicle::Car, None), &Recording { design, ..Recording::default() })
            .unwrap()
            .goals
    };
    assert_eq!(goals(springy()), [true; 3]);
    assert_eq!(goals(braced(ReinforcedRoad, Steel)), [true, false, true]);
    assert_eq!(goals(Design::default()), [false; 3]);
}
