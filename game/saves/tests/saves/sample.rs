//! `tests/sample` holds files that version 1 wrote. They must open for ever: add, never replace.

use crate::*;
use platform::Folder;
use std::path::Path;

fn sample() -> Folder {
    Folder::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sample"))
}

fn assert_holds_the_evening(saves: &mut Saves) {
    assert!(saves.tutorial_done("bridge") && !saves.tutorial_done("tower"));
    assert_eq!((saves.slot("ford"), saves.design("ford", 2)), (2, design(5)));
    assert_eq!(saves.record("ford").unwrap().lowest_peak, Some(0.75));
    assert_eq!(saves.record("endless").unwrap().best_play, Some(stacking(10)));
    assert_eq!(saves.export(), after_an_evening(Rc::new(Memory::default())).export());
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
    assert_holds_the_evening(&mut saves);
}

#[test]
fn an_export_from_version_1_imports() {
    let mut saves = fresh();
    saves.import(&sample().read("export.txt").unwrap().unwrap()).unwrap();
    assert_holds_the_evening(&mut saves);
}
