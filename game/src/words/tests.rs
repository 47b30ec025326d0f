use super::{names::key, *};
use crate::t;
use fyrox::walkdir::WalkDir;
use sim::{
    bridge::Failure,
    code::CodeError,
    design::{DesignError, NoEffect, Tool},
    ending::Cause,
    level::{Counted, District, Goal, Kind, LevelError, Quantity},
    material::Material,
};
use std::{collections::BTreeSet, fs};
use strum::{VariantArray, VariantNames};

/// Every file but the campaign's, which the editor writes.
fn written() -> String {
    FILES[1..].concat()
}

/// The keys that stand in the source or in other messages, and those that enums' variants make.
fn keys_in_use() -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    let folders = ["src", "../executor/src", "../executor-android/src"];
    for file in folders.into_iter().flat_map(WalkDir::new).map(Result::unwrap) {
        let source = fs::read_to_string(file.path()).unwrap_or_default();
        for (before, after) in source.split("t!(").zip(source.split("t!(").skip(1)) {
            let literal =
                after.trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"'));
            if !before.ends_with(|last: char| last.is_alphanumeric() || last == '"') {
                keys.extend(literal.map(|(key, _)| key.to_owned()));
            }
        }
    }
    let written = written();
    let placed = written.split("{ ").filter_map(|rest| Some(rest.split_once(" }")?.0));
    keys.extend(placed.filter(|key| key.starts_with(char::is_alphabetic)).map(String::from));
    keys.extend(Material::ALL.map(|it| key("material", it)));
    keys.extend(District::ALL.map(|it| key("district", it)));
    keys.extend(sim::ship::ShipKind::ALL.map(|it| key("ship", it)));
    keys.extend(sim::floor::FloorKind::VARIANTS.iter().map(|it| key("floor-kind", it)));
    keys.extend(sim::level::Townsperson::VARIANTS[1..].iter().map(|it| key("townsperson", it)));
    keys.extend(city::keys());
    keys.extend(daily::keys());
    keys.extend(maker::keys());
    keys.extend(Tool::ALL.map(|it| key("tool", it)));
    keys.extend(Kind::VARIANTS.iter().map(|it| key("kind", it)));
    for (prefix, variants) in [
        ("cause", Cause::VARIANTS),
        ("code-error", CodeError::VARIANTS),
        ("counted", Counted::VARIANTS),
        ("design-error", DesignError::VARIANTS),
        ("failure", Failure::VARIANTS),
        ("no-effect", NoEffect::VARIANTS),
        ("goal", Goal::VARIANTS),
        ("level-error", LevelError::VARIANTS),
        ("quantity", Quantity::VARIANTS),
    ] {
        keys.extend(variants.iter().map(|&variant| key(prefix, variant)));
    }
    keys
}

#[test]
fn every_key_has_one_message_and_every_message_is_used() {
    for file in FILES {
        assert!(FluentResource::try_new(file.into()).is_ok());
    }
    let written = written();
    let messages = written.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let listed = Vec::from_iter(messages.map(|line| line.split(' ').next().unwrap().to_owned()));
    let distinct = BTreeSet::from_iter(listed.iter().cloned());
    assert_eq!(distinct.len(), listed.len());
    assert_eq!(Vec::from_iter(keys_in_use().symmetric_difference(&distinct)), [""; 0]);
}

#[test]
fn numbers_are_grouped_and_counted() {
    assert_eq!([0, 999, 1259, 10_000_000].map(money), ["$0", "$999", "$1,259", "$10,000,000"]);
    assert_eq!(
        [1, 1002].map(|count| t!("floors-high", count = count)),
        ["1 floor high", "1,002 floors high"]
    );
    let range = LevelError::OutOfRange { what: Quantity::Pace, least: -1000.0, most: 0.25 };
    assert_eq!(range.words(), "the pace must be a number from -1,000 to 0.25");
}

#[test]
fn a_players_text_stays_text() {
    assert_eq!(
        t!("unknown-file", name = "{ game }"),
        "{ game } is not a level, an export or a code."
    );
    assert!(FluentResource::try_new(level_entry("a", ["{ x }\n= y", "", ""])).is_ok());
}
