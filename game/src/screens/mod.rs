//! The screens outside a level. Each only draws; its controls name the actions that change things.

pub mod credits;
pub mod map;
pub mod settings;
mod title;

pub use title::Title;
