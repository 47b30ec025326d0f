//! Levels as Fyrox scenes: the scripts that authors edit, and how a scene becomes a level.

mod actors;
mod collapse;
mod file;
mod read;
pub mod scripts;
pub mod sprites;

pub use file::{MAX_BYTES, Nodes, Reader, SceneError, copy, is_scene, stored_scripts};
pub use read::{Placed, Reading, Trouble, place_of};
