//! How large a dp is, and ways to divide a rectangle.

use glam::Vec2;
use paint::Rect;
use platform::{Insets, Surface};

/// The least side of anything that can be tapped.
pub const TARGET: f32 = 48.0;
/// Between neighbouring controls.
pub const GAP: f32 = 8.0;
/// Between the controls and the edge of the safe area.
const MARGIN: f32 = 10.0;
/// The short and long sides of the smallest safe area that every screen is laid out for.
const SMALLEST: Vec2 = Vec2::new(340.0, 604.0);
/// Past this short side the controls grow with the window, so that 4K looks like 720p.
const LARGEST_SHORT_SIDE: f32 = 720.0;

#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    /// Pixels in a dp.
    pub unit: f32,
    /// The device's own pixels to a dp, before the UI is sized to fit or to taste.
    pub density: f32,
    pub screen: Rect,
    /// Where controls may go.
    pub safe: Rect,
}

impl Metrics {
    pub fn new(surface: Surface, insets: Insets, ui_size: f32) -> Self {
        let pixels = Vec2::new(surface.width as f32, surface.height as f32);
        let (near, far) =
            (Vec2::new(insets.left, insets.top), Vec2::new(insets.right, insets.bottom));
        let room = (pixels - near - far).max(Vec2::ONE);
        let room = Vec2::new(room.min_element(), room.max_element());
        let wanted = surface.density.max(room.x / LARGEST_SHORT_SIDE) * ui_size;
        let unit = wanted.min((room / SMALLEST).min_element());
        Self {
            unit,
            density: surface.density,
            screen: Rect { min: Vec2::ZERO, max: pixels / unit },
            safe: Rect { min: near / unit, max: (pixels - far).max(near + 1.0) / unit }
                .inset(MARGIN),
        }
    }

    /// Whether there is too little width to put a whole bar of controls in one row.
    pub fn narrow(&self) -> bool {
        self.safe.size().x < SMALLEST.y - 2.0 * MARGIN - 0.5
    }

    pub fn pixels(&self) -> Vec2 {
        self.screen.size() * self.unit
    }
}

/// Each `take_` cuts a strip, and the gap after it, off the rectangle.
pub trait Layout: Sized {
    fn take_left(&mut self, width: f32) -> Self;
    fn take_right(&mut self, width: f32) -> Self;
    fn take_top(&mut self, height: f32) -> Self;
    fn take_bottom(&mut self, height: f32) -> Self;
    /// The middle part, no wider than this.
    fn at_most(self, width: f32) -> Self;
    /// One of the equal cells of a grid, counted along the rows.
    fn cell(self, columns: usize, rows: usize, index: usize, gap: f32) -> Self;
    fn left_middle(self) -> Vec2;
    fn right_middle(self) -> Vec2;
}

impl Layout for Rect {
    fn take_left(&mut self, width: f32) -> Self {
        let strip = Self::new(self.min.x, self.min.y, width, self.size().y);
        self.min.x += width + GAP;
        strip
    }

    fn take_right(&mut self, width: f32) -> Self {
        let strip = Self::new(self.max.x - width, self.min.y, width, self.size().y);
        self.max.x -= width + GAP;
        strip
    }

    fn take_top(&mut self, height: f32) -> Self {
        let strip = Self::new(self.min.x, self.min.y, self.size().x, height);
        self.min.y += height + GAP;
        strip
    }

    fn take_bottom(&mut self, height: f32) -> Self {
        let strip = Self::new(self.min.x, self.max.y - height, self.size().x, height);
        self.max.y -= height + GAP;
        strip
    }

    fn at_most(self, width: f32) -> Self {
        Self::centred(self.centre(), self.size().min(Vec2::new(width, f32::MAX)))
    }

    fn cell(self, columns: usize, rows: usize, index: usize, gap: f32) -> Self {
        let pitch = (self.size() + gap) / Vec2::new(columns as f32, rows as f32);
        let min = self.min + pitch * Vec2::new((index % columns) as f32, (index / columns) as f32);
        Self { min, max: min + pitch - gap }
    }

    fn left_middle(self) -> Vec2 {
        Vec2::new(self.min.x, self.centre().y)
    }

    fn right_middle(self) -> Vec2 {
        Vec2::new(self.max.x, self.centre().y)
    }
}
