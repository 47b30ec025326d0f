//! The tower and the bridge, each acting on the other.

use crate::{scenes::*, *};
use sim::{
    bridge::{Bridge, BridgeEvent, GRAVITY},
    design::Refusal,
    level::Level,
    material::Material::{ReinforcedRoad, Road, Steel, Wood},
    run::{Cause, Ending, Options, Play, perform},
    vehicle::Vehicle,
};
use std::sync::Arc;

/// Floors of this many kilograms bring the wooden truss close to its limit.
const MARGINAL: f64 = 500.0;

fn wooden() -> Design {
    warren(Road, Wood, 300)
}

fn bridge(run: &Run) -> &Bridge {
    run.bridge().expect("a bridge")
}

fn load_test(level: Arc<Level>, design: Design) -> Run {
    Run::new(level, design, Options { load_test: true, ..Options::default() }).unwrap()
}

fn without_traffic(level: &Level) -> Arc<Level> {
    let mut level = level.clone();
    level.bridge.as_mut().unwrap().traffic.clear();
    Arc::new(level)
}

#[test]
fn a_design_with_no_deck_under_the_plinth_is_refused() {
    let ends = deck(Road).filter(|beam| beam.a.x == -1000 || beam.b.x == 1000);
    for design in [Design::default(), ends.collect(), deck(Wood).collect()] {
        let play = Play { design, ..Play::default() };
        assert_eq!(perform(skyspan(300.0), &play), Err(Refusal::NoDeck));
    }
}

#[test]
fn the_anchors_bear_the_weight_of_bridge_and_tower() {
    let design = wooden();
    let beams: f64 = design.beams().iter().map(|b| b.length() * b.material.properties().mass).sum();
    let mut run = start(&without_traffic(&skyspan(300.0)), &design);
    raise(&mut run, 9);
    land(&mut run, 0.3);
    wait(&mut run, 10 * SECOND);
    let weight = (beams + 3000.0) * GRAVITY;
    let reactions = bridge(&run).reactions();
    println!("reactions {reactions} N, weight {weight} N");
    assert!((reactions.y / weight - 1.0).abs() < 0.005 && reactions.x.abs() < 0.005 * weight);
}

#[test]
fn the_deck_sags_under_the_tower_and_tilts_toward_its_overhang() {
    for side in [-1.0, 1.0] {
        let mut run = start(&without_traffic(&skyspan(400.0)), &wooden());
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
        assert!((ground_floor.y - sim::skyspan::PLINTH_HEIGHT - 1.0).abs() < 1e-3);
    }
}

#[test]
fn the_same_drops_sway_more_on_a_softer_bridge() {
    let level = skyspan(400.0);
    let stiff = warren(ReinforcedRoad, Steel, 300);
    let drops = bot::play(level.clone(), &stiff, 0.0, 0).drops;
    let [firm, soft] = [stiff, wooden()].map(|design| {
        let mut run = start(&level, &design);
        for &tick in &drops[..9] {
            until(&mut run, |run| run.tick() == tick);
            assert!(run.drop_floor());
        }
        wait(&mut run, 2 * SECOND);
        assert_eq!(tower(&run).floors(), 9);
        tower(&run).amplitude()
    });
    println!("amplitude {firm} m on steel, {soft} m on wood");
    assert!(soft > 1.5 * firm);
}

#[test]
fn on_a_marginal_bridge_neat_stacking_wins_and_sloppy_stacking_breaks_it() {
    let mut neat = start(&skyspan(MARGINAL), &wooden());
    let mut sloppy = neat.clone();
    raise(&mut neat, 10);
    assert_eq!(neat.finish(&[]).goals, [true; 3]);

    raise(&mut sloppy, 6);
    for offset in [0.4, -0.4, 0.4, -0.4] {
        if sloppy.verdict().is_none() {
            land(&mut sloppy, offset);
        }
    }
    let verdict = sloppy.finish(&[]);
    assert!(verdict.broken > 0 && tower(&sloppy).toppled().is_some());
    assert_eq!(verdict.ending, Ending::Lost(Cause::DeckGaveWay));
}

#[test]
fn the_load_test_foretells_the_build() {
    let mut test = load_test(skyspan(400.0), wooden());
    assert!(test.tower().is_none() && test.test_weight() == Some(0.0));
    let verdict = test.finish(&[]);
    assert_eq!((verdict.ending, verdict.stars, test.test_weight()), (Ending::Won, 0, Some(1.0)));
    let built = verdicts(&skyspan(400.0), &wooden(), 0.0, 1)[0];
    assert!(built.won() && (built.peak_load / verdict.peak_load - 1.0).abs() < 0.15);

    let overloaded = load_test(skyspan(2.0 * MARGINAL), wooden()).finish(&[]);
    assert_eq!(overloaded.ending, Ending::Lost(Cause::DeckGaveWay));
}

#[test]
fn haulers_keep_coming_until_the_roof_and_other_traffic_crosses_once() {
    let mut level = Level::clone(&skyspan(200.0));
    let traffic = &mut level.bridge.as_mut().unwrap().traffic;
    let (start_at, flag) = (traffic[0].flag, traffic[0].start);
    traffic.push(sim::level::Trip { vehicle: Vehicle::Car, start: start_at, flag, ..traffic[0] });
    let mut run = start(&Arc::new(level), &wooden());
    wait(&mut run, 60 * SECOND);
    let arrivals: Vec<bool> = run
        .drain_events()
        .filter_map(|event| match event {
            Event::Bridge(BridgeEvent::Arrived { at, .. }) => Some(at.x > 0.0),
            _ => None,
        })
        .collect();
    assert_eq!(arrivals.iter().filter(|&&rightward| !rightward).count(), 1);
    assert!(arrivals.len() > 4 && bridge(&run).vehicles(1.0).count() <= 3);

    raise(&mut run, 10);
    assert!(run.verdict().is_none());
    assert!(run.finish(&[]).won() && bridge(&run).vehicles(1.0).all(|vehicle| vehicle.arrived));
}

#[test]
fn a_bridge_earns_its_stars_by_crossing_thrift_and_staying_whole() {
    let goals = |design| {
        perform(gap(Vehicle::Car, None), &Play { design, ..Play::default() }).unwrap().goals
    };
    assert_eq!(goals(wooden()), [true; 3]);
    assert_eq!(goals(warren(ReinforcedRoad, Steel, 300)), [true, false, true]);
    assert_eq!(goals(Design::default()), [false; 3]);
}
