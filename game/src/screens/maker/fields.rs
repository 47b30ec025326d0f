//! A row for each thing that can be set on a piece: a switch, or a value between two buttons.

use super::commands::Command;
use crate::{
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use paint::Align;
use sim::{
    level::Piece,
    maker::{Control, Draft, Field, Property, fields},
};

/// The room for a value.
const VALUE: f32 = 84.0;

pub fn rows(
    draft: &Draft,
    piece: Piece,
    wanted: impl Fn(Property) -> bool,
) -> impl Iterator<Item = Widget> {
    fields(draft, piece)
        .into_iter()
        .filter(move |it| wanted(it.property))
        .map(move |it| row(&it, piece))
}

fn row(field: &Field, piece: Piece) -> Widget {
    let (id, label) = (format!("{:?}", field.property).to_lowercase(), field.property.words());
    let set = |value| Command::Set(piece, field.property, value);
    if field.control == Control::Switch {
        return switch(&id, label, field.value != 0.0).on(set(1.0 - field.value));
    }
    let is_choice = matches!(field.control, Control::Choice(_));
    let [less, more] = [
        (-1, "less", if is_choice { "caret-left" } else { "minus" }, t!("less-of", what = &label)),
        (1, "more", if is_choice { "caret-right" } else { "plus" }, t!("more-of", what = &label)),
    ]
    .map(|(way, end, name, label)| {
        let button = icon_button(format!("{id}-{end}"), name, label).face(Style::Quiet);
        field.next(way).into_iter().fold(button, |button, value| button.on(set(value)))
    });
    let label = paragraph(label, NOTE).align(Align::Left).grow();
    row![
        row![label].centre_across().pad_sides(PADDING, 0.0).grow(),
        less,
        text(words::maker::value(field), BODY).width(VALUE),
        more
    ]
    .gap(0.0)
    .centre_across()
}
