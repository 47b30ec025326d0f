//! Cards, buttons, meters and words, in the game's one style.

use super::{
    Layout, Metrics,
    controls::{Control, Controls, SLIDER_END},
};
use crate::action::{Action, Slider};
use glam::{Affine2, Vec2};
use paint::{
    Align, Canvas, Rect, Rgba,
    colour::{AMBER, COMPRESSION, CREAM, INK, TENSION, WHITE},
};

pub const GREEN: Rgba = Rgba::hex(0x2f9e63);
/// Secondary words.
pub const MUTED: Rgba = Rgba::hex(0x5a6385);
/// The empty part of a meter, and a button that lies on a card.
const TRACK: Rgba = Rgba::hex(0xebe1cd);
const RADIUS: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// A cream button that floats over the world.
    Card,
    /// A button on a card, with no face of its own.
    Bare,
    /// A button on a card.
    Quiet,
    /// The tool or setting that is on.
    Chosen,
    /// The button that Enter presses.
    Primary,
    /// The same, for starting a test.
    Go,
    Danger,
}

impl Style {
    pub fn chosen_if(self, on: bool) -> Self {
        if on { Self::Chosen } else { self }
    }
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub controls: &'a mut Controls,
    pub metrics: Metrics,
    /// The time, for things that bob and pulse. It stands still under reduced motion.
    pub seconds: f64,
    pub reduced_motion: bool,
    /// Whether a panel will be drawn over the screen, which then shows no dialog of its own.
    pub covered: bool,
}

