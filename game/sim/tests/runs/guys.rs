//! What guys do to the tower, and to what holds them.

use crate::{scenes::*, *};
use sim::{
    balance,
    bot::Bot,
    design::{Aim, DesignError, Drafting, Feedback},
    geometry::{DVec2, Point},
    run::Options,
};

const BANKS: [Point; 2] = [Point::new(-400, 0), Point::new(2400, 0)];

fn windy() -> Arc<Level> {
    let mut level = Level::clone(&without_traffic(&staged()));
    level.bridge_mut().unwrap().anchors.extend(BANKS);
    balance::with_tower(&level, |site| (site.wind, site.gusts) = (12.0, 6.0))
}

fn guyed(floor: u32, feet: &[Point]) -> Design {
    let eyelet = windy().tower().unwrap().eyelet(floor);
    with(&springy(), feet.iter().map(|&foot| Beam::new(foot, eyelet, Material::Guy)))
}

#[test]
fn a_pair_at_least_halves_the_sway() {
    let rebuilds = vec![guyed(3, &BANKS), guyed(7, &BANKS)];
    let plan = Recording { design: springy(), rebuilds, ..Recording::default() };
    let [with, without] = balance::guyed_sway(&windy(), &plan, Bot::new(0.05), 4);
    assert!(with < 0.5 * without, "{with} against {without}");
}

#[test]
fn their_forces_balance_at_the_anchors() {
    for feet in [&BANKS[..], &BANKS[..1], &[Point::new(400, 0)]] {
        let mut run = start(&windy(), &springy());
        finish_stage(&mut run);
        run.rebuild(springy()).unwrap();
        finish_stage(&mut run);
        run.rebuild(guyed(7, feet)).unwrap();
        land(&mut run, 0.5);
        wait(&mut run, 20 * SECOND);
        // The deck moves with the sway, so its inertia is averaged out over several swings.
        let (mut mean, mut pulls) = (DVec2::ZERO, Vec::new());
        for _ in 0..10 * SECOND {
            run.step();
            mean += bridge(&run).reactions() / bridge(&run).weight() / f64::from(10 * SECOND);
            pulls.extend(bridge(&run).beams(1.0).find(|it| it.beam.is_guy()).map(|it| it.force));
        }
        let worst = mean.distance(DVec2::Y);
        println!("reactions within {worst} of the weight, with guys to {feet:?}");
        let hardest = pulls.iter().copied().fold(0.0, f64::max);
        // A pull that was felt at one end only would show several times over.
        assert!(hardest > 0.03 * bridge(&run).weight());
        assert!(worst < 0.005 && pulls.contains(&2e3) && hardest > 2e3);
    }
}

#[test]
fn one_goes_only_to_a_floor_that_stands() {
    let early = Run::new(windy(), guyed(0, &BANKS), Options::default());
    assert_eq!(early.err(), Some(DesignError::NoFloor));
    let mut run = start(&windy(), &springy());
    finish_stage(&mut run);
    assert_eq!(run.rebuild(guyed(4, &BANKS)), Err(DesignError::NoFloor));
}

#[test]
fn a_thumb_draws_one_from_either_end_and_it_goes_with_its_foothold() {
    let mut board = Drafting::new(windy(), springy());
    board.set_floors(4);
    board.set_material(Material::Guy);
    let aim = |x, y| Aim { at: DVec2::new(x, y), metres_per_dp: 0.08, touch: true };
    let mut drag = |from, to| {
        assert!(board.press(from));
        board.release(to);
        board.drain_feedback().last()
    };
    let placed = Some(Feedback::Placed(Material::Guy));
    assert_eq!(drag(aim(-4.8, 0.9), aim(7.0, 12.0)), placed);
    assert_eq!(drag(aim(10.7, 10.6), aim(23.0, 1.2)), placed);
    assert_eq!(
        drag(aim(10.0, 10.3), aim(20.0, 12.0)),
        Some(Feedback::Refused(DesignError::NoFoothold))
    );
    assert_eq!(drag(aim(4.0, 0.0), aim(10.0, 10.0)), placed);
    assert_eq!(*board.design(), guyed(3, &[BANKS[0], BANKS[1], Point::new(400, 0)]));

    for beam in springy().beams().iter().filter(|it| it.ends().contains(&Point::new(400, 0))) {
        board.erase_at(Aim { at: beam.middle(), metres_per_dp: 0.001, touch: false });
    }
    assert_eq!(board.design().beams().iter().filter(|it| it.is_guy()).count(), 2);
}

#[test]
fn they_are_taken_higher_by_their_top_or_with_none_to_spare_by_drawing_them_again() {
    let mut level = Level::clone(&windy());
    let supplies = &mut level.bridge_mut().unwrap().supplies;
    supplies
        .iter_mut()
        .filter(|it| it.material == Material::Guy)
        .for_each(|it| it.pieces = Some(2));
    let eyelet = |floor| windy().tower().unwrap().eyelet(floor);
    let mut board = Drafting::new(level.into(), guyed(3, &BANKS));
    board.set_floors(8);
    board.set_material(Material::Guy);
    let mut drag = |from: Point, to: Point| {
        let aim = |at: Point| Aim { at: at.metres() + 0.3, metres_per_dp: 0.08, touch: true };
        assert!(board.press(aim(from)));
        board.release(aim(to));
        board.design().clone()
    };
    assert_eq!(drag(eyelet(3), eyelet(5)), guyed(5, &BANKS));
    drag(BANKS[0], eyelet(7));
    assert_eq!(drag(BANKS[1], eyelet(7)), guyed(7, &BANKS));
    assert_eq!(drag(Point::new(400, 0), eyelet(7)), guyed(7, &BANKS));
}
