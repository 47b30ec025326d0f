//! Towers in progress.

use crate::*;
use sim::{
    bot,
    run::{Options, Run},
};

/// A tower of perfect floors, with its combo still running.
fn raise(form: &LevelForm, floors: u32) -> Run {
    let mut run = Run::new(form.level.clone(), Design::default(), Options::default()).unwrap();
    while run.tower().unwrap().floors() < floors {
        if run.tower().unwrap().ready() {
            bot::drop_one(&mut run, 0.0);
        }
        run.step();
    }
    run
}

#[test]
fn an_endless_tower_counts_with_its_banked_residents_however_it_is_left() {
    let (store, endless) = (Rc::new(Memory::default()), &endless());
    let run = raise(endless, 8);
    assert_eq!(run.tower().unwrap().residents(), 160);
    Saves::open(store.clone()).keep_tower(endless, &run);

    let mut saves = Saves::open(store);
    assert_eq!(saves.bests(endless).scores, [(268, 8)]);
    assert_eq!(saves.resume_tower(endless).unwrap().hash(), run.hash());
    saves.abandon_tower(&endless.id);
    assert!(saves.resume_tower(endless).is_none());
    assert_eq!((saves.bests(endless).scores, notices(&mut saves)), (vec![(268, 8)], vec![]));
    let replayed = sim::run::perform(endless.level.clone(), &best_play(&saves, endless).unwrap());
    assert_eq!(replayed.unwrap().residents, 268);
}

#[test]
fn a_tower_that_is_taken_up_again_is_entered_once() {
    let (mut saves, endless) = (fresh(), &endless());
    (1..=4).for_each(|floors| saves.keep_tower(endless, &raise(endless, floors)));
    let mut run = raise(endless, 6);
    let play = run.play();
    let verdict = run.finish(&play.drops);
    assert!(saves.finish(endless, &verdict, &play).residents);
    assert_eq!(saves.bests(endless).scores, [(verdict.residents, 6)]);
    assert!(saves.resume_tower(endless).is_none());
}

#[test]
fn a_tower_on_a_level_that_has_changed_keeps_its_score_and_the_player_is_told() {
    let (mut saves, old) = (fresh(), &endless());
    saves.keep_tower(old, &raise(old, 8));
    let new = form("endless", Level { water: Some(-1.0), ..Level::clone(&old.level) });
    assert!(saves.resume_tower(&new).is_none());
    assert_eq!(notices(&mut saves), [Notice::TowerOutdated]);
    assert_eq!((saves.bests(old).residents, saves.bests(&new).residents), (268, 0));
}

#[test]
fn an_import_brings_a_tower_or_else_its_score() {
    let (mut away, mut here, mut empty, endless) = (fresh(), fresh(), fresh(), &endless());
    away.keep_tower(endless, &raise(endless, 8));
    here.keep_tower(endless, &raise(endless, 2));
    for (saves, floors) in [(&mut here, 2), (&mut empty, 8)] {
        saves.import(exported(&mut away).as_bytes()).unwrap();
        assert_eq!(saves.resume_tower(endless).unwrap().tower().unwrap().floors(), floors);
        assert_eq!(saves.bests(endless).residents, 268);
    }
}
