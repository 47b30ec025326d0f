use crate::*;
use platform::Folder;

fn played_store() -> (Memory, (String, Settings)) {
    let store = Rc::new(Memory::default());
    let all = everything(&mut after_an_evening(store.clone()));
    (Memory::clone(&store), all)
}

fn text(store: &dyn Store, name: &str) -> String {
    String::from_utf8(store.read(name).unwrap().unwrap()).unwrap()
}

#[test]
fn a_kill_between_any_two_writes_loses_only_the_last_edit() {
    for writes in 0..=2 * EVENING.len() {
        let store = Rc::new(Fickle { writes_left: Some(writes).into(), ..Fickle::default() });
        after_an_evening(store.clone());
        let mut expected = fresh();
        EVENING[..writes.div_ceil(2)].iter().for_each(|step| step(&mut expected));
        let mut restarted = Saves::open(store.files.clone());
        assert_eq!(everything(&mut restarted), everything(&mut expected), "{writes} writes");
        assert_eq!(notices(&mut restarted), []);
    }
}

#[test]
fn a_file_cut_at_any_byte_is_set_aside_and_its_copy_used() {
    let (whole, expected) = played_store();
    for name in whole.names().unwrap() {
        let bytes = whole.read(&name).unwrap().unwrap();
        for end in 0..bytes.len() {
            let store = Rc::new(whole.clone());
            store.write(&name, &bytes[..end]).unwrap();
            let mut saves = Saves::open(store.clone());
            assert_eq!(everything(&mut saves), expected);
            let [Notice::Recovered { set_aside, loss: Loss::Nothing }] = &notices(&mut saves)[..]
            else {
                panic!("{name} cut at {end} raised the wrong notices");
            };
            assert_eq!(store.read(set_aside).unwrap().unwrap(), bytes[..end]);
            assert_eq!(store.read(&name).unwrap().unwrap(), bytes);
        }
    }
}

#[test]
fn what_was_set_aside_is_never_overwritten() {
    let store = Rc::new(played_store().0);
    store.write("progress.json", b"first").unwrap();
    Saves::open(store.clone());
    store.write("progress.json", b"second").unwrap();
    store.write("progress.backup.json", b"third").unwrap();
    let mut saves = Saves::open(store.clone());
    assert!(matches!(notices(&mut saves)[..], [Notice::Recovered { loss: Loss::All, .. }]));
    assert_eq!(saves.record(&id("ford")).stars(), 2);
    saves.set_tutorial_done(&id("tower"), true);
    let kept = [1, 2, 3].map(|number| text(&*store, &format!("progress.damaged-{number}")));
    assert_eq!(kept, ["first", "second", "third"]);
    assert_eq!(notices(&mut Saves::open(store)), []);
}

#[test]
fn a_damaged_file_stays_if_there_is_no_room_to_set_it_aside() {
    let files = Rc::new(played_store().0);
    files.write("progress.json", b"{").unwrap();
    let store = Rc::new(Fickle { files, writes_left: Some(0).into(), ..Fickle::default() });
    let mut saves = Saves::open(store.clone());
    assert!(saves.tutorial_done(&id("bridge")));
    assert_eq!(text(&*store, "progress.json"), "{");
    store.writes_left.set(None);
    saves.refresh();
    assert_eq!(text(&*store, "progress.damaged-1"), "{");
    assert!(matches!(notices(&mut saves)[..], [Notice::CannotWrite(..), Notice::Recovered { .. }]));
}

#[test]
fn a_wrong_character_in_a_design_is_damage() {
    let (store, expected) = played_store();
    let name = store.names().unwrap().remove(1);
    store.write(&name, text(&store, &name).replace("PLAYING", "PLAYINGx").as_bytes()).unwrap();
    let mut saves = Saves::open(Rc::new(store));
    assert_eq!(everything(&mut saves), expected);
    assert!(matches!(notices(&mut saves)[..], [Notice::Recovered { loss: Loss::Nothing, .. }]));
}

