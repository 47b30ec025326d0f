//! The one texture that holds every glyph in use, packed in shelves.

use crate::Rect;
use ab_glyph::OutlinedGlyph;
use glam::{UVec2, Vec2};
use std::collections::HashMap;

/// Texels along a side.
const SIZE: u32 = 1024;
/// The side of the fully covered block at the top left.
const SOLID_SIDE: u32 = 4;
/// The middle of that block, where plain shapes sample.
pub const SOLID: [f32; 2] = [SOLID_SIDE as f32 / 2.0 / SIZE as f32; 2];
/// Shelf heights are multiples of this, so that glyphs of nearly one height share a shelf.
const SHELF_STEP: u32 = 4;

pub struct Atlas {
    /// Texels along each side.
    pub size: usize,
    /// One byte of coverage a texel, top row first.
    pub pixels: Vec<u8>,
    /// Changes whenever the pixels do.
    pub revision: u64,
    slots: HashMap<Key, Slot>,
    /// For each shelf height, where the next glyph goes.
    shelves: HashMap<u32, UVec2>,
    /// The first row below every shelf.
    free_row: u32,
    overflowed: bool,
}

/// A glyph at one size, shifted right by one fraction of a pixel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub glyph: u16,
    pub pixels: u16,
    pub phase: u8,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    pub uv: Rect,
    /// In pixels from the pen.
    pub bounds: Rect,
}

impl Default for Atlas {
    fn default() -> Self {
        let mut pixels = vec![0; (SIZE * SIZE) as usize];
        for row in pixels.chunks_mut(SIZE as usize).take(SOLID_SIDE as usize) {
            row[..SOLID_SIDE as usize].fill(u8::MAX);
        }
        Self {
            size: SIZE as usize,
            pixels,
            revision: 1,
            slots: HashMap::new(),
            shelves: HashMap::new(),
            free_row: SOLID_SIDE + 1,
            overflowed: false,
        }
    }
}

impl Atlas {
    /// Starts afresh if it ran out of room. Only between frames, when nothing points into it.
    pub(super) fn make_room(&mut self) {
        if self.overflowed {
            *self = Self { revision: self.revision + 1, ..Self::default() };
        }
    }

    /// Where a glyph is, rasterising it if it is new; `None` if there is no room.
    pub(super) fn slot(
        &mut self,
        key: Key,
        outline: impl FnOnce() -> Option<OutlinedGlyph>,
    ) -> Option<Slot> {
        if let Some(&slot) = self.slots.get(&key) {
            return Some(slot);
        }
        let slot = match outline() {
            Some(glyph) => self.rasterise(&glyph)?,
            None => Slot::default(),
        };
        self.slots.insert(key, slot);
        Some(slot)
    }

    fn rasterise(&mut self, glyph: &OutlinedGlyph) -> Option<Slot> {
        let bounds = glyph.px_bounds();
        let size = Vec2::new(bounds.width(), bounds.height());
        // A clear texel between glyphs keeps them out of each other's filtering.
        let corner = self.allocate(size.as_uvec2() + 1)?;
        glyph.draw(|x, y, coverage| {
            let texel = (corner.y + y) * SIZE + corner.x + x;
            self.pixels[texel as usize] = (coverage * 255.0 + 0.5) as u8;
        });
        self.revision += 1;
        let min = corner.as_vec2();
        Some(Slot {
            uv: Rect { min: min / SIZE as f32, max: (min + size) / SIZE as f32 },
            bounds: Rect::new(bounds.min.x, bounds.min.y, size.x, size.y),
        })
    }

    fn allocate(&mut self, size: UVec2) -> Option<UVec2> {
        let height = size.y.next_multiple_of(SHELF_STEP);
        let corner = match self.shelves.get(&height) {
            Some(&corner) if corner.x + size.x <= SIZE => corner,
            _ if self.free_row + height <= SIZE => {
                self.free_row += height;
                UVec2::new(0, self.free_row - height)
            }
            _ => {
                self.overflowed = true;
                return None;
            }
        };
        self.shelves.insert(height, corner + UVec2::new(size.x, 0));
        Some(corner)
    }
}
