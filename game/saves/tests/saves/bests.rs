use crate::*;
use saves::{Bests, NewBests};

#[test]
fn each_best_is_kept_from_whichever_win_set_it() {
    let (mut saves, ford) = (fresh(), &ford());
    assert_eq!(saves.finish(ford, &toppled(0, 0), &building(1)), NewBests::default());
    assert_eq!(saves.bests(ford), Bests::default());

    assert!(saves.finish(ford, &crossed(3, 900, 0.5), &building(9)).first_win);
    let cheaper = saves.finish(ford, &crossed(2, 700, 1.0), &building(7));
    assert_eq!(cheaper, NewBests { cost: true, ..NewBests::default() });
    assert_eq!((standing(&saves, ford), saves.record(&ford.id).failures), ((3, Some(700)), 1));
    assert_eq!(saves.bests(ford).lowest_peak, Some(0.5));
    assert_eq!(best_play(&saves, ford), Some(building(9)));

    saves.finish(ford, &crossed(3, 800, 0.6), &building(8));
    assert_eq!(best_play(&saves, ford), Some(building(8)));
}

#[test]
fn stars_remember_what_they_were_for() {
    let (mut saves, ford) = (fresh(), &ford());
    let over_budget = Verdict { goals: [true, false, true], ..crossed(2, 1259, 0.7) };
    saves.finish(ford, &over_budget, &building(9));
    saves.finish(ford, &crossed(1, 1300, 1.0), &building(8));
    assert_eq!(saves.record(&ford.id).goals, [true, false, true]);
}

#[test]
fn the_endless_tower_keeps_five_scores() {
    let mut saves = fresh();
    let places = [30, 10, 50, 20, 60, 40, 5].map(|residents| {
        saves.finish(&endless(), &toppled(residents, residents / 5), &stacking(residents)).place
    });
    assert_eq!(places, [Some(0), Some(1), Some(0), Some(2), Some(0), Some(2), None]);
    let bests = saves.bests(&endless());
    assert_eq!(bests.scores, [(60, 12), (50, 10), (40, 8), (30, 6), (20, 4)]);
    assert_eq!((bests.residents, bests.floors, bests.lowest_cost), (60, 12, None));
    assert_eq!(best_play(&saves, &endless()), Some(stacking(60)));
}

#[test]
fn a_tower_that_falls_short_of_its_roof_sets_no_best() {
    let (mut saves, ten) = (fresh(), &tower("ten", Some(10)));
    assert_eq!(saves.finish(ten, &toppled(300, 9), &stacking(10)), NewBests::default());
    assert_eq!(saves.bests(ten), Bests::default());
    let won = Verdict { residents: 120, floors: 10, ..crossed(1, 0, 0.0) };
    assert!(saves.finish(ten, &won, &stacking(10)).residents);
}

#[test]
fn a_retune_keeps_the_stars_and_the_old_bests_but_starts_new_ones() {
    let (mut saves, old) = (fresh(), ford());
    saves.finish(&old, &crossed(3, 900, 0.5), &building(9));
    let wider = Level { water: Some(-3.0), ..Level::default() };
    let new = LevelForm::new(old.id.clone(), wider.into(), Some(&old.level));
    assert_eq!(standing(&saves, &new), (3, None));
    assert!(saves.finish(&new, &crossed(2, 1500, 0.9), &building(15)).cost);
    assert_eq!([&old, &new].map(|form| standing(&saves, form).1), [Some(900), Some(1500)]);
    assert_eq!(best_play(&saves, &old), Some(building(9)));
}

#[test]
fn a_best_under_rules_that_cannot_be_compared_is_kept_but_is_not_the_one_to_beat() {
    let (mut saves, ford) = (fresh(), &ford());
    saves.finish(ford, &Verdict { rules: Rules(0), ..crossed(3, 90, 0.5) }, &building(9));
    assert_eq!(standing(&saves, ford), (3, None));
    let run = saves.record(&ford.id).best_run(ford).unwrap();
    assert_eq!((run.rules, run.result.cost, run.recording.read()), (Rules(0), 90, building(9)));
}

#[test]
fn an_edit_writes_only_its_own_level() {
    let store = Rc::new(Fickle::default());
    let mut saves = Saves::open(store.clone());
    let mut cost_of_edit = |level: &str, beams| {
        store.bytes_written.set(0);
        draw(&mut saves, level, 1, beams);
        store.bytes_written.get()
    };
    let alone = cost_of_edit("00", 2000);
    assert!(alone < 10_000, "{alone}");
    for level in 1..40 {
        assert_eq!(cost_of_edit(&format!("{level:02}"), 2000), alone);
    }
    assert_eq!(cost_of_edit("00", 2000), 0);
}
