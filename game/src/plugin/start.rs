//! How a launcher wants the game to begin.

use sim::run::Recording;

pub type OnWin = Box<dyn Fn(&Recording)>;

#[derive(Default)]
pub struct Start {
    /// A level's id, or the path of a scene, to open in place of the title.
    pub level: Option<String>,
    /// Read sprites and sounds from the `data` folder, as the editor's Play button needs.
    pub assets_on_disk: bool,
    /// Told of every winning run, so that the editor can keep one as the level's solution.
    pub on_win: Option<OnWin>,
    /// Where the log is, if the game before this one ended in a panic.
    pub crash_log: Option<String>,
}
