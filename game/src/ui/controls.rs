//! The widgets that screens are made of.

pub(crate) use super::widget::{col, row};

use super::{
    Action, Role, Style, Widget,
    style::*,
    widget::{Behaviour, Flow, Look, Text},
};
use glam::Vec2;
use paint::{
    Align, Canvas, Rect, Rgba,
    colour::{AMBER, INK, WHITE},
};
use std::any::Any;
use taffy::prelude::{length, percent};

/// The widest that a bubble grows.
pub const BUBBLE: f32 = 460.0;
const SWITCH: Vec2 = Vec2::new(46.0, 26.0);

/// Spare room, which pushes its neighbours apart.
pub fn space() -> Widget {
    row![].grow()
}

/// Empty room that offsets a neighbour, so that what lies between them is in the middle. It is the
/// first thing to give way.
pub fn balance(width: f32) -> Widget {
    let mut room = row![].width_up_to(width);
    room.style.flex_shrink = 1000.0;
    room
}

/// One centred line, made smaller and then cut if it has too little width.
pub fn text(words: impl Into<String>, size: f32) -> Widget {
    let look = Look::Text(Text { size, align: Align::Centre, flow: Flow::Fit });
    Widget::new(Role::Text, look).label(words).height(size * LEADING)
}

/// Centred lines.
pub fn paragraph(words: impl Into<String>, size: f32) -> Widget {
    Widget::new(Role::Text, Look::Text(Text { size, align: Align::Centre, flow: Flow::Wrap }))
        .label(words)
}

/// A small heading over a value.
pub fn figure(heading: String, value: String, align: Align) -> Widget {
    let lines = [text(heading, TINY).colour(MUTED), text(value, LARGE)];
    col![lines.map(|line| line.align(align))].gap(-2.0).centre_along().pad_sides(PADDING, 0.0)
}

/// Words on a plate that fits them.
pub fn bubble(words: String, fill: Rgba, ink: Rgba) -> Widget {
    col![paragraph(words, BODY)]
        .pad_sides(PADDING, GAP)
        .plate(fill)
        .colour(ink)
        .width_at_most(BUBBLE)
}

#[derive(Clone, Debug)]
pub struct Speaker {
    pub name: String,
    /// The name of a picture.
    pub portrait: String,
}

/// Someone's face and name, beside what they say.
pub fn quotation(speaker: &Speaker, words: &str) -> Widget {
    let portrait = speaker.portrait.clone();
    let face = picture(move |canvas, rect| canvas.fit_picture(&portrait, rect)).square(TILE);
    let lines = [text(&*speaker.name, SMALL).colour(MUTED), paragraph(words, NOTE).colour(INK)];
    row![face, col![lines.map(|line| line.align(Align::Left))].gap(0.0)].centre_across()
}

/// A place that the screen paints itself.
pub fn hole(id: &str) -> Widget {
    Widget::new(Role::Image, Look::Hole).id(id)
}

pub fn icon(name: &'static str, size: f32) -> Widget {
    Widget::new(Role::Image, Look::Icon(name)).square(size)
}

/// Anything else, drawn in the rectangle that layout gives it.
pub fn picture(paint: impl Fn(&mut Canvas, Rect) + 'static) -> Widget {
    Widget::new(Role::Image, Look::Nothing).drawn_by(paint)
}

/// A pulsing edge for its parent, which it draws the eye to.
pub fn glow(seconds: f64) -> Widget {
    let pulse = 1.5 * (seconds * 4.0).sin() as f32;
    picture(move |canvas, rect| {
        canvas.round_frame(rect.inset(-pulse / 2.0), RADIUS, pulse.max(0.0) * 1.5, AMBER)
    })
    .overlay()
}

pub fn meter(share: f32, colour: Rgba) -> Widget {
    let bar = picture(move |canvas, rect| super::painting::meter(canvas, rect, share, colour));
    Widget { role: Role::Meter, ..bar }.height(9.0)
}

pub fn star(size: f32, earned: bool) -> Widget {
    icon("star", size).colour(if earned { AMBER } else { TRACK.mix(INK, 0.08) })
}

pub fn stars(size: f32, earned: [bool; 3]) -> Widget {
    row![earned.map(|earned| star(size, earned))].gap(0.15 * size).centre()
}

/// Something to press, with no face and no contents yet. It is greyed until it has a command.
pub fn pressable(id: impl Into<String>, label: String) -> Widget {
    let mut button = Widget { role: Role::Button, behaviour: Behaviour::Solid, ..row![] };
    button.style.min_size = length(TARGET);
    button.id(id).label(label)
}