impl Ui<'_> {
    /// Makes the canvas measure in dp again, after the world has been painted.
    pub fn begin(&mut self) {
        self.canvas.set_transform(Affine2::from_scale(Vec2::splat(self.metrics.unit)));
    }

    /// From 0 to 1 over the first `duration` seconds of `age`, slowing as it arrives.
    pub fn ease(&self, age: f64, duration: f64) -> f32 {
        if self.reduced_motion && age >= 0.0 {
            return 1.0;
        }
        1.0 - (1.0 - (age / duration).clamp(0.0, 1.0) as f32).powi(3)
    }

    /// A card that pointers cannot pass through.
    pub fn card(&mut self, rect: Rect) {
        self.controls.all.push(Control { rect, action: None });
        self.plate(rect, CREAM);
    }

    /// A card that only shows something: a tap on it reaches the world.
    pub fn plate(&mut self, rect: Rect, colour: Rgba) {
        let radius = RADIUS.min(rect.size().min_element() / 2.0);
        // Only the shadow's rim shows, so only the rim is drawn.
        let mut shadow = Rect { min: rect.min, max: rect.max + Vec2::Y * 3.0 };
        shadow.min.y = shadow.max.y - 2.0 * radius;
        self.canvas.round_rect(shadow, radius, INK.alpha(0.2));
        self.canvas.round_rect(rect, radius, colour);
    }

    /// Draws a button's face. Returns where its contents go, and their colour.
    pub fn face(&mut self, rect: Rect, action: Option<Action>, style: Style) -> (Rect, Rgba) {
        self.face_within(rect, rect, action, style)
    }

    /// The same, for a button that can be pressed anywhere in a larger `reach`.
    pub fn face_within(
        &mut self,
        reach: Rect,
        rect: Rect,
        action: Option<Action>,
        style: Style,
    ) -> (Rect, Rgba) {
        let (pressed, hovered) = self.register(reach, action);
        if matches!(style, Style::Primary | Style::Go) {
            self.controls.default = action;
        }
        let (fill, ink) = match style {
            Style::Card | Style::Bare => (CREAM, INK),
            Style::Quiet => (TRACK, INK),
            Style::Chosen | Style::Primary => (AMBER, INK),
            Style::Go => (GREEN, WHITE),
            Style::Danger => (TENSION, WHITE),
        };
        let shade = if pressed {
            0.14
        } else if hovered {
            0.06
        } else {
            0.0
        };
        let (fill, face) = (fill.mix(INK, shade), rect.inset(if pressed { 1.5 } else { 0.0 }));
        match style {
            Style::Bare if shade == 0.0 => {}
            Style::Bare | Style::Quiet | Style::Chosen => {
                self.canvas.round_rect(face, RADIUS - 3.0, fill)
            }
            _ => self.plate(face, fill),
        }
        self.focus_ring(rect, action);
        (face, if action.is_some() { ink } else { ink.mix(fill, 0.72) })
    }

    fn register(&mut self, rect: Rect, action: Option<Action>) -> (bool, bool) {
        self.controls.all.push(Control { rect, action });
        let pressed = action.zip(self.controls.pressed).is_some_and(|(a, b)| a.same_control(b));
        (pressed, action.is_some() && self.controls.hover.is_some_and(|at| rect.contains(at)))
    }

    fn focus_ring(&mut self, rect: Rect, action: Option<Action>) {
        if action.zip(self.controls.focus).is_some_and(|(a, b)| a.same_control(b)) {
            self.canvas.round_frame(rect.inset(-2.0), RADIUS + 2.0, 3.0, COMPRESSION);
        }
    }

    pub fn icon_button(&mut self, rect: Rect, icon: &str, action: Option<Action>, style: Style) {
        let (face, ink) = self.face(rect, action, style);
        self.canvas.icon(icon, face.centre(), rect.size().min_element() * 0.48, ink);
    }

    /// A button with an icon before its words.
    pub fn button(&mut self, rect: Rect, icon: &str, label: &str, action: Action, style: Style) {
        const ICON: f32 = 22.0;
        let (face, ink) = self.face(rect, Some(action), style);
        let size = self.fitting(label, 17.0, rect.size().x - ICON - 26.0);
        let width = ICON + 7.0 + self.canvas.text_width(label, size);
        let left = face.centre() - Vec2::X * width / 2.0;
        self.canvas.icon(icon, left + Vec2::X * ICON / 2.0, ICON, ink);
        self.canvas.text(label, left + Vec2::X * (ICON + 7.0), size, Align::Left, ink);
    }

    /// A button with a caption at its foot. Returns the room above it for a picture, and the ink.
    pub fn captioned(
        &mut self,
        rect: Rect,
        label: &str,
        action: Option<Action>,
        style: Style,
    ) -> (Rect, Rgba) {
        let (mut face, ink) = self.face(rect, action, style);
        let size = (rect.size().y * 0.2).clamp(12.0, 18.0);
        let caption = face.take_bottom(size * 1.9);
        self.label(label, caption.inset(3.0), size, Align::Centre, ink);
        face.max.y += 12.0;
        face.min.y += 4.0;
        (face, ink)
    }

    pub fn tile(
        &mut self,
        rect: Rect,
        icon: &str,
        label: &str,
        action: Option<Action>,
        style: Style,
    ) {
        let (room, ink) = self.captioned(rect, label, action, style);
        self.canvas.icon(icon, room.centre(), room.size().y * 0.74, ink);
    }

    fn fitting(&mut self, text: &str, size: f32, width: f32) -> f32 {
        (size * width / self.canvas.text_width(text, size).max(1.0)).floor().clamp(1.0, size)
    }

    /// One line, made smaller and then cut if the rectangle is too narrow for it.
    pub fn label(&mut self, text: &str, rect: Rect, size: f32, align: Align, colour: Rgba) {
        let size = self.fitting(text, size, rect.size().x).max(size * 0.7);
        let at = match align {
            Align::Left => rect.left_middle(),
            Align::Centre => rect.centre(),
            Align::Right => rect.right_middle(),
        };
        let excess = self.canvas.text_width(text, size) / (rect.size().x + 2.0).max(1.0);
        if excess <= 1.0 {
            return self.canvas.text(text, at, size, align, colour);
        }
        let keep = ((text.chars().count() as f32 / excess) as usize).saturating_sub(2);
        let cut: String = text.chars().take(keep).chain(['…']).collect();
        self.canvas.text(&cut, at, size, align, colour);
    }

    /// A small heading over a value, as the HUD's cards have.
    pub fn figure(&mut self, rect: Rect, heading: &str, value: &str, align: Align) {
        let row = |share: f32| {
            let middle = Vec2::new(rect.centre().x, rect.min.y + rect.size().y * share);
            Rect::centred(middle, Vec2::new(rect.size().x - 24.0, 1.0))
        };
        self.label(heading, row(0.3), 11.0, align, MUTED);
        self.label(value, row(0.66), 18.0, align, INK);
    }

    /// Centred lines. Returns their height.
    pub fn paragraph(&mut self, text: &str, rect: Rect, size: f32, colour: Rgba) -> f32 {
        let lines = self.canvas.wrap(text, size, rect.size().x);
        for (row, line) in lines.iter().enumerate() {
            let at = Vec2::new(rect.centre().x, rect.min.y + (row as f32 + 0.5) * size * 1.35);
            self.canvas.text(line, at, size, Align::Centre, colour);
        }
        lines.len() as f32 * size * 1.35
    }

    /// Words on a plate that fits them, hanging from `top` and kept on the screen.
    pub fn bubble(&mut self, text: &str, top: Vec2, fill: Rgba, ink: Rgba) -> Rect {
        const SIZE: f32 = 15.0;
        let safe = self.metrics.safe;
        let widest = safe.size().x.min(460.0) - 28.0;
        let lines = self.canvas.wrap(text, SIZE, widest);
        let width = lines.iter().map(|line| self.canvas.text_width(line, SIZE)).fold(0.0, f32::max);
        let size = Vec2::new(width + 28.0, lines.len() as f32 * SIZE * 1.35 + 16.0);
        let min = (top - Vec2::X * size.x / 2.0).min(safe.max - size).max(safe.min);
        let rect = Rect { min, max: min + size };
        self.plate(rect, fill);
        self.paragraph(
            text,
            Rect::centred(rect.centre(), Vec2::new(widest, size.y - 16.0)),
            SIZE,
            ink,
        );
        rect
    }

    pub fn meter(&mut self, rect: Rect, share: f32, colour: Rgba) {
        let height = rect.size().y;
        self.canvas.round_rect(rect, height / 2.0, TRACK);
        if share > 0.005 {
            let width = height + (rect.size().x - height) * share.min(1.0);
            self.canvas.round_rect(
                Rect::new(rect.min.x, rect.min.y, width, height),
                height / 2.0,
                colour,
            );
        }
    }

    /// Returns the rail, along which the value runs from 0 to 1.
    pub fn slider(&mut self, rect: Rect, slider: Slider, value: f32) -> Rect {
        let action = Some(Action::Slide(slider, value));
        let (pressed, _) = self.register(rect, action);
        let rail = Rect::centred(rect.centre(), Vec2::new(rect.size().x - 2.0 * SLIDER_END, 8.0));
        self.meter(rail, value, AMBER);
        let knob = rail.left_middle().lerp(rail.right_middle(), value);
        let radius = if pressed { 13.0 } else { 11.0 };
        self.canvas.circle(knob, radius, INK);
        self.canvas.circle(knob, radius - 2.5, WHITE);
        self.focus_ring(rect, action);
        rail
    }

    /// A row with words and a switch.
    pub fn switch(&mut self, rect: Rect, label: &str, on: bool, action: Action) {
        let (face, _) = self.face(rect, Some(action), Style::Bare);
        let mut row = Rect::centred(face.centre(), Vec2::new(face.size().x - 20.0, 26.0));
        let track = row.take_right(46.0);
        self.label(label, row, 16.0, Align::Left, INK);
        self.canvas.round_rect(track, 13.0, if on { GREEN } else { TRACK.mix(INK, 0.15) });
        self.canvas.circle(track.centre() + Vec2::X * if on { 10.0 } else { -10.0 }, 10.0, WHITE);
    }

    pub fn star(&mut self, centre: Vec2, size: f32, earned: bool) {
        self.canvas.icon("star", centre, size, if earned { AMBER } else { TRACK.mix(INK, 0.08) });
    }

    pub fn stars(&mut self, centre: Vec2, size: f32, earned: [bool; 3]) {
        for (slot, earned) in [-1.0, 0.0, 1.0].into_iter().zip(earned) {
            self.star(centre + Vec2::X * slot * size * 1.15, size, earned);
        }
    }

    /// A card in the middle of the screen, over a veil that takes every other control out of reach.
    /// Returns the room inside it.
    pub fn dialog(&mut self, size: Vec2, age: f64, close: Action) -> Rect {
        let shown = self.ease(age, 0.25);
        self.controls.clear();
        self.controls.outside = Some(close);
        self.canvas.rect(self.metrics.screen, INK.alpha(0.5 * shown));
        let safe = self.metrics.safe;
        let card =
            Rect::centred(safe.centre() + Vec2::Y * 16.0 * (1.0 - shown), size.min(safe.size()));
        self.card(card);
        card.inset(14.0)
    }
}
