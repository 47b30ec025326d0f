//! What a city's controls ask for.

use super::selection::Selection;
use sim::city::{Landmark, Refusal};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Select(Option<Selection>),
    /// Picks whatever the goal is about.
    Goal,
    Hint,
    Fit,
    Menu,
    /// Each is by its lot, crossing or park.
    Place(usize),
    Discard,
    Build(usize),
    Withdraw(usize),
    Landmarks(usize),
    Decorate(usize, Landmark),
    Undo,
    /// Says why not.
    Refuse(Refusal),
    /// Ends a milestone's celebration.
    Cheer,
}