/// Its label is not shown.
pub fn icon_button(id: impl Into<String>, name: &'static str, label: String) -> Widget {
    pressable(id, label).with(icon(name, ICON)).centre().square(TARGET).face(Style::Card)
}

/// Words, after an icon if there is one.
pub fn button(id: impl Into<String>, name: Option<&'static str>, label: String) -> Widget {
    let contents = [name.map(|name| icon(name, ICON)), Some(text(&*label, LABEL).hug())];
    pressable(id, label)
        .with(contents.into_iter().flatten())
        .centre()
        .pad_sides(GAP, 0.0)
        .face(Style::Card)
}

/// A picture over a caption of this size.
pub fn captioned(id: impl Into<String>, picture: Widget, label: String, size: f32) -> Widget {
    let contents = [row![picture].centre(), text(&*label, size)];
    pressable(id, label)
        .with(contents)
        .upright()
        .centre_along()
        .gap(size / 6.0)
        .pad_sides(2.0, 0.0)
        .face(Style::Card)
}

/// An icon over a small caption.
pub fn tile(id: impl Into<String>, name: &'static str, label: String) -> Widget {
    captioned(id, icon(name, ICON), label, SMALL)
}

pub fn switch(id: &str, label: String, on: bool) -> Widget {
    let knob = picture(move |canvas, rect| {
        canvas.round_rect(rect, SWITCH.y / 2.0, if on { GREEN } else { TRACK.mix(INK, 0.15) });
        let travel = (SWITCH.x - SWITCH.y) / 2.0 * if on { 1.0 } else { -1.0 };
        canvas.circle(rect.centre() + Vec2::X * travel, SWITCH.y / 2.0 - 3.0, WHITE);
    });
    let contents =
        [text(&*label, LABEL).align(Align::Left).grow(), knob.width(SWITCH.x).height(SWITCH.y)];
    let row = pressable(id, label).with(contents).centre_across().pad_sides(PADDING, 0.0);
    Widget { role: Role::Switch, ..row.face(Style::Bare) }
}

/// `value` runs from 0 to 1.
pub fn slider<C: Any>(
    id: &str,
    label: String,
    value: f32,
    command: impl Fn(f32) -> C + 'static,
) -> Widget {
    let behaviour = Behaviour::Slide(Box::new(move |value| Action::new(command(value))));
    Widget {
        role: Role::Slider,
        look: Look::Slider(value.clamp(0.0, 1.0)),
        behaviour,
        ..pressable(id, label)
    }
}

/// One line of at most `most` characters. The screen owns the text, and hears of each change.
pub fn text_field<C: Any>(
    id: &str,
    label: String,
    text: &str,
    most: usize,
    command: impl Fn(String) -> C + 'static,
) -> Widget {
    let changed = Box::new(move |text| Action::new(command(text)));
    let behaviour = Behaviour::Type { text: text.into(), most, changed };
    Widget { role: Role::TextField, look: Look::Field, behaviour, ..pressable(id, label) }
}

/// A column that scrolls if it is given less height than its rows need.
pub fn list(id: &str, rows: impl IntoIterator<Item = Widget>) -> Widget {
    // The margin leaves room for the focus ring and the scroll bar.
    let rows = col![rows].pad_sides(TIGHT, TIGHT).rigid();
    Widget { role: Role::List, behaviour: Behaviour::Scroll, ..col![rows] }.id(id)
}

/// Equal cells, in rows of this many.
pub fn grid(columns: usize, gap: f32, cells: impl IntoIterator<Item = Widget>) -> Widget {
    let mut cells = cells.into_iter().peekable();
    let rows = std::iter::from_fn(|| {
        cells.peek()?;
        // The wrapper keeps a cell's own padding out of its share.
        Some(row![(0..columns).map(|_| row![cells.next().map(Widget::grow)].grow())].gap(gap))
    });
    col![rows].gap(gap)
}

/// A dialog's title, and the button that closes it.
pub fn title_bar(title: String, close: Widget) -> Widget {
    row![balance(TARGET), text(title, TITLE).grow(), close].centre_across().rigid()
}

/// A card that lies over a screen.
pub fn dialog(label: String, width: f32) -> Widget {
    let mut card = col![].card().pad(PADDING).width_up_to(width).label(label);
    card.style.max_size.height = percent(1.0);
    Widget { role: Role::Dialog, ..card }
}
