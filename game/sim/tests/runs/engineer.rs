//! The Engineer, on generated sites and on designs that a player might have left.

use sim::{
    beam::Beam,
    daily::{self, Daily},
    design::{self, Design, Drafting},
    dice::Dice,
    engineer::{Advice, Advisor, Change, Cores, MOST_LOAD, Mastery, Order, mastery},
    geometry::Point,
    level::{Level, Limit, Master},
    material::Material,
    run::{Recording, perform},
};
use std::sync::Arc;

fn quick(level: Level) -> Order {
    Order { effort: 150, ..Order::from_nothing(level.into()) }
}

#[test]
fn from_nothing_it_wins_fresh_sites_with_a_margin_and_legal_designs() {
    let mut won = 0;
    for seed in 0..14 {
        let order = quick(daily::crossing((1 << 41) + seed, seed as u32 % 7).0);
        let Some(found) = order.clone().job(Cores::All).finish() else { continue };
        assert_eq!(perform(order.level, &found.recording), Ok(found.verdict));
        assert!(found.verdict.stars == 3 && found.verdict.peak_load <= MOST_LOAD);
        won += 1;
    }
    assert!(won >= 12, "{won}");
}

#[test]
fn one_core_in_slices_and_many_at_once_find_the_same() {
    let order = quick(daily::crossing(5, 3).0);
    let run = |cores| {
        let mut job = order.clone().job(cores);
        (job.finish(), job.trials())
    };
    let threads = rayon::ThreadPoolBuilder::new().num_threads(7).build().unwrap();
    let one = run(Cores::One);
    assert!(one.0.is_some());
    assert_eq!(threads.install(|| run(Cores::All)), one);
}

#[test]
fn it_gives_up_on_what_cannot_be_won() {
    let (mut bare, mut empty) = (daily::crossing(5, 6).0, daily::crossing(5, 6).0);
    bare.bridge_mut().unwrap().supplies.retain(|it| it.material == Material::Road);
    empty.bridge_mut().unwrap().supplies.clear();
    for level in [bare, empty] {
        assert_eq!(quick(level).job(Cores::All).finish(), None);
    }
}

#[test]
fn a_master_and_a_challenge_come_with_proofs_that_a_changed_level_voids() {
    let level = Daily::of_index(8)[0].level().0;
    let found = mastery(level.clone().into(), 200, Cores::All).finish();
    let Mastery { master, challenge } = found.clone();
    let limit = challenge.as_ref().unwrap().limit;
    assert!(
        master.as_ref().unwrap().figure
            <= Recording::from_text(&level.solution).unwrap().design.cost()
    );
    assert_eq!(Limit::read(&limit.to_string()), Some(limit));
    let mut level = Level { master, challenge, ..level };
    assert_eq!(Mastery::proven(&level.clone().into()), found);
    level.bridge_mut().unwrap().anchors.clear();
    assert_eq!(Mastery::proven(&level.into()), Mastery::default());
}

#[test]
fn it_goes_on_from_the_master_if_that_wins_and_otherwise_from_the_solution() {
    let level = Daily::of_index(8)[0].level().0;
    let (winning, losing) = (level.solution.clone(), Recording::default().to_text());
    let found = |order| Order { effort: 10, afresh: false, ..order }.job(Cores::All).finish();
    let expected = found(Order::new(level.clone().into()));
    assert!(expected.is_some());
    for (proof, solution) in [(winning.clone(), losing.clone()), (losing, winning)] {
        let level = Level { master: Some(Master { figure: 1, proof }), solution, ..level.clone() };
        assert_eq!(found(Order::new(level.into())), expected);
    }
}

/// Makes each change that is advised, and returns them with the design that they lead to.
fn follow(level: &Arc<Level>, design: Design, reads_first: bool) -> (Vec<Change>, Design) {
    let mut board = Drafting::new(level.clone(), design.clone());
    let (mut advisor, mut made) = (Advisor::new(level.clone(), None, design), Vec::new());
    while reads_first && advisor.step() {}
    advisor.watch();
    loop {
        while advisor.step() {}
        let Advice::Change { change, .. } = advisor.advice() else { break };
        board.exchange(change.old(), change.new_beam());
        advisor.follow(board.design());
        made.push(change);
        assert!(made.len() < 200, "{} goes round in circles", level.id);
    }
    assert_eq!(advisor.advice(), Advice::Holds, "{}", level.id);
    (made, board.design().clone())
}

fn stars(level: &Arc<Level>, design: Design) -> u8 {
    perform(level.clone(), &Recording { design, ..Recording::default() }).unwrap().stars
}

#[test]
fn following_the_hints_wins_from_broken_half_built_and_scribbled_designs() {
    for index in 0..12 {
        let (level, mut dice) = (Arc::new(Daily::of_index(index)[0].level().0), Dice(index as u64));
        let whole = Vec::from(Recording::from_text(&level.solution).unwrap().design);
        let holed = Design::from_iter(whole.iter().copied().filter(|_| !dice.one_in(4)));
        let scribble = |_| {
            let from = dice.pick(&whole).a;
            let by = Point::new(dice.below(9) as i32 * 50 - 200, dice.below(9) as i32 * 50 - 200);
            Beam::new(from, from.shifted(by), dice.pick(&whole).material)
        };
        let scribbled = design::repaired(&level, &(0..12).map(scribble).collect());
        for start in [holed, whole[..whole.len() / 2].to_vec().into(), scribbled, Design::default()]
        {
            assert_eq!(stars(&level, follow(&level, start, index % 2 == 0).1), 3, "{}", level.id);
        }
    }
}

#[test]
fn hints_keep_the_players_own_bridge_even_with_no_solution_to_go_by() {
    let scene = sim::scenes::Scene::gap(12.0, 0.0).warren([Material::Road, Material::Wood], 3, 2.5);
    let scene = scene.crossed_by(sim::vehicle::Vehicle::Car, 0.0);
    let (level, whole) = (Arc::new(scene.level()), scene.design());
    assert_eq!(follow(&level, whole.clone(), false).0, []);
    for missing in whole.beams() {
        let (made, mended) = follow(
            &level,
            whole.beams().iter().copied().filter(|it| it != missing).collect(),
            true,
        );
        assert!(
            made.len() <= 2 && made.iter().all(|it| it.old().is_none()),
            "{missing:?}: {made:?}"
        );
        assert_eq!(stars(&level, mended), 3);
    }
}
