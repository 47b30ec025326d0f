//! Turns the window's events into the game's inputs.

use super::wheel::{Turn, Wheel};
use crate::{
    input::{Input, Key, Pointer},
    ui::NOTCH_ZOOM,
};
use fyrox::{
    dpi::PhysicalPosition,
    event::{Ime, MouseButton, TouchPhase, WindowEvent},
    keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey},
};
use glam::Vec2;

#[derive(Default)]
pub struct Translator {
    /// Drawn pixels per window pixel: under 1 where a page caps its pixel ratio.
    pub scale: f32,
    /// Drawn pixels per dp.
    pub density: f32,
    has_had_focus: bool,
    wheel: Wheel,
    mouse: Vec2,
    modifiers: ModifiersState,
    /// Android's window never says which modifiers are held, so there their keys are followed.
    window_reports_modifiers: bool,
}

impl Translator {
    /// `now` is in seconds.
    pub fn translate(&mut self, event: &WindowEvent, now: f32) -> Vec<Input> {
        self.follow_modifiers(event);
        let typed = match event {
            WindowEvent::Ime(Ime::Commit(text)) => Some(text.as_str()),
            // AltGr comes as Ctrl with Alt. Android gives no text, but only the key.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() && (!self.has_ctrl() || self.modifiers.alt_key()) =>
            {
                event.text.as_deref().or(event.logical_key.to_text())
            }
            _ => None,
        };
        let letters = typed.unwrap_or_default().chars().filter(|letter| !letter.is_control());
        self.input(event, now).into_iter().chain(letters.map(Input::Text)).collect()
    }

    fn follow_modifiers(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => {
                (self.modifiers, self.window_reports_modifiers) = (modifiers.state(), true);
            }
            _ if self.window_reports_modifiers => {}
            // A key that is let go in another app is never heard of.
            WindowEvent::Focused(false) => self.modifiers = ModifiersState::empty(),
            WindowEvent::KeyboardInput { event, .. } => {
                let modifier = match event.logical_key {
                    Logical::Named(NamedKey::Control) => ModifiersState::CONTROL,
                    Logical::Named(NamedKey::Shift) => ModifiersState::SHIFT,
                    Logical::Named(NamedKey::Alt) => ModifiersState::ALT,
                    Logical::Named(NamedKey::Super) => ModifiersState::SUPER,
                    _ => return,
                };
                self.modifiers.set(modifier, event.state.is_pressed());
            }
            _ => {}
        }
    }

    fn has_ctrl(&self) -> bool {
        self.modifiers.control_key() || self.modifiers.super_key()
    }

    fn input(&mut self, event: &WindowEvent, now: f32) -> Option<Input> {
        let scale = self.scale;
        let place = |at: &PhysicalPosition<f64>| Vec2::new(at.x as f32, at.y as f32) * scale;
        Some(match event {
            WindowEvent::Focused(focused) => {
                // A new window says that it has no focus just before it is given it.
                self.has_had_focus |= focused;
                self.has_had_focus.then_some(Input::Attention(*focused))?
            }
            WindowEvent::Occluded(hidden) => Input::Attention(!hidden),
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = place(position);
                Input::Move(Pointer::Left, self.mouse)
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let pointer = match button {
                    MouseButton::Left => Pointer::Left,
                    MouseButton::Middle => Pointer::Middle,
                    MouseButton::Right => Pointer::Right,
                    _ => return None,
                };
                let input = if state.is_pressed() { Input::Down } else { Input::Up };
                input(pointer, self.mouse)
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let per_dp = self.density / self.scale;
                match self.wheel.read(*delta, per_dp, self.modifiers.control_key(), now) {
                    Turn::Notches(notches) => Input::Wheel(notches, self.mouse),
                    Turn::Scroll(dp) => Input::Scroll(dp * self.density, self.mouse),
                }
            }
            WindowEvent::PinchGesture { delta, .. } if delta.is_finite() => {
                Input::Wheel(*delta as f32 / NOTCH_ZOOM.ln(), self.mouse)
            }
            WindowEvent::Touch(touch) => {
                let (finger, at) = (Pointer::Finger(touch.id), place(&touch.location));
                match touch.phase {
                    TouchPhase::Started => Input::Down(finger, at),
                    TouchPhase::Moved => Input::Move(finger, at),
                    TouchPhase::Ended => Input::Up(finger, at),
                    TouchPhase::Cancelled => Input::Cancel(finger),
                }
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let key = self
                    .key(&event.logical_key, event.physical_key)
                    .filter(|key| !event.repeat || key.repeats())?;
                if event.state.is_pressed() { Input::KeyDown(key) } else { Input::KeyUp(key) }
            }
            _ => return None,
        })
    }

    fn key(&self, key: &Logical, place: PhysicalKey) -> Option<Key> {
        let ctrl = self.has_ctrl();
        let shift = self.modifiers.shift_key();
        Some(match &named(key) {
            Logical::Character(text) => {
                let letter = shortcut(text.chars().next()?, place);
                match (ctrl, shift) {
                    (true, true) => Key::CtrlShift(letter),
                    (true, false) => Key::Ctrl(letter),
                    (false, _) => Key::Char(letter),
                }
            }
            Logical::Named(named) => match named {
                NamedKey::Space => Key::Space,
                NamedKey::Enter => Key::Enter,
                NamedKey::Escape | NamedKey::BrowserBack | NamedKey::GoBack => Key::Back,
                NamedKey::Backspace => Key::Backspace,
                NamedKey::Delete => Key::Delete,
                NamedKey::Tab if shift => Key::ShiftTab,
                NamedKey::Tab => Key::Tab,
                NamedKey::ArrowLeft => Key::Left,
                NamedKey::ArrowRight => Key::Right,
                NamedKey::ArrowUp => Key::Up,
                NamedKey::ArrowDown => Key::Down,
                NamedKey::F11 => Key::Fullscreen,
                _ => return None,
            },
            _ => return None,
        })
    }
}

