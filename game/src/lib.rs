//! Span & Spire's Fyrox plugin: its scripts, its screens, and the loop that drives them.
//! `docs/architecture.md` follows a tap through all of it.
//!
//! ```text
//! window ──► input ──► screen ──► command ──► sim ──► events ──► scripts, sound, saves
//!                                               └───► state ───► scripts ──► painter ──► gpu
//! ```

// The engine takes its task pool and resources in an `Arc`, though on the web they stay on one thread.
#![cfg_attr(target_arch = "wasm32", expect(clippy::arc_with_non_send_sync))]

mod assets;
pub mod clip;
mod engine;
pub mod gpu;
mod host;
pub mod input;
pub mod library;
mod plugin;
pub mod scene;
mod screens;
pub mod scripts;
mod shell;
mod sound;
mod ui;
pub mod words;

pub use assets::embedded_music;
pub use fyrox::window::WindowAttributes;
pub use host::Host;
pub use plugin::{Game, Start};
pub use shell::{NoOpenGl, run};

pub type EventLoop = fyrox::event_loop::EventLoop<()>;

/// The parts of the engine's window library that launchers need.
pub mod winit {
    pub use fyrox::{dpi, event_loop, platform, window};
}
