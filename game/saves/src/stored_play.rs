//! Plays and designs in their compact text, which is a tenth the size of the same beams in JSON.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sim::{code::CodeError, design::Design, run::Play};

/// The text of a play, known to be readable. Kept as text, it is cheap to compare and to rewrite.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct StoredPlay(String);

impl StoredPlay {
    /// `None` for an empty design.
    pub fn of_design(design: &Design) -> Option<Self> {
        let play = Play { design: design.clone(), ..Play::default() };
        (!design.beams().is_empty()).then(|| Self(play.to_text()))
    }

    pub fn play(&self) -> Play {
        Play::from_text(&self.0).unwrap_or_default()
    }
}

impl TryFrom<String> for StoredPlay {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        Play::from_text(&text).map(|_| Self(text))
    }
}

pub fn serialize<S: Serializer>(play: &Option<Play>, serializer: S) -> Result<S::Ok, S::Error> {
    play.as_ref().map(Play::to_text).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Play>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.as_deref().map(Play::from_text).transpose().map_err(serde::de::Error::custom)
}
