//! Note names and chord symbols. A key is a MIDI note number: `c4`, middle C, is 60.

use anyhow::{Context, Result};

/// Each chord symbol's suffix, and its notes in semitones above the root.
const QUALITIES: &[(&str, &[u8])] = &[
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("sus", &[0, 5, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("9", &[0, 4, 7, 10, 14]),
    ("maj9", &[0, 4, 7, 11, 14]),
];

/// Splits a letter and any `#` or `b` off the front, as semitones above C.
fn pitch_class(text: &str) -> Option<(u8, &str)> {
    let letter = text.chars().next()?.to_ascii_uppercase();
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(letter)?];
    Some(match text.as_bytes().get(1) {
        Some(b'#') => ((natural + 1) % 12, &text[2..]),
        Some(b'b') => ((natural + 11) % 12, &text[2..]),
        _ => (natural, &text[1..]),
    })
}

/// The key of a note such as `f#4`.
pub fn key(name: &str) -> Result<u8> {
    let parse = || {
        let (class, octave) = pitch_class(name)?;
        let octave = octave.parse::<u8>().ok().filter(|octave| *octave <= 7)?;
        Some(12 * (octave + 1) + class)
    };
    parse().with_context(|| format!("`{name}` is not a note"))
}

/// The lowest key of a pitch class that is not below `low`.
fn at_or_above(class: u8, low: u8) -> u8 {
    low + (class % 12 + 12 - low % 12) % 12
}

pub struct Chord {
    root: u8,
    bass: u8,
    intervals: &'static [u8],
}

impl Chord {
    /// Reads a symbol such as `Dm7` or `G/B`.
    pub fn parse(symbol: &str) -> Result<Self> {
        let parse = || {
            let (chord, bass) = symbol.split_once('/').unwrap_or((symbol, symbol));
            let (root, suffix) = pitch_class(chord)?;
            let (_, intervals) = QUALITIES.iter().find(|(name, _)| *name == suffix)?;
            Some(Self { root, bass: pitch_class(bass)?.0, intervals })
        };
        parse().with_context(|| format!("`{symbol}` is not a chord"))
    }

    pub fn bass(&self, low: u8) -> u8 {
        at_or_above(self.bass, low)
    }

    pub fn fifth(&self, low: u8) -> u8 {
        at_or_above(self.root + self.intervals[2], low)
    }

    /// The chord within the octave above `low`, so each voice moves little between chords.
    /// Sevenths and ninths leave their root to the bass.
    pub fn voicing(&self, low: u8) -> Vec<u8> {
        let upper = &self.intervals[usize::from(self.intervals.len() > 3)..];
        let mut keys: Vec<u8> = upper.iter().map(|up| at_or_above(self.root + up, low)).collect();
        keys.sort_unstable();
        keys
    }
}
