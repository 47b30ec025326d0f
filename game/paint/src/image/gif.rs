//! Writes a looping GIF a frame at a time, within a bound on its size.

use super::{
    Census, Image,
    quantise::{NO_COLOUR, Quantiser},
};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use glam::UVec2;

/// A clip may have this many bytes, and so many more for each hundredth of a second: 2.95 MB for
/// six seconds. A frame that would pass that is left out, and the one before shows for longer.
const FIRST_BYTES: usize = 400_000;
const BYTES_PER_HUNDREDTH: usize = 4_250;
/// The most that a frame's headers take. Its data takes another byte in every 255.
const FRAME_OVERHEAD: usize = 24;
const IN_MEMORY: &str = "a whole frame can be written to memory";

pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    quantiser: Quantiser,
    /// The index that each pixel has after `last`, and in the frame being added.
    shown: Vec<u8>,
    next: Vec<u8>,
    /// It is not written until its length is known.
    last: Option<Frame<'static>>,
    bytes_left: usize,
}

impl Gif {
    /// All frames share one table of colours, so that what stands still does not flicker.
    pub fn new(size: UVec2, census: Census) -> Self {
        let quantiser = Quantiser::new(census);
        let mut encoder =
            Encoder::new(Vec::new(), size.x as u16, size.y as u16, &quantiser.table())
                .expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self {
            bytes_left: FIRST_BYTES - encoder.get_ref().len(),
            encoder,
            quantiser,
            shown: vec![NO_COLOUR; size.element_product() as usize],
            next: Vec::new(),
            last: None,
        }
    }

    /// Adds a picture of the GIF's size, to be shown for so many hundredths of a second.
    pub fn add(&mut self, image: &Image, hundredths: u16) {
        self.bytes_left += BYTES_PER_HUNDREDTH * usize::from(hundredths);
        let mut frame = Frame {
            width: image.size.x as u16,
            height: image.size.y as u16,
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(NO_COLOUR),
            buffer: self.changes(image).into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        let bytes = FRAME_OVERHEAD + frame.buffer.len() * 256 / 255;
        match &mut self.last {
            Some(last) if bytes > self.bytes_left => last.delay += hundredths,
            _ => {
                self.bytes_left = self.bytes_left.saturating_sub(bytes);
                std::mem::swap(&mut self.shown, &mut self.next);
                self.write_last();
                self.last = Some(frame);
            }
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.write_last();
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    fn write_last(&mut self) {
        if let Some(frame) = self.last.take() {
            self.encoder.write_lzw_pre_encoded_frame(&frame).expect(IN_MEMORY);
        }
    }

    /// A pixel that has not changed is left clear, unless that would break a run of its colour.
    fn changes(&mut self, image: &Image) -> Vec<u8> {
        self.next.clear();
        for run in image.pixels.chunk_by(|a, b| a == b) {
            let index = self.quantiser.index(run[0]);
            self.next.resize(self.next.len() + run.len(), index);
        }
        let mut before = NO_COLOUR;
        let change = |(&index, &shown): (&u8, &u8)| {
            before = if index == shown && index != before { NO_COLOUR } else { index };
            before
        };
        self.next.iter().zip(&self.shown).map(change).collect()
    }
}
