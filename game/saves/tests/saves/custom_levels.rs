use crate::*;
use saves::CustomLevel;

/// A version of one level, whose scene is its water's height.
fn version(water: i8) -> CustomLevel {
    let level =
        Level { id: "mine".into(), water: Some(water.into()), ..sim::scenes::collapse().level() };
    CustomLevel::new(&Level { name: "Mine".into(), ..level }, water.to_string().as_bytes())
}

/// The scene that is stored, and the water of each earlier form.
fn stored(saves: &Saves) -> Option<(String, Vec<f64>)> {
    let (id, level) = saves.custom_levels().next()?;
    assert!(*id == LevelId::custom("mine") && level.is_playable() && level.outline.name == "Mine");
    let scene = String::from_utf8(level.scene(100).unwrap()).unwrap();
    Some((scene, level.earlier.iter().flat_map(|form| form.water).collect()))
}

#[test]
fn a_level_outlasts_a_restart_keeps_its_earlier_forms_and_can_be_deleted() {
    let store = Rc::new(Memory::default());
    for water in [-1, -1, -2, -3] {
        Saves::open(store.clone()).keep_level(version(water));
    }
    let (mut one, mut two) = (Saves::open(store.clone()), Saves::open(store.clone()));
    assert_eq!(stored(&one), Some(("-3".into(), vec![-1.0, -2.0])));
    one.delete_level(&LevelId::custom("mine"));
    two.refresh();
    assert_eq!((stored(&two), stored(&Saves::open(store))), (None, None));
}

#[test]
fn an_export_carries_levels_and_the_later_version_wins_either_way() {
    let (mut old, mut new) = (fresh(), fresh());
    old.keep_level(version(-1));
    [-1, -2].into_iter().for_each(|water| new.keep_level(version(water)));
    new.import(exported(&mut old).as_bytes()).unwrap();
    old.import(exported(&mut new).as_bytes()).unwrap();
    for saves in [old, new] {
        assert_eq!(stored(&saves), Some(("-2".into(), vec![-1.0])));
    }
}
