//! Draws a tree that has been laid out.

use super::{
    Layout, Role, Style, Ui,
    layout::Node,
    style::*,
    widget::{Behaviour, Flow, Look, Text},
};
use glam::Vec2;
use paint::{
    Align, Canvas, Rect, Rgba,
    colour::{AMBER, COMPRESSION, INK, WHITE},
};

/// The room at each end of a slider that its knob's middle does not enter.
const SLIDER_END: f32 = 16.0;
/// The least share of its size that a line shrinks to before it is cut.
const LEAST_SHRINK: f32 = 0.7;

/// Time, for things that move only for show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Since the game began. It stands still under reduced motion.
    pub seconds: f64,
    /// Since the screen opened.
    pub age: f64,
    /// Since the player last did anything.
    pub idle: f64,
    pub reduced_motion: bool,
}

impl Clock {
    /// From 0 to 1 over the first `duration` seconds of `age`, slowing as it arrives.
    pub fn ease(&self, age: f64, duration: f64) -> f32 {
        if self.reduced_motion && age >= 0.0 {
            return 1.0;
        }
        1.0 - (1.0 - (age / duration).clamp(0.0, 1.0) as f32).powi(3)
    }
}

impl Ui {
    pub fn paint(&self, canvas: &mut Canvas) {
        let nodes = &self.layout.nodes;
        let (mut inks, mut window) = (Vec::<Rgba>::with_capacity(nodes.len()), None);
        for node in nodes {
            let mut ink = node.parent.map_or(INK, |parent| inks[parent]);
            if std::mem::replace(&mut window, node.window) != window {
                canvas.set_clip(window);
            }
            if window.is_none_or(|window| window.overlaps(node.rect)) {
                ink = self.paint_node(node, node.widget.colour.unwrap_or(ink), canvas);
            }
            inks.push(ink);
        }
        canvas.set_clip(None);
    }

    /// Returns the colour for what is on it.
    fn paint_node(&self, node: &Node, ink: Rgba, canvas: &mut Canvas) -> Rgba {
        let (widget, rect) = (&node.widget, node.rect);
        match &widget.look {
            Look::Nothing if widget.role == Role::List => scroll_bar(canvas, &self.layout, node),
            Look::Nothing | Look::Hole => {}
            Look::Plate(colour) => plate(canvas, rect, *colour),
            Look::Fill(colour) => canvas.round_rect(rect, radius(rect), *colour),
            Look::Face(style) => return self.face(node, *style, canvas),
            Look::Text(text) => words(canvas, &widget.label, rect, *text, ink),
            Look::Icon(name) => canvas.icon(name, rect.centre(), rect.size().min_element(), ink),
            Look::Picture(paint) => paint(canvas, rect),
            Look::Slider(value) => {
                let rail = slider_rail(rect);
                meter(canvas, rail, *value, AMBER);
                let knob = Vec2::new(rail.min.x + rail.size().x * value, rail.centre().y);
                let radius = if self.pressed.as_ref() == Some(&widget.id) { 13.0 } else { 11.0 };
                canvas.circle(knob, radius, INK);
                canvas.circle(knob, radius - 2.5, WHITE);
                self.focus_ring(node, rect, canvas);
            }
            Look::Field => self.field(node, canvas),
        }
        ink
    }

    fn face(&self, node: &Node, style: Style, canvas: &mut Canvas) -> Rgba {
        let owner = self.layout.lineage(node).find(|node| node.widget.role != Role::Group);
        let control = owner.filter(|owner| owner.widget.is_control());
        let pressed =
            control.is_some_and(|control| self.pressed.as_ref() == Some(&control.widget.id));
        let hovered =
            control.zip(self.hover).is_some_and(|(control, at)| control.shown().contains(at));
        let [fill, ink] = style.colours();
        let (fill, face) = match (pressed, hovered) {
            (true, _) => (fill.mix(INK, 0.14), node.rect.inset(1.5)),
            (false, true) => (fill.mix(INK, 0.06), node.rect),
            (false, false) => (fill, node.rect),
        };
        match style {
            Style::Bare if !pressed && !hovered => {}
            Style::Bare | Style::Quiet | Style::Chosen => {
                canvas.round_rect(face, RADIUS - 3.0, fill)
            }
            _ => plate(canvas, face, fill),
        }
        control.into_iter().for_each(|control| self.focus_ring(control, node.rect, canvas));
        if control.is_some() { ink } else { ink.mix(fill, 0.72) }
    }

