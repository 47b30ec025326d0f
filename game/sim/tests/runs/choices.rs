//! The four special floors, and one more floor.

use crate::{scenes::*, *};
use sim::{
    floor::FloorKind::{self, *},
    tower::Offer,
};

/// A tower of five perfect floors, of which the last is of this kind.
fn topped_with(kind: FloorKind) -> Run {
    let offers = Vec::from_iter((kind != Plain).then_some(kind));
    let mut run = empty(TowerSite { offers, ..endless() });
    raise(&mut run, 4);
    assert_eq!(run.swap_floor(), kind != Plain);
    raise(&mut run, 5);
    assert_eq!(tower(&run).floor(4, 1.0).kind, kind);
    run
}

#[test]
fn each_houses_its_share_of_the_landing_and_of_the_combo() {
    let housed = [Plain, Wide, Penthouse, Damper, Garden].map(|kind| {
        let run = topped_with(kind);
        tower(&run).residents() + tower(&run).combo_bonus() - 110
    });
    assert_eq!(housed, [35, 17, 70, 0, 35]);
}

#[test]
fn a_wide_floor_is_an_easier_target_and_a_penthouse_a_harder() {
    let grades = [Wide, Plain, Penthouse].map(|kind| grade(&land(&mut topped_with(kind), 0.37)));
    assert_eq!(grades, [Grade::Good, Grade::Fair, Grade::Poor].map(Some));
}

#[test]
fn a_damper_calms_the_sway_for_good_and_weighs_three_floors() {
    let [plain, damped] = [Plain, Damper].map(|kind| {
        let mut run = topped_with(kind);
        raise(&mut run, 15);
        land(&mut run, 0.5);
        wait(&mut run, 3 * SECOND);
        run
    });
    assert!(tower(&damped).amplitude() < 0.55 * tower(&plain).amplitude());
    assert_eq!(tower(&damped).mass() - tower(&plain).mass(), 2.0 * 800.0);
}

#[test]
fn a_garden_holds_the_combo_and_stays_on_the_meter() {
    let [plain, garden] = [Plain, Garden].map(|kind| {
        let mut run = topped_with(kind);
        let landed = run.tick();
        until(&mut run, |run| tower(run).combo().is_none());
        let lasted = run.tick() - landed;
        raise(&mut run, 9);
        (lasted, tower(&run).sway())
    });
    assert!(garden.0 > 2 * plain.0 && plain.1 == 0.0 && garden.1 > 0.03);
}

#[test]
fn past_the_target_the_roof_can_be_put_off_so_many_times() {
    let mut run = empty(TowerSite { extra_floors: 2, ..floors(4) });
    raise(&mut run, 3);
    let mut at_once = run.clone();
    raise(&mut at_once, 4);
    assert!(at_once.play_out().won());
    for floors in [4, 5] {
        assert_eq!(tower(&run).offer(), Some(Offer { hook: Roof, other: Some(Plain) }));
        assert!(run.swap_floor());
        raise(&mut run, floors);
    }
    assert!(!run.swap_floor());
    raise(&mut run, 6);
    let verdict = run.play_out();
    assert!(verdict.won() && verdict.residents > at_once.play_out().residents);
    assert_eq!(sim::run::perform(run.level().clone(), &run.recording()), Ok(verdict));
}

#[test]
fn a_double_tap_in_one_tick_is_no_swap_and_a_floor_in_the_air_cannot_be_swapped() {
    let mut run = topped_with(Wide);
    let (offer, swaps) = (tower(&run).offer(), run.recording().swaps);
    assert!(run.swap_floor() && run.swap_floor());
    assert_eq!((tower(&run).offer(), run.recording().swaps), (offer, swaps));
    until(&mut run, |run| tower(run).ready());
    assert!(run.drop_floor() && !run.swap_floor());
}
