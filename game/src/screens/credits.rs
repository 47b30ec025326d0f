//! Who made what, and under which licence.

use crate::{
    action::Action,
    text,
    ui::{Layout, MUTED, Style, TARGET, Ui},
};
use glam::Vec2;
use paint::{Align, colour::INK};

pub fn paint(ui: &mut Ui, age: f64) {
    let (size, columns) = if ui.metrics.narrow() {
        (Vec2::new(380.0, 520.0), 1)
    } else {
        (Vec2::new(580.0, 310.0), 2)
    };
    let mut room = ui.dialog(size, age, Action::Back);
    let mut top = room.take_top(TARGET);
    ui.icon_button(top.take_right(TARGET), "x", Some(Action::Back), Style::Bare);
    top.take_left(TARGET);
    ui.label(text::CREDITS, top, 24.0, Align::Centre, INK);
    ui.paragraph(text::NOTICES, room.take_bottom(34.0), 12.0, MUTED);
    for (index, (what, whose)) in text::CREDIT_LINES.into_iter().enumerate() {
        let mut cell = room.cell(columns, text::CREDIT_LINES.len().div_ceil(columns), index, 4.0);
        ui.label(what, cell.take_top(18.0), 16.0, Align::Centre, INK);
        cell.min.y -= 6.0;
        ui.paragraph(whose, cell, 12.0, MUTED);
    }
}
