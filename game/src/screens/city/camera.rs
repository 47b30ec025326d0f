//! Which part of the map shows, and how a thumb, a wheel or a key moves it.

use crate::ui::{Gesture, SLOP};
use glam::Vec2;
use paint::Rect;

/// In dp to a map's unit. At the least of `COMFORTABLE`, a lot is about a thumb wide.
const CLOSEST: f32 = 2.6;
const COMFORTABLE: (f32, f32) = (0.6, 1.5);
/// How fast it closes on where it is sent, and how fast a flick dies away, per second.
const GLIDE: f32 = 7.0;
const FRICTION: f32 = 5.0;

#[derive(Default)]
pub struct MapCamera {
    /// The map's place at the middle of the room, and its scale. `None` until it is first framed.
    view: Option<(Vec2, f32)>,
    target: Option<(Vec2, f32)>,
    /// In dp, and in the map's units.
    room: Rect,
    bounds: Rect,
    /// Where the pointer is, and whether it has gone too far to be a tap.
    grip: Option<(Vec2, bool)>,
    /// The dp dragged in this frame, and the dp a second that it coasts at.
    dragged: Vec2,
    velocity: Vec2,
}

impl MapCamera {
    pub fn new(bounds: Rect, view: Option<(Vec2, f32)>) -> Self {
        Self { bounds, view, ..Self::default() }
    }

    /// Its centre and its scale, once it has arrived.
    pub fn view(&self) -> Option<(Vec2, f32)> {
        self.target.or(self.view)
    }

    pub fn scale(&self) -> f32 {
        self.view.map_or(1.0, |(_, scale)| scale)
    }

    pub fn room(&self) -> Rect {
        self.room
    }

    /// Where a place on the map shows, in dp.
    pub fn to_screen(&self, place: Vec2) -> Vec2 {
        self.room.centre() + (place - self.view.unwrap_or_default().0) * self.scale()
    }

    pub fn on_screen(&self, rect: Rect) -> Rect {
        Rect { min: self.to_screen(rect.min), max: self.to_screen(rect.max) }
    }

    pub fn is_moving(&self) -> bool {
        self.target.is_some() || self.grip.is_some() || self.velocity != Vec2::ZERO
    }

    fn scale_for(&self, rect: Rect) -> f32 {
        (self.room.size() / rect.size()).min_element().max(0.01)
    }

    /// Goes to the whole map or, if that is what shows, back in to `close`.
    pub fn fit(&mut self, close: Rect) {
        let whole = (self.bounds.centre(), self.scale_for(self.bounds).min(CLOSEST));
        let is_whole = self.view.is_some_and(|(_, scale)| scale <= 1.02 * whole.1);
        self.target = Some(if is_whole { self.framing(close) } else { whole });
    }

    pub fn frame(&mut self, rect: Rect) {
        self.target = Some(self.framing(rect));
    }

    fn framing(&self, rect: Rect) -> (Vec2, f32) {
        self.kept_on_map((rect.centre(), self.scale_for(rect).clamp(COMFORTABLE.0, COMFORTABLE.1)))
    }

    /// Pans as little as brings part of the map into the room.
    pub fn reveal(&mut self, rect: Rect) {
        let Some((centre, scale)) = self.target.or(self.view) else { return };
        let slack = ((self.room.size() / scale - rect.size()) / 2.0).max(Vec2::ZERO);
        self.target = Some((centre.clamp(rect.centre() - slack, rect.centre() + slack), scale));
    }

    /// Some of the map always stays in the middle of the room.
    fn kept_on_map(&self, (centre, scale): (Vec2, f32)) -> (Vec2, f32) {
        let scale = scale.max(0.8 * self.scale_for(self.bounds)).min(CLOSEST);
        let slack = (self.bounds.size() / 2.0 - 0.3 * self.room.size() / scale).max(Vec2::ZERO);
        (centre.clamp(self.bounds.centre() - slack, self.bounds.centre() + slack), scale)
    }

    /// `first` is what it frames if it has no view yet.
    pub fn update(&mut self, room: Rect, first: impl FnOnce() -> Rect, seconds: f32) {
        self.room = room;
        let mut view = self.view.unwrap_or_else(|| self.framing(first()));
        let dragged = std::mem::take(&mut self.dragged);
        if self.grip.is_some() {
            self.velocity = self.velocity.lerp(dragged / seconds.max(1e-3), 0.5);
        } else if let Some(target) = self.target.map(|target| self.kept_on_map(target)) {
            let share = 1.0 - (-GLIDE * seconds).exp();
            view = (view.0.lerp(target.0, share), view.1 + (target.1 - view.1) * share);
            if view.0.distance(target.0) < 0.3 && (view.1 - target.1).abs() < 0.002 {
                (view, self.target) = (target, None);
            }
            self.velocity = Vec2::ZERO;
        } else {
            view.0 -= self.velocity * seconds / view.1;
            let slowed = self.velocity * (-FRICTION * seconds).exp();
            self.velocity = if slowed.length() > 20.0 { slowed } else { Vec2::ZERO };
        }
        self.view = Some(self.kept_on_map(view));
    }

    /// What was under `from` comes to be under `to`, `zoom` times as large.
    pub fn look(&mut self, from: Vec2, to: Vec2, zoom: f32) {
        let Some((centre, scale)) = self.view else { return };
        let held = centre + (from - self.room.centre()) / scale;
        let (_, scale) = self.kept_on_map((centre, scale * zoom));
        self.view = Some(self.kept_on_map((held - (to - self.room.centre()) / scale, scale)));
        self.target = None;
    }

    /// Returns the place of a tap, which moves nothing.
    pub fn gesture(&mut self, gesture: Gesture) -> Option<Vec2> {
        match (gesture, self.grip) {
            (Gesture::Press { at, .. }, _) => {
                (self.grip, self.velocity) = (Some((at, false)), Vec2::ZERO)
            }
            (Gesture::Drag { at, .. }, Some((last, is_drag)))
                if is_drag || last.distance(at) > SLOP =>
            {
                self.look(last, at, 1.0);
                (self.grip, self.dragged) = (Some((at, true)), self.dragged + at - last);
            }
            (Gesture::Release { .. }, _) => {
                return self.grip.take().filter(|&(_, is_drag)| !is_drag).map(|(at, _)| at);
            }
            (Gesture::Cancel, _) => (self.grip, self.velocity) = (None, Vec2::ZERO),
            (Gesture::Look { from, to, zoom }, _) => self.look(from, to, zoom),
            _ => {}
        }
        None
    }
}
