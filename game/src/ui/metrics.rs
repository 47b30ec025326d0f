//! How large a dp is, and where controls may go.

use glam::Vec2;
use paint::Rect;
use platform::{Insets, Surface};

/// Between the controls and the edge of the safe area.
const MARGIN: f32 = 10.0;
/// The short and long sides of the smallest safe area that every screen is laid out for.
const SMALLEST: Vec2 = Vec2::new(340.0, 604.0);
/// Past this short side the controls grow with the window, so that 4K looks like 720p.
const LARGEST_SHORT_SIDE: f32 = 720.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    /// Pixels in a dp.
    pub unit: f32,
    /// The device's own pixels to a dp, before the UI is sized to fit or to taste.
    pub density: f32,
    /// The largest UI size that the window has room for.
    pub largest_ui_size: f32,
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
        let standard = surface.density.max(room.x / LARGEST_SHORT_SIDE);
        let largest = (room / SMALLEST).min_element();
        let unit = largest.min(standard * ui_size);
        Self {
            unit,
            density: surface.density,
            largest_ui_size: largest / standard,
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
