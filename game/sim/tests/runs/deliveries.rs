//! Haulers, the yard, and events that wait for a floor.

use crate::{scenes::*, *};
use sim::{
    balance,
    bot::Bot,
    bridge::{BridgeEvent, Failure},
    ending::{Cause, Ending},
    level::{Act, Scheduled},
    machinery::Quake,
    tower::tuning::YARD,
};

fn hauled(floor_mass: f64) -> Arc<Level> {
    let mut level = Level::clone(&solid(floor_mass, |site| site.deliveries = true));
    level.bridge_mut().unwrap().traffic[0].pace = 1.5;
    level.into()
}

fn plan() -> Recording {
    Recording { design: springy(), ..Recording::default() }
}

#[test]
fn the_crane_has_only_the_floors_that_haulers_have_brought() {
    let mut level = Level::clone(&hauled(100.0));
    level.bridge_mut().unwrap().traffic[0].pace = 0.25;
    let mut run = start(&level.into(), &springy());
    raise(&mut run, YARD);
    wait(&mut run, 2 * SECOND);
    assert!(!tower(&run).ready() && tower(&run).yard() == Some(0));
    until(&mut run, |run| tower(run).ready());
    let arrived = |event| matches!(event, Event::Bridge(BridgeEvent::Arrived { .. }));
    assert!(run.drain_events().any(arrived) && tower(&run).yard() == Some(3));
}

#[test]
fn the_quickest_stacker_never_waits_a_second() {
    let level = balance::with_tower(&hauled(100.0), |site| site.floors = Some(30));
    assert!(balance::longest_wait(&level, &plan()) <= 1.0);
}

#[test]
fn it_pays_to_watch_the_hauler_and_the_forecast_says_when() {
    let level = balance::barely_good(&hauled(1.0), &springy());
    let level = balance::with_tower(&level, |site| site.floor_mass *= 1.08);
    let heedless = Bot { watches_haulers: false, ..Bot::new(0.04) };
    let [watching, ignoring] =
        [Bot::new(0.04), heedless].map(|bot| balance::win_rate(&level, &plan(), bot, 20));
    assert!(watching >= ignoring + 0.3, "{watching} against {ignoring}");
    let blamed = |seed| {
        let mut run = heedless.play(level.clone(), &plan(), seed).unwrap();
        run.play_out();
        matches!(bridge(&run).failure(), Some(Failure::Crowded(_)))
    };
    assert!((0..10).any(blamed));

    let mut run = start(&hauled(300.0), &springy());
    raise(&mut run, 8);
    let mut worst = [0.0_f64; 2];
    for _ in 0..50 {
        wait(&mut run, SECOND / 10);
        let when = &mut worst[usize::from(run.would_meet_hauler(0.0))];
        *when = when.max(run.forecast().unwrap());
    }
    assert!(worst[1] > 1.1 * worst[0], "{worst:?}");
}

#[test]
fn a_quake_waits_for_its_floor_and_shakes_down_a_tower_on_a_stiff_bridge() {
    let mut level = Level::clone(&solid(50.0, |_| {}));
    let act = Act::Quake(Quake { amplitude: 0.15, frequency: 2.0, seconds: 8.0 });
    level.bridge_mut().unwrap().schedule.push(Scheduled {
        step: 1,
        act,
        optional: false,
        floor: 3,
    });
    let mut run = start(&level.into(), &braced(Material::ReinforcedRoad, Material::Steel));
    raise(&mut run, 2);
    wait(&mut run, 20 * SECOND);
    assert_eq!((bridge(&run).ground_shift(1.0), run.verdict()), (0.0, None));
    raise(&mut run, 3);
    assert_eq!(run.play_out().ending, Ending::Lost(Cause::Shaken));
}
