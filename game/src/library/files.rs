//! Takes level files into the library.

use super::{Library, Shelf};
use crate::{
    scene::{MAX_BYTES, SceneError},
    t,
    words::Words,
};
use anyhow::Context;
use saves::{CustomLevel, LevelId, Saves};
use sim::level::Level;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    io::{self, Read},
    iter,
    path::Path,
};

#[derive(Debug, PartialEq)]
pub enum FolderError {
    Unreadable { file: String, error: SceneError },
    SameId { shown: String, hidden: String },
}

impl Words for FolderError {
    fn words(&self) -> String {
        match self {
            Self::Unreadable { file, error } => t!("cannot-open", name = file, why = error.words()),
            Self::SameId { shown, hidden } => t!("same-id", shown = shown, hidden = hidden),
        }
    }
}

impl Library {
    /// Stores a level from a file, in place of any with the same id.
    pub fn add(
        &mut self,
        file_name: &str,
        bytes: &[u8],
        saves: &mut Saves,
    ) -> Result<LevelId, SceneError> {
        let mut level = self.reader.level("", bytes)?;
        let stem = Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy();
        if level.id.is_empty() {
            level.id = self.id_for(&level, &stem, saves);
        }
        if level.name.is_empty() {
            level.name.clone_from(&level.id);
        }
        let (id, custom) = (LevelId::custom(&level.id), CustomLevel::new(&level, bytes));
        if !custom.is_playable() {
            return Err(SceneError::Unplayable(t!("scene-long-name")));
        }
        saves.keep_level(custom);
        self.follow(saves);
        Ok(id)
    }

    /// Levels of version 1 may have no id, and were then named after their files. That name holds
    /// if it is in use, unless by a level with another name and other ground. Otherwise the file may
    /// be a renamed copy of a level that is.
    fn id_for(&self, level: &Level, stem: &str, saves: &mut Saves) -> String {
        let is_listed = |name: &str| self.get(&LevelId::custom(name)).is_some();
        let mut was_played = |name: &str| {
            let id = LevelId::custom(name);
            *saves.record(&id) != Default::default() || !saves.designs(&id).is_empty()
        };
        let is_another = |name: &String| {
            let kept =
                self.get(&LevelId::custom(name)).and_then(|entry| Some(&entry.custom()?.outline));
            let name = if level.name.is_empty() { name } else { &level.name };
            kept.is_some_and(|kept| kept.name != *name && kept.terrain != level.terrain)
        };
        let mut names =
            iter::once(stem.to_owned()).chain((2..).map(|number| format!("{stem} {number}")));
        let stem = &names.find(|name| !is_another(name)).expect("there is no last number");
        if is_listed(stem) || was_played(stem) {
            return stem.into();
        }
        let outlines = self.on(Shelf::Custom).filter_map(|entry| Some(&entry.custom()?.outline));
        let mut twins = outlines.filter(|outline| {
            outline.bare() == Level { id: outline.id.clone(), ..level.bare() }
                && (level.name.is_empty() || level.name == outline.name)
        });
        let original =
            without_copy_number(stem).filter(|name| !is_listed(name) && was_played(name));
        twins.next().map(|twin| twin.id.as_str()).or(original).unwrap_or(stem).into()
    }

    /// Takes in those files of the levels folder that are new or have changed, by name and bytes.
    pub fn add_folder(
        &mut self,
        files: Vec<(String, Vec<u8>)>,
        saves: &mut Saves,
    ) -> Vec<FolderError> {
        let (mut errors, mut taken_in, mut names) = (Vec::new(), BTreeSet::new(), BTreeMap::new());
        for (file, bytes) in files {
            let digest = saves::digest(&bytes) ^ saves::digest(file.as_bytes());
            if !saves.folder_files().contains(&digest) {
                match self.add(&file, &bytes, saves).map(|id| names.insert(id, file.clone())) {
                    Ok(None) => {}
                    Ok(Some(hidden)) => errors.push(FolderError::SameId { shown: file, hidden }),
                    Err(error) => {
                        errors.push(FolderError::Unreadable { file, error });
                        continue;
                    }
                }
            }
            taken_in.insert(digest);
        }
        saves.set_folder_files(taken_in);
        errors
    }

    /// The level that a command line names: an id, or the path of a scene.
    pub fn locate(&mut self, name: &str, saves: &mut Saves) -> anyhow::Result<LevelId> {
        let path = Path::new(name);
        let ids = [LevelId::built_in(name), LevelId::custom(name)];
        self.admit(&ids[0]);
        if let Some(id) = ids.into_iter().find(|id| self.get(id).is_some()) {
            return Ok(id);
        }
        let is_path = path.extension().is_some() || path.exists();
        anyhow::ensure!(is_path, "there is no level called \"{name}\"; `levels` lists them");
        let bytes = read_file(path, MAX_BYTES).with_context(|| name.to_owned())?;
        self.add(name, &bytes, saves).map_err(|error| anyhow::anyhow!("{name}: {}", error.words()))
    }
}

/// "bridge" from "bridge (1)", as browsers name a second download.
fn without_copy_number(stem: &str) -> Option<&str> {
    let (name, number) = stem.strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u32>().is_ok().then(|| name.trim_end())
}

/// Reads no more than one byte past `limit`: enough for the file's reader to refuse it as too large.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
