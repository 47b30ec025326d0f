//! A city as one word, which a friend can visit.

use super::state::{City, Estate};
use crate::code::{CodeError, Envelope, MAX_TEXT};
use miniz_oxide::{deflate, inflate};
use serde_json::error::Category;

/// The most bytes that it unpacks to. A full map with a design of 2,000 beams on every crossing is
/// under half of that.
const MAX_JSON: usize = 1 << 19;
const VISIT: Envelope =
    Envelope { start: "CITYVISIT", end: "ENDVISIT", version: 1, limit: MAX_TEXT };

/// Whether `text` is meant as a city's code, even a broken one.
pub fn is_code(text: &str) -> bool {
    VISIT.is_in(text.as_bytes())
}

impl City {
    /// The map and all that stands on it, without the rent or what waits to be built.
    fn into_visited(self) -> Self {
        let Estate { buildings, spans, .. } = self.estate;
        Self { estate: Estate { buildings, spans, ..Estate::default() }, before: None, ..self }
    }

    pub fn to_code(&self) -> String {
        let json = serde_json::to_vec(&self.clone().into_visited());
        VISIT.seal(&deflate::compress_to_vec(&json.expect("a city is plain data"), 9))
    }

    /// Reads the first whole one in `text`, whatever surrounds it or has been wrapped into it.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let (_, deflated) = VISIT.open(text.as_bytes())?;
        let json =
            inflate::decompress_to_vec_with_limit(&deflated, MAX_JSON).map_err(
                |error| match error.status {
                    inflate::TINFLStatus::HasMoreOutput => CodeError::TooLarge,
                    _ => CodeError::Mistyped,
                },
            )?;
        serde_json::from_slice(&json).map(Self::into_visited).map_err(|error| {
            match error.classify() {
                // It passed the checksum and is JSON, so its map or landmark is a later game's.
                Category::Data => CodeError::NewerVersion,
                _ => CodeError::Mistyped,
            }
        })
    }
}
