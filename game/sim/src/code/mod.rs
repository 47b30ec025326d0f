//! Share codes: a recording and its level, or the name of it, as one word. `docs/formats.md` has
//! the layout.
//!
//! Whoever opens a code runs its recording to find the result. The one that it stores serves only to
//! tell whether that has changed.

mod columns;
mod deflate;
mod dictionary;
mod enclosure;
mod envelope;
mod packing;
#[cfg(test)]
mod tests;
mod version_1;

pub use envelope::{Envelope, EnvelopeError};
pub use packing::{MAX_DROPS, fits};

use crate::{
    level::{Fingerprint, Level},
    rules::Rules,
    run::{Options, Recording, Summary, Verdict},
};
use enclosure::Enclosure;

/// The most text that is searched for a code, in bytes. The largest recording is a quarter of it.
pub const MAX_TEXT: usize = 1 << 20;

/// The characters that a code with a level keeps within, if leaving out its proofs can do it.
pub const CHAT_LENGTH: usize = 1500;

/// The version of a code that holds its level. No recording has it, so their next layout is 6.
const WITH_LEVEL: u8 = 5;

/// When a layout changes, raise the version and go on reading the old ones. The two share
/// their numbers, because they share the layout of a recording.
const CODE: Envelope = Envelope { start: "SPIRE", end: "FIN", version: 5, limit: MAX_TEXT };
const PLAY: Envelope = Envelope { start: "PLAYING", version: 4, ..CODE };

/// The most characters of a level's id that an error repeats.
const QUOTED_ID: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, strum_macros::IntoStaticStr, strum_macros::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CodeError {
    NotFound,
    Cut,
    Mistyped,
    NewerVersion,
    TooLarge,
    UnknownLevel(String),
    ChangedLevel(String),
    /// The level that it holds cannot be played.
    BrokenLevel,
}

impl From<EnvelopeError> for CodeError {
    fn from(error: EnvelopeError) -> Self {
        match error {
            EnvelopeError::NotFound => Self::NotFound,
            EnvelopeError::Cut => Self::Cut,
            EnvelopeError::Mistyped => Self::Mistyped,
            EnvelopeError::NewerVersion => Self::NewerVersion,
            EnvelopeError::TooLarge => Self::TooLarge,
        }
    }
}

/// What a code holds. Its design may still be illegal, which `Run::new` refuses.
#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    pub level_id: String,
    pub form: Form,
    pub rules: Rules,
    /// Version 1 stored none.
    pub result: Option<Summary>,
    pub recording: Recording,
    /// If the code holds it. It has that id and form, and nothing worse than a warning.
    pub level: Option<Level>,
}

/// Which form of its level a run was made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Fingerprint(Fingerprint),
    /// The checksum that version 1 of codes used.
    Version1(u32),
}

impl Form {
    pub fn fits(self, level: &Level) -> bool {
        match self {
            Self::Fingerprint(fingerprint) => level.fingerprint() == fingerprint,
            Self::Version1(checksum) => version_1::checksum(level) == checksum,
        }
    }
}

impl Shared {
    /// How to run it as it was made.
    pub fn options(&self) -> Options {
        Options { rules: self.rules, ..self.recording.options() }
    }

    /// Whether a replay ended as the run did when it was made.
    pub fn kept_its_result(&self, verdict: &Verdict) -> bool {
        self.result.is_none_or(|result| result == verdict.summary())
    }

    /// The error for a code that fits no level; `known` is whether any level has its id.
    pub fn no_level(&self, known: bool) -> CodeError {
        let id = self.level_id.chars().take(QUOTED_ID).collect();
        if known { CodeError::ChangedLevel(id) } else { CodeError::UnknownLevel(id) }
    }
}

/// The code of a recording that ended with this verdict.
pub fn encode(level: &Level, recording: &Recording, verdict: &Verdict) -> String {
    let (version, columns) = packing::pack(recording);
    Envelope { version, ..CODE }.seal(&[heading(level, verdict), columns].concat())
}