#[test]
fn a_newer_save_is_left_untouched() {
    let store = Rc::new(played_store().0);
    store.write("progress.json", br#"{"version": 3, "tutorials": 7}"#).unwrap();
    let before = Memory::clone(&store);
    let mut saves = after_an_evening(store.clone());
    draw(&mut saves, "new", 1, 4);
    saves.refresh();
    assert_eq!(*store, before);
    assert_eq!(notices(&mut saves), [Notice::NewerVersion]);
    assert_eq!(listed(&mut saves, "new"), [(1, 4)]);
}

#[test]
fn two_windows_keep_each_others_progress() {
    let home = tempfile::tempdir().unwrap();
    let open = || Saves::open(Rc::new(Folder::new(home.path().into())));
    let (mut one, mut two) = (open(), open());
    one.finish(&ford(), &crossed(3, 900, 0.5), &building(9));
    two.finish(&ford(), &crossed(1, 700, 0.9), &building(7));
    two.finish(&form("pier", Level::default()), &crossed(1, 700, 0.9), &building(7));
    one.set_tutorial_done(&id("tower"), true);
    two.set_tutorial_done(&id("bridge"), true);
    one.set_settings(Settings { mute: true, ..*one.settings() });
    two.set_settings(Settings { music: 0.1, ..*two.settings() });
    draw(&mut one, "ford", 1, 2);
    draw(&mut two, "ford", 2, 3);

    one.refresh();
    for mut saves in [one, open()] {
        assert_eq!(standing(&saves, &ford()), (3, Some(700)));
        assert!(saves.record(&id("pier")).won());
        assert!(saves.tutorial_done(&id("tower")) && saves.tutorial_done(&id("bridge")));
        assert_eq!((saves.settings().mute, saves.settings().music), (true, 0.1));
        assert_eq!(listed(&mut saves, "ford"), [(1, 2), (2, 3)]);
        assert_eq!(notices(&mut saves), []);
    }
}

#[test]
fn what_is_unreadable_in_both_copies_takes_nothing_else_with_it() {
    let (store, _) = played_store();
    for name in store.names().unwrap() {
        let spoilt =
            text(&store, &name).replacen("PLAYING", "PLAYINGx", 1).replace("0.25", "\"low\"");
        store.write(&name, spoilt.as_bytes()).unwrap();
    }
    let store = Rc::new(store);
    let mut saves = Saves::open(store.clone());
    assert_eq!((standing(&saves, &ford()), best_play(&saves, &ford())), ((2, Some(900)), None));
    assert_eq!(saves.bests(&endless()).scores, [(31, 9)]);
    assert_eq!(listed(&mut saves, "ford"), [(1, 0), (3, 5)]);
    assert_eq!(*saves.settings(), Settings { mute: true, ..Settings::default() });
    let notices = notices(&mut saves);
    assert_eq!(notices.len(), 4);
    for notice in notices {
        let Notice::Recovered { set_aside, loss: Loss::Part } = notice else {
            panic!("{notice:?}")
        };
        assert!(["PLAYINGx", "low"].iter().any(|word| text(&*store, &set_aside).contains(word)));
    }
}

#[test]
fn after_a_crash_at_the_start_the_settings_are_the_defaults_and_the_rest_is_whole() {
    let (store, (export, settings)) = played_store();
    let store = Rc::new(store);
    let start = || {
        let mut saves = Saves::open(store.clone());
        saves.begin_start();
        saves
    };
    start().end_start();
    assert_eq!(*start().settings(), settings);
    let mut saves = start();
    assert_eq!(everything(&mut saves), (export, Settings::default()));
    assert_eq!(notices(&mut saves), [Notice::SettingsReset]);
    assert!(text(&*store, "settings.damaged-1").contains("0.25"));
}

#[test]
fn two_windows_that_start_together_keep_their_settings() {
    let home = tempfile::tempdir().unwrap();
    let start = || {
        let mut saves = Saves::open(Rc::new(Folder::new(home.path().into())));
        saves.begin_start();
        saves
    };
    start().set_settings(Settings { mute: true, ..Settings::default() });
    assert!([start(), start(), start()].iter().all(|saves| saves.settings().mute));
    assert!(!start().settings().mute, "none of the three got as far as a frame");
}

#[test]
fn an_impossible_window_is_forgotten() {
    for window in ["[0, 0]", "[4294967295, 700]"] {
        let store = Rc::new(Memory::default());
        store
            .write("settings.json", format!(r#"{{"version": 1, "window": {window}}}"#).as_bytes())
            .unwrap();
        assert_eq!(Saves::open(store).settings().window, None);
    }
}

#[test]
fn what_a_killed_write_left_is_cleared_at_the_next_start() {
    let home = tempfile::tempdir().unwrap();
    let folder = Rc::new(Folder::new(home.path().into()));
    for name in [".tmpA1b2C3", ".tmp-notes"] {
        std::fs::write(home.path().join(name), "{").unwrap();
    }
    Saves::open(folder.clone());
    let mut names = folder.names().unwrap();
    names.sort();
    assert_eq!(names, [".tmp-notes", "lock"]);
}

#[test]
fn a_full_or_forbidden_store_says_so_once_and_still_exports() {
    let full = Fickle { writes_left: Some(0).into(), ..Fickle::default() };
    let forbidden = Fickle { forbidden: true.into(), ..Fickle::default() };
    for store in [full, forbidden].map(Rc::new) {
        let mut saves = after_an_evening(store.clone());
        assert_eq!(everything(&mut saves), played_store().1);
        assert!(matches!(notices(&mut saves)[..], [Notice::CannotWrite(..)]));

        store.writes_left.set(None);
        store.forbidden.set(false);
        saves.refresh();
        assert_eq!(*store.files, played_store().0);
    }
}

#[test]
fn play_while_the_store_was_forbidden_joins_what_it_held() {
    let files = Rc::new(played_store().0);
    let store = Rc::new(Fickle { files, forbidden: true.into(), ..Fickle::default() });
    let mut saves = Saves::open(store.clone());
    draw(&mut saves, "ford", 1, 8);
    saves.finish(&ford(), &crossed(1, 500, 0.9), &building(8));
    store.forbidden.set(false);
    saves.refresh();
    let mut restarted = Saves::open(store);
    assert_eq!(listed(&mut restarted, "ford"), [(1, 8), (2, 3), (3, 5)]);
    assert_eq!(standing(&restarted, &ford()), (2, Some(500)));
}

#[test]
fn files_saved_again_by_a_text_editor_open_the_same() {
    let encodings: [fn(String) -> Vec<u8>; 3] = [
        String::into_bytes,
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let (store, expected) = played_store();
        for name in store.names().unwrap() {
            let resaved = format!("\u{feff}{}\r\n", text(&store, &name).replace('\n', " \r\n"));
            store.write(&name, &encode(resaved)).unwrap();
        }
        let mut saves = Saves::open(Rc::new(store));
        assert_eq!(everything(&mut saves), expected);
        assert_eq!(notices(&mut saves), []);
    }
}

#[test]
fn a_level_id_never_becomes_a_path() {
    let home = tempfile::tempdir().unwrap();
    let folder = Rc::new(Folder::new(home.path().join("saves")));
    let long = "橋".repeat(500);
    let ids = ["../up", "a/b\\c", "CON", "con", "", "nul\0", &long];
    let mut saves = Saves::open(folder.clone());
    for (index, id) in ids.iter().enumerate() {
        draw(&mut saves, id, 1, index + 1);
    }
    let mut restarted = Saves::open(folder.clone());
    assert_eq!(ids.map(|id| listed(&mut restarted, id)[0].1), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 1);
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.".contains(c);
    assert!(folder.names().unwrap().concat().chars().all(is_plain));
}
