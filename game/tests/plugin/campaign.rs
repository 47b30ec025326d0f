//! The shipped levels, read from their scenes.

use game::{
    library::{Library, Shelf},
    scene::{self, Reader},
    scripts::Placed,
};
use sim::{
    balance,
    beam::Beam,
    bot::Bot,
    design::Design,
    engineer::{Mastery, best_shortcut},
    level::{District, Kind, Level, Townsperson},
    run::{Recording, perform},
};
use std::{collections::BTreeSet, path::Path, sync::Arc};

fn campaign() -> Vec<(Arc<Level>, Recording)> {
    let library = Library::new(Reader::default());
    let levels = library.on(Shelf::Campaign).map(|entry| library.form(entry).level.clone());
    levels.map(|level| (level.clone(), Recording::from_text(&level.solution).unwrap())).collect()
}

/// The same with only these beams, in every stage.
fn keeping(recording: &Recording, wanted: impl Fn(&Beam) -> bool) -> Recording {
    let kept = |design: &Design| design.beams().iter().copied().filter(&wanted).collect();
    let rebuilds = recording.rebuilds.iter().map(kept).collect();
    Recording { design: kept(&recording.design), rebuilds, ..recording.clone() }
}

#[test]
fn it_has_its_shape_and_no_scene_has_a_problem() {
    let levels = campaign();
    let count = |kind| levels.iter().filter(|(level, _)| level.kind() == kind).count();
    // Only floors are set here, so that a new level needs no change to this file.
    for (kind, least) in [(Kind::Bridge, 38), (Kind::Tower, 14), (Kind::Skyspan, 20)] {
        assert!(count(kind) >= least, "{kind:?}");
    }
    assert!(levels[..4].iter().any(|(level, _)| level.kind() == Kind::Skyspan));
    let mut districts: Vec<_> = levels.iter().map(|(level, _)| level.district).collect();
    // Each fills a page of the map before the next begins.
    assert!(districts.chunk_by(PartialEq::eq).rev().skip(1).all(|run| run.len() >= 8));
    districts.sort();
    districts.dedup();
    assert_eq!(districts, District::ALL);

    let using = |name| {
        levels.iter().filter(|(level, _)| sim::mechanics::used_by(level).contains(&name)).count()
    };
    for (name, least) in [
        ("ram", 8),
        ("ship", 10),
        ("spring", 3),
        ("winch", 2),
        ("ballast", 2),
        ("quake", 2),
        ("gale", 1),
        ("stages", 12),
        ("guy", 5),
        ("floor_choice", 8),
        ("deliveries", 3),
    ] {
        assert!(using(name) >= least, "{name}");
    }
    assert!(levels[..6].iter().any(|(level, _)| sim::mechanics::used_by(level).contains(&"ram")));

    let library = Library::new(Reader::default());
    for form in include_str!("../../../data/levels/released.jsonl").lines() {
        let Level { id, .. } = serde_json::from_str(form).unwrap();
        assert!(library.entries().iter().any(|it| it.id.to_string() == id), "{id} has been lost");
    }
    for entry in library.entries() {
        let graph = library.reader.open_built_in(&entry.scene().unwrap()).unwrap();
        let reading = scene::read(Placed::root(&graph), Path::new(""));
        assert_eq!(reading.diagnostics, [], "{}", entry.id);
    }
}

#[test]
fn each_solution_earns_three_stars_near_its_budget_and_on_no_other_level() {
    let levels = campaign();
    for (own, recording) in &levels {
        if let Some(site) = own.bridge() {
            let share = f64::from(recording.design.cost()) / f64::from(site.budget.unwrap());
            assert!((0.85..=0.95).contains(&share), "{} costs {share} of its budget", own.id);
        }
        for (level, _) in &levels {
            let three = perform(level.clone(), recording).is_ok_and(|verdict| verdict.stars == 3);
            assert_eq!(three, level.id == own.id, "the solution of {} on {}", own.id, level.id);
        }
    }
}

#[test]
fn a_bare_road_fails_everywhere_after_the_tutorial() {
    for (level, recording) in
        campaign().into_iter().skip(1).filter(|(level, _)| level.bridge().is_some())
    {
        let bare = keeping(&recording, |beam| beam.material.properties().carries_wheels);
        assert!(!perform(level.clone(), &bare).is_ok_and(|verdict| verdict.won()), "{}", level.id);
    }
}

