//! Reads the score notation (see docs/sound.md) into timed notes.

use crate::harmony::{Chord, key};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;

/// General MIDI percussion keys.
const DRUMS: &[(&str, u8)] = &[
    ("kick", 36),
    ("rim", 37),
    ("brush", 38),
    ("hat", 42),
    ("bongo", 60),
    ("slap", 62),
    ("conga", 63),
    ("tumba", 64),
    ("shake", 82),
    ("clip", 76),
    ("clop", 77),
];

/// Times are in beats.
#[derive(Debug, PartialEq)]
pub struct Note {
    pub start: f64,
    pub end: f64,
    pub key: u8,
}

#[derive(Debug, Default)]
pub struct Part {
    pub name: String,
    pub program: u8,
    pub drums: bool,
    /// Loudness while it plays, in LU, against the other parts.
    pub level: f32,
    /// -63 (left) to 63 (right).
    pub pan: i8,
    pub reverb: u8,
    pub velocity: u8,
    /// How long a note sounds, over its written length.
    pub length: f64,
    /// Seconds between the notes of a chord.
    pub strum: f64,
    /// The lowest key of notes taken from the chords.
    low: u8,
    pub notes: Vec<Note>,
}

#[derive(Debug, Default)]
pub struct Score {
    /// Beats a minute.
    pub tempo: f64,
    /// Beats in a bar.
    pub beats: usize,
    /// How late the second half of each beat comes, in beats.
    pub swing: f64,
    pub bars: usize,
    pub parts: Vec<Part>,
}

/// The bars of each line of a section; a bar is its words.
type Section<'a> = BTreeMap<&'a str, Vec<Vec<&'a str>>>;

impl Score {
    pub fn parse(text: &str) -> Result<Self> {
        let mut reader = Reader::default();
        for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
            reader.line(line).with_context(|| format!("line {}", index + 1))?;
        }
        let Reader { mut score, form, sections } = reader;
        ensure!(score.tempo > 0.0 && score.beats > 0, "a score needs `tempo` and `beats`");
        ensure!(!form.is_empty(), "a score needs a `form`");
        for name in form {
            let found = sections.iter().find(|(other, _)| *other == name);
            let (_, section) = found.with_context(|| format!("no section {name}"))?;
            score.append(section).with_context(|| format!("section {name}"))?;
        }
        Ok(score)
    }

    pub fn seconds(&self) -> f64 {
        (self.bars * self.beats) as f64 * 60.0 / self.tempo
    }

    fn append(&mut self, section: &Section) -> Result<()> {
        let chords = section.get("chords").context("no chords")?;
        for part in &mut self.parts {
            let Some(bars) = section.get(part.name.as_str()) else { continue };
            ensure!(chords.len() % bars.len() == 0, "{} does not fit the chords' bars", part.name);
            // Notes from this index on are still sounding.
            let mut sounding = part.notes.len();
            for (bar, (words, symbols)) in bars.iter().cycle().zip(chords).enumerate() {
                let step = self.beats as f64 / words.len() as f64;
                for (index, &word) in words.iter().enumerate() {
                    let start = ((self.bars + bar) * self.beats) as f64 + step * index as f64;
                    let end = start + step;
                    if word == "-" {
                        part.notes[sounding..].iter_mut().for_each(|note| note.end = end);
                        continue;
                    }
                    sounding = part.notes.len();
                    let chord = Chord::parse(symbols[index * symbols.len() / words.len()])?;
                    for sign in word.split('+') {
                        let keys = part.keys(sign, &chord);
                        let keys = keys.with_context(|| format!("{}, bar {}", part.name, bar + 1));
                        part.notes.extend(keys?.into_iter().map(|key| Note { start, end, key }));
                    }
                }
            }
        }
        self.bars += chords.len();
        Ok(())
    }
}

impl Part {
    fn parse<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Self> {
        let name = words.next().context("a part needs a name")?.to_owned();
        let mut part =
            Self { name, reverb: 60, velocity: 76, length: 0.95, low: 55, ..Self::default() };
        for word in words {
            match word.split_once('=') {
                Some(("program", value)) => part.program = value.parse()?,
                Some(("kit", value)) => (part.drums, part.program) = (true, value.parse()?),
                Some(("level", value)) => part.level = value.parse()?,
                Some(("pan", value)) => part.pan = value.parse()?,
                Some(("reverb", value)) => part.reverb = value.parse()?,
                Some(("velocity", value)) => part.velocity = value.parse()?,
                Some(("length", value)) => part.length = value.parse()?,
                Some(("strum", value)) => part.strum = value.parse()?,
                Some(("low", value)) => part.low = key(value)?,
                _ => bail!("`{word}` is not a setting"),
            }
        }
        Ok(part)
    }

