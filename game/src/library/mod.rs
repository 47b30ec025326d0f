//! Every level that the game knows: its own, and those that the player has opened.

mod drafts;
mod files;
mod forms;
mod maps;
mod projects;
mod received;

pub use drafts::Beginning;
pub use files::{FolderError, read_file};
pub use forms::RELEASED_FORMS;
pub use maps::built_in_maps;
pub use projects::lesson_of;

use crate::{
    assets,
    scene::{LiveScene, MAX_BYTES, Nodes, Reader},
    words::{self, Words},
};
use fyrox::scene::SceneContainer;
use paint::city::CityPainter;
use saves::{CustomLevel, LevelForm, LevelId, Saves};
use sim::{
    city::CityMap,
    daily::{Daily, Twist},
    level::{Kind, Level},
};
use std::{
    borrow::Cow,
    cell::{OnceCell, RefCell},
    rc::Rc,
    sync::Arc,
};

pub const ENDLESS: &str = "endless";
pub const ENDLESS_CHOICE: &str = "endless-choice";
pub const ENDLESS_SKYSPAN: &str = "endless-skyspan";
pub const SANDBOX: &str = "sandbox";
/// The levels that teach.
pub const TUTORIALS: [&str; 2] = ["first-span", "first-floors"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Campaign,
    /// The endless levels and the sandbox.
    Free,
    Daily,
    Custom,
    /// The maker's level, while it is tested.
    Draft,
    /// The open city's level, while it is played.
    City,
}

pub struct Entry {
    pub id: LevelId,
    pub shelf: Shelf,
    source: Source,
    /// The level as it is today, and its nodes unless its scene is spoilt.
    opened: OnceCell<(LevelForm, Option<Nodes>)>,
    earlier: OnceCell<Vec<Level>>,
}

enum Source {
    BuiltIn(&'static [u8]),
    Daily(Daily),
    Custom(Box<CustomLevel>),
    /// A draft or a city's, which comes already opened.
    Opened,
}

impl Entry {
    fn new(id: LevelId, shelf: Shelf, source: Source) -> Self {
        Self { id, shelf, source, opened: OnceCell::new(), earlier: OnceCell::new() }
    }

    /// Its scene file, unless it has none or that is damaged.
    pub fn scene(&self) -> Option<Cow<'static, [u8]>> {
        match &self.source {
            Source::BuiltIn(bytes) => Some(Cow::Borrowed(*bytes)),
            Source::Daily(_) | Source::Opened => None,
            Source::Custom(custom) => custom.scene(MAX_BYTES).map(Cow::Owned),
        }
    }

    fn custom(&self) -> Option<&CustomLevel> {
        match &self.source {
            Source::BuiltIn(_) | Source::Daily(_) | Source::Opened => None,
            Source::Custom(custom) => Some(custom),
        }
    }
}

