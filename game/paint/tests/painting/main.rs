//! Tests that look at what comes out of the canvas: its triangles, and the pixels they make.

mod canvas;
mod pixels;
mod stage;