#[test]
fn the_towers_ask_more_as_they_go_and_every_skyspan_forgives_40_ms() {
    let (towers, skyspans): (Vec<_>, Vec<_>) = campaign()
        .into_iter()
        .filter(|(level, _)| level.tower().is_some())
        .partition(|(level, _)| level.bridge().is_none());
    let rate = |(level, recording): &(Arc<Level>, Recording), error| {
        balance::win_rate(level, recording, Bot::new(error), 10)
    };
    assert!(towers[..2].iter().all(|tower| rate(tower, 0.07) >= 0.7));
    let last = towers.last().unwrap();
    assert!(rate(last, 0.02) >= 0.7 && rate(last, 0.07) <= 0.2, "{} is the last tower", last.0.id);
    for skyspan in &skyspans {
        assert!(rate(skyspan, 0.04) > 0.5, "{}", skyspan.0.id);
    }
}

#[test]
fn no_solution_earns_three_stars_without_one_of_its_kinds_of_moving_part() {
    for (level, recording) in campaign() {
        for part in recording
            .last_design()
            .beams()
            .iter()
            .map(|beam| beam.material)
            .filter(|it| it.is_moving_part())
        {
            let verdict = perform(level.clone(), &keeping(&recording, |it| it.material != part));
            assert!(verdict.unwrap().stars < 3, "{} needs no {part:?}", level.id);
        }
    }
}

/// A sample of `cargo run --example balance`.
#[test]
fn the_choices_matter_on_every_level_that_has_them() {
    for (level, plan) in &campaign() {
        let (uses, id) = (|name| sim::mechanics::used_by(level).contains(&name), &level.id);
        if uses("stages") {
            let [neat, rough] =
                [0.025, 0.07].map(|it| balance::last_purse(level, plan, Bot::new(it), 40));
            assert!(neat >= 1.25 * rough, "{id}: {neat} against {rough}");
            let rebuilds = vec![plan.design.clone(); plan.rebuilds.len()];
            let unchanged = Recording { rebuilds, ..plan.clone() };
            assert_eq!(balance::win_rate(level, &unchanged, Bot::new(0.0), 1), 0.0, "{id}");
        }
        if uses("deliveries") {
            let [watching, ignoring] = [true, false].map(|watches_haulers| {
                balance::win_rate(level, plan, Bot { watches_haulers, ..Bot::new(0.04) }, 30)
            });
            assert!(watching >= ignoring + 0.3, "{id}: {watching} against {ignoring}");
            assert!(balance::longest_wait(level, plan) <= 1.0, "{id}");
        }
        if uses("guy") {
            let [with, without] = balance::guyed_sway(level, plan, Bot::new(0.04), 3);
            assert!(with <= 0.5 * without, "{id}: {with} against {without}");
        }
        if uses("floor_choice") && level.bridge().is_none() {
            let chosen = balance::score(level, plan, Bot::new(0.05), 100);
            for (kind, fixed) in balance::fixed_scores(level, plan, Bot::new(0.05), 100) {
                assert!(fixed <= 0.9 * chosen, "{id}: {kind:?} {fixed} against {chosen}");
            }
        }
    }
}

#[test]
fn a_70_ms_stacker_finishes_the_first_three_districts_more_often_than_not() {
    let early =
        |level: &Level| level.district <= District::Canyon || level.district == District::Docklands;
    for (level, plan) in campaign().iter().filter(|(it, _)| early(it) && it.tower().is_some()) {
        let rate = balance::win_rate(level, plan, Bot::new(0.07), 40);
        assert!(rate > 0.5, "{}: {rate}", level.id);
    }
}

#[test]
fn every_level_has_a_proven_master_and_every_bridge_a_proven_challenge() {
    for (level, _) in campaign() {
        let Mastery { master, challenge } = Mastery::proven(&level);
        assert!(
            master.is_some() && challenge.is_some() == level.bridge().is_some(),
            "{}",
            level.id
        );
        assert!(level.speaker != Townsperson::Nobody && !level.hint.is_empty(), "{}", level.id);
    }
}

#[test]
fn after_the_first_district_no_shortcut_earns_three_stars_and_budgets_are_near_their_masters() {
    // Their masters jump the gap, tilt the lift into a ramp, or stand on the river's bed.
    const TRICKS: [&str; 4] = ["leap-of-faith", "soft-landing", "going-up", "mule-train"];
    for (level, _) in campaign().iter().filter(|(level, _)| level.district != District::Harbour) {
        let Some(budget) = level.bridge().and_then(|site| site.budget) else { continue };
        assert!(best_shortcut(level).is_none_or(|verdict| verdict.stars < 3), "{}", level.id);
        let ratio = f64::from(budget) / f64::from(level.master.as_ref().unwrap().figure);
        assert_eq!(ratio > 1.35, TRICKS.contains(&level.id.as_str()), "{}: {ratio}", level.id);
    }
}

#[test]
fn every_mechanic_is_met_in_the_first_two_fifths() {
    let levels = campaign();
    let used = |count: usize| {
        BTreeSet::from_iter(levels[..count].iter().flat_map(|it| sim::mechanics::used_by(&it.0)))
    };
    assert_eq!(used(levels.len() * 2 / 5), used(levels.len()));
}
