//! Turns pointers, and the keyboard's own cursor, into work on the drafting board.

use crate::{
    input::Key,
    screens::level::state::LevelState,
    ui::{Gesture, SLOP},
};
use glam::{DVec2, Vec2};
use sim::design::{Aim, Drafting, GRID};

/// The cursor keeps this share of the screen between itself and each edge.
const CURSOR_MARGIN: f32 = 0.08;
/// A touch this many seconds after a tap, and this many dp from it, is the same tap again.
const BOUNCE: (f64, f32) = (0.3, 32.0);

#[derive(Clone, Copy, Default)]
enum Hold {
    #[default]
    Nothing,
    Drawing,
    /// The press found nothing to work on, and has not yet left this place.
    Beside(Vec2),
    /// Then it drags the view. This is where it last was.
    Panning(Vec2),
}

#[derive(Default)]
pub struct PointerState {
    hold: Hold,
    /// Where a drawing finger is, in dp, for the loupe.
    pub finger: Option<Vec2>,
    /// The keyboard's own pointer, which the arrows move and Space presses.
    pub cursor: Option<DVec2>,
    /// Where the last press was, and when it lifted if it was a tap.
    pressed: Vec2,
    tapped: Option<f64>,
}

impl PointerState {
    pub fn is_drawing(&self) -> bool {
        matches!(self.hold, Hold::Drawing)
    }

    /// What is waiting for its next press goes on waiting, unless this pointer was drawing it.
    pub fn let_go(&mut self, board: &mut Drafting) {
        if self.is_drawing() {
            board.cancel();
        }
        (self.hold, self.finger) = (Hold::Nothing, None);
    }

    /// `now` is in seconds.
    pub fn gesture(
        &mut self,
        gesture: Gesture,
        now: f64,
        board: &mut Drafting,
        state: &mut LevelState,
    ) {
        let camera = &state.camera;
        let aim = |at, touch| Aim {
            at: state.to_design(at),
            metres_per_dp: camera.metres_per_dp(),
            touch,
        };
        match (gesture, self.hold) {
            (Gesture::Cancel, _) => self.let_go(board),
            (Gesture::Release { at, touch }, hold) => {
                match hold {
                    Hold::Drawing => board.release(aim(at, touch)),
                    Hold::Beside(from) => board.tap_beside(aim(from, touch)),
                    Hold::Nothing | Hold::Panning(_) => {}
                }
                self.tapped = (touch && self.pressed.distance(at) <= SLOP).then_some(now);
                (self.hold, self.finger) = (Hold::Nothing, None);
            }
            _ if !camera.is_ready() => {}
            (Gesture::Look { from, to, zoom }, _) => {
                state.camera.look(from, to, zoom, &state.level)
            }
            (Gesture::Drag { at, .. }, Hold::Beside(from)) if from.distance(at) <= SLOP => {}
            (Gesture::Drag { at, .. }, Hold::Beside(from) | Hold::Panning(from)) => {
                state.camera.look(from, at, 1.0, &state.level);
                self.hold = Hold::Panning(at);
            }
            (Gesture::Drag { at, touch }, Hold::Drawing) => {
                board.drag(aim(at, touch));
                self.finger = touch.then_some(at);
            }
            (Gesture::Drag { .. }, Hold::Nothing) | (Gesture::Swipe(_), _) => {}
            (Gesture::Press { at, touch: true }, _)
                if self.tapped.is_some_and(|then| now - then < BOUNCE.0)
                    && self.pressed.distance(at) < BOUNCE.1 => {}
            (Gesture::Press { at, touch }, _) => {
                let hold =
                    if board.press(aim(at, touch)) { Hold::Drawing } else { Hold::Beside(at) };
                *self = Self { hold, pressed: at, ..Self::default() };
            }
            (Gesture::Hover(at), _) => board.hover(aim(at, false)),
            (Gesture::Erase(at), _) => board.erase_at(aim(at, false)),
        }
    }

    /// Returns `None` unless the key is an arrow or Space.
    pub fn cursor_key(
        &mut self,
        key: Key,
        board: &mut Drafting,
        state: &mut LevelState,
    ) -> Option<()> {
        let way = key.direction().or((key == Key::Space).then_some(Vec2::ZERO))?;
        let moved = self.cursor.map(|at| at + DVec2::new(way.x.into(), (-way.y).into()) * GRID);
        let (anchor, bounds) =
            (state.level.anchors().first().map(|anchor| anchor.metres()), state.level.bounds());
        let at = moved.or(anchor).unwrap_or_default().clamp(bounds.min, bounds.max);
        self.cursor = Some(at);
        let screen = state.camera.camera().viewport / state.camera.camera().density;
        let seen = state.camera.to_screen(at);
        let kept = seen.clamp(screen * CURSOR_MARGIN, screen * (1.0 - CURSOR_MARGIN));
        if kept != seen {
            state.camera.look(seen, kept, 1.0, &state.level);
        }
        match (key, self.hold) {
            (Key::Space, _) => {
                self.hold = if board.press(exact(at)) { Hold::Drawing } else { Hold::Nothing };
                if !self.is_drawing() {
                    board.tap_beside(exact(at));
                }
            }
            (_, Hold::Drawing) => board.drag(exact(at)),
            _ => board.hover(exact(at)),
        }
        Some(())
    }

    pub fn key_up(&mut self, key: Key, board: &mut Drafting) {
        if let (Key::Space, Hold::Drawing, Some(at)) = (key, self.hold, self.cursor) {
            self.hold = Hold::Nothing;
            board.release(exact(at));
        }
    }
}

/// The cursor is exact, so it snaps to joints only from very near.
fn exact(at: DVec2) -> Aim {
    Aim { at, metres_per_dp: 0.01, touch: false }
}
