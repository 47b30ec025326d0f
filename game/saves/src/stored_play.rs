//! Plays and designs in their compact text, which is a tenth the size of the same beams in JSON.

use serde::{Deserialize, Serialize};
use sim::{code::CodeError, design::Design, run::Play};

/// The text of a play, known to be readable and in today's version, so that equal plays have equal
/// text. Kept as text, it is cheap to compare and to rewrite.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct StoredPlay(String);

impl StoredPlay {
    /// `None` for a play with more drops than can be read back.
    pub(crate) fn new(play: &Play) -> Option<Self> {
        (play.drops.len() <= sim::code::MAX_DROPS).then(|| Self(play.to_text()))
    }

    /// `None` for an empty design.
    pub fn of_design(design: &Design) -> Option<Self> {
        let play = Play { design: design.clone(), ..Play::default() };
        (!design.beams().is_empty()).then(|| Self(play.to_text()))
    }

    pub fn play(&self) -> Play {
        Play::from_text(&self.0).expect("the text was checked as it was read")
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl TryFrom<String> for StoredPlay {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        Play::from_text(&text).map(|play| Self(play.to_text()))
    }
}