    fn focus_ring(&self, control: &Node, rect: Rect, canvas: &mut Canvas) {
        if self.focus.as_ref() == Some(&control.widget.id) {
            canvas.round_frame(rect.inset(-2.0), RADIUS + 2.0, 3.0, COMPRESSION);
        }
    }

    fn field(&self, node: &Node, canvas: &mut Canvas) {
        let Behaviour::Type { text, .. } = &node.widget.behaviour else { return };
        let typing = self.typing.as_ref().filter(|typing| typing.id == node.widget.id);
        let text = typing.map_or(text, |typing| &typing.text);
        canvas.round_rect(
            node.rect,
            RADIUS - 3.0,
            if typing.is_some() { COMPRESSION } else { TRACK },
        );
        canvas.round_rect(node.rect.inset(2.0), RADIUS - 5.0, WHITE);
        let line = node.rect.inset(PADDING);
        let size = fitting(canvas, text, LARGE, line.size().x);
        if let Some(typing) = typing {
            let before = canvas.text_width(&text[..typing.caret], size);
            match typing.selected && !text.is_empty() {
                true => canvas.rect(
                    Rect::new(line.min.x, line.min.y, before, line.size().y),
                    AMBER.alpha(0.5),
                ),
                false => canvas.rect(
                    Rect::new(line.min.x + before, line.min.y, 2.0, line.size().y),
                    COMPRESSION,
                ),
            }
        }
        canvas.text(text, line.min.with_y(line.centre().y), size, Align::Left, INK);
        self.focus_ring(node, node.rect, canvas);
    }
}

fn radius(rect: Rect) -> f32 {
    RADIUS.min(rect.size().min_element() / 2.0)
}

fn plate(canvas: &mut Canvas, rect: Rect, colour: Rgba) {
    let radius = radius(rect);
    // Only the shadow's rim shows, so only the rim is drawn.
    let mut shadow = Rect { min: rect.min, max: rect.max + Vec2::Y * 3.0 };
    shadow.min.y = shadow.max.y - 2.0 * radius;
    canvas.round_rect(shadow, radius, INK.alpha(0.2));
    canvas.round_rect(rect, radius, colour);
    canvas.cover(rect);
}

pub(super) fn meter(canvas: &mut Canvas, rect: Rect, share: f32, colour: Rgba) {
    let height = rect.size().y;
    canvas.round_rect(rect, height / 2.0, TRACK);
    if share > 0.005 {
        let width = height + (rect.size().x - height) * share.min(1.0);
        canvas.round_rect(Rect::new(rect.min.x, rect.min.y, width, height), height / 2.0, colour);
    }
}

/// The part of a slider along which its value runs from 0 to 1.
pub fn slider_rail(rect: Rect) -> Rect {
    Rect::centred(rect.centre(), Vec2::new(rect.size().x - 2.0 * SLIDER_END, 8.0))
}

fn scroll_bar(canvas: &mut Canvas, layout: &Layout, list: &Node) {
    let (window, rows) = (list.rect, layout.nodes[list.inside.start].rect);
    let share = window.size().y / rows.size().y;
    if share < 0.999 {
        let top = window.min.y + (window.min.y - rows.min.y) * share;
        canvas.round_rect(
            Rect::new(window.max.x, top, TIGHT, window.size().y * share),
            TIGHT / 2.0,
            MUTED.alpha(0.45),
        );
    }
}

/// The largest whole size, up to `size`, at which a line fits.
fn fitting(canvas: &Canvas, line: &str, size: f32, width: f32) -> f32 {
    let needed = canvas.text_width(line, size);
    if needed <= width + 0.01 { size } else { (size * width / needed).floor().max(1.0) }
}

fn words(
    canvas: &mut Canvas,
    words: &str,
    rect: Rect,
    Text { size, align, flow }: Text,
    ink: Rgba,
) {
    let x = match align {
        Align::Left => rect.min.x,
        Align::Centre => rect.centre().x,
        Align::Right => rect.max.x,
    };
    if flow == Flow::Wrap {
        for (row, line) in canvas.wrap(words, size, rect.size().x).into_iter().enumerate() {
            canvas.text(
                line,
                Vec2::new(x, rect.min.y + (row as f32 + 0.5) * size * LEADING),
                size,
                align,
                ink,
            );
        }
        return;
    }
    let (at, fitted) = (Vec2::new(x, rect.centre().y), fitting(canvas, words, size, rect.size().x));
    if fitted >= size * LEAST_SHRINK {
        return canvas.text(words, at, fitted, align, ink);
    }
    let cut = canvas.shorten(words, size * LEAST_SHRINK, rect.size().x);
    canvas.text(&cut, at, size * LEAST_SHRINK, align, ink);
}
