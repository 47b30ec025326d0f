//! `tests/sample` holds files that earlier versions wrote. They must open for ever: add, never replace.

use crate::*;
use platform::Folder;
use std::path::Path;

fn sample(version: u8) -> Folder {
    Folder::new(
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/sample/version-{version}")),
    )
}

fn opened(version: u8) -> Saves {
    Saves::open(Rc::new(Memory::copy_of(&sample(version)).unwrap()))
}

fn imported(version: u8) -> Saves {
    let mut saves = fresh();
    saves.import(&sample(version).read("export.txt").unwrap().unwrap()).unwrap();
    saves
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
    let mut saves = opened(1);
    assert_eq!((saves.settings().music, saves.settings().mute), (0.25, true));
    assert_eq!(saves.chosen_design(&id("ford")), 3);
    assert_holds_the_evening(&mut saves);
}

#[test]
fn an_export_from_version_1_imports() {
    assert_holds_the_evening(&mut imported(1));
}

#[test]
fn version_2_keeps_its_designs_with_their_stars_its_bests_and_its_tower() {
    for mut saves in [opened(2), imported(2)] {
        let saved = saves.designs(&id("ford")).remove(0);
        assert_eq!((saved.name.as_str(), saved.stars(&ford())), ("Warren", Some(2)));
        assert_eq!(saved.beams.unwrap().read(), building(5));
        assert_eq!(best_play(&saves, &ford()), Some(building(5)));
        assert_eq!(saves.resume_tower(&endless()).unwrap().tower().unwrap().floors(), 8);
        assert_eq!(notices(&mut saves), []);
    }
}
