//! Levels in codes that a later game wrote, or that were made to do harm. Each has a right checksum.

use super::{
    levels::{code_of, full_level, json_in},
    *,
};
use crate::{
    floor::FloorKind,
    geometry::DVec2,
    level::{Severity, Terrain, limits},
};
use deflate::{MAX_DEFLATED, MAX_INFLATED};

/// The code of the full level, with these bytes in place of it.
fn enclosing(deflated: Vec<u8>) -> String {
    let (layout, columns) = packing::pack(&sample());
    let enclosure = Enclosure { solved_by_run: true, deflated }.to_bytes();
    CODE.seal(&[heading(&full_level(), &WIN), enclosure, vec![layout], columns].concat())
}

fn with_json(json: &str) -> Result<Shared, CodeError> {
    decode(&enclosing(deflate::deflate(json.as_bytes())))
}

fn edited(from: &str, to: &str) -> Option<CodeError> {
    let json = json_in(&code_of(&full_level()));
    assert!(json.contains(from), "{from}");
    with_json(&json.replacen(from, to, 1)).err()
}

fn error_for(edit: impl FnOnce(&mut Level)) -> Option<CodeError> {
    let mut level = full_level();
    edit(&mut level);
    decode(&code_of(&level)).err()
}

#[test]
fn a_field_that_this_game_lacks_is_a_newer_version_wherever_it_is() {
    let json = json_in(&code_of(&full_level()));
    assert_eq!(with_json(&json).unwrap().level, Some(full_level()));
    // These hold an enum's one variant, and so can have nothing beside it.
    let variants = ["skyspan", "ship", "quake", "gale", "parts"];
    for (at, _) in json.match_indices('{') {
        let (before, after) = json.split_at(at + 1);
        if !variants.iter().any(|variant| after[1..].starts_with(variant)) {
            let later = format!(r#"{before}"tide":[1,2],{after}"#);
            assert_eq!(with_json(&later), Err(CodeError::NewerVersion), "{later}");
        }
    }
}

#[test]
fn a_kind_of_thing_that_this_game_lacks_is_a_newer_version() {
    for name in ["hauler", "ram", "canyon", "baker", "garden", "tug", "quake", "skyspan", "parts"] {
        let error = edited(&format!(r#""{name}""#), r#""zeppelin""#);
        assert_eq!(error, Some(CodeError::NewerVersion), "{name}");
    }
    let (_, mut bytes) = CODE.open(code_of(&full_level()).as_bytes()).unwrap();
    let layout = bytes.len() - packing::pack(&sample()).1.len() - 1;
    bytes[layout] = PLAY.version + 1;
    assert_eq!(decode(&CODE.seal(&bytes)), Err(CodeError::NewerVersion));
}

#[test]
fn a_level_that_is_not_the_one_named_is_mistyped() {
    assert_eq!(edited(r#""lives":2"#, r#""lives":9"#), Some(CodeError::Mistyped));
    assert_eq!(edited(r#""second"}}"#, r#""second"}}{}"#), Some(CodeError::Mistyped));
}

#[test]
fn a_level_that_cannot_be_played_is_refused() {
    let offering = |kind| TowerSite { offers: vec![kind], ..TowerSite::default() };
    for error in [
        error_for(|level| level.water = Some(1e300)),
        error_for(|level| level.frame.max = level.frame.min),
        error_for(|level| level.site = Site::default()),
        error_for(|level| level.site = Site::Tower(offering(FloorKind::Roof))),
        edited(r#""lives":2"#, r#""lives":4000000000"#),
    ] {
        assert_eq!(error, Some(CodeError::BrokenLevel));
    }
}

#[test]
fn a_level_past_a_limit_is_too_large() {
    let outline = vec![DVec2::ZERO; limits::CORNERS + 1];
    let long_proof = format!("{:?}", "1".repeat(limits::SOLUTION + 1));
    for error in [
        error_for(|level| level.id = "x".repeat(limits::TEXT + 1)),
        error_for(|level| level.name = "x".repeat(limits::TEXT + 1)),
        error_for(|level| level.terrain = vec![Terrain { outline }]),
        error_for(|level| level.scenery = vec![level.scenery[0].clone(); limits::PROPS + 1]),
        edited(r#""garden""#, &[r#""garden""#; 1000].join(",")),
        edited(r#""first""#, &long_proof),
        edited(r#""second""#, &long_proof),
    ] {
        assert_eq!(error, Some(CodeError::TooLarge));
    }
}

#[test]
fn bombs_are_refused_in_little_memory() {
    let filled = |field: &str, item: &str| {
        let items = vec![item; MAX_INFLATED / (item.len() + 1) - 20].join(",");
        deflate::deflate(format!(r#"{{"{field}":[{items}]}}"#).as_bytes())
    };
    let nested = format!(r#"{{"tide":{}"#, "[".repeat(MAX_INFLATED - 20));
    for (deflated, error) in [
        (deflate::deflate(&vec![b' '; 32 * MAX_INFLATED]), CodeError::TooLarge),
        (vec![0; MAX_DEFLATED + 1], CodeError::TooLarge),
        (filled("terrain", "[[]]"), CodeError::TooLarge),
        (filled("scenery", r#"["",[0,0],[0,0]]"#), CodeError::TooLarge),
        (filled("tide", r#"{"":0}"#), CodeError::NewerVersion),
        (deflate::deflate(nested.as_bytes()), CodeError::Mistyped),
    ] {
        let code = enclosing(deflated);
        let used = allocation_counter::measure(|| assert_eq!(decode(&code), Err(error)));
        assert!(used.bytes_max < 16 << 20, "{used:?}");
    }
    let endless_length = [heading(&full_level(), &WIN), vec![1, 255, 255, 255, 255, 15]].concat();
    assert_eq!(decode(&CODE.seal(&endless_length)), Err(CodeError::Mistyped));
}

fn assert_refused_or_sound(code: &str) {
    if let Ok(Shared { level, level_id, form, .. }) = decode(code) {
        let level = level.unwrap();
        assert!(level.id == level_id && form.fits(&level));
        assert!(level.diagnostics().iter().all(|found| found.severity == Severity::Warning));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn damaged_bytes_give_an_error_or_a_sound_level(
        damage in vec((any::<Index>(), any::<u8>()), 1..4),
        keep in any::<Option<Index>>(),
        noise in vec(any::<u8>(), 0..200),
    ) {
        let (_, mut bytes) = CODE.open(code_of(&full_level()).as_bytes()).unwrap();
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(keep.map_or(bytes.len(), |keep| keep.index(bytes.len())));
        assert_refused_or_sound(&CODE.seal(&bytes));
        assert_refused_or_sound(&CODE.seal(&noise));
        assert_refused_or_sound(&enclosing(noise));
    }

    /// Damage to deflated bytes seldom leaves JSON, so this damages the JSON itself.
    #[test]
    fn damaged_json_gives_an_error_or_a_sound_level(
        damage in vec((any::<Index>(), 0..3_usize, r#"[0-9e.,"\]\[{}-]{0,3}|null|9e99"#), 1..3),
    ) {
        let mut json = json_in(&code_of(&full_level())).into_bytes();
        for (at, length, text) in damage {
            let at = at.index(json.len() - length);
            json.splice(at..at + length, text.bytes());
        }
        assert_refused_or_sound(&enclosing(deflate::deflate(&json)));
    }
}
