//! `tests/sample` holds files that version 1 wrote. They must open for ever: add, never replace.

use crate::*;
use platform::Folder;
use std::path::Path;

fn sample() -> Folder {
    Folder::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sample"))
}

fn assert_holds_the_evening(saves: &mut Saves) {
    assert!(saves.tutorial_done(&id("bridge")) && !saves.tutorial_done(&id("tower")));
    let designs = saves.designs(&id("ford")).into_iter();
    let designs = designs.map(|saved| (saved.number, saved.beams.unwrap().read().design));
    assert_eq!(Vec::from_iter(designs), [(1, design(3)), (3, design(5))]);
    assert_eq!(
        (standing(saves, &ford()), saves.bests(&ford()).lowest_peak),
        ((2, Some(900)), Some(0.75))
    );
    assert_eq!(best_play(saves, &ford()), Some(building(5)));
    assert_eq!(best_play(saves, &endless()), Some(stacking(10)));
    assert_eq!(saves.bests(&endless()).scores, [(31, 9)]);
    assert_eq!(notices(saves), []);
}

#[test]
fn a_save_from_version_1_opens() {
    let store = Memory::default();
    for name in sample().names().unwrap() {
        store.write(&name, &sample().read(&name).unwrap().unwrap()).unwrap();
    }
    let mut saves = Saves::open(Rc::new(store));
    assert_eq!((saves.settings().music, saves.settings().mute), (0.25, true));
    assert_eq!(saves.chosen_design(&id("ford")), 3);
    assert_holds_the_evening(&mut saves);
}

#[test]
fn an_export_from_version_1_imports() {
    let mut saves = fresh();
    saves.import(&sample().read("export.txt").unwrap().unwrap()).unwrap();
    assert_holds_the_evening(&mut saves);
}
