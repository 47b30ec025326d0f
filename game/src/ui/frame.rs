//! Takes in each frame's tree.

use super::{Action, Layout, Metrics, Ui, Widget, layout::Node};
use glam::{Affine2, Vec2};
use paint::Canvas;

impl Ui {
    /// Lays a frame's tree out in the safe area. The canvas is left measuring in dp.
    pub fn lay_out(
        &mut self,
        root: Widget,
        outside: Option<Action>,
        metrics: Metrics,
        canvas: &mut Canvas,
    ) {
        canvas.set_transform(Affine2::from_scale(Vec2::splat(metrics.unit)));
        self.layout.set(root, metrics.safe, canvas, &mut self.scrolls);
        self.follow_text_fields();
        (self.live, self.outside) = (true, outside);
    }

    /// The last frame's tree.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Puts the last frame's controls out of reach, because they are about to change.
    pub fn forget(&mut self) {
        (self.live, self.outside, self.typing) = (false, None, None);
    }

    pub fn update(&mut self, seconds: f32) {
        self.scrolls.update(seconds, self.grip.list());
    }

    /// Those that can be worked now.
    pub fn controls(&self) -> impl Iterator<Item = &Node> {
        self.layout.controls().filter(|_| self.live)
    }

    pub fn focus(&self) -> Option<&str> {
        self.focus.as_deref()
    }
}
