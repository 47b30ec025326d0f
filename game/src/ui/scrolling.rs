//! How far down each list has been moved.

use std::collections::BTreeMap;

/// How quickly a flung list slows, per second, and the speed at which it stops, in dp a second.
const FRICTION: f32 = 3.5;
const SLOWEST: f32 = 20.0;

#[derive(Clone, Copy, Default)]
struct Scroll {
    offset: f32,
    /// In dp a second.
    speed: f32,
    /// How far it has been dragged since the last frame.
    dragged: f32,
}

#[derive(Default)]
pub struct Scrolls {
    lists: BTreeMap<String, Scroll>,
}

impl Scrolls {
    /// The list's offset, now that its rows are known to be `excess` higher than it is.
    pub fn fit(&mut self, id: &str, excess: f32) -> f32 {
        let Some(scroll) = self.lists.get_mut(id) else { return 0.0 };
        let kept = scroll.offset.min(excess).max(0.0);
        if kept != scroll.offset {
            *scroll = Scroll { offset: kept, ..Scroll::default() };
        }
        kept
    }

    /// Moves a list and stops it there.
    pub fn shift(&mut self, id: &str, by: f32) {
        let scroll = self.lists.entry(id.into()).or_default();
        *scroll = Scroll { offset: scroll.offset + by, ..Scroll::default() };
    }

    /// Moves a list under a pointer. It carries on at the same speed once it is let go.
    pub fn drag(&mut self, id: &str, by: f32) {
        let scroll = self.lists.entry(id.into()).or_default();
        scroll.offset += by;
        scroll.dragged += by;
    }

    pub fn is_gliding(&self, id: &str) -> bool {
        self.lists.get(id).is_some_and(|scroll| scroll.speed != 0.0)
    }

    /// `held` is the list that a pointer is on.
    pub fn update(&mut self, seconds: f32, held: Option<&str>) {
        for (id, scroll) in self.lists.iter_mut().filter(|_| seconds > 0.0) {
            let dragged = std::mem::take(&mut scroll.dragged);
            if held == Some(id) || dragged != 0.0 {
                scroll.speed = scroll.speed.midpoint(dragged / seconds);
            } else {
                scroll.offset += scroll.speed * seconds;
                scroll.speed *= (-FRICTION * seconds).exp();
            }
            if scroll.speed.abs() < SLOWEST {
                scroll.speed = 0.0;
            }
        }
    }
}
