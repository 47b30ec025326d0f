//! Rests, rent, and building on a bridge that is loaded.

use crate::{scenes::*, *};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use sim::{
    bot::Bot,
    code,
    design::DesignError,
    ending::{Cause, Ending},
    floor::FloorKind,
    geometry::Point,
    material::Material::{ReinforcedRoad, Steel, Wood},
    run::{Options, Playback, perform},
    vehicle::Vehicle,
};

fn stronger() -> Design {
    braced(ReinforcedRoad, Steel)
}

fn whole_run() -> (Arc<Level>, Run) {
    let level = sim::balance::with_tower(&staged(), |site| site.offers = FloorKind::SPECIAL.into());
    let guy = Beam::new(Point::new(0, 0), level.tower().unwrap().eyelet(7), Material::Guy);
    let rebuilds = vec![stronger(), with(&springy(), [guy])];
    let plan = Recording { design: springy(), rebuilds, ..Recording::default() };
    let mut run = Bot::new(0.03).play(level.clone(), &plan, 1).unwrap();
    assert!(run.play_out().won() && run.recording().rebuilds == plan.rebuilds);
    assert!(!run.recording().swaps.is_empty());
    (level, run)
}

#[test]
fn time_stands_still_at_a_rest_and_the_rent_is_all_that_can_be_spent() {
    let over = Run::new(staged(), stronger(), Options::default()).err();
    assert_eq!(over, Some(DesignError::OverPurse(stronger().cost() - 12_000)));

    let mut run = start(&staged(), &springy());
    finish_stage(&mut run);
    let hash = run.hash();
    wait(&mut run, SECOND);
    assert!(!run.drop_floor() && run.hash() == hash);
    // Four perfect floors house 80, their combo 30 more, and each earns a bonus of 30.
    assert_eq!((tower(&run).residents(), run.purse()), (110, Some(12_000 + 10 * 230)));

    let post = |x| Beam::new(Point::new(x, 0), Point::new(x, 800), Steel);
    let dear = with(&stronger(), [400, 800, 1200, 1600].map(post));
    assert_eq!(run.rebuild(dear.clone()), Err(DesignError::OverPurse(dear.cost() - 14_300)));
    assert_eq!(run.rebuild(Design::default()), Err(DesignError::NoDeck));
    assert!(run.is_resting() && run.hash() == hash);
    assert_eq!(run.rebuild(stronger()), Ok(()));
    raise(&mut run, 5);
    assert_eq!(tower(&run).combo().map(|(chain, _)| chain), Some(5));
}

#[test]
fn cutting_a_beam_that_bears_the_tower_brings_it_down() {
    let mut run = start(&staged(), &springy());
    finish_stage(&mut run);
    let chord = springy()
        .beams()
        .iter()
        .copied()
        .find(|it| it.a == Point::new(600, -300) && it.b.y == -300);
    let cut = |gone: Beam| springy().beams().iter().copied().filter(|&it| it != gone).collect();
    run.rebuild(cut(chord.unwrap())).unwrap();
    assert!(!run.play_out().won() && run.tick() < 30 * SECOND);
}

#[test]
fn a_rebuild_that_changes_nothing_or_splits_a_road_jolts_nothing() {
    let level = without_traffic(&staged());
    let mut run = start(&level, &springy());
    finish_stage(&mut run);
    let (load, plinth) = (bridge(&run).load(), run.plinth(1.0).unwrap().centre);
    let (from, middle, to) = (Point::new(0, 0), Point::new(200, 0), Point::new(400, 0));
    let others = springy().beams().iter().copied().filter(|it| it.ends() != [from, to]).collect();
    let halves = [(from, middle, ReinforcedRoad), (middle, to, ReinforcedRoad)];
    let post = (middle, Point::new(200, -300), Wood);
    for design in [springy(), with(&others, halves.into_iter().chain([post]).map(Beam::from))] {
        let mut run = run.clone();
        run.rebuild(design).unwrap();
        for _ in 0..2 * SECOND {
            run.step();
            assert!(bridge(&run).load() < 1.15 * load);
            assert!(run.plinth(1.0).unwrap().centre.distance(plinth) < 0.003);
        }
    }
}

