//! Takes in each frame's tree.

use super::{Action, Layout, Metrics, Ui, Widget, layout::Node};
use glam::{Affine2, Vec2};
use paint::{Canvas, Rect};

/// In seconds.
const DWELL: f32 = 0.35;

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
        let hovered = self.hover.and_then(|at| self.layout.at(at)).map(|node| &node.widget.id);
        let id = self.pressed.as_ref().or(self.focus.as_ref()).or(hovered);
        match &mut self.dwell {
            Some((dwelt, age)) if Some(&*dwelt) == id => *age += seconds,
            dwell => *dwell = id.map(|id| (id.clone(), 0.0)),
        }
    }

    /// The control that the player has stayed on for long enough to want to know more of it.
    pub fn dwelt_on(&self) -> Option<(String, Rect)> {
        let (id, _) = self.dwell.as_ref().filter(|(_, age)| *age > DWELL)?;
        Some((id.clone(), self.control(id)?.rect))
    }

    pub fn is_held(&self) -> bool {
        self.grip.pointer().is_some()
    }

    pub fn blur(&mut self) {
        self.focus = None;
    }

    /// Those that can be worked now.
    pub fn controls(&self) -> impl Iterator<Item = &Node> {
        self.layout.controls().filter(|_| self.live)
    }

    pub fn focus(&self) -> Option<&str> {
        self.focus.as_deref()
    }
}
