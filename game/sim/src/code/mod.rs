//! Share codes: a play and the name of its level, as one word. `docs/formats.md` has the layout.
//!
//! A code holds no cost, score or outcome. Whoever opens it runs the play to find them.

mod columns;
mod envelope;
mod packing;
#[cfg(test)]
mod tests;

pub use envelope::{Envelope, Flaw};
pub use packing::MAX_DROPS;

use crate::{design::MAX_BEAMS, level::Level, run::Play};

/// The most text that is searched for a code, in bytes. The largest code is a quarter of it.
pub const MAX_TEXT: usize = 1 << 20;

/// Raise it when the layout changes, and go on reading the old one: saves hold plays too.
const VERSION: u8 = 1;
const CODE: Envelope = Envelope { start: "SPIRE", end: "FIN", version: VERSION, limit: MAX_TEXT };
const PLAY: Envelope = Envelope { start: "PLAYING", ..CODE };

/// The most characters of a level's id that an error repeats.
const QUOTED_ID: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("there is no code in that text: a code starts with SPIRE and ends with FIN")]
    NotFound,
    #[error("the code is cut short: copy all of it, from SPIRE to FIN")]
    Cut,
    #[error("the code is mistyped: a character is wrong, missing or extra")]
    Mistyped,
    #[error("the code comes from a newer version of the game")]
    NewerVersion,
    #[error("too large for a code: the limits are 1 MiB, {MAX_BEAMS} beams and {MAX_DROPS} drops")]
    TooLarge,
    #[error("the code is for an unknown level, {0:?}")]
    UnknownLevel(String),
    #[error("the level {0:?} has changed since the code was made")]
    ChangedLevel(String),
}

impl From<Flaw> for CodeError {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::NotFound => Self::NotFound,
            Flaw::Cut => Self::Cut,
            Flaw::Mistyped => Self::Mistyped,
            Flaw::NewerVersion => Self::NewerVersion,
            Flaw::TooLarge => Self::TooLarge,
        }
    }
}

/// What a code holds. Its design may still be illegal, which `Run::new` refuses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    pub level_id: String,
    /// The level's [`Level::fingerprint`] when the code was made.
    pub fingerprint: u32,
    pub play: Play,
}

impl Shared {
    /// Checks the code against whatever level the caller has under `level_id`.
    pub fn check(&self, level: Option<&Level>) -> Result<(), CodeError> {
        let id = || self.level_id.chars().take(QUOTED_ID).collect();
        match level {
            None => Err(CodeError::UnknownLevel(id())),
            Some(level) if level.fingerprint() == self.fingerprint => Ok(()),
            Some(_) => Err(CodeError::ChangedLevel(id())),
        }
    }
}

pub fn encode(level: &Level, play: &Play) -> String {
    let heading = (&level.id, level.fingerprint().to_le_bytes());
    let mut bytes = postcard::to_allocvec(&heading).expect("a heading is plain data");
    bytes.extend(packing::pack(play));
    CODE.seal(&bytes)
}

/// A link to the web build. The code is in the fragment, which browsers never send to the server.
pub fn link(site: &str, code: &str) -> String {
    let page = site.split_once('#').map_or(site, |(page, _)| page);
    format!("{page}#{code}")
}

/// Reads the first whole code in `text`, whatever surrounds it or has been wrapped into it.
pub fn decode(text: &str) -> Result<Shared, CodeError> {
    let bytes = CODE.open(text.as_bytes())?;
    let ((level_id, fingerprint), play) =
        postcard::take_from_bytes(&bytes).map_err(|_| CodeError::Mistyped)?;
    let fingerprint = u32::from_le_bytes(fingerprint);
    Ok(Shared { level_id, fingerprint, play: packing::unpack(play)? })
}

impl Play {
    /// The play as one word that is bound to no level, for scenes and saves.
    pub fn to_text(&self) -> String {
        PLAY.seal(&packing::pack(self))
    }

    pub fn from_text(text: &str) -> Result<Self, CodeError> {
        Ok(packing::unpack(&PLAY.open(text.as_bytes())?)?)
    }
}
