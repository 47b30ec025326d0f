//! Decides whether a mouse button or a finger works a control, scrolls a list or reaches the world.

use super::{Action, Ui, layout::Node, painting::slider_rail, widget::Behaviour};
use crate::input::{Input, Pointer};
use glam::Vec2;

/// How far a finger may stray off a button and still press it, or move on a list and not scroll it.
pub const SLOP: f32 = 12.0;
/// How far a thumb misses a button by.
pub const NEAR_MISS: f32 = 20.0;
/// How far across a swipe goes, at the least.
const SWIPE: f32 = 48.0;
/// The zoom of one notch of the wheel, and how far it moves a list.
pub const NOTCH_ZOOM: f32 = 1.15;
const NOTCH_SCROLL: f32 = 72.0;

/// What a pointer does to the world, at a place on the screen in dp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press {
        at: Vec2,
        touch: bool,
    },
    Drag {
        at: Vec2,
        touch: bool,
    },
    Release {
        at: Vec2,
        touch: bool,
    },
    /// The press will never be released: undo whatever it began.
    Cancel,
    Hover(Vec2),
    /// The right button.
    Erase(Vec2),
    /// A stroke across that began on a widget: 1 to the right, and −1 to the left.
    Swipe(i8),
    /// What was under `from` comes to be under `to`, `zoom` times as large.
    Look {
        from: Vec2,
        to: Vec2,
        zoom: f32,
    },
}

#[derive(Clone, Debug)]
pub enum Intent {
    Act(Action),
    World(Gesture),
}

#[derive(Default)]
pub(super) enum Grip {
    #[default]
    Free,
    /// The ids of the control that it came down on and of the list that it is in, and where.
    Widget {
        pointer: Pointer,
        control: Option<String>,
        list: Option<String>,
        from: Vec2,
    },
    Scrolling {
        pointer: Pointer,
        list: String,
        last: Vec2,
    },
    /// Beside a dialog.
    Outside(Pointer, Vec2),
    World(Pointer, Vec2),
    /// Two fingers, the one left of them, or the middle button.
    Looking(Vec<(Pointer, Vec2)>),
}

impl Grip {
    pub fn list(&self) -> Option<&str> {
        let Self::Scrolling { list, .. } = self else { return None };
        Some(list)
    }

    pub fn pointer(&self) -> Option<Pointer> {
        match *self {
            Self::Widget { pointer, .. }
            | Self::Scrolling { pointer, .. }
            | Self::Outside(pointer, _)
            | Self::World(pointer, _) => Some(pointer),
            Self::Free | Self::Looking(_) => None,
        }
    }
}

impl Ui {
    /// Lets go of everything, as when the screen changes under a finger.
    pub fn let_go(&mut self) -> Option<Intent> {
        self.pressed = None;
        let was_in_world = matches!(std::mem::take(&mut self.grip), Grip::World(..));
        was_in_world.then_some(Intent::World(Gesture::Cancel))
    }

    /// `unit` is the pixels in a dp.
    pub fn point(&mut self, input: Input, unit: f32) -> Option<Intent> {
        match input {
            Input::Down(pointer, at) => self.down(pointer, at / unit),
            Input::Move(pointer, at) => self.moved(pointer, at / unit),
            Input::Up(pointer, at) => self.up(pointer, Some(at / unit)),
            Input::Cancel(pointer) => self.up(pointer, None),
            Input::Wheel(notches, at) => self.wheel(notches.clamp(-4.0, 4.0), at / unit),
            Input::Scroll(by, at) => self.scroll(by / unit, at / unit),
            _ => None,
        }
    }

    fn widget_at(&self, at: Vec2) -> Option<&Node> {
        let hit = self.layout.at(at);
        let distance = |node: &Node| at.distance(at.max(node.rect.min).min(node.rect.max));
        let near = self.layout.controls().filter(|node| distance(node) < self.reach);
        let missed = near.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        hit.filter(|node| node.widget.is_control()).or(missed).or(hit).filter(|_| self.live)
    }

