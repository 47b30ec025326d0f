//! Towers in progress.

use crate::*;
use sim::{
    bot,
    run::{Options, Run},
};

/// A tower of perfect floors, with its combo still running.
fn raise(form: &LevelForm, floors: u32) -> Run {
    raise_after(0, form, floors)
}

/// The same, begun so many ticks late, which makes it another tower.
fn raise_after(ticks: u32, form: &LevelForm, floors: u32) -> Run {
    let mut run = Run::new(form.level.clone(), Design::default(), Options::default()).unwrap();
    (0..ticks).for_each(|_| run.step());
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
    let recording = run.recording();
    let verdict = run.finish(&recording);
    assert!(saves.finish(endless, &verdict, &recording).residents);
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
    here.keep_tower(endless, &raise_after(1000, endless, 2));
    for (saves, floors) in [(&mut here, 2), (&mut empty, 8)] {
        saves.import(exported(&mut away).as_bytes()).unwrap();
        assert_eq!(saves.resume_tower(endless).unwrap().tower().unwrap().floors(), floors);
        assert_eq!(saves.bests(endless).residents, 268);
    }
}

fn standing(saves: &mut Saves) -> Option<u32> {
    Some(saves.resume_tower(&endless())?.tower()?.floors())
}

#[test]
fn a_window_that_was_left_behind_undoes_nothing() {
    let (store, endless) = (Rc::new(Memory::default()), &endless());
    let [mut idle, mut busy] = [(); 2].map(|()| Saves::open(store.clone()));
    busy.keep_tower(endless, &raise(endless, 3));
    let mut left = idle.resume_tower(endless).unwrap();
    busy.keep_tower(endless, &raise(endless, 8));
    left.step();
    idle.keep_tower(endless, &left);
    assert_eq!(standing(&mut busy), Some(8));
    busy.abandon_tower(&endless.id);
    idle.keep_tower(endless, &left);
    assert_eq!((standing(&mut busy), busy.bests(endless).scores), (None, vec![(268, 8)]));
}

#[test]
fn a_tower_that_travels_in_exports_stays_one_tower() {
    let (mut phone, mut desk, endless) = (fresh(), fresh(), &endless());
    phone.keep_tower(endless, &raise(endless, 3));
    let early = exported(&mut phone);
    phone.keep_tower(endless, &raise(endless, 8));
    for export in [early.clone(), exported(&mut phone), early.clone()] {
        desk.import(export.as_bytes()).unwrap();
    }
    assert_eq!((standing(&mut desk), desk.bests(endless).scores), (Some(8), vec![(268, 8)]));
    desk.abandon_tower(&endless.id);
    desk.import(early.as_bytes()).unwrap();
    phone.import(exported(&mut desk).as_bytes()).unwrap();
    for saves in [&mut phone, &mut desk] {
        assert_eq!((standing(saves), saves.bests(endless).scores), (None, vec![(268, 8)]));
    }
}

/// A Skyspan at its first rest, and its form.
fn resting() -> (LevelForm, Run) {
    use sim::material::Material::{ReinforcedRoad, Steel};
    let scene = sim::scenes::Scene::gap(12.0, 0.0).warren([ReinforcedRoad, Steel], 3, -3.0);
    let base = sim::geometry::DVec2::X * 6.0;
    let site = TowerSite { base, floor_mass: 100.0, stage_floors: 2, ..TowerSite::default() };
    let form = form("staged", scene.level().with_tower(site));
    let mut run = Run::new(form.level.clone(), scene.design(), Options::default()).unwrap();
    stack_to_a_rest(&mut run);
    (form, run)
}

fn stack_to_a_rest(run: &mut Run) {
    while !run.is_resting() {
        if run.tower().unwrap().ready() {
            bot::drop_one(run, 0.0);
        }
        run.step();
    }
}

#[test]
fn a_rest_travels_with_its_draft_and_a_window_left_there_sets_nothing_back() {
    let (store, (staged, rest)) = (Rc::new(Memory::default()), resting());
    let mut left = Saves::open(store.clone());
    left.keep_tower(&staged, &rest);
    left.keep_rest_design(&staged.id, &rest, &design(3));
    let mut elsewhere = fresh();
    elsewhere.import(left.export().unwrap().as_bytes()).unwrap();
    assert_eq!(elsewhere.resume_tower(&staged).map(|run| run.hash()), Some(rest.hash()));
    assert_eq!(elsewhere.rest_design(&staged.id, &rest), Some(design(3)));

    let mut further = rest.clone();
    further.rebuild(rest.standing()).unwrap();
    stack_to_a_rest(&mut further);
    Saves::open(store.clone()).keep_tower(&staged, &further);
    left.keep_rest_design(&staged.id, &rest, &design(4));
    left.keep_tower(&staged, &rest);
    let mut saves = Saves::open(store);
    assert_eq!(saves.resume_tower(&staged).map(|run| run.hash()), Some(further.hash()));
    assert_eq!(saves.rest_design(&staged.id, &further), None);

    saves.rewind_tower(&staged, &rest, &design(5));
    assert_eq!(saves.resume_tower(&staged).map(|run| run.hash()), Some(rest.hash()));
    assert_eq!(saves.rest_design(&staged.id, &rest), Some(design(5)));
}
