//! Levels as Fyrox scenes: opening a file, reading the level out of it, playing it and painting it.

mod file;
mod live;
mod node_edits;
mod original;
mod prefabs;
mod read;
mod sounds;
mod sprites;
mod view;

pub use file::{MAX_BYTES, Nodes, Reader, SceneError, is_scene};
pub use live::LiveScene;
pub use original::Original;
pub use read::{is_in_play, read};
pub use sprites::Sprite;
pub use view::SceneView;