/// The lines of a list, without its comments.
fn listed(list: &str) -> impl Iterator<Item = &str> {
    list.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The game's own levels in order, given the text of `campaign.txt`.
pub fn built_in_names(campaign: &str) -> impl Iterator<Item = (&str, Shelf)> {
    listed(campaign)
        .map(|name| (name, Shelf::Campaign))
        .chain([ENDLESS, SANDBOX, ENDLESS_CHOICE, ENDLESS_SKYSPAN].map(|name| (name, Shelf::Free)))
}

/// A daily level with its words.
pub fn daily_form(daily: Daily) -> (LevelForm, Twist) {
    let (level, twist) = daily.level();
    let level = words::daily::worded(daily, level, twist);
    (LevelForm::new(LevelId::of_daily(daily), level.into(), None), twist)
}

pub struct Library {
    pub reader: Reader,
    /// The campaign in its order, then the free levels, then the custom ones by name.
    entries: Vec<Entry>,
    /// The daily levels that have been asked for, to which there is no end; a draft under test; a city's; and
    /// levels from codes, until they are stored.
    unlisted: Vec<Entry>,
    city_maps: OnceCell<Vec<CityMap>>,
    /// That of the map that was last shown.
    city_painter: RefCell<Option<(CityMap, Rc<CityPainter>)>>,
}

impl Library {
    /// Reads no scene yet, so that the title appears at once.
    pub fn new(reader: Reader) -> Self {
        let entries = built_in_names(include_str!("../../../data/levels/campaign.txt")).map(
            |(name, shelf)| {
                let bytes = assets::read(format!("data/levels/{name}.rgs"));
                let bytes = bytes.unwrap_or_else(|| panic!("data/levels/{name}.rgs is missing"));
                Entry::new(LevelId::built_in(name), shelf, Source::BuiltIn(bytes))
            },
        );
        Self {
            reader,
            entries: entries.collect(),
            unlisted: Vec::new(),
            city_maps: OnceCell::new(),
            city_painter: RefCell::default(),
        }
    }

    /// Lists the custom levels that the saves hold now.
    pub fn follow(&mut self, saves: &Saves) {
        let mut old = Vec::from_iter(self.entries.extract_if(.., |it| it.shelf == Shelf::Custom));
        let mut stored = Vec::from_iter(saves.custom_levels());
        stored.sort_by_key(|&(id, custom)| (&custom.outline.name, id));
        for (id, custom) in stored {
            match old.iter().position(|entry| entry.id == *id && entry.custom() == Some(custom)) {
                Some(unchanged) => self.entries.push(old.swap_remove(unchanged)),
                None if custom.is_playable() => {
                    let source = Source::Custom(custom.clone().into());
                    self.entries.push(Entry::new(id.clone(), Shelf::Custom, source));
                }
                None => {}
            }
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn on(&self, shelf: Shelf) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.shelf == shelf)
    }

    pub fn get(&self, id: &LevelId) -> Option<&Entry> {
        self.entries.iter().chain(&self.unlisted).find(|entry| entry.id == *id)
    }

    /// If this is a daily level's id, has [`Self::get`] find it from now on.
    pub fn admit(&mut self, id: &LevelId) {
        if let Some(daily) = id.daily().filter(|_| self.get(id).is_none()) {
            self.unlisted.push(Entry::new(id.clone(), Shelf::Daily, Source::Daily(daily)));
        }
    }

    /// The level's number in the campaign, from 1.
    pub fn number(&self, id: &LevelId) -> Option<usize> {
        self.on(Shelf::Campaign).position(|entry| entry.id == *id).map(|index| index + 1)
    }

    /// The campaign level after this one, and its place in the library.
    pub fn after(&self, id: &LevelId) -> Option<(usize, &Entry)> {
        self.on(Shelf::Campaign).enumerate().nth(self.number(id)?)
    }

    /// Reads no custom level's scene.
    pub fn name<'a>(&self, entry: &'a Entry) -> &'a str {
        entry.custom().map_or_else(|| &self.form(entry).level.name, |custom| &custom.outline.name)
    }

    /// The level as it is today.
    pub fn form<'a>(&self, entry: &'a Entry) -> &'a LevelForm {
        &self.open(entry).0
    }

    /// The nodes of a level's scene. An earlier form has none, and is built from its data.
    pub fn nodes(&self, form: &LevelForm) -> Option<&Nodes> {
        let (today, nodes) = self.open(self.get(&form.id)?);
        nodes.as_ref().filter(|_| today.fingerprint == form.fingerprint)
    }

    /// Adds a copy of a level's scene to those that an engine runs.
    pub fn stage(&self, form: &LevelForm, scenes: &mut SceneContainer) -> LiveScene {
        let level = form.level.clone();
        match self.nodes(form) {
            Some(nodes) => LiveScene::new(nodes, level, scenes),
            None => LiveScene::new(&Nodes::of_level(&level), level, scenes),
        }
    }

    fn open<'a>(&self, entry: &'a Entry) -> &'a (LevelForm, Option<Nodes>) {
        entry.opened.get_or_init(|| {
            if let Source::Daily(daily) = entry.source {
                return (daily_form(daily).0, None);
            }
            let (name, bytes) = (entry.id.name(), entry.scene().unwrap_or_default());
            let read = |nodes: Nodes| Ok((nodes.level(name)?, Some(nodes)));
            let (mut level, nodes) = match entry.custom() {
                // What is known of a custom level is enough to play it, if its scene is spoilt.
                Some(custom) => self
                    .reader
                    .open(&bytes)
                    .and_then(read)
                    .unwrap_or_else(|_| (custom.outline.clone(), None)),
                None => {
                    let opened = self.reader.open_built_in(&bytes).and_then(read);
                    let (level, nodes) = opened.unwrap_or_else(|error| {
                        panic!("data/levels/{name}.rgs: {}", error.words())
                    });
                    let [name, brief, hint] = words::of_level(name);
                    (
                        Level {
                            name: name.unwrap_or(level.name),
                            brief: brief.unwrap_or(level.brief),
                            hint: hint.unwrap_or(level.hint),
                            ..level
                        },
                        nodes,
                    )
                }
            };
            level.id = name.to_owned();
            (LevelForm::new(entry.id.clone(), Arc::new(level), entry.earlier().first()), nodes)
        })
    }

    /// Reads one more of the game's own scenes ahead of need.
    pub fn read_ahead(&self) {
        let unread = |entry: &&Entry| entry.shelf != Shelf::Custom && entry.opened.get().is_none();
        self.entries.iter().find(unread).map(|entry| self.form(entry));
    }

    /// The first campaign level, of one kind or of any, that the player has not won.
    pub fn next_unwon(&self, saves: &Saves, kind: Option<Kind>) -> Option<&Entry> {
        self.on(Shelf::Campaign).find(|entry| {
            !saves.record(&entry.id).won()
                && kind.is_none_or(|kind| self.form(entry).level.kind() == kind)
        })
    }
}
