//! Versions of the rules.
//!
//! A new mechanic is a part or a field of a level, and needs no new version: a level without it
//! plays as it did. A version is for a change to the result of a run that someone may have stored.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rules(pub u8);

impl Rules {
    /// Each beam's price was rounded to a dollar by itself.
    pub const FIRST: Self = Self(1);
    /// A design's price is rounded once, so that splitting a beam does not change it.
    pub const CURRENT: Self = Self(2);
    /// Bests made under older rules than these are kept, but are no longer the ones to beat.
    /// Raise it with a change that could put an old best out of reach.
    const OLDEST_COMPARABLE: Self = Self::FIRST;

    /// Whether a result under these rules can fairly be set beside one of today's.
    pub fn are_comparable(self) -> bool {
        (Self::OLDEST_COMPARABLE..=Self::CURRENT).contains(&self)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CURRENT
    }
}
