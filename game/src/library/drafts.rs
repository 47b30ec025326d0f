//! The levels in the maker: where a draft comes from, and how it is tested.

use super::{Entry, Library, Shelf, Source};
use crate::{
    scene::{MAX_BYTES, Nodes, Original, SceneError},
    t,
    words::Words,
};
use fyrox::core::uuid::Uuid;
use saves::{LevelForm, LevelId, Saves};
use sim::{
    level::{Kind, Level, limits, plain_text},
    maker::Draft,
};
use std::path::Path;

/// What a draft begins as.
#[derive(Clone, Debug, PartialEq)]
pub enum Beginning {
    Template(Kind),
    CopyOf(LevelId),
}

/// The same that the editor starts from.
fn template(kind: Kind) -> &'static [u8] {
    match kind {
        Kind::Bridge => include_bytes!("../../../data/templates/bridge.rgs"),
        Kind::Tower => include_bytes!("../../../data/templates/tower.rgs"),
        Kind::Skyspan => include_bytes!("../../../data/templates/skyspan.rgs"),
    }
}

/// The first of "name", "name 2" and so on that no draft has.
fn free_name(name: &str, saves: &Saves) -> String {
    let name = String::from_iter(name.chars().take(limits::TEXT - 10));
    let mut names = [name.clone()].into_iter().chain((2..).map(|it| format!("{name} {it}")));
    let drafts = saves.drafts();
    names.find(|name| drafts.iter().all(|(_, it)| it.level.name != *name)).unwrap_or_default()
}

/// A level with no id is given one that no other author's will have.
fn store(mut level: Level, scene: Option<&[u8]>, saves: &mut Saves) -> Result<LevelId, SceneError> {
    if let Some(error) = level.invalidity() {
        return Err(SceneError::Unplayable(error.words()));
    }
    let key = Uuid::new_v4().as_u64_pair().1;
    if level.id.is_empty() {
        level.id = format!("made-{:08x}", key as u32);
    }
    let id = LevelId::draft(key);
    saves.add_draft(&id, Draft::new(level), scene);
    Ok(id)
}

impl Library {
    pub fn begin_draft(&self, from: &Beginning, saves: &mut Saves) -> Result<LevelId, SceneError> {
        let (scene, source) = match from {
            Beginning::Template(kind) => (Some(template(*kind).into()), None),
            Beginning::CopyOf(id) => {
                let entry = self.get(id).ok_or(SceneError::NotAScene)?;
                (entry.scene(), Some(&self.form(entry).level))
            }
        };
        let mut level = match (&scene, source) {
            (Some(bytes), _) => Original::new(self.reader.open(bytes)?).level,
            (None, source) => source.map(|level| (**level).clone()).unwrap_or_default(),
        };
        let name = match source {
            Some(source) => t!("copy-of-level", name = &source.name),
            None => t!("new-level-name", kind = <&str>::from(level.kind())),
        };
        if source.is_none() {
            // A proof will set them.
            level.take_figures(&Level::default());
        }
        store(
            Level { id: String::new(), name: free_name(&name, saves), ..level },
            scene.as_deref(),
            saves,
        )
    }

    /// The level keeps its id, so that it can go back and forth between the maker and the editor.
    pub fn draft_from_file(
        &self,
        file_name: &str,
        bytes: &[u8],
        saves: &mut Saves,
    ) -> Result<LevelId, SceneError> {
        let nodes = self.reader.open(bytes)?;
        nodes.check_version()?;
        let mut level = Original::new(nodes).level;
        if level.name.is_empty() {
            level.name =
                plain_text(&Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy());
        }
        store(level, Some(bytes), saves)
    }

    /// A stored draft and the scene that it began as. Stored numbers are anyone's, so they are checked.
    pub fn open_draft(&self, id: &LevelId, saves: &Saves) -> Option<(Draft, Original)> {
        let draft = saves.draft(id).filter(|draft| draft.level.is_valid())?;
        let nodes = saves.draft_scene(id, MAX_BYTES).and_then(|it| self.reader.open(&it).ok());
        Some((draft.clone(), nodes.map(Original::new).unwrap_or_default()))
    }

    /// Has [`Self::get`] find a draft as it now is, if it is playable.
    pub fn admit_draft(&mut self, id: &LevelId, saves: &Saves) {
        self.unlisted.retain(|entry| entry.shelf != Shelf::Draft);
        let nodes = self.open_draft(id, saves).map(|(draft, original)| original.edited(&draft));
        let playable = |nodes: Nodes| Some((nodes.level("").ok()?, nodes));
        if let Some((level, nodes)) = nodes.and_then(playable) {
            let entry = Entry::new(id.clone(), Shelf::Draft, Source::Opened);
            entry
                .opened
                .get_or_init(|| (LevelForm::new(id.clone(), level.into(), None), Some(nodes)));
            self.unlisted.push(entry);
        }
    }
}
