//! Faults that stacking games often have, and that this one must not.

use crate::{scenes::*, *};
use sim::{
    STEP,
    ending::{Cause, Ending},
    run::Options,
};

fn cause(run: &Run) -> Option<Cause> {
    run.verdict().and_then(|verdict| match verdict.ending {
        Ending::Lost(cause) => Some(cause),
        Ending::Won => None,
    })
}

#[test]
fn the_first_floor_is_judged_against_the_whole_foundation() {
    let mut run = empty(TowerSite { base_width: 6.0, ..endless() });
    assert_eq!(grade(&land(&mut run, 0.95)), Some(Grade::Perfect));
    wait(&mut run, SECOND);
    assert!((tower(&run).floor(0, 1.0).pose.centre.x - 1.9).abs() < 0.05);
    assert_eq!(tower(&run).sway(), 0.0);
    assert_eq!(grade(&land(&mut run, 0.95)), None);
}

#[test]
fn lean_shows_in_the_meter_and_is_named_as_the_cause() {
    let mut run = empty(endless());
    land(&mut run, 0.0);
    let mut shown = 0.0;
    while run.verdict().is_none() {
        shown = tower(&run).sway();
        land(&mut run, -0.35);
        assert!(tower(&run).sway() > shown);
    }
    assert!(shown > 0.8 && tower(&run).lean() < -0.3);
    assert_eq!((cause(&run), tower(&run).toppled()), (Some(Cause::Leaned), Some(-1.0)));
}

#[test]
fn rough_landings_fill_the_meter_and_are_named_as_the_cause() {
    let mut run = swaying(endless(), 3);
    land(&mut run, -0.58);
    assert_eq!((cause(&run), tower(&run).sway()), (Some(Cause::Swayed), 1.0));
}

#[test]
fn waiting_does_not_empty_the_meter_but_a_perfect_landing_helps() {
    let mut run = swaying(endless(), 5);
    let before = tower(&run).sway();
    wait(&mut run, 120 * SECOND);
    assert_eq!(tower(&run).sway(), before);
    land(&mut run, 0.0);
    assert!(tower(&run).sway() < before - 0.1);
}

#[test]
fn the_score_tells_each_grade_from_the_next() {
    let mut run = empty(endless());
    land(&mut run, 0.0);
    wait(&mut run, 10 * SECOND);
    let scores = [0.0, 0.2, 0.38, 0.52].map(|offset| {
        let mut run = run.clone();
        land(&mut run, offset);
        (tower(&run).residents(), tower(&run).floor(1, 1.0).residents)
    });
    assert!(scores.is_sorted_by(|a, b| a.0 > b.0 && a.1 > b.1), "{scores:?}");
}

/// The shortest unbroken stretch of perfect drops in the next seconds, in seconds, and how many
/// stretches there are. Every tick near a pass is really dropped.
fn perfect_windows(run: &Run, seconds: u32) -> (f64, usize) {
    let mut run = run.clone();
    let perfect: Vec<bool> = (0..seconds * SECOND)
        .map(|_| {
            run.step();
            tower(&run).aim().abs() < 0.5 && {
                let mut run = run.clone();
                run.drop_floor() && grade(&come_down(&mut run)) == Some(Grade::Perfect)
            }
        })
        .collect();
    let stretches: Vec<&[bool]> = perfect.chunk_by(|a, b| a == b).collect();
    let whole = stretches[1..stretches.len() - 1].iter().filter(|stretch| stretch[0]);
    let shortest = whole.clone().map(|stretch| stretch.len()).min().unwrap_or(0);
    (shortest as f64 * STEP, whole.count())
}

#[test]
fn the_top_stays_in_reach_and_the_perfect_window_lasts_45_ms_through_floor_200() {
    let mut shortest = f64::MAX;
    let mut check = |run: &Run| {
        let (window, passes) = perfect_windows(run, 6);
        assert!(window >= 0.045 && passes >= 4, "{window} s at floor {}", tower(run).floors());
        shortest = shortest.min(window);
    };
    let mut run = empty(endless());
    for height in 1..=200 {
        raise(&mut run, height);
        if height < 30 || height % 10 == 0 {
            until(&mut run, |run| tower(run).ready());
            check(&run);
        }
    }
    for height in [2, 8, 15, 22, 40, 100, 200] {
        check(&swaying(endless(), height));
    }
    check(&swaying(TowerSite { floors: None, ..finale() }, 30));
    println!("shortest perfect window: {shortest} s");
}

#[test]
fn the_relaxed_swing_widens_the_window() {
    for height in [1, 30] {
        let [usual, relaxed] = [false, true].map(|relaxed| {
            let options = Options { relaxed, ..Options::default() };
            let mut run = Run::new(plot(endless()), Design::default(), options).unwrap();
            raise(&mut run, height);
            wait(&mut run, 3 * SECOND);
            perfect_windows(&run, 6).0
        });
        println!("floor {height}: {usual} s, relaxed {relaxed} s");
        assert!(relaxed > 1.25 * usual);
    }
}

#[test]
fn a_floor_that_clips_the_edge_glances_off_outward() {
    for side in [-1.0, 1.0] {
        let mut run = empty(floors(20));
        raise(&mut run, 8);
        let events = land(&mut run, 0.7 * side);
        assert!(events.iter().any(|event| matches!(event, TowerEvent::Glanced { .. })));
        wait(&mut run, SECOND / 2);
        let stray = tower(&run).strays(1.0).next().unwrap();
        assert!(side * (stray.pose.centre.x - tower(&run).still_top().x) > 2.5);
        assert_eq!((tower(&run).floors(), tower(&run).lives()), (8, 2));
    }
}

#[test]
fn a_two_floor_tower_does_not_shear() {
    let mut run = empty(endless());
    land(&mut run, 0.0);
    land(&mut run, 0.5);
    wait(&mut run, SECOND);
    let still = tower(&run).floor(1, 1.0);
    assert!(moments(&run, 2 * SECOND).all(|run| tower(&run).floor(1, 1.0) == still));
}

#[test]
fn a_tall_tower_keeps_its_base_to_topple_over() {
    let mut run = swaying(endless(), 60);
    let events = land(&mut run, 1.2);
    assert!(events.contains(&TowerEvent::Toppled));
    assert_eq!(cause(&run), Some(Cause::Missed));
    for index in 0..tower(&run).floors() {
        let height = tower(&run).floor(index, 1.0).pose.centre.y;
        assert!((height - f64::from(2 * index + 1)).abs() < 0.2);
    }
}

#[test]
fn one_tap_is_one_drop_and_the_tap_that_starts_a_run_drops_nothing() {
    let mut run = empty(endless());
    assert!(moments(&run, SECOND / 4).all(|mut run| !run.drop_floor()));
    until(&mut run, |run| tower(run).ready());
    assert!(run.drop_floor());
    assert!(moments(&run, SECOND / 2).all(|mut run| !run.drop_floor()));
    assert_eq!(run.recording().drops.len(), 1);
}
