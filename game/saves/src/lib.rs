//! The player's progress, settings, designs, levels and cities, saved as they change.
//!
//! No call here fails. What cannot be written stays in memory, is tried again, and raises a
//! [`Notice`]. `docs/formats.md` describes the files.

mod cities;
mod custom_levels;
mod designs;
mod document;
mod drafts;
mod export;
mod format;
mod level_id;
mod per_level;
mod progress;
mod record;
mod rivals;
mod settings;
mod storage;
mod stored_recording;
mod unfinished;

pub use cities::{CityKey, CityView};
pub use custom_levels::CustomLevel;
pub use designs::{MAX_DESIGNS, MAX_NAME, OpenDesign, SavedDesign};
pub use drafts::DraftHistory;
pub use export::{ImportError, Imported, MAX_EXPORT, is_export};
pub use level_id::{LevelForm, LevelId};
pub use per_level::digest;
pub use record::{BestRun, Bests, Feats, NewBests, Record, Score};
pub use rivals::Rival;
pub use settings::{Settings, UI_SIZES};
pub use storage::{Loss, Notice};
pub use stored_recording::StoredRecording;

use cities::CityFile;
use custom_levels::LevelFile;
use designs::Designs;
use document::Document;
use drafts::DraftFile;
use per_level::PerLevel;
use platform::Store;
use progress::Progress;
use rivals::RivalFile;
use sim::design::History;
use std::{collections::BTreeMap, rc::Rc};
use storage::Storage;
use unfinished::TowerFile;

pub struct Saves {
    storage: Storage,
    settings: Document<Settings>,
    progress: Document<Progress>,
    // These are read at the start, because the map and the lists show them all.
    records: PerLevel<Record>,
    towers: PerLevel<TowerFile>,
    levels: PerLevel<LevelFile>,
    drafts: PerLevel<DraftFile>,
    rivals: PerLevel<RivalFile>,
    cities: PerLevel<CityFile>,
    /// Each is read when its level is opened.
    designs: PerLevel<Designs>,
    /// By level and number. They are not stored.
    histories: BTreeMap<(LevelId, u32), History>,
    draft_histories: BTreeMap<LevelId, DraftHistory>,
    /// The hash of each level's tower when this window last kept it or took it up.
    kept_towers: BTreeMap<LevelId, u64>,
    /// This window's, by its map.
    open_city: Option<(LevelId, CityKey)>,
    /// Where the player was looking in it. It is not stored.
    pub city_view: Option<CityView>,
}

impl Saves {
    pub fn open(store: Rc<dyn Store>) -> Self {
        let mut saves = Self {
            storage: Storage::new(store),
            settings: Document::new("settings".into()),
            progress: Document::new("progress".into()),
            records: PerLevel::new("record-"),
            towers: PerLevel::new("tower-"),
            levels: PerLevel::new("level-"),
            designs: PerLevel::new("designs-"),
            drafts: PerLevel::new("draft-"),
            rivals: PerLevel::new("rival-"),
            cities: PerLevel::new("city-"),
            open_city: None,
            city_view: None,
            histories: BTreeMap::new(),
            draft_histories: BTreeMap::new(),
            kept_towers: BTreeMap::new(),
        };
        saves.storage.clean_up();
        saves.refresh();
        saves
    }

    /// Takes in what another window has saved, and writes whatever could not be written before.
    pub fn refresh(&mut self) {
        let storage = &mut self.storage;
        self.progress.sync(storage);
        self.settings.sync(storage);
        self.records.sync_all(storage);
        self.towers.sync_all(storage);
        self.levels.sync_all(storage);
        self.drafts.sync_all(storage);
        self.rivals.sync_all(storage);
        self.cities.sync_all(storage);
        self.designs.sync_open(storage);
    }

    /// What the player should be told since the last call.
    pub fn drain_notices(&mut self) -> impl Iterator<Item = Notice> + use<> {
        self.storage.take_notices().into_iter()
    }
}