/// A code that holds the level too, for a game that may not have it.
///
/// Past [`CHAT_LENGTH`] it leaves out the master and the challenge. If that is not enough and the
/// run won, the run takes the place of the stored solution.
pub fn encode_with_level(level: &Level, recording: &Recording, verdict: &Verdict) -> String {
    let (layout, columns) = packing::pack(recording);
    let (heading, run) = (heading(level, verdict), recording.to_text());
    let code_of = |level: &Level| {
        let enclosure = Enclosure::new(level, &run).to_bytes();
        let contents = [&heading[..], &enclosure, &[layout], &columns].concat();
        Envelope { version: WITH_LEVEL, ..CODE }.seal(&contents)
    };
    let mut level = level.clone();
    let mut code = code_of(&level);
    if code.len() > CHAT_LENGTH {
        (level.master, level.challenge) = (None, None);
        code = code_of(&level);
    }
    if code.len() > CHAT_LENGTH && verdict.won() && !level.solution.is_empty() {
        level.solution.clone_from(&run);
        code = code_of(&level);
    }
    code
}

fn heading(level: &Level, verdict: &Verdict) -> Vec<u8> {
    let Summary { stars, cost, residents } = verdict.summary();
    let fingerprint = level.fingerprint().0.to_le_bytes();
    let heading = (&level.id, fingerprint, verdict.rules.0, stars, cost, residents);
    postcard::to_vec(&heading).expect("a heading is plain data")
}

/// A link to the web build. The code is in the fragment, which browsers never send to the server.
pub fn link(site: &str, code: &str) -> String {
    let page = site.split_once('#').map_or(site, |(page, _)| page);
    format!("{page}#{code}")
}

/// Reads the first whole code in `text`, whatever surrounds it or has been wrapped into it.
pub fn decode(text: &str) -> Result<Shared, CodeError> {
    let (version, bytes) = CODE.open(text.as_bytes())?;
    let mistyped = |_| CodeError::Mistyped;
    let ((level_id, checksum), rest) = postcard::take_from_bytes(&bytes).map_err(mistyped)?;
    let checksum = u32::from_le_bytes(checksum);
    let (form, rules, result, rest) = if version == 1 {
        (Form::Version1(checksum), Rules::FIRST, None, rest)
    } else {
        let ((rules, stars, cost, residents), rest) =
            postcard::take_from_bytes(rest).map_err(mistyped)?;
        let result = Summary { stars, cost, residents };
        (Form::Fingerprint(Fingerprint(checksum)), Rules(rules), Some(result), rest)
    };
    if rules > Rules::CURRENT {
        return Err(CodeError::NewerVersion);
    }
    if version != WITH_LEVEL {
        let recording = packing::unpack(rest, version)?;
        return Ok(Shared { level_id, form, rules, result, recording, level: None });
    }
    let (enclosure, rest) = Enclosure::take_from(rest)?;
    let recording = match rest.split_first() {
        Some((&layout, _)) if layout > PLAY.version => return Err(CodeError::NewerVersion),
        Some((&layout @ 2.., columns)) => packing::unpack(columns, layout)?,
        _ => return Err(CodeError::Mistyped),
    };
    let level = enclosure.open(&level_id, &recording)?;
    if !form.fits(&level) {
        return Err(CodeError::Mistyped);
    }
    Ok(Shared { level_id, form, rules, result, recording, level: Some(level) })
}

/// Whether `text` is meant as a code, even a broken one.
pub fn is_code(text: &str) -> bool {
    CODE.is_in(text.as_bytes())
}

impl Recording {
    /// The recording as one word that is bound to no level, for scenes and saves.
    pub fn to_text(&self) -> String {
        let (version, columns) = packing::pack(self);
        Envelope { version, ..PLAY }.seal(&columns)
    }

    pub fn from_text(text: &str) -> Result<Self, CodeError> {
        let (version, bytes) = PLAY.open(text.as_bytes())?;
        Ok(packing::unpack(&bytes, version)?)
    }
}
