//! What a load test finds, against what then happens.

use crate::{scenes::*, *};
use sim::{
    balance,
    ending::{Cause, Ending},
    run::Options,
};

fn load_test(level: Arc<Level>) -> Run {
    Run::new(level, springy(), Options { load_test: true, ..Options::default() }).unwrap()
}

#[test]
fn it_foretells_a_neat_build_and_earns_nothing() {
    let mut test = load_test(skyspan(400.0));
    assert!(test.tower().is_none() && test.mock_up().unwrap().share == 0.0);
    let verdict = test.play_out();
    let mock_up = test.mock_up().unwrap();
    assert_eq!((verdict.ending, verdict.stars), (Ending::Won, 0));
    assert_eq!((mock_up.share, mock_up.standing, mock_up.tower.floors()), (1.0, 0, 10));
    let built = verdicts(&skyspan(400.0), &springy(), 0.0, 1)[0];
    assert!(built.won() && (0.8..=1.0).contains(&(built.peak_load / verdict.peak_load)));

    let mut overloaded = load_test(skyspan(1440.0));
    assert_eq!(overloaded.play_out().ending, Ending::Lost(Cause::DeckGaveWay));
    assert_eq!(overloaded.forgiveness(), None);
}

#[test]
fn a_bridge_forgives_less_as_the_floors_grow_heavier() {
    let found =
        (25..75).map(|tens| balance::load_test(&solid(10.0 * f64::from(tens), |_| {}), &springy()));
    let mut grades = Vec::from_iter(found.map(|found| found.map(|it| it.grade)));
    grades.dedup();
    let all = [Grade::Poor, Grade::Fair, Grade::Good, Grade::Perfect].map(Some);
    assert_eq!(grades, [&all[..], &[None]].concat());
}

#[test]
fn a_bridge_that_barely_passes_for_good_landings_survives_a_run_of_them() {
    for deliveries in [false, true] {
        let level =
            balance::barely_good(&solid(1.0, |site| site.deliveries = deliveries), &springy());
        let survived = balance::survives_good_landings(&level, &springy(), 40);
        assert!(survived >= 0.95, "{survived} with deliveries: {deliveries}");
    }
}

#[test]
fn at_a_rest_it_tries_the_next_stage_and_leaves_the_run_as_it_was() {
    let mut run = start(&staged(), &springy());
    finish_stage(&mut run);
    let hash = run.hash();
    let mut test = run.test_rebuild(springy()).unwrap();
    // What a beam bore before it was replaced says nothing of the new design.
    assert!(bridge(&run).peak_load() > 0.0 && bridge(&test).peak_load() == 0.0);
    assert!(test.play_out().won() && test.forgiveness().is_some());
    let mock_up = test.mock_up().unwrap();
    assert_eq!((mock_up.standing, mock_up.tower.floors()), (4, 8));
    assert!(run.is_resting() && run.hash() == hash);
}

#[test]
fn it_tells_when_a_hauler_or_a_damper_would_be_too_much() {
    let offers = vec![sim::floor::FloorKind::Damper];
    let level = solid(1.0, |site| (site.deliveries, site.offers) = (true, offers));
    let found = |level| {
        let found = balance::load_test(&level, &springy()).unwrap();
        [found.with_hauler, found.with_damper]
    };
    assert_eq!(found(balance::barely_good(&level, &springy())), [Some(false); 2]);
    assert_eq!(found(level), [Some(true); 2]);
    assert_eq!(found(solid(1.0, |_| {})), [None; 2]);
}
