use crate::*;
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
use saves::{ImportError, Imported, MAX_EXPORT, is_export};
use sim::code::Envelope;

const EXPORT: Envelope =
    Envelope { start: "SAVEDCITY", end: "ENDOFCITY", version: 2, limit: MAX_EXPORT };

fn export() -> String {
    exported(&mut after_an_evening(Rc::new(Memory::default())))
}

fn sealed(json: &[u8]) -> String {
    EXPORT.seal(&miniz_oxide::deflate::compress_to_vec(json, 1))
}

#[test]
fn an_export_survives_mail_chat_and_text_editors() {
    let export = export();
    let quoted = format!("Here is my city:\r\n> {}\r\nBye", export.replace('\n', "\r\n> "));
    let utf16 = format!("\u{feff}{export}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in
        [export.clone().into(), export.replace('\n', " ").into(), quoted.into_bytes(), utf16]
    {
        assert!(is_export(&text));
        let mut saves = fresh();
        assert_eq!(saves.import(&text), Ok(Imported { levels: 2, partly: false }));
        assert_eq!(exported(&mut saves), export);
        assert_eq!(saves.import(&text), Ok(Imported::default()));
    }
}

#[test]
fn an_import_loses_nothing_from_either_side() {
    let mut saves = fresh();
    draw(&mut saves, "ford", 3, 9);
    draw(&mut saves, "ford", 1, 7);
    saves.finish(&ford(), &crossed(3, 1200, 0.9), &building(9));
    assert_eq!(saves.import(export().as_bytes()), Ok(Imported { levels: 2, partly: false }));
    assert_eq!(standing(&saves, &ford()), (3, Some(900)));
    assert_eq!(best_play(&saves, &ford()), Some(building(9)));
    assert_eq!(listed(&mut saves, "ford"), [(1, 7), (3, 9), (4, 3), (5, 5)]);
    assert_eq!(*saves.settings(), Settings::default());
}

#[test]
fn a_level_never_opens_on_the_design_that_another_device_had_open() {
    let mut saves = fresh();
    draw(&mut saves, "ford", 1, 7);
    saves.import(export().as_bytes()).unwrap();
    assert_eq!(saves.chosen_design(&id("ford")), 1);
}

#[test]
fn one_unreadable_play_does_not_stop_an_import() {
    let packed = EXPORT.open(export().as_bytes()).unwrap().1;
    let json = String::from_utf8(miniz_oxide::inflate::decompress_to_vec(&packed).unwrap());
    let mut saves = fresh();
    let imported =
        saves.import(sealed(json.unwrap().replacen("PLAYING", "x", 1).as_bytes()).as_bytes());
    assert_eq!(imported, Ok(Imported { levels: 2, partly: true }));
    assert_eq!(
        (saves.bests(&endless()).residents, standing(&saves, &ford())),
        (31, (2, Some(900)))
    );
}

#[test]
fn a_bad_export_is_named_and_changes_nothing() {
    let export = export();
    let code = sim::code::encode(&Default::default(), &building(30), &crossed(3, 900, 0.5));
    assert!(!is_export(code.as_bytes()));
    let levels: Vec<_> = (0..8001).map(|level| format!(r#""{level}": {{}}"#)).collect();
    let crowded =
        format!(r#"{{"progress": {{}}, "designs": {{}}, "records": {{{}}}}}"#, levels.join(","));
    let mut saves = fresh();
    for (text, error) in [
        (code, ImportError::NotFound),
        (export[..export.len() / 2].into(), ImportError::Cut),
        (export[export.len() / 2..].into(), ImportError::Cut),
        (export.replacen('\n', "x", 1), ImportError::Damaged),
        (Envelope { version: 5, ..EXPORT }.seal(b"?"), ImportError::NewerVersion),
        (
            sealed(br#"{"progress": {"version": 9}, "designs": {}, "records": {}}"#),
            ImportError::NewerVersion,
        ),
        (" ".repeat(MAX_EXPORT + 1), ImportError::TooLarge),
        (sealed(&vec![b' '; MAX_EXPORT + 1]), ImportError::TooLarge),
        (sealed(crowded.as_bytes()), ImportError::TooLarge),
    ] {
        assert_eq!(saves.import(text.as_bytes()), Err(error));
    }
    assert_eq!(exported(&mut saves), exported(&mut fresh()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Damage under a fresh checksum reaches the layers that the checksum usually shields.
    #[test]
    fn whatever_imports_can_be_saved_and_read_back(damage in vec((any::<Index>(), b' '..b'~'), 1..3)) {
        let packed = EXPORT.open(export().as_bytes()).unwrap().1;
        let mut json = miniz_oxide::inflate::decompress_to_vec(&packed).unwrap();
        for (at, byte) in damage {
            *at.get_mut(&mut json) = byte;
        }
        let store = Rc::new(Memory::default());
        let mut saves = Saves::open(store.clone());
        if saves.import(sealed(&json).as_bytes()).is_err() {
            prop_assert_eq!(&*store, &Memory::default());
        }
        let mut restarted = Saves::open(store);
        prop_assert_eq!(exported(&mut restarted), exported(&mut saves));
        prop_assert_eq!(notices(&mut restarted), []);
    }
}
