//! Turns the window's events into the game's inputs.

use crate::input::{Input, Key, Pointer};
use fyrox::{
    dpi::PhysicalPosition,
    event::{Ime, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::{Key as Logical, ModifiersState, NamedKey},
};
use glam::Vec2;

/// Touchpads and browsers scroll in pixels; this many count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 100.0;

#[derive(Default)]
pub struct Translator {
    /// Drawn pixels per window pixel: under 1 where a page caps its pixel ratio.
    pub scale: f32,
    mouse: Vec2,
    modifiers: ModifiersState,
}

impl Translator {
    pub fn translate(&mut self, event: &WindowEvent) -> Vec<Input> {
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
        self.input(event).into_iter().chain(letters.map(Input::Text)).collect()
    }

    fn has_ctrl(&self) -> bool {
        self.modifiers.control_key() || self.modifiers.super_key()
    }

    fn input(&mut self, event: &WindowEvent) -> Option<Input> {
        let scale = self.scale;
        let place = |at: &PhysicalPosition<f64>| Vec2::new(at.x as f32, at.y as f32) * scale;
        Some(match event {
            WindowEvent::Focused(focused) => Input::Attention(*focused),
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
                let notches = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => *lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
                };
                Input::Wheel(notches, self.mouse)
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
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                return None;
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let key =
                    self.key(&event.logical_key).filter(|key| !event.repeat || key.repeats())?;
                if event.state.is_pressed() { Input::KeyDown(key) } else { Input::KeyUp(key) }
            }
            _ => return None,
        })
    }

    fn key(&self, key: &Logical) -> Option<Key> {
        let ctrl = self.has_ctrl();
        let shift = self.modifiers.shift_key();
        Some(match key {
            Logical::Character(text) => {
                let letter = text.chars().next()?.to_ascii_lowercase();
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
