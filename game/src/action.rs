//! Everything that a control or a key can ask for. Screens only draw; these change things.

use sim::{design::Tool, material::Material};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Leaves the topmost thing: a panel, a screen, or at the title the game.
    Back,
    Map,
    Settings,
    Credits,
    /// The first level of each kind that has not been won.
    Tower,
    Bridge,
    Skyspan,
    Endless,
    /// Opens the library's level with this index.
    Level(usize),
    /// Shows this tab of the settings.
    Page(usize),
    /// Turns the map.
    Previous,
    Next,
    Paste,
    OpenFile,
    Export,
    /// Replays the best run on the open level.
    BestRun,
    ConfirmDeleteLevel,
    Tutorials,
    Toggle(Switch),
    Slide(Slider, f32),
    Play(Command),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    Mute,
    Fullscreen,
    ReducedMotion,
    Haptics,
    RelaxedSwing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slider {
    Master,
    Music,
    Effects,
    UiSize,
    Timeline,
}

/// What can be asked inside a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Pause,
    /// Shows what each star is for, which the pause menu does.
    Goals,
    /// Closes the pause menu, the tools, a question or the results.
    Close,
    /// Tests the bridge, or builds the tower again.
    Start,
    LoadTest,
    /// Returns to the design, or from a replay to the player's own attempt.
    Stop,
    Results,
    Share,
    SkipTutorial,

    Material(Material),
    Tool(Tool),
    Tools,
    Undo,
    Redo,
    Grid,
    Mirror,
    Triangulate,
    SelectAll,
    Copy,
    PasteBeams,
    Flip,
    Delete,
    Designs,
    DesignsPage(usize),
    Design(u32),
    Cleared(u32),
    BestWin,
    NewDesign,
    CopyDesign,
    DeleteDesign(u32),
    DeleteCleared(u32),
    DeleteLevel,
    /// Answers yes to a question.
    Confirm,
    Hint,
    Fit,
    Reset,
    ConfirmReset,

    /// Holds or resumes the test.
    Hold,
    Step,
    Speed,
    PauseOnBreak,
    Inspector,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Play(command)
    }
}

impl Action {
    /// Whether two actions belong to the same control.
    pub fn same_control(self, other: Self) -> bool {
        match (self, other) {
            (Self::Slide(a, _), Self::Slide(b, _)) => a == b,
            _ => self == other,
        }
    }

    /// The name by which tests find the control.
    pub fn id(self) -> String {
        match self {
            Self::Play(command) => format!("{command:?}"),
            Self::Slide(slider, _) => format!("{slider:?}"),
            Self::Toggle(switch) => format!("{switch:?}"),
            _ => format!("{self:?}"),
        }
        .to_lowercase()
    }
}