    /// Where a tap on the world cannot be taken back, one that just misses a control is meant for it.
    pub fn forgive_near_misses(&mut self, forgive: bool) {
        self.reach = if forgive { NEAR_MISS } else { 0.0 };
    }

    fn is_world(&self, at: Vec2) -> bool {
        self.widget_at(at).is_none() && self.outside.is_none()
    }

    /// A control may have gone while it was held.
    pub(super) fn control(&self, id: &str) -> Option<&Node> {
        self.controls().find(|node| node.widget.id == id)
    }

    fn wheel(&mut self, notches: f32, at: Vec2) -> Option<Intent> {
        self.scroll(Vec2::Y * notches * NOTCH_SCROLL, at)?;
        Some(Intent::World(Gesture::Look { from: at, to: at, zoom: NOTCH_ZOOM.powf(notches) }))
    }

    fn scroll(&mut self, by: Vec2, at: Vec2) -> Option<Intent> {
        if let Some(list) = self.widget_at(at).and_then(|node| self.layout.list_of(node)) {
            self.scrolls.shift(&list.widget.id.clone(), -by.y);
        }
        self.is_world(at).then_some(Intent::World(Gesture::Look {
            from: at,
            to: at + by,
            zoom: 1.0,
        }))
    }

    fn down(&mut self, pointer: Pointer, at: Vec2) -> Option<Intent> {
        self.focus = None;
        self.hover = self.hover.filter(|_| !pointer.is_finger());
        match (&mut self.grip, pointer) {
            (&mut Grip::World(first, first_at), Pointer::Finger(_)) if first != pointer => {
                self.grip = Grip::Looking(vec![(first, first_at), (pointer, at)]);
                return Some(Intent::World(Gesture::Cancel));
            }
            (Grip::World(..), Pointer::Right) => return self.let_go(),
            (Grip::Looking(fingers), Pointer::Finger(_))
                if fingers.iter().all(|f| f.0 != pointer) =>
            {
                fingers.push((pointer, at));
                return None;
            }
            (grip, _) if grip.pointer().is_some_and(|held| held != pointer) => return None,
            // Free, or the same pointer again because its release was lost.
            _ => {}
        }
        let (grip, gesture) = match (self.is_world(at), pointer) {
            (false, Pointer::Right | Pointer::Middle) => (Grip::Free, None),
            (false, _) => return self.take_hold(pointer, at),
            (true, Pointer::Right) => (Grip::Free, Some(Gesture::Erase(at))),
            (true, Pointer::Middle) => (Grip::Looking(vec![(pointer, at)]), None),
            (true, _) => {
                (Grip::World(pointer, at), Some(Gesture::Press { at, touch: pointer.is_finger() }))
            }
        };
        self.grip = grip;
        gesture.map(Intent::World)
    }

    fn take_hold(&mut self, pointer: Pointer, at: Vec2) -> Option<Intent> {
        let Some(node) = self.widget_at(at) else {
            self.grip = Grip::Outside(pointer, at);
            return None;
        };
        let (intent, list) =
            (slide(node, at), self.layout.list_of(node).map(|list| list.widget.id.clone()));
        // A touch that catches a moving list only stops it.
        let caught = list.as_ref().is_some_and(|list| self.scrolls.is_gliding(list));
        let control = (node.widget.is_control() && !caught).then(|| node.widget.id.clone());
        list.iter().for_each(|list| self.scrolls.shift(list, 0.0));
        self.pressed.clone_from(&control);
        self.grip =
            Grip::Widget { pointer, control, list: list.filter(|_| intent.is_none()), from: at };
        intent
    }

