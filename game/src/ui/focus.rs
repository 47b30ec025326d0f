//! Works the controls from the keyboard.

use super::{
    KeyUse, Style, Ui,
    layout::Node,
    style::TIGHT,
    widget::{Behaviour, Look},
};
use crate::input::Key;
use glam::Vec2;
use paint::Rect;

/// How far an arrow key moves a slider.
const SLIDER_STEP: f32 = 0.1;

impl Ui {
    /// Outside a `menu`, arrows and Space belong to the world until Tab gives a control the focus.
    pub fn key(&mut self, key: Key, menu: bool) -> KeyUse {
        if let taken @ KeyUse::Taken(_) = self.type_key(key) {
            return taken;
        }
        let focused = self.focus.as_ref().and_then(|id| self.control(id));
        let id = |node: &Node| node.widget.id.clone();
        let next = match (key, focused, key.direction()) {
            _ if !self.live => return KeyUse::Free,
            (Key::Tab | Key::ShiftTab, ..) => {
                let order = Vec::from_iter(self.layout.controls());
                let step = if key == Key::Tab { 1 } else { order.len().saturating_sub(1) };
                let now =
                    order.iter().position(|node| self.focus.as_ref() == Some(&node.widget.id));
                order.get(now.map_or(0, |now| (now + step) % order.len())).copied()
            }
            (Key::Enter | Key::Space, Some(node), _) => {
                let action = self.press(&id(node));
                // In a level, the keys go back to the crane or the cursor.
                self.focus.take_if(|_| !menu);
                return KeyUse::Taken(action);
            }
            (Key::Enter, None, _) => {
                return self
                    .default_control()
                    .map(id)
                    .map_or(KeyUse::Free, |id| KeyUse::Taken(self.press(&id)));
            }
            (_, Some(node), Some(way)) => match (&node.widget.look, &node.widget.behaviour) {
                (Look::Slider(value), Behaviour::Slide(action)) if way.x != 0.0 => {
                    return KeyUse::Taken(Some(action(
                        (value + way.x * SLIDER_STEP).clamp(0.0, 1.0),
                    )));
                }
                _ => self.neighbour(node, way).or(focused),
            },
            (_, None, Some(_)) if menu => self.default_control().or(self.layout.controls().next()),
            (Key::Back, Some(_), _) if !menu => None,
            _ => {
                // Or the next Space would press it, whatever this key has begun.
                self.focus.take_if(|_| !menu);
                return KeyUse::Free;
            }
        };
        let reveal = next.and_then(|node| {
            Some((id(self.layout.list_of(node)?), overhang(node.rect.inset(-TIGHT), node.window?)))
        });
        (self.focus, self.typing) = (next.map(id), None);
        reveal.into_iter().for_each(|(list, by)| self.scrolls.shift(&list, by));
        KeyUse::Taken(None)
    }

    /// The control that Enter presses when none has the focus.
    fn default_control(&self) -> Option<&Node> {
        let is_main =
            |node: &&Node| matches!(node.widget.look, Look::Face(Style::Primary | Style::Go));
        self.layout
            .lineage(self.layout.nodes.iter().rfind(is_main)?)
            .find(|node| node.widget.is_control())
    }

    fn neighbour(&self, from: &Node, way: Vec2) -> Option<&Node> {
        // Rows that are out of sight can be reached only from their own list.
        let reachable = |node: &&Node| node.window == from.window || node.shown() == node.rect;
        let ahead = self.layout.controls().filter(reachable).filter_map(|node| {
            let offset = node.rect.centre() - from.rect.centre();
            let clear =
                (offset.abs() - (node.rect.size() + from.rect.size()) / 2.0).max(Vec2::splat(-1.0));
            let (along, aside) = (offset.dot(way), clear.dot(way.perp().abs()));
            let leaves_list = from.window.is_some() && node.window != from.window;
            (along > 1.0 && clear.dot(way.abs()) > -1.0).then_some((
                leaves_list,
                along + 4.0 * aside,
                node,
            ))
        });
        ahead.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., node)| node)
    }
}

/// How far a list must scroll to show all of `rect`.
fn overhang(rect: Rect, window: Rect) -> f32 {
    (rect.max.y - window.max.y).max(0.0) + (rect.min.y - window.min.y).min(0.0)
}
