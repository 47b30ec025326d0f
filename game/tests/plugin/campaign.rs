//! The shipped levels, read from their scenes.

use game::{
    library::{Library, Shelf},
    scene::{self, Reader},
    scripts::Placed,
};
use sim::{
    bot,
    design::Design,
    level::{District, Kind, Level},
    run::{Recording, perform},
};
use std::{path::Path, sync::Arc};

fn campaign() -> Vec<(Arc<Level>, Recording)> {
    let library = Library::new(Reader::default());
    let levels = library.on(Shelf::Campaign).map(|entry| library.form(entry).level.clone());
    levels.map(|level| (level.clone(), Recording::from_text(&level.solution).unwrap())).collect()
}

fn win_rate(level: &Arc<Level>, design: &Design, error: f64) -> f64 {
    let won = |seed: &u64| {
        perform(level.clone(), &bot::play(level.clone(), design, error, *seed)).unwrap().won()
    };
    (0..10).filter(won).count() as f64 / 10.0
}

#[test]
fn it_has_its_shape_and_no_scene_has_a_problem() {
    let levels = campaign();
    let count = |kind| levels.iter().filter(|(level, _)| level.kind() == kind).count();
    assert_eq!([Kind::Bridge, Kind::Tower, Kind::Skyspan].map(count), [38, 8, 10]);
    assert!(levels[..4].iter().any(|(level, _)| level.kind() == Kind::Skyspan));
    let mut districts: Vec<_> = levels.iter().map(|(level, _)| level.district).collect();
    // Each fills whole pages of the map.
    assert!(districts.chunks(8).all(|page| page == [page[0]; 8]));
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
    ] {
        assert!(using(name) >= least, "{name}");
    }
    assert!(levels[..6].iter().any(|(level, _)| sim::mechanics::used_by(level).contains(&"ram")));

    let library = Library::new(Reader::default());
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
        let road = recording
            .design
            .beams()
            .iter()
            .filter(|beam| beam.material.properties().carries_wheels);
        let bare = Recording { design: road.copied().collect(), ..recording.clone() };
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
        win_rate(level, &recording.design, error)
    };
    assert!(towers[..2].iter().all(|tower| rate(tower, 0.07) >= 0.7));
    let last = towers.last().unwrap();
    assert!(rate(last, 0.02) >= 0.7 && rate(last, 0.07) <= 0.2);
    for skyspan in &skyspans {
        assert!(rate(skyspan, 0.04) > 0.5, "{}", skyspan.0.id);
    }
}

#[test]
fn no_solution_earns_three_stars_without_one_of_its_kinds_of_moving_part() {
    for (level, recording) in campaign() {
        let beams = || recording.design.beams().iter().copied();
        for part in beams().map(|beam| beam.material).filter(|it| it.is_moving_part()) {
            let design = beams().filter(|beam| beam.material != part).collect();
            let verdict = perform(level.clone(), &Recording { design, ..recording.clone() });
            assert!(verdict.unwrap().stars < 3, "{} needs no {part:?}", level.id);
        }
    }
}
