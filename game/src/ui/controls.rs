//! Where the last frame's controls are, and which has the keyboard's focus.

use crate::{action::Action, input::Key};
use glam::Vec2;
use paint::Rect;

/// How far an arrow key moves a slider.
const SLIDER_STEP: f32 = 0.1;
/// The room at each end of a slider that its knob does not enter.
pub(super) const SLIDER_END: f32 = 16.0;

#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub rect: Rect,
    /// `None` for a card or a disabled button, which only keeps pointers from the world below.
    pub action: Option<Action>,
}

impl Control {
    /// What the control does with a pointer here.
    pub(super) fn action_at(&self, at: Vec2) -> Option<Action> {
        let Some(Action::Slide(slider, _)) = self.action else { return self.action };
        let travel = (self.rect.size().x - 2.0 * SLIDER_END).max(1.0);
        Some(Action::Slide(
            slider,
            ((at.x - self.rect.min.x - SLIDER_END) / travel).clamp(0.0, 1.0),
        ))
    }
}

#[derive(Default)]
pub struct Controls {
    pub(super) all: Vec<Control>,
    /// What Enter does when nothing has the focus.
    pub(super) default: Option<Action>,
    /// What a tap outside a dialog does.
    pub(super) outside: Option<Action>,
    pub(super) focus: Option<Action>,
    pub(super) pressed: Option<Action>,
    pub(super) hover: Option<Vec2>,
}

impl Controls {
    pub fn clear(&mut self) {
        self.all.clear();
        (self.default, self.outside) = (None, None);
    }

    /// The controls that can be worked, with their places.
    pub fn live(&self) -> impl Iterator<Item = (Action, Rect)> {
        self.all.iter().filter_map(|control| Some((control.action?, control.rect)))
    }

    pub fn focus(&self) -> Option<Action> {
        self.focus
    }

    pub fn find(&self, wanted: Action) -> Option<(Action, Rect)> {
        self.live().find(|(action, _)| action.same_control(wanted))
    }

    pub(super) fn covers(&self, at: Vec2) -> bool {
        self.at(at).is_some()
    }

    pub(super) fn at(&self, at: Vec2) -> Option<Control> {
        let veil = self
            .outside
            .map(|close| Control { rect: Rect::centred(at, Vec2::ONE), action: Some(close) });
        self.all.iter().rev().find(|control| control.rect.contains(at)).copied().or(veil)
    }

    /// Lets the controls have a key. `None` means that they do not want it. Outside a `menu`,
    /// arrows and Space belong to the level until Tab gives a control the focus.
    pub fn key(&mut self, key: Key, menu: bool) -> Option<Option<Action>> {
        let focused = self.focus.and_then(|focus| self.find(focus));
        match (key, focused, key.direction()) {
            (Key::Tab | Key::ShiftTab, ..) => {
                let order: Vec<_> = self.live().map(|(action, _)| action).collect();
                let step = if key == Key::Tab { 1 } else { order.len().saturating_sub(1) };
                let now = order.iter().position(|&action| focused.is_some_and(|f| f.0 == action));
                self.focus = order.get(now.map_or(0, |now| (now + step) % order.len())).copied();
            }
            (Key::Enter | Key::Space, Some((action, _)), _) => {
                // In a level, the keys go back to the crane or the cursor.
                self.focus = self.focus.filter(|_| menu);
                return Some(Some(action));
            }
            (Key::Enter, None, _) => return self.default.map(Some),
            (Key::Left | Key::Right, Some((Action::Slide(slider, value), _)), Some(way)) => {
                let value = (value + way.x * SLIDER_STEP).clamp(0.0, 1.0);
                return Some(Some(Action::Slide(slider, value)));
            }
            (_, Some((action, from)), Some(way)) => {
                self.focus = Some(self.neighbour(from, way).unwrap_or(action))
            }
            (_, None, Some(_)) if menu => {
                let first = self.live().next().map(|(action, _)| action);
                self.focus = self.default.or(first);
            }
            (Key::Back, Some(_), _) if !menu => self.focus = None,
            _ => return None,
        }
        Some(None)
    }

    fn neighbour(&self, from: Rect, way: Vec2) -> Option<Action> {
        let ahead = self.live().filter_map(|(action, rect)| {
            let offset = rect.centre() - from.centre();
            let clear = (offset.abs() - (rect.size() + from.size()) / 2.0).max(Vec2::splat(-1.0));
            let (along, aside) = (offset.dot(way), clear.dot(way.perp().abs()));
            (along > 1.0 && clear.dot(way.abs()) > -1.0).then_some((along + 4.0 * aside, action))
        });
        ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action)
    }
}
