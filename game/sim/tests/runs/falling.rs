//! Floors that come down on the deck.

use crate::{scenes::*, *};
use sim::ending::{Cause, Ending};

#[test]
fn a_floor_that_misses_strikes_the_deck() {
    let [through, struck] = [false, true].map(|strikes| {
        let level = solid(300.0, |site| site.floors_strike = strikes);
        let mut run = start(&without_traffic(&level), &springy());
        raise(&mut run, 3);
        wait(&mut run, 10 * SECOND);
        let still = bridge(&run).load();
        land(&mut run, 0.75);
        let mut most: f64 = 0.0;
        for _ in 0..3 * SECOND {
            run.step();
            most = most.max(bridge(&run).load());
        }
        let on_deck =
            |it| matches!(it, Event::Tower(TowerEvent::Smashed { at, .. }) if at.y.abs() < 0.2);
        (run.drain_events().any(on_deck), most / still)
    });
    assert!(!through.0 && through.1 < 1.15, "{through:?}");
    assert!(struck.0 && struck.1 > 1.3, "{struck:?}");
}

#[test]
fn a_toppled_tower_takes_down_a_bridge_that_was_near_its_limit_and_not_a_strong_one() {
    let broken = [40.0, 330.0].map(|mass| {
        let level = solid(mass, |site| site.floors = Some(30));
        let mut run = start(&without_traffic(&level), &springy());
        raise(&mut run, 10);
        for side in [1.0, -1.0].into_iter().cycle() {
            land(&mut run, 0.45 * side);
            if run.verdict().is_some() {
                break;
            }
        }
        let verdict = *run.verdict().unwrap();
        assert_eq!((verdict.ending, verdict.broken), (Ending::Lost(Cause::Swayed), 0));
        wait(&mut run, 5 * SECOND);
        bridge(&run).broken()
    });
    assert!(broken[0] == 0 && broken[1] > 0, "{broken:?}");
}
