//! What the player and the device do, in the game's own words. Places are in pixels.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Left,
    Middle,
    Right,
    Finger(u64),
}

impl Pointer {
    pub fn is_finger(self) -> bool {
        matches!(self, Self::Finger(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A letter in lower case, a digit or a sign.
    Char(char),
    /// The same with Ctrl, or Command on a Mac.
    Ctrl(char),
    CtrlShift(char),
    Space,
    Enter,
    /// Escape, or Android's Back.
    Back,
    Backspace,
    Delete,
    Tab,
    ShiftTab,
    Left,
    Right,
    Up,
    Down,
    Fullscreen,
}

impl Key {
    /// The way that an arrow key points on the screen.
    pub fn direction(self) -> Option<Vec2> {
        match self {
            Self::Left => Some(Vec2::NEG_X),
            Self::Right => Some(Vec2::X),
            Self::Up => Some(Vec2::NEG_Y),
            Self::Down => Some(Vec2::Y),
            _ => None,
        }
    }

    /// Whether holding the key down does its work again.
    pub fn repeats(self) -> bool {
        use Key::*;
        matches!(self, Left | Right | Up | Down | Tab | ShiftTab | Backspace)
            || matches!(
                self,
                Char('z' | 'y' | '.' | ',' | '+' | '=' | '-' | '[' | ']')
                    | Ctrl('z' | 'y')
                    | CtrlShift('z')
            )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Down(Pointer, Vec2),
    /// The mouse moves as [`Pointer::Left`], whichever buttons are down.
    Move(Pointer, Vec2),
    Up(Pointer, Vec2),
    /// The system took the touch away.
    Cancel(Pointer),
    /// The wheel turned by this many notches, with the mouse here.
    Wheel(f32, Vec2),
    /// Two fingers on a trackpad moved what is here by so much.
    Scroll(Vec2, Vec2),
    KeyDown(Key),
    KeyUp(Key),
    /// What a key, or an input method, would put in a text field.
    Text(char),
    /// Whether the game has the player's attention: false when it loses focus, is hidden or is
    /// suspended.
    Attention(bool),
}
