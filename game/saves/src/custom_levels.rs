//! Levels that the player has made, or opened from files and codes.

use crate::{
    LevelId, Saves,
    format::{Contents, Migration, before_moving_parts, before_stages},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};
use sim::level::Level;

/// Deflate's usual balance of time and size.
pub(crate) const EFFORT: u8 = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelFile {
    /// `None` once the player has deleted it.
    pub custom: Option<CustomLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CustomLevel {
    /// Its name and what its runs depend on, so that it can be listed without reading its scene.
    /// With no scene, all of it.
    pub outline: Level,
    /// The forms that it had before, oldest first, on which their codes and bests still play.
    #[serde(default)]
    pub earlier: Vec<Level>,
    /// The scene file, deflated, in base 64.
    #[serde(default)]
    scene: String,
}

impl CustomLevel {
    pub fn new(level: &Level, scene: &[u8]) -> Self {
        Self {
            outline: Level { name: level.name.clone(), ..level.bare() },
            earlier: Vec::new(),
            scene: BASE64_STANDARD.encode(deflate::compress_to_vec(scene, EFFORT)),
        }
    }

    /// One that came in a code.
    pub fn without_scene(level: Level) -> Self {
        Self { outline: level, earlier: Vec::new(), scene: String::new() }
    }

    /// `None` if it has none, or that is damaged or has more than `limit` bytes.
    pub fn scene(&self, limit: usize) -> Option<Vec<u8>> {
        inflate::decompress_to_vec_with_limit(&BASE64_STANDARD.decode(&self.scene).ok()?, limit)
            .ok()
    }

    /// Stored numbers are anyone's, so they are checked as a scene's are.
    pub fn is_playable(&self) -> bool {
        let sound = |level: &Level| level.faults().is_empty();
        sound(&self.outline) && self.earlier.iter().all(sound)
    }

    fn once_was(&self, level: &Level) -> bool {
        let fingerprint = level.fingerprint();
        self.earlier.iter().any(|form| form.fingerprint() == fingerprint)
    }

    /// Keeps every form of `other` that this does not have.
    fn remember(&mut self, other: Self) {
        for form in other.earlier.into_iter().chain([other.outline]) {
            if form.fingerprint() != self.outline.fingerprint() && !self.once_was(&form) {
                self.earlier.push(form.bare());
            }
        }
    }

    /// Takes the place of an older version of the same level.
    fn succeed(&mut self, mut older: Self) {
        let own = std::mem::replace(&mut self.earlier, std::mem::take(&mut older.earlier));
        self.remember(older);
        self.remember(Self { earlier: own, outline: self.outline.clone(), scene: String::new() });
    }
}

impl Contents for LevelFile {
    const MIGRATIONS: &[Migration] = &[before_moving_parts, before_stages];

    fn absorb(&mut self, other: Self) {
        self.custom = match (self.custom.take(), other.custom) {
            (Some(ours), Some(mut theirs))
                if theirs.once_was(&ours.outline) && !ours.once_was(&theirs.outline) =>
            {
                theirs.succeed(ours);
                Some(theirs)
            }
            (Some(mut ours), Some(theirs)) => {
                ours.remember(theirs);
                Some(ours)
            }
            (ours, theirs) => ours.or(theirs),
        };
    }
}

impl Saves {
    pub fn custom_levels(&self) -> impl Iterator<Item = (&LevelId, &CustomLevel)> {
        let stored = self.levels.iter().filter_map(|(id, file)| Some((id, file.custom.as_ref()?)));
        stored.filter(|(id, _)| id.is_custom())
    }

    /// Stores a level, in place of any with the same id.
    pub fn keep_level(&mut self, mut level: CustomLevel) {
        self.levels.change(&mut self.storage, &LevelId::custom(&level.outline.id), |file| {
            if let Some(older) = file.custom.take() {
                level.succeed(older);
            }
            file.custom = Some(level);
        });
    }

    /// Its stars and designs stay, and are there again if it is opened again.
    pub fn delete_level(&mut self, level: &LevelId) {
        self.levels.change(&mut self.storage, level, |file| file.custom = None);
    }
}
