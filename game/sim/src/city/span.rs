//! A bridge that the player has designed for a crossing.

use super::{building::Building, rush::Rush};
use crate::design::Design;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    #[serde(with = "as_text")]
    pub design: Design,
    /// The heaviest rush hour that it has been seen to carry with nothing broken.
    pub holds: Rush,
    /// Whether it has been seen to fail the next.
    #[serde(default)]
    pub is_rated: bool,
}

/// A bridge that has passed its test and waits to be paid for, with any tower that was raised on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub span: Span,
    pub tower: Option<Building>,
}

mod as_text {
    use crate::{design::Design, run::Recording};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(design: &Design, writer: S) -> Result<S::Ok, S::Error> {
        writer
            .serialize_str(&Recording { design: design.clone(), ..Recording::default() }.to_text())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Design, D::Error> {
        let recording = Recording::from_text(&String::deserialize(reader)?);
        Ok(recording.map_err(|error| D::Error::custom(<&str>::from(error)))?.design)
    }
}
