//! The second tap of a double tap never acts on something that the first one revealed, nor
//! a tap on a screen that has come up by itself in place of the control that it was meant for.

use super::{Layout, Ui, layout::Node, widget::Behaviour};
use glam::Vec2;
use paint::Rect;

/// A tap may be the second half of one that was this many seconds before, and this many dp away.
pub const DOUBLE_TAP: f64 = 0.3;
const REACH: f32 = 80.0;
/// Seconds for which a tap was already on its way to whatever was there before.
const REACTION: f64 = 0.5;

/// What a tap could have landed on at one moment.
#[derive(Default)]
pub struct Targets {
    /// Differs for each screen, and each phase of one.
    scene: (u64, String),
    /// From the bottom up, by id.
    widgets: Vec<(Rect, String)>,
}

impl Targets {
    /// `screen` must change whenever another screen comes to the top.
    pub fn of(ui: &Ui, screen: u64) -> Self {
        Self::among(if ui.live { &ui.layout.nodes } else { &[] }, screen)
    }

    fn among(nodes: &[Node], screen: u64) -> Self {
        let solid = nodes.iter().filter(|node| !matches!(node.widget.behaviour, Behaviour::Inert));
        Self {
            scene: (screen, nodes.first().map(|root| root.widget.id.clone()).unwrap_or_default()),
            widgets: solid.map(|node| (node.shown(), node.widget.id.clone())).collect(),
        }
    }

    fn at(&self, at: Vec2) -> Option<&str> {
        self.widgets.iter().rfind(|(rect, _)| rect.contains(at)).map(|(_, id)| id.as_str())
    }
}

/// When something happened: in real seconds, and in frames drawn.
pub type When = (f64, u64);

#[derive(Default)]
pub struct DoubleTap {
    /// What there was as the last tap began, where it began, and when it was last touching.
    first: Option<(Targets, Vec2, When)>,
    held: bool,
    /// When a screen last came up that no input had asked for, and what it replaced.
    surprise: Option<(f64, Targets)>,
}

impl DoubleTap {
    /// Whether a press at this place, in dp, may act.
    pub fn press(&mut self, targets: Targets, at: Vec2, now: When) -> bool {
        let replaced =
            |(then, before): &(f64, Targets)| now.0 - then < REACTION && before.at(at).is_some();
        if self.surprise.as_ref().is_some_and(replaced) {
            return false;
        }
        // Taps that waited behind a slow frame arrive late, and were made before it was seen.
        let revealed = self.first.as_ref().is_some_and(|(before, place, then)| {
            (now.0 - then.0 < DOUBLE_TAP || now.1 <= then.1 + 1)
                && place.distance(at) < REACH
                && (before.scene != targets.scene || before.at(at) != targets.at(at))
        });
        if !revealed {
            (self.first, self.held) = (Some((targets, at, now)), true);
        }
        !revealed
    }

    pub fn surprise(&mut self, seconds: f64, before: &Layout) {
        self.surprise = Some((seconds, Targets::among(&before.nodes, 0)));
    }

    pub fn release(&mut self, now: When) {
        if let Some((.., then)) = self.first.as_mut().filter(|_| std::mem::take(&mut self.held)) {
            *then = now;
        }
    }
}