    fn moved(&mut self, pointer: Pointer, at: Vec2) -> Option<Intent> {
        let touch = pointer.is_finger();
        if !touch {
            self.hover = Some(at);
        }
        if self.grip.pointer().is_some_and(|held| held != pointer) {
            return None;
        }
        let gesture = match &mut self.grip {
            Grip::Free => {
                return (!touch && self.is_world(at)).then_some(Intent::World(Gesture::Hover(at)));
            }
            Grip::Widget { list: Some(list), from, .. } if (at.y - from.y).abs() > SLOP => {
                self.grip = Grip::Scrolling { pointer, list: std::mem::take(list), last: *from };
                self.pressed = None;
                return self.moved(pointer, at);
            }
            Grip::Widget { control, .. } => {
                let id = control.clone()?;
                let node = self.control(&id)?;
                let (intent, near) =
                    (slide(node, at), node.rect.inset(-SLOP - self.reach).contains(at));
                self.pressed = near.then_some(id);
                return intent;
            }
            Grip::Scrolling { list, last, .. } => {
                self.scrolls.drag(list, std::mem::replace(last, at).y - at.y);
                return None;
            }
            Grip::Outside(..) => return None,
            Grip::World(_, last) => {
                *last = at;
                Gesture::Drag { at, touch }
            }
            Grip::Looking(fingers) => {
                let pointer = if touch { pointer } else { Pointer::Middle };
                let (from, was_apart) = spread(fingers);
                fingers.iter_mut().find(|finger| finger.0 == pointer)?.1 = at;
                let (to, apart) = spread(fingers);
                Gesture::Look { from, to, zoom: apart / was_apart }
            }
        };
        Some(Intent::World(gesture))
    }

    /// `at` is `None` if the system took the touch away.
    fn up(&mut self, pointer: Pointer, at: Option<Vec2>) -> Option<Intent> {
        if let Grip::Looking(fingers) = &mut self.grip {
            fingers.retain(|finger| finger.0 != pointer);
            if fingers.is_empty() {
                self.grip = Grip::Free;
            }
        }
        if self.grip.pointer() != Some(pointer) {
            return None;
        }
        self.pressed = None;
        match std::mem::take(&mut self.grip) {
            Grip::World(..) => Some(Intent::World(at.map_or(Gesture::Cancel, |at| {
                Gesture::Release { at, touch: pointer.is_finger() }
            }))),
            Grip::Outside(_, from) if at?.distance(from) <= SLOP => {
                self.outside.clone().map(Intent::Act)
            }
            Grip::Widget { from, .. } if is_swipe(at? - from) => {
                Some(Intent::World(Gesture::Swipe((at?.x - from.x).signum() as i8)))
            }
            Grip::Widget { control, .. } => {
                let id = control?;
                self.control(&id)?
                    .rect
                    .inset(-SLOP - self.reach)
                    .contains(at?)
                    .then(|| self.press(&id))?
                    .map(Intent::Act)
            }
            _ => None,
        }
    }

    pub(super) fn press(&mut self, id: &str) -> Option<Action> {
        match &self.control(id)?.widget.behaviour {
            Behaviour::Press(action) => return Some(action.clone()),
            Behaviour::Type { .. } => self.start_typing(id),
            _ => {}
        }
        None
    }
}

fn is_swipe(stroke: Vec2) -> bool {
    stroke.x.abs() > SWIPE.max(stroke.y.abs())
}

fn slide(node: &Node, at: Vec2) -> Option<Intent> {
    let Behaviour::Slide(action) = &node.widget.behaviour else { return None };
    let rail = slider_rail(node.rect);
    Some(Intent::Act(action(((at.x - rail.min.x) / rail.size().x.max(1.0)).clamp(0.0, 1.0))))
}

/// The middle of the first two fingers, and how far apart they are.
fn spread(fingers: &[(Pointer, Vec2)]) -> (Vec2, f32) {
    let (a, b) = (fingers[0].1, fingers[fingers.len().min(2) - 1].1);
    (a.midpoint(b), a.distance(b).max(SLOP))
}
