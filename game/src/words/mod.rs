//! Every word that a player reads, from the Fluent files under `data/text`. Nothing here decides
//! anything: it names and counts what others have decided.

pub mod city;
pub mod daily;
pub mod maker;
mod map_errors;
mod names;
#[cfg(test)]
mod tests;

pub use fluent_bundle::{FluentArgs, FluentValue};
pub use names::Words;

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use std::sync::LazyLock;

/// The campaign's names, briefs and hints. The editor writes it from their scenes.
pub const LEVEL_WORDS: &str = "data/text/en/levels.ftl";

const LEVEL_PARTS: [&str; 3] = ["name", "brief", "hint"];

const FILES: [&str; 6] = [
    include_str!("../../../data/text/en/levels.ftl"),
    include_str!("../../../data/text/en/game.ftl"),
    include_str!("../../../data/text/en/city.ftl"),
    include_str!("../../../data/text/en/maker.ftl"),
    include_str!("../../../data/text/en/problems.ftl"),
    include_str!("../../../data/text/en/share.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language's code")]);
    // The font has no glyphs for the marks that set right-to-left text apart.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.value.fract() == 0.0 => {
            Some(grouped(number.value as i64))
        }
        _ => None,
    }));
    for file in FILES {
        bundle.add_resource_overriding(
            FluentResource::try_new(file.into()).unwrap_or_else(|(most, _)| most),
        );
    }
    bundle
});

/// The words of a message, as in `t!("best-figure", figure = 12)`. A test finds each use of this,
/// and checks that the message exists.
#[macro_export]
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message($key, [$((stringify!($name), $crate::words::FluentValue::from($value))),*])
    };
}

pub fn message<const N: usize>(key: &str, arguments: [(&str, FluentValue); N]) -> String {
    let words = find(key, &FluentArgs::from_iter(arguments));
    debug_assert!(words.is_some(), "there is no message {key}");
    words.unwrap_or_else(|| key.into())
}

fn find(key: &str, arguments: &FluentArgs) -> Option<String> {
    let mut errors = Vec::new();
    let words =
        BUNDLE.format_pattern(BUNDLE.get_message(key)?.value()?, Some(arguments), &mut errors);
    debug_assert_eq!(errors, [], "in {key}");
    Some(words.into_owned())
}

fn grouped(number: i64) -> String {
    match number.abs() {
        ..1000 => number.to_string(),
        size => format!("{},{:03}", grouped(number / 1000), size % 1000),
    }
}

/// The name, the brief and the hint of one of the game's own levels, where they are on file.
pub fn of_level(id: &str) -> [Option<String>; 3] {
    LEVEL_PARTS.map(|part| find(&format!("level-{id}-{part}"), &FluentArgs::new()))
}

/// The lines of [`LEVEL_WORDS`] for one level.
pub fn level_entry(id: &str, words: [&str; 3]) -> String {
    let line = |(part, text): (&str, &str)| {
        let escape = |letter: char| match letter {
            '{' | '}' => format!("{{\"{letter}\"}}"),
            '\n' | '\r' => " ".into(),
            _ => letter.into(),
        };
        format!("level-{id}-{part} = {}\n", text.chars().map(escape).collect::<String>())
    };
    LEVEL_PARTS.into_iter().zip(words).filter(|(_, text)| !text.is_empty()).map(line).collect()
}

pub fn number(number: u32) -> String {
    t!("number", number = number)
}

pub fn money(dollars: u32) -> String {
    t!("money", dollars = dollars)
}

/// A share as a whole percentage, for a message's `$percent`.
pub fn percent(share: f64) -> f64 {
    (share.abs() * 100.0).round()
}

/// To one decimal place.
pub fn tenths(value: f64) -> String {
    format!("{value:.1}")
}

pub fn weight(kilograms: f64) -> String {
    match kilograms {
        ..1000.0 => t!("kilograms", kilograms = kilograms.round()),
        _ => t!("tonnes", tonnes = tenths(kilograms / 1e3)),
    }
}

pub fn switched(what: String, on: bool) -> String {
    if on { t!("switched-on", what = what) } else { t!("switched-off", what = what) }
}

/// A problem's words, which begin in lower case so as to follow a node's name, standing alone.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Marks words about a run that was made with the relaxed swing.
pub fn relaxed(words: String, is_relaxed: bool) -> String {
    if is_relaxed { t!("with-relaxed-swing", words = words) } else { words }
}
