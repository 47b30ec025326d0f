//! The commands that any control can have.

use crate::library::Beginning;
use saves::{CityKey, LevelId};
use sim::level::Kind;

/// A screen to go to. Any control can ask for one, so that no screen need know another.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Title,
    /// At this level's page, or else at that of the first that has not been won. A daily level's
    /// is the calendar, a draft's the maker, and a city's the city.
    Map(Option<LevelId>),
    Level(LevelId),
    /// The first level of this kind that has not been won.
    NextUnwon(Kind),
    BestRun(LevelId),
    /// The run that the player is trying to beat on this level.
    SharedRun(LevelId),
    /// This one, or else the last that was played, or else a first.
    City(Option<CityKey>),
    /// On the game's map with this index.
    NewCity(usize),
    Drafts,
    NewDraft(Beginning),
    Calendar,
    Settings,
    Credits,
    MyLevels,
}

/// What else any control can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum GameCommand {
    /// What Escape does.
    Back,
    /// Takes away the topmost dialog or sheet.
    Close,
    Quit,
    /// Goes in or out.
    Fullscreen,
    Paste,
    PickFile,
    Export,
    DeleteLevel(LevelId),
}
