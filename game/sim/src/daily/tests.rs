use super::{Twist, crossing, tower, week::SUNDAY};
use crate::level::{Level, LevelError};
use std::collections::BTreeSet;
use strum::VariantNames;

const SEEDS: u64 = 300;

type Generator = fn(u64, u32) -> (Level, Twist);

fn days(generate: Generator, day: u32) -> impl Iterator<Item = (Level, Twist)> {
    (0..SEEDS).map(move |seed| generate(seed, day))
}

fn weeks(generate: Generator) -> impl Iterator<Item = (Level, Twist)> {
    (0..=SUNDAY).flat_map(move |day| days(generate, day))
}

#[test]
fn a_level_lacks_only_its_name() {
    for (level, _) in weeks(crossing).chain(weeks(tower)) {
        let errors = Vec::from_iter(level.diagnostics().iter().map(|found| found.error));
        assert_eq!(errors, [LevelError::NoName], "{level:?}");
    }
}

#[test]
fn anchors_are_on_the_grid_and_on_the_rock() {
    for (level, _) in weeks(crossing) {
        for anchor in level.anchors() {
            let on_rock = level.terrain.iter().any(|it| it.depth(anchor.metres()).abs() < 1e-6);
            assert!(on_rock && anchor.x % 50 == 0 && anchor.y % 50 == 0, "{anchor:?} in {level:?}");
        }
    }
}

#[test]
fn every_picture_exists() {
    let props = weeks(crossing).chain(weeks(tower)).flat_map(|(level, _)| level.scenery);
    for picture in BTreeSet::from_iter(props.map(|prop| prop.picture)) {
        let path = format!("{}/../../data/art/scenery/{picture}.svg", env!("CARGO_MANIFEST_DIR"));
        assert!(std::path::Path::new(&path).exists(), "{picture}");
    }
}

#[test]
fn every_twist_occurs_on_every_day() {
    for day in 0..=SUNDAY {
        let names = days(crossing, day).chain(days(tower, day)).map(|(_, twist)| twist.into());
        assert_eq!(BTreeSet::<&str>::from_iter(names).len(), Twist::VARIANTS.len());
    }
}

#[test]
fn seeds_give_different_levels_and_each_always_the_same() {
    for generate in [crossing, tower] {
        let prints = BTreeSet::from_iter(days(generate, 0).map(|(level, _)| level.fingerprint()));
        // A tower has few enough numbers that two may play alike by chance.
        assert!(prints.len() as u64 > SEEDS * 95 / 100);
        assert_eq!(generate(7, SUNDAY), generate(7, u32::MAX));
    }
}

#[test]
fn spans_and_floors_rise_through_the_week() {
    // The frame reaches equally far past each bank, and one bank's edge is at 0.
    let span: fn(Level) -> f64 = |level| 2.0 * level.frame.centre().x;
    let floors = |level: Level| level.tower().unwrap().floors.unwrap().into();
    for (generate, size) in [(crossing as Generator, span), (tower, floors)] {
        let total = |day| days(generate, day).map(|(level, _)| size(level)).sum::<f64>();
        assert!((0..SUNDAY).all(|day| total(day + 1) > total(day) + SEEDS as f64));
    }
}
