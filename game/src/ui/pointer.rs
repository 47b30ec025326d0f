//! The pointer layer: decides whether a mouse button or a finger works a control or the world.

use super::controls::{Control, Controls};
use crate::{
    action::Action,
    input::{Input, Pointer},
};
use glam::Vec2;

/// How far a finger may stray off a button and still press it.
const SLOP: f32 = 12.0;
/// The zoom of one notch of the wheel.
const NOTCH: f32 = 1.15;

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
    /// What was under `from` comes to be under `to`, `zoom` times as large.
    Look {
        from: Vec2,
        to: Vec2,
        zoom: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Act(Action),
    World(Gesture),
}

#[derive(Default)]
enum Grip {
    #[default]
    Free,
    Control(Pointer, Control),
    World(Pointer, Vec2),
    /// Two fingers, the one left of them, or the middle button.
    Looking(Vec<(Pointer, Vec2)>),
}

#[derive(Default)]
pub struct Pointers {
    grip: Grip,
}

impl Pointers {
    /// Lets go of everything, as when the screen changes under a finger.
    pub fn cancel(&mut self, controls: &mut Controls) -> Option<Intent> {
        controls.pressed = None;
        let was_in_world = matches!(std::mem::take(&mut self.grip), Grip::World(..));
        was_in_world.then_some(Intent::World(Gesture::Cancel))
    }

    /// `unit` is the pixels in a dp.
    pub fn input(&mut self, input: Input, unit: f32, controls: &mut Controls) -> Option<Intent> {
        match input {
            Input::Down(pointer, at) => self.down(pointer, at / unit, controls),
            Input::Move(pointer, at) => self.moved(pointer, at / unit, controls),
            Input::Up(pointer, at) => self.up(pointer, Some(at / unit), controls),
            Input::Cancel(pointer) => self.up(pointer, None, controls),
            Input::Wheel(notches, at) if !controls.covers(at / unit) => {
                let zoom = NOTCH.powf(notches.clamp(-4.0, 4.0));
                Some(Intent::World(Gesture::Look { from: at / unit, to: at / unit, zoom }))
            }
            _ => None,
        }
    }

    fn down(&mut self, pointer: Pointer, at: Vec2, controls: &mut Controls) -> Option<Intent> {
        controls.focus = None;
        controls.hover = controls.hover.filter(|_| !pointer.is_finger());
        match (&mut self.grip, pointer) {
            (&mut Grip::World(first, first_at), Pointer::Finger(_)) if first != pointer => {
                self.grip = Grip::Looking(vec![(first, first_at), (pointer, at)]);
                return Some(Intent::World(Gesture::Cancel));
            }
            (Grip::World(..), Pointer::Right) => return self.cancel(controls),
            (Grip::Looking(fingers), Pointer::Finger(_))
                if fingers.iter().all(|f| f.0 != pointer) =>
            {
                fingers.push((pointer, at));
                return None;
            }
            (&mut Grip::World(held, _) | &mut Grip::Control(held, _), _) if held != pointer => {
                return None;
            }
            // Free, or the same pointer again because its release was lost.
            _ => {}
        }
        let (grip, intent) = match (controls.at(at), pointer) {
            (Some(_), Pointer::Right | Pointer::Middle) => (Grip::Free, None),
            (Some(control), _) => {
                controls.pressed = control.action;
                (Grip::Control(pointer, control), slide(control, at))
            }
            (None, Pointer::Right) => (Grip::Free, Some(Intent::World(Gesture::Erase(at)))),
            (None, Pointer::Middle) => (Grip::Looking(vec![(pointer, at)]), None),
            (None, _) => {
                let press = Gesture::Press { at, touch: pointer.is_finger() };
                (Grip::World(pointer, at), Some(Intent::World(press)))
            }
        };
        self.grip = grip;
        intent
    }

    fn moved(&mut self, pointer: Pointer, at: Vec2, controls: &mut Controls) -> Option<Intent> {
        let touch = pointer.is_finger();
        if !touch {
            controls.hover = Some(at);
        }
        let gesture = match &mut self.grip {
            Grip::Free if !touch && !controls.covers(at) => Gesture::Hover(at),
            &mut Grip::Control(held, control) if held == pointer => {
                controls.pressed =
                    control.action.filter(|_| control.rect.inset(-SLOP).contains(at));
                return slide(control, at);
            }
            Grip::World(held, last) if *held == pointer => {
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
            _ => return None,
        };
        Some(Intent::World(gesture))
    }

    fn up(
        &mut self,
        pointer: Pointer,
        at: Option<Vec2>,
        controls: &mut Controls,
    ) -> Option<Intent> {
        match &mut self.grip {
            &mut Grip::Control(held, control) if held == pointer => {
                self.cancel(controls);
                let action =
                    control.action.filter(|action| !matches!(action, Action::Slide(..)))?;
                // The button may have gone while it was held.
                let pressed =
                    control.rect.inset(-SLOP).contains(at?) && controls.find(action).is_some();
                pressed.then_some(Intent::Act(action))
            }
            &mut Grip::World(held, _) if held == pointer => {
                let cancel = self.cancel(controls);
                let release =
                    |at| Intent::World(Gesture::Release { at, touch: pointer.is_finger() });
                at.map(release).or(cancel)
            }
            Grip::Looking(fingers) => {
                fingers.retain(|finger| finger.0 != pointer);
                if fingers.is_empty() {
                    self.grip = Grip::Free;
                }
                None
            }
            _ => None,
        }
    }
}

fn slide(control: Control, at: Vec2) -> Option<Intent> {
    control.action_at(at).filter(|action| matches!(action, Action::Slide(..))).map(Intent::Act)
}

/// The middle of the first two fingers, and how far apart they are.
fn spread(fingers: &[(Pointer, Vec2)]) -> (Vec2, f32) {
    let (a, b) = (fingers[0].1, fingers[fingers.len().min(2) - 1].1);
    (a.midpoint(b), a.distance(b).max(SLOP))
}
