//! Draws Span & Spire as coloured triangles, with no engine.
//!
//! Everything goes onto a [`Canvas`], back to front, and comes out as one vertex buffer in a
//! handful of batches. Edges are smoothed by a feather one pixel wide, so no multisampling is needed.

pub mod baked;
mod camera;
mod canvas;
pub mod city;
pub mod colour;
mod district;
mod effects;
mod image;
pub mod mesh;
mod miniature;
mod noise;
mod palette;
mod pen;
mod picture;
mod rect;
mod sample;
mod stage;
mod things;

pub use camera::{Camera, Moment};
pub use canvas::{Align, Atlas, Batch, Canvas, DrawnText, Texture, Vertex};
pub use colour::Rgba;
pub use district::{Plot, district};
pub use effects::Effects;
pub use glam::{Affine2, DVec2, Vec2};
pub use image::{Census, Gif, Image, Png};
pub use palette::{Palette, palette};
pub use picture::{picture_bounds, scenery_names};
pub use rect::Rect;
pub use sample::{beam_sample, design_sample, site_sample};
pub use stage::{Layer, Marks, RunMarks, Shown, Stage, View};
pub use things::floor::{FloorStyle, floor_sample};
pub use things::{beam::peak_colour, vehicle::vehicle_picture};
