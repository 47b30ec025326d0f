//! Text that a player typed, or that came from another player.

use super::limits;

/// One line that is safe to keep, and to print on a terminal: no control characters, nothing that
/// reorders what is around it, single spaces between words, and at most `limits::TEXT` characters.
pub fn plain_text(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.chars().filter(|&it| !is_command(it)));
    let spaced = words.filter(|word| word.clone().next().is_some()).flat_map(|it| it.chain([' ']));
    String::from_iter(spaced.take(limits::TEXT)).trim_end().into()
}

/// A control character, or one of Unicode's `Bidi_Control`. The joiners are neither, and Persian
/// and emoji need them.
fn is_command(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_script_is_kept() {
        for text in
            ["Мост", "Cầu Rồng", "大桥", "می\u{200c}روم", "👩\u{200d}🔧", "<b>&amp; {$x} %s"]
        {
            assert_eq!(plain_text(text), text);
        }
    }

    #[test]
    fn commands_go_and_spaces_collapse() {
        assert_eq!(plain_text("\u{1b}[2Jred\u{7}\u{0}\u{9b}\u{7f}"), "[2Jred");
        assert_eq!(plain_text("a\u{202e}b\u{2066}c\u{200f}\u{61c}"), "abc");
        assert_eq!(plain_text(" \u{7} one\r\n\ttwo \u{202e} \u{2028}three\u{a0}"), "one two three");
        assert_eq!(plain_text("\n\u{0} "), "");
    }

    #[test]
    fn long_text_is_cut_by_characters_and_ends_in_no_space() {
        assert_eq!(plain_text(&"桥\u{0}".repeat(1000)), "桥".repeat(limits::TEXT));
        let word = "x".repeat(limits::TEXT - 1);
        assert_eq!(plain_text(&format!("{word} more")), word);
    }
}
