use crate::*;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use sim::design::Drafting;

#[test]
fn two_windows_editing_one_design_part_ways_once() {
    let store = Rc::new(Memory::default());
    let (mut one, mut two) = (Saves::open(store.clone()), Saves::open(store.clone()));
    draw(&mut one, "ford", 1, 1);
    let (mut first, _) = one.open_design(&id("ford"), 1);
    let (mut second, _) = two.open_design(&id("ford"), 1);
    for beams in 2..10 {
        one.save_design(&mut first, &design(beams));
        two.refresh();
        two.save_design(&mut second, &design(beams + 10));
    }
    assert_eq!((notices(&mut one), second.number()), (vec![], 2));
    assert_eq!(notices(&mut two), [Notice::KeptBothDesigns { number: 2 }]);
    assert_eq!(listed(&mut Saves::open(store), "ford"), [(1, 9), (2, 19)]);
}

#[test]
fn each_cleared_design_can_be_undone_after_a_restart() {
    let store = Rc::new(Memory::default());
    let mut saves = Saves::open(store.clone());
    for (number, beams) in [(1, 7), (2, 4)] {
        let (mut open, _) = saves.open_design(&id("ford"), number);
        saves.save_design(&mut open, &design(beams));
        saves.clear_design(&mut open);
        // A false start after the reset does not take the cleared design's place.
        saves.save_design(&mut open, &design(1));
        saves.save_design(&mut open, &Design::default());
    }
    for (number, beams) in [(1, 7), (2, 4)] {
        let mut board = Drafting::new(ford().level, Design::default());
        board.open(Saves::open(store.clone()).open_design(&id("ford"), number).1);
        assert_eq!(board.design(), &Design::default());
        board.undo();
        assert_eq!(board.design(), &design(beams));
    }
}

#[test]
fn a_design_shows_its_stars_while_it_is_as_it_was_tested() {
    let (mut saves, ford) = (fresh(), &ford());
    let stars = |saves: &mut Saves, form| saves.designs(&ford.id)[0].stars(form);
    draw(&mut saves, "ford", 1, 5);
    assert_eq!(stars(&mut saves, ford), None);
    saves.finish(ford, &crossed(2, 900, 0.5), &building(5));
    draw(&mut saves, "ford", 1, 6);
    assert_eq!(stars(&mut saves, ford), None);
    draw(&mut saves, "ford", 1, 5);
    assert_eq!(stars(&mut saves, ford), Some(2));
    let retuned = form("ford", Level { water: Some(0.0), ..Level::default() });
    assert_eq!(stars(&mut saves, &retuned), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_three_windows_do_each_ones_latest_design_is_listed(
        steps in vec((0..3_usize, prop::option::weighted(0.2, 1..4_u32)), 1..40),
    ) {
        let store = Rc::new(Memory::default());
        let mut windows = [0, 1, 2].map(|_| {
            let mut saves = Saves::open(store.clone());
            let (open, _) = saves.open_design(&id("ford"), 1);
            (saves, open)
        });
        // What each window has saved, unless one has since opened it and so may change it.
        let mut owed = [None; 3];
        for (beams, (window, reopen)) in (1..).zip(steps) {
            let (saves, open) = &mut windows[window];
            if let Some(number) = reopen {
                let history;
                (*open, history) = saves.open_design(&id("ford"), number);
                let taken = history.design().beams().len();
                owed.iter_mut().for_each(|owed| _ = owed.take_if(|owed| *owed == taken));
            }
            saves.save_design(open, &design(beams));
            owed[window] = Some(beams);
            let all = listed(&mut Saves::open(store.clone()), "ford");
            prop_assert!(owed.iter().flatten().all(|&owed| all.iter().any(|it| it.1 == owed)));
        }
    }
}
