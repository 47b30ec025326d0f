//! Span & Spire's Fyrox plugin: scene scripts, screens, sound and the loop that drives them.
//!
//! ```text
//! scene (.rgs) ──► level ─┐
//! pointer, keys ──► actions ──► sim ──► state, events ──► painter, HUD, sound, saves
//! ```

// The engine takes its task pool and resources in an `Arc`, though on the web they stay on one thread.
#![cfg_attr(target_arch = "wasm32", expect(clippy::arc_with_non_send_sync))]

mod action;
mod app;
mod assets;
pub mod gpu;
mod host;
pub mod input;
pub mod library;
mod play;
mod plugin;
pub mod scene;
mod screens;
mod shell;
mod sound;
pub mod text;
mod ui;

pub use app::{App, Opening, Start, share_text};
pub use assets::embedded_music;
pub use fyrox::window::WindowAttributes;
pub use host::Host;
pub use plugin::Game;
pub use shell::run;

pub type EventLoop = fyrox::event_loop::EventLoop<()>;

/// The parts of the engine's window library that launchers need.
pub mod winit {
    pub use fyrox::{dpi, event_loop, platform, window};
}
