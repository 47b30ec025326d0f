//! How saves name a level.

use serde::{Deserialize, Serialize};
use sim::{
    city::{CityMap, Project},
    code,
    daily::Daily,
    level::{Fingerprint, Level},
    run::{Recording, Verdict},
};
use std::{fmt, sync::Arc};

const CUSTOM: &str = "custom:";
const CITY: &str = "city:";
const DRAFT: &str = "draft:";

/// A custom level never shares one with a level of the game's own, whatever its author typed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelId(String);

impl LevelId {
    pub fn built_in(name: &str) -> Self {
        Self(name.into())
    }

    pub fn custom(name: &str) -> Self {
        Self(format!("{CUSTOM}{name}"))
    }

    /// A level in the maker, whose own id is its author's business.
    pub fn draft(key: u64) -> Self {
        Self(format!("{DRAFT}{key:016x}"))
    }

    pub fn is_draft(&self) -> bool {
        self.0.starts_with(DRAFT)
    }

    /// Names the file of a map's cities.
    pub(crate) fn of_map(map: &CityMap) -> Self {
        Self(format!("{CITY}{}", map.plan().id))
    }

    /// Every city on one map has the same, and so the same designs and bests.
    pub fn of_project(map: &CityMap, project: Project) -> Self {
        Self(format!("{}:{project}", Self::of_map(map)))
    }

    pub fn is_project(&self) -> bool {
        self.0.starts_with(CITY)
    }

    pub fn of_daily(daily: Daily) -> Self {
        Self(daily.id())
    }

    pub fn daily(&self) -> Option<Daily> {
        Daily::from_id(&self.0)
    }

    pub fn is_custom(&self) -> bool {
        self.0.starts_with(CUSTOM)
    }

    /// The id as scenes and share codes hold it.
    pub fn name(&self) -> &str {
        self.0.strip_prefix(CUSTOM).unwrap_or(&self.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A level as it is, or as it once was. Stars belong to the level, and bests to one form of it.
#[derive(Clone, Debug)]
pub struct LevelForm {
    pub id: LevelId,
    pub level: Arc<Level>,
    pub fingerprint: Fingerprint,
    /// Whether no earlier form is known. Bests from version 1, which names none, are this one's.
    pub is_first: bool,
}

impl LevelForm {
    /// `first` is the level's earliest known form, if it may have changed since.
    pub fn new(id: LevelId, level: Arc<Level>, first: Option<&Level>) -> Self {
        let fingerprint = level.fingerprint();
        let is_first = first.is_none_or(|first| first.fingerprint() == fingerprint);
        Self { id, level, fingerprint, is_first }
    }

    /// The share code of a run on it. Every game has the campaign, so only other levels go in theirs.
    pub fn code(&self, recording: &Recording, verdict: &Verdict) -> String {
        match self.id.is_custom() || self.id.is_project() || self.id.daily().is_some() {
            true => code::encode_with_level(&self.level, recording, verdict),
            false => code::encode(&self.level, recording, verdict),
        }
    }
}
