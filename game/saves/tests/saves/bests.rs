use crate::*;
use saves::NewBests;

#[test]
fn each_best_is_kept_from_whichever_win_set_it() {
    let mut saves = fresh();
    assert_eq!(saves.record("ford"), None);
    assert_eq!(saves.finish("ford", &toppled(0, 0), &building(1)), NewBests::default());
    assert_eq!(saves.record("ford").unwrap().best_play, None);

    assert!(saves.finish("ford", &crossed(3, 900, 0.5), &building(9)).first_win);
    let cheaper = saves.finish("ford", &crossed(2, 700, 1.0), &building(7));
    assert_eq!(cheaper, NewBests { cost: true, ..NewBests::default() });
    let record = saves.record("ford").unwrap();
    assert_eq!((record.stars, record.failures), (3, 1));
    assert_eq!((record.lowest_cost, record.lowest_peak), (Some(700), Some(0.5)));
    assert_eq!(record.best_play, Some(building(9)));

    saves.finish("ford", &crossed(3, 800, 0.6), &building(8));
    assert_eq!(saves.record("ford").unwrap().best_play, Some(building(8)));
}

#[test]
fn the_endless_tower_keeps_five_scores() {
    let mut saves = fresh();
    let places = [30, 10, 50, 20, 60, 40, 5].map(|residents| {
        saves.finish("endless", &toppled(residents, residents / 5), &stacking(residents)).place
    });
    assert_eq!(places, [Some(0), Some(1), Some(0), Some(2), Some(0), Some(2), None]);
    let record = saves.record("endless").unwrap();
    assert_eq!(record.scores, [(60, 12), (50, 10), (40, 8), (30, 6), (20, 4)]);
    assert_eq!((record.best_residents, record.best_floors, record.lowest_cost), (60, 12, None));
    assert_eq!(record.best_play, Some(stacking(60)));
}

#[test]
fn an_edit_writes_only_its_own_level() {
    let store = Rc::new(Fickle::default());
    let mut saves = Saves::open(store.clone());
    let mut cost_of_edit = |level_id: &str, beams| {
        store.bytes_written.set(0);
        saves.set_design(level_id, 0, &design(beams));
        store.bytes_written.get()
    };
    let alone = cost_of_edit("00", 2000);
    assert!(alone < 10_000, "{alone}");
    for level in 1..40 {
        assert_eq!(cost_of_edit(&format!("{level:02}"), 2000), alone);
    }
    assert_eq!(cost_of_edit("00", 2000), 0);
}
