//! Turns pointers into choosing, dragging and looking around.

use super::{Maker, Panel, picking};
use crate::{
    screens::{Context, Request, Requests},
    sound::{Cue, Effect},
    ui::{Gesture, SLOP},
};
use glam::{DVec2, Vec2};
use platform::Haptic;
use sim::maker::{self, Draft, Handle};

/// How far a finger and a mouse may miss by, in dp.
const FINGER: f64 = 26.0;
const MOUSE: f64 = 12.0;

#[derive(Clone, Copy, Default)]
pub enum Hold {
    #[default]
    Nothing,
    /// The press has not yet left this place, so it may be only a tap.
    Pressed(Vec2, Option<Handle>),
    /// With the way from the pointer to the handle, in metres.
    Dragging(Handle, DVec2),
    Panning(Vec2),
}

impl Maker {
    fn reach(&self, touch: bool) -> f64 {
        self.camera.metres_per_dp() * if touch { FINGER } else { MOUSE }
    }

    fn handle_at(&self, at: Vec2, touch: bool) -> Option<Handle> {
        let level = &self.work.draft.level;
        let among = picking::in_play(level, self.chosen, self.is_reshaping);
        picking::pick(level, &among, self.camera.to_world(at), self.reach(touch))
    }

    pub(super) fn let_go(&mut self) {
        self.hold = Hold::Nothing;
        self.work.revert();
    }

    pub(super) fn point(&mut self, gesture: Gesture, ctx: &mut Context) -> Requests {
        match (gesture, self.hold) {
            (Gesture::Cancel, _) => self.let_go(),
            _ if !self.camera.is_ready() => {}
            (Gesture::Look { from, to, zoom }, _) => {
                self.camera.look(from, to, zoom, &self.work.level)
            }
            (Gesture::Press { at, touch }, _) => {
                // A stray touch must not undo the Engineer's work by changing the level under it.
                let handle = self.handle_at(at, touch).filter(|_| self.proving.is_none());
                self.hold = Hold::Pressed(at, handle);
            }
            (Gesture::Drag { at, .. }, Hold::Pressed(from, _)) if from.distance(at) <= SLOP => {}
            (Gesture::Drag { .. }, Hold::Pressed(from, Some(handle))) => {
                let place = handle.place(&self.work.draft.level).unwrap_or_default();
                self.hold = Hold::Dragging(handle, place - self.camera.to_world(from));
                self.choose(Some(handle));
                return self.point(gesture, ctx);
            }
            (Gesture::Drag { at, .. }, Hold::Pressed(from, None) | Hold::Panning(from)) => {
                self.camera.look(from, at, 1.0, &self.work.level);
                self.hold = Hold::Panning(at);
            }
            (Gesture::Drag { at, touch }, Hold::Dragging(handle, grip)) => {
                let (saved, to) = (self.work.saved(), self.camera.to_world(at) + grip);
                let level = maker::drag(&saved.level, handle, to, self.reach(touch));
                if self.work.preview(Draft { level, ..saved.clone() }) == Ok(true) {
                    return vec![Request::Cue(Cue::Haptic(Haptic::Tick))];
                }
            }
            (Gesture::Release { .. }, hold) => {
                self.hold = Hold::Nothing;
                match hold {
                    Hold::Dragging(..) => {
                        self.work.commit(ctx.saves);
                        return vec![Effect::Move.into()];
                    }
                    Hold::Pressed(_, handle) => {
                        // Beside a panel, a tap on nothing puts it away.
                        let follows = matches!(self.panel, Some(Panel::Options(_)));
                        self.choose(handle);
                        self.panel =
                            handle.filter(|_| follows).and_then(|it| self.options(it.piece()));
                        return Vec::from_iter(handle.map(|_| Effect::Tap.into()));
                    }
                    Hold::Nothing | Hold::Panning(_) => {}
                }
            }
            (Gesture::Erase(at), Hold::Nothing) => {
                self.choose(self.handle_at(at, false));
                return self.command(&super::Command::Delete, ctx);
            }
            _ => {}
        }
        Vec::new()
    }
}
