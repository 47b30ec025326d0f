//! Writes an opaque PNG a few rows at a time.

use super::Image;
use glam::UVec2;
use png::{ColorType, Encoder, StreamWriter};
use std::{
    cell::RefCell,
    io::{self, Write},
    ops::Range,
    rc::Rc,
};

const IN_MEMORY: &str = "whole rows can be written to memory";

pub struct Png {
    writer: StreamWriter<'static, Bytes>,
    bytes: Bytes,
}

/// Shared, because the writer never gives back what it writes to.
#[derive(Clone, Default)]
struct Bytes(Rc<RefCell<Vec<u8>>>);

impl Write for Bytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Png {
    pub fn new(size: UVec2) -> Self {
        let bytes = Bytes::default();
        let mut encoder = Encoder::new(bytes.clone(), size.x, size.y);
        encoder.set_color(ColorType::Rgb);
        let writer = encoder.write_header().and_then(png::Writer::into_stream_writer);
        Self { writer: writer.expect(IN_MEMORY), bytes }
    }

    /// Adds the rows that come next.
    pub fn add(&mut self, image: &Image, rows: Range<u32>) {
        let [from, to] = [rows.start, rows.end].map(|row| (row * image.size.x) as usize);
        let colours = Vec::from_iter(image.pixels[from..to].iter().map(|&[r, g, b, _]| [r, g, b]));
        self.writer.write_all(colours.as_flattened()).expect(IN_MEMORY);
    }

    /// Every row must have been added.
    pub fn finish(self) -> Vec<u8> {
        self.writer.finish().expect(IN_MEMORY);
        self.bytes.0.take()
    }
}
