//! Which glyph shows each character, and where on its line.
//!
//! A character is what a reader takes for one: a letter with its accents, a syllable of Hangul, an
//! emoji with all its parts. Each that can be seen has one glyph, and the others have none.

use ab_glyph::{Font, FontRef, GlyphId};
use std::{ops::Range, sync::LazyLock};
use unicode_normalization::char::{canonical_combining_class, compose, decompose_canonical};
use unicode_segmentation::UnicodeSegmentation;

pub static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../../../data/fonts/nunito-extra-bold.ttf"))
        .expect("the embedded font is TrueType")
});

/// The empty box that a font gives for whatever it lacks.
const STAND_IN: GlyphId = GlyphId(0);

pub struct Placed {
    pub glyph: GlyphId,
    /// Where its character starts in the text, in bytes.
    pub index: usize,
    /// Where the pen is before and after it, in font units.
    pub pen: Range<f32>,
}

pub fn layout(text: &str) -> impl Iterator<Item = Placed> {
    let characters = text.grapheme_indices(true);
    let glyphs = characters.filter_map(|(index, character)| Some((index, glyph_of(character)?)));
    glyphs.scan((None, 0.0), |(last, pen), (index, glyph)| {
        let start = *pen + last.replace(glyph).map_or(0.0, |last| FONT.kern_unscaled(last, glyph));
        *pen = start + FONT.h_advance_unscaled(glyph);
        Some(Placed { glyph, index, pen: start..*pen })
    })
}

fn glyph_of(character: &str) -> Option<GlyphId> {
    let parts = character.chars().filter(|&part| !is_invisible(part));
    let first = parts.clone().next()?;
    let letter = if parts.clone().all(char::is_whitespace) {
        Some(' ')
    } else if parts.clone().nth(1).is_none() {
        Some(first)
    } else {
        composed(parts)
    };
    Some(letter.map_or(STAND_IN, |letter| FONT.glyph_id(letter)))
}

/// A letter and its accents as one `char`, if Unicode has one, in whichever order they were typed.
/// The crate's `nfc` would also bring in its much larger tables of compatibility.
fn composed(parts: impl Iterator<Item = char>) -> Option<char> {
    let mut pieces = Vec::new();
    parts.for_each(|part| decompose_canonical(part, |piece| pieces.push(piece)));
    let (letter, accents) = pieces.split_first_mut()?;
    accents.sort_by_key(|&accent| canonical_combining_class(accent));
    accents.iter().copied().try_fold(*letter, compose)
}

/// A control character that is no space, or one of Unicode's `Default_Ignorable_Code_Point`.
fn is_invisible(part: char) -> bool {
    (part.is_control() && !part.is_whitespace())
        || matches!(
            u32::from(part),
            0xad | 0x34f
                | 0x61c
                | 0x115f..=0x1160
                | 0x17b4..=0x17b5
                | 0x180b..=0x180f
                | 0x200b..=0x200f
                | 0x202a..=0x202e
                | 0x2060..=0x206f
                | 0x3164
                | 0xfe00..=0xfe0f
                | 0xfeff
                | 0xffa0
                | 0xfff0..=0xfff8
                | 0x1bca0..=0x1bca3
                | 0x1d173..=0x1d17a
                | 0xe0000..=0xe0fff
        )
}