/// Android gives these keys as the characters that they type.
fn named(key: &Logical) -> Logical {
    Logical::Named(match key.as_ref() {
        Logical::Character(" ") => NamedKey::Space,
        Logical::Character("\n") => NamedKey::Enter,
        Logical::Character("\t") => NamedKey::Tab,
        Logical::Character("\u{1b}") => NamedKey::Escape,
        _ => return key.clone(),
    })
}

/// The character by which shortcuts know a key. It is the one printed on it if that is a Latin
/// letter, and otherwise goes by the key's place: Russian keys have no such letters, and French
/// ones have their digits under Shift.
fn shortcut(printed: char, place: PhysicalKey) -> char {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    const DIGITS: [KeyCode; 6] = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5];
    let find = |keys: &[KeyCode], names: std::ops::RangeFrom<char>| {
        names.zip(keys).find(|&(_, &key)| place == key).map(|(name, _)| name)
    };
    let by_place = match place {
        // On a German keyboard, Shift and 0 is how to zoom in.
        _ if printed == '=' || printed.is_ascii_alphanumeric() => None,
        _ if printed.is_ascii() => find(&DIGITS, '0'..),
        PhysicalKey::Code(Period) => Some('.'),
        PhysicalKey::Code(Comma) => Some(','),
        _ => find(&DIGITS, '0'..).or(find(&LETTERS, 'a'..)),
    };
    by_place.unwrap_or(printed.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::{KeyCode::*, *};

    #[test]
    fn keys_that_android_gives_as_characters_are_known() {
        for (typed, key) in [(" ", Key::Space), ("\n", Key::Enter), ("\t", Key::Tab)] {
            let known = Translator::default().key(&Logical::Character(typed.into()), Fn.into());
            assert_eq!(known, Some(key));
        }
    }

    #[test]
    fn shortcuts_work_on_russian_french_german_and_dvorak_keyboards() {
        let keys = [
            ('я', KeyZ, 'z'),
            ('У', KeyE, 'e'),
            ('ю', Period, '.'),
            ('&', Digit1, '1'),
            ('é', Digit2, '2'),
            ('(', Digit5, '5'),
            ('à', Digit0, '0'),
            ('-', Digit6, '-'),
            ('a', KeyQ, 'a'),
            ('Z', KeyY, 'z'),
            ('=', Digit0, '='),
            ('.', KeyE, '.'),
        ];
        for (printed, place, known_as) in keys {
            assert_eq!(shortcut(printed, PhysicalKey::Code(place)), known_as, "{printed}");
        }
    }
}
