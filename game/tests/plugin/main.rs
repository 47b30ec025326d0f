//! The real plugin, in the real engine, driven by inputs with no window.

mod authored;
mod building;
mod campaign;
mod clips;
mod crashes;
mod custom_levels;
mod daily;
mod designs;
mod double_taps;
mod hints;
mod lifecycle;
mod masters;
mod monkey;
mod moving_parts;
mod player;
mod released;
mod results;
mod scenes;
mod screens;
mod sharing;
mod stacking;
mod stages;
mod thumbs;
mod tour;
mod unfinished;
