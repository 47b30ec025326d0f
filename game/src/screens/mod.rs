//! The screens. Each has its own state, commands, keys and widgets, and returns what it wants done.

pub mod calendar;
pub mod city;
mod common;
pub mod credits;
pub mod drafts;
pub mod eviction;
pub mod level;
mod live_run;
pub mod maker;
pub mod map;
pub mod my_levels;
mod plots;
mod question;
mod route;
mod screen;
pub mod settings;
mod share;
mod slices;
mod text_prompt;
pub mod title;

pub use route::{GameCommand, Route};
pub use screen::{Context, Device, Mode, News, Presentation, Request, Requests, Screen};
