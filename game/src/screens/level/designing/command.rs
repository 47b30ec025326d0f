//! What can be asked of the drafting board.

use crate::{
    input::Key,
    screens::{Request, level::state::LevelCommand},
};
use sim::{
    design::{Design, Tool},
    level::{Kind, Level},
    material::Material,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Material(Material),
    Tool(Tool),
    MoreTools,
    Undo,
    Redo,
    Grid,
    Mirror,
    Triangulate,
    SelectAll,
    Copy,
    Paste,
    Flip,
    Delete,
    /// Drops a half-made beam, arc or paste.
    Cancel,
    /// Sets the moving part in hand to this, or so many steps on.
    Adjust(f64),
    Nudge(i16),
    NextPart,
    PutDown,
    NextMaterial,
    /// Shows the design this far through its stroke, or so much further.
    Preview(f64),
    PreviewBy(f64),
    /// Begins to choose the parts that this opening works, or ends that.
    Choose(Option<usize>),
    ChooseNext,
    ReadSchedule,
    /// Switches the optional events with these bits.
    Extras(u16),
    /// Shows or hides the hints, goes on from words to beams, and makes the change that shows.
    Hint,
    ShowHint,
    FollowHint,
    Peaks,
    ZoomToWork,
    /// Takes the view to this x.
    LookAt(f64),
    AskToReset,
    Reset,
    /// Goes on with a copy that lacks the beams that the level no longer allows.
    Repair,
    ListDesigns,
    Open(u32),
    /// Goes on with a new design that starts as this one.
    OpenCopy(Design),
    Rename(u32, String),
    DeleteDesign {
        number: u32,
        cleared: bool,
    },
}

pub fn of_key(key: Key, level: &Level) -> Option<Request> {
    Some(Request::act(match key {
        Key::Char('p') => return Some(Request::act(LevelCommand::Start)),
        Key::Char('l') if level.kind() == Kind::Skyspan => {
            return Some(Request::act(LevelCommand::LoadTest));
        }
        Key::Char('i') => return Some(Request::act(LevelCommand::Inspector)),
        Key::Char(digit @ '1'..='9') => {
            Command::Material(level.supplies().get(digit as usize - '1' as usize)?.material)
        }
        Key::Char('z') | Key::Ctrl('z') => Command::Undo,
        Key::Char('y') | Key::Ctrl('y') | Key::CtrlShift('z') => Command::Redo,
        Key::Char('r') => Command::AskToReset,
        Key::Char('g') => Command::Grid,
        Key::Char('b') => Command::Tool(Tool::Build),
        Key::Char('e') => Command::Tool(Tool::Erase),
        Key::Char('v') => Command::Tool(Tool::Move),
        Key::Char('x') => Command::Tool(Tool::Split),
        Key::Char('s') => Command::Tool(Tool::Select),
        Key::Char('a') => Command::Tool(Tool::Arc),
        Key::Char('m') => Command::Mirror,
        Key::Char('t') => Command::Triangulate,
        Key::Char('h') => Command::Hint,
        Key::Char('j') => Command::FollowHint,
        Key::Char('k') => Command::Peaks,
        Key::Char('f') => Command::Flip,
        Key::Char('q') => Command::NextMaterial,
        Key::Char('n') => Command::NextPart,
        Key::Char('[') => Command::Nudge(-1),
        Key::Char(']') => Command::Nudge(1),
        Key::Char(',') => Command::PreviewBy(-0.05),
        Key::Char('.') => Command::PreviewBy(0.05),
        Key::Char('o') if level.openings().len() > 1 => Command::ChooseNext,
        Key::Ctrl('a') => Command::SelectAll,
        Key::Ctrl('c') => Command::Copy,
        Key::Delete | Key::Backspace => Command::Delete,
        _ => return None,
    }))
}
