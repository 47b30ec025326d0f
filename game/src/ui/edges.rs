//! A swipe in from the screen's edge is the system's Home or Back, and no tap.

use super::{Gesture, Metrics, pointer::SLOP};
use glam::Vec2;
use paint::Rect;

/// How far in from the sides, and from the top and the bottom, such a swipe can begin, in the
/// device's dp. These are Android's widest settings, and cover iOS's.
const EDGES: Vec2 = Vec2::new(40.0, 48.0);

/// Elsewhere a tap counts as it lands, since its timing is the game. At an edge it counts as it
/// lifts, when it has proved to be one.
#[derive(Default)]
pub struct EdgeGuard {
    landed: Option<Vec2>,
}

impl EdgeGuard {
    pub fn is_tap(&mut self, gesture: Gesture, metrics: Metrics) -> bool {
        let edges = EDGES * metrics.density / metrics.unit;
        let middle = Rect { min: metrics.screen.min + edges, max: metrics.screen.max - edges };
        match gesture {
            Gesture::Press { at, touch } => {
                self.landed = (touch && !middle.contains(at)).then_some(at);
                return self.landed.is_none();
            }
            Gesture::Drag { at, .. } => _ = self.landed.take_if(|from| from.distance(at) > SLOP),
            Gesture::Release { at, .. } => {
                return self.landed.take().is_some_and(|from| from.distance(at) <= SLOP);
            }
            _ => self.landed = None,
        }
        false
    }
}