    fn keys(&self, sign: &str, chord: &Chord) -> Result<Vec<u8>> {
        Ok(match sign {
            "." => Vec::new(),
            _ if self.drums => {
                let drum = DRUMS.iter().find(|(name, _)| *name == sign);
                vec![drum.with_context(|| format!("`{sign}` is not a drum"))?.1]
            }
            "x" => chord.voicing(self.low),
            "R" => vec![chord.bass(self.low)],
            "F" => vec![chord.fifth(self.low)],
            "1" | "2" | "3" | "4" | "5" | "6" => {
                let (voices, nth) = (chord.voicing(self.low), sign.parse::<usize>()? - 1);
                vec![voices[nth % voices.len()] + 12 * (nth / voices.len()) as u8]
            }
            _ => vec![key(sign)?],
        })
    }
}

#[derive(Default)]
struct Reader<'a> {
    score: Score,
    form: Vec<&'a str>,
    sections: Vec<(&'a str, Section<'a>)>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str) -> Result<()> {
        let line = line.split('%').next().unwrap_or_default().trim();
        let (head, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        match head {
            "" => {}
            "tempo" => self.score.tempo = rest.parse()?,
            "beats" => self.score.beats = rest.parse()?,
            "swing" => self.score.swing = rest.parse()?,
            "form" => self.form = rest.split_whitespace().collect(),
            "part" => self.score.parts.push(Part::parse(rest.split_whitespace())?),
            "section" => self.sections.push((rest, Section::new())),
            _ => {
                let known = head == "chords" || self.score.parts.iter().any(|p| p.name == head);
                ensure!(known, "no part is called `{head}`");
                let (_, section) = self.sections.last_mut().context("notes before a section")?;
                for bar in rest.split('|') {
                    let words: Vec<&str> = bar.split_whitespace().collect();
                    // Catches a word too many or too few, which would pass for a tuplet.
                    let (count, beats) = (words.len(), self.score.beats);
                    let even = count > 0 && (count % beats.max(1) == 0 || beats % count == 0);
                    ensure!(even, "`{}` does not divide into {beats} beats", bar.trim());
                    section.entry(head).or_default().push(words);
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(bars: &str) -> String {
        format!("tempo 120\nbeats 4\nform A\npart p low=c3\nsection A\nchords C | Am G/B\np {bars}")
    }

    fn notes(text: &str) -> Vec<(f64, f64, u8)> {
        let score = Score::parse(text).unwrap();
        score.parts[0].notes.iter().map(|note| (note.start, note.end, note.key)).collect()
    }

    #[test]
    fn notes_hold_across_bars_and_stop_at_rests() {
        let text = score("c4 . - f#4 | - bb4+a4 % a remark");
        assert_eq!(notes(&text), [(0.0, 1.0, 60), (3.0, 6.0, 66), (6.0, 8.0, 70), (6.0, 8.0, 69)]);
        assert_eq!(notes(&format!("\u{feff}{}", text.replace('\n', " \r\n"))), notes(&text));
        assert_eq!(Score::parse(&text).unwrap().seconds(), 4.0);
    }

    #[test]
    fn a_pattern_repeats_and_follows_the_chords() {
        let keys = |bars| notes(&score(bars)).iter().map(|note| note.2).collect::<Vec<_>>();
        assert_eq!(keys("R F R 4"), [48, 55, 48, 60, 57, 52, 59, 62]);
        assert_eq!(keys("x"), [48, 52, 55, 48, 52, 57]);
    }

    #[test]
    fn mistakes_are_named() {
        for (bars, message) in [
            ("c4 d4 e4", "line 7: `c4 d4 e4` does not divide into 4 beats"),
            ("c4 | h4", "section A: p, bar 2: `h4` is not a note"),
            ("c4 | c4 | c4", "section A: p does not fit the chords' bars"),
            ("c4\nq c4", "line 8: no part is called `q`"),
        ] {
            assert_eq!(format!("{:#}", Score::parse(&score(bars)).unwrap_err()), message);
        }
    }
}