#[test]
fn traffic_crosses_in_every_stage_so_the_road_cannot_be_sold() {
    let mut level = Level::clone(&staged());
    level.bridge_mut().unwrap().traffic[0].vehicle = Vehicle::Car;
    let mut run = start(&Arc::new(level), &springy());
    wait(&mut run, 10 * SECOND);
    finish_stage(&mut run);
    let first_road = |it: &Beam| it.ends() == [Point::new(0, 0), Point::new(400, 0)];
    run.rebuild(stronger().beams().iter().copied().filter(|it| !first_road(it)).collect()).unwrap();
    assert!(matches!(run.play_out().ending, Ending::Lost(Cause::Sank | Cause::Stalled)));
}

#[test]
fn a_staged_run_is_one_recording_that_is_shared_replayed_and_scrubbed_to_the_bit() {
    let (level, run) = whole_run();
    let verdict = *run.verdict().unwrap();
    let shared = code::decode(&code::encode(&level, &run.recording(), &verdict)).unwrap();
    assert_eq!(shared.recording, run.recording());
    assert_eq!(perform(level.clone(), &shared.recording), Ok(verdict));

    let mut playback = Playback::replaying(start(&level, &springy()), shared.recording);
    let mut hashes = vec![playback.run().hash()];
    while playback.run().verdict().is_none() {
        playback.step_once();
        hashes.push(playback.run().hash());
    }
    for tick in (0..hashes.len()).map(|step| step * 7919 % hashes.len()).take(300) {
        playback.seek(tick as u32);
        assert_eq!(playback.run().hash(), hashes[tick]);
    }
}

#[test]
fn a_stage_is_retried_from_its_own_start() {
    let (level, run) = whole_run();
    let (mut again, design) = run.at_last_rest().unwrap();
    assert!(again.is_resting() && (tower(&again).floors(), &design) == (8, run.design()));
    assert_eq!(again.finish(&run.recording()), *run.verdict().unwrap());

    let mut short = run.recording();
    short.rebuilds.pop();
    let verdict = perform(level, &short).unwrap();
    assert_eq!((verdict.ending, verdict.floors), (Ending::Lost(Cause::Unfinished), 8));
}

#[test]
fn an_endless_skyspan_rests_for_as_long_as_it_stands() {
    let level = sim::balance::with_tower(&staged(), |site| site.floors = None);
    let plan = Recording { design: springy(), ..Recording::default() };
    let mut run = Bot::new(0.0).play(level.clone(), &plan, 0).unwrap();
    let verdict = run.play_out();
    assert!(verdict.floors > 16 && run.rebuilds() as u32 == (verdict.floors - 1) / 4);
    assert!(verdict.summary().counts_on(&level) && !verdict.won());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(16), ..Default::default() })]

    #[test]
    fn any_rebuild_runs_on_finitely_and_replays(
        kept in vec(proptest::bool::weighted(0.95), 19),
        added in vec((0..11, -3..3, -3..4, -3..4, proptest::sample::select(&Material::ALL[..])), 0..8),
    ) {
        let mut run = start(&staged(), &springy());
        finish_stage(&mut run);
        let beams = Vec::from(springy()).into_iter().zip(kept).filter_map(|(it, kept)| kept.then_some(it));
        let added = added.into_iter().map(|(x, y, across, up, material)| {
            let from = Point::new(200 * x, 100 * y);
            let to = match material {
                Material::Guy => staged().tower().unwrap().eyelet(3),
                _ if material.is_fitting() => from,
                _ => from.shifted(Point::new(100 * across, 100 * up)),
            };
            Beam::new(from, to, material)
        });
        let design = sim::design::repaired(&staged(), &beams.chain(added).collect());
        if run.rebuild(design).is_ok() {
            wait(&mut run, 4 * SECOND);
            prop_assert!(bridge(&run).joints(1.0).all(|joint| joint.is_finite()));
            let recording = Recording::from_text(&run.recording().to_text()).unwrap();
            let mut again = start(&staged(), &springy());
            again.resume(&recording, run.tick());
            let left = run.tick() - again.tick();
 wait(&mut again, left);
            prop_assert_eq!(again.hash(), run.hash());
        }
    }
}
