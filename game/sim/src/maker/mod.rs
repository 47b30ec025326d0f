//! The edits that make a level, for the game's maker and for the Fyrox editor alike.

mod draft;
mod dragging;
mod ground;
mod handle;
mod parts;
mod properties;
mod proving;
#[cfg(test)]
mod tests;

pub use draft::{Draft, List};
pub use dragging::{drag, landing, resized};
pub use ground::snap;
pub use handle::{Handle, handles};
pub use parts::{NewPart, PIER, add, add_corner, duplicate, remove_corner};
pub use properties::{Control, Field, Property, fields, set};
pub use proving::{Proof, Proving, Unproven};
