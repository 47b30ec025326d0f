//! Lives, roofs, combos, stars and the balance between skills.

use crate::{scenes::*, *};
use sim::{
    ending::{Cause, Ending},
    level::Level,
    run::{Recording, perform},
    suggest::suggest,
};
use std::sync::Arc;

#[test]
fn the_third_miss_loses_a_campaign_tower_and_leaves_it_standing() {
    let mut run = empty(floors(10));
    raise(&mut run, 3);
    for lives in [2, 1, 0] {
        assert!(run.verdict().is_none());
        land(&mut run, 1.05);
        assert_eq!(tower(&run).lives(), lives);
    }
    let verdict = run.verdict().unwrap();
    assert_eq!((verdict.ending, verdict.stars), (Ending::Lost(Cause::Missed), 0));
    assert_eq!(tower(&run).toppled(), None);
}

#[test]
fn the_roof_wins_and_residents_earn_the_other_stars() {
    // Four perfect floors of 20 residents, and a combo of 3 × (1 + 2 + 3 + 4).
    for (star_residents, goals) in [
        ([100, 110], [true; 3]),
        ([110, 111], [true, true, false]),
        ([111, 200], [true, false, false]),
    ] {
        let mut run = empty(TowerSite { star_residents, ..floors(4) });
        raise(&mut run, 3);
        assert!(land(&mut run, 0.0).contains(&TowerEvent::Roofed));
        let verdict = *run.verdict().unwrap();
        assert_eq!((verdict.residents, verdict.goals), (110, goals));
        let kinds = [2, 3].map(|floor| tower(&run).floor(floor, 1.0).kind);
        assert_eq!(kinds, [sim::floor::FloorKind::Plain, sim::floor::FloorKind::Roof]);
        wait(&mut run, SECOND);
        assert!(!run.drop_floor() && run.verdict() == Some(&verdict));
    }
}

#[test]
fn a_longer_combo_drains_faster_and_pays_when_it_ends() {
    let [short, long] = [1, 6].map(|chain| {
        let mut run = empty(endless());
        raise(&mut run, chain);
        assert_eq!(tower(&run).combo(), Some((chain, 1.0)));
        let (began, due) = (run.tick(), tower(&run).residents() + tower(&run).combo_bonus());
        until(&mut run, |run| tower(run).combo().is_none());
        assert_eq!(tower(&run).residents(), due);
        run.tick() - began
    });
    assert!(long < short * 2 / 3);
}

#[test]
fn better_timing_clearly_scores_more() {
    for site in [floors(20), TowerSite { lives: 1, ..floors(60) }] {
        let level = plot(site);
        let [sharp, fair, loose] = [0.02, 0.04, 0.07].map(|error| {
            median(&verdicts(&level, &Design::default(), error, 21), |verdict| verdict.residents)
        });
        assert!(sharp * 10 > fair * 12 && fair * 10 > loose * 12, "{sharp}, {fair}, {loose}");
    }
}

#[test]
fn a_first_tower_forgives_70_ms_and_a_last_one_needs_20() {
    let won = |site, error| wins(&verdicts(&plot(site), &Design::default(), error, 20));
    assert!(won(floors(8), 0.07) >= 18);
    assert!(won(finale(), 0.02) >= 16);
    assert!(won(finale(), 0.04) <= 8);
}

#[test]
fn a_play_that_stops_short_or_taps_at_random_still_ends() {
    let level = plot(floors(10));
    let mut recording = recorded(level.clone(), &Design::default(), 0.0, 0);
    recording.drops.truncate(4);
    let verdict = perform(level.clone(), &recording).unwrap();
    assert_eq!((verdict.ending, verdict.floors), (Ending::Lost(Cause::Unfinished), 4));

    let muddled = Recording { drops: vec![900, 0, 900, 3, 400], ..Recording::default() };
    let tidy = Recording { drops: vec![400, 900], ..Recording::default() };
    assert_eq!(perform(level.clone(), &muddled), perform(level, &tidy));
}

#[test]
fn suggested_thresholds_give_the_solution_three_stars_and_a_loose_player_fewer() {
    let level = plot(floors(12));
    let recording = recorded(level.clone(), &Design::default(), 0.0, 0);
    let verdict = perform(level.clone(), &recording).unwrap();
    let star_residents = suggest(&level, &recording, &verdict).star_residents.unwrap();
    let site = TowerSite { star_residents, ..floors(12) };
    let level = Arc::new(Level::clone(&level).with_tower(site));
    assert_eq!(perform(level.clone(), &recording).unwrap().stars, 3);
    assert!(
        median(&verdicts(&level, &recording.design, 0.07, 21), |verdict| verdict.stars.into()) < 3
    );
}

#[test]
fn the_most_extreme_sites_that_the_editor_allows_play_to_an_end() {
    for case in 0..64 {
        let pick = |bit: u32, low: f64, high: f64| if case >> bit & 1 == 0 { low } else { high };
        let mut run = empty(TowerSite {
            floor_width: pick(0, 0.5, 8.0),
            base_width: pick(1, 0.5, 40.0),
            rope: pick(2, 1.0, 30.0),
            trolley: pick(3, 0.0, 20.0),
            wind: pick(4, 0.0, -50.0),
            gusts: pick(5, 0.0, 50.0),
            softness: 1.0,
            ..floors(6)
        });
        bot::Bot::new(0.02).stack(&mut run, &[], 0);
        assert!(run.verdict().is_some(), "case {case}");
        assert!(tower(&run).hook(1.0).is_finite() && tower(&run).aim().is_finite(), "case {case}");
    }
}

/// Share codes and stored solutions replay only while this holds, on every platform.
#[test]
fn a_tower_has_a_pinned_hash() {
    let level = plot(TowerSite { trolley: 1.0, floors: Some(15), ..finale() });
    let verdict = verdicts(&level, &Design::default(), 0.04, 1)[0];
    assert_eq!((verdict.residents, verdict.hash), (424, 0x9f0ae7bef4bb9832));
}
