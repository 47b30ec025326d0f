//! Recordings and designs in their compact text, which is a tenth the size of the same beams in JSON.

use serde::{Deserialize, Serialize};
use sim::{design::Design, run::Recording};

/// The text of a recording, known to be readable and as the game writes it today, so that equal ones
/// have equal text. Kept as text, it is cheap to compare and to rewrite.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct StoredRecording(String);

impl StoredRecording {
    /// `None` for a recording that is too long to be read back.
    pub fn new(recording: &Recording) -> Option<Self> {
        sim::code::fits(recording).then(|| Self(recording.to_text()))
    }

    /// `None` for an empty design.
    pub fn of_design(design: &Design) -> Option<Self> {
        let recording = Recording { design: design.clone(), ..Recording::default() };
        (!design.beams().is_empty()).then(|| Self(recording.to_text()))
    }

    pub fn read(&self) -> Recording {
        Recording::from_text(&self.0).expect("the text was checked as it was read")
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl TryFrom<String> for StoredRecording {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self(Recording::from_text(&text)?.to_text()))
    }
}
