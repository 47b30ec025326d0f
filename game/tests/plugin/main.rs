//! The real plugin, in the real engine, driven by inputs with no window.

mod building;
mod campaign;
mod lifecycle;
mod monkey;
mod player;
mod scenes;
mod screens;
mod sharing;
mod stacking;
mod tour;
