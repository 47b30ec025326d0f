//! The dialogs inside a level: pause, the other tools, and the question before a reset.

use super::{Session, toolbar::icon};
use crate::{
    action::{Action, Command},
    text,
    ui::{GAP, Layout, MUTED, Style, TARGET, Ui},
};
use glam::Vec2;
use paint::{Align, colour::INK};
use sim::design::{Drafting, Tool};

/// `stars` is how many the player has earned on this level.
pub(super) fn pause(session: &Session, stars: u8, ui: &mut Ui, age: f64) {
    let mut room = ui.dialog(Vec2::new(340.0, 320.0), age, Command::Close.into());
    ui.label(&session.level.name, room.take_top(26.0), 24.0, Align::Centre, INK);
    ui.label(&session.level.brief, room.take_top(14.0), 14.0, Align::Centre, MUTED);
    let row = room.take_top(44.0);
    for (index, goal) in
        (0..).zip(text::goals(&session.level)).filter(|_| !session.level.is_endless())
    {
        let mut cell = row.cell(3, 1, index.into(), 0.0);
        ui.label(&goal, cell.take_bottom(14.0).inset(2.0), 12.0, Align::Centre, INK);
        ui.star(cell.centre() + Vec2::Y * 3.0, 26.0, stars > index);
    }
    ui.button(room.take_top(52.0), "play", text::RESUME, Command::Close.into(), Style::Primary);
    let again = match (&session.trial, &session.drafting) {
        (None, _) => ("arrow-counter-clockwise", text::RESET, Command::Reset),
        (Some(_), Some(_)) => ("pencil-simple", text::EDIT, Command::Stop),
        (Some(_), None) => ("arrow-counter-clockwise", text::RESTART, Command::Stop),
    };
    let buttons = [
        (again.0, again.1, again.2.into()),
        ("gear", text::SETTINGS, Action::Settings),
        ("map-trifold", text::MAP, Action::Map),
        ("clipboard-text", text::OPEN_CODE, Action::Paste),
    ];
    for (index, (icon, label, action)) in buttons.into_iter().enumerate() {
        ui.button(room.cell(2, 2, index, GAP), icon, label, action, Style::Quiet);
    }
}

pub(super) fn tools(session: &Session, board: &Drafting, ui: &mut Ui, age: f64) {
    let tool =
        |tool| (icon(tool), text::tool(tool).to_owned(), Command::Tool(tool), board.tool() == tool);
    let other = |icon, label: &str, command, on| (icon, label.to_owned(), command, on);
    let slot = |slot| ("floppy-disk", text::slot(slot), Command::Slot(slot), session.slot == slot);
    let tiles = [
        tool(Tool::Build),
        tool(Tool::Move),
        tool(Tool::Split),
        tool(Tool::Select),
        tool(Tool::Arc),
        other("triangle", text::TRUSS, Command::Triangulate, false),
        other("flip-horizontal", text::MIRROR, Command::Mirror, board.mirror()),
        other("grid-four", text::GRID, Command::Grid, board.grid()),
        other("corners-out", text::FIT, Command::Fit, false),
        slot(0),
        slot(1),
        slot(2),
        other("trash", text::RESET, Command::Reset, false),
    ];
    let (columns, rows) = if ui.metrics.narrow() { (3, 5) } else { (5, 3) };
    let room = ui.dialog(
        Vec2::new(columns as f32 * 98.0, rows as f32 * 74.0) + 20.0,
        age,
        Command::Close.into(),
    );
    for (index, (icon, label, command, on)) in tiles.into_iter().enumerate() {
        // The slots keep a row to themselves in both shapes.
        let index = if columns == 5 && index >= 9 { [10, 11, 12, 9][index - 9] } else { index };
        let rect = room.cell(columns, rows, index, GAP);
        ui.tile(rect, icon, &label, Some(command.into()), Style::Quiet.chosen_if(on));
    }
    ui.tile(
        room.cell(columns, rows, 14, GAP),
        "x",
        text::CLOSE,
        Some(Command::Close.into()),
        Style::Bare,
    );
}

pub(super) fn confirm_reset(ui: &mut Ui, age: f64) {
    let mut room = ui.dialog(Vec2::new(330.0, 160.0), age, Command::Close.into());
    ui.label(text::RESET_QUESTION, room.take_top(32.0), 22.0, Align::Centre, INK);
    let row = room.take_bottom(TARGET + 4.0);
    ui.label(text::RESET_NOTE, room, 14.0, Align::Centre, MUTED);
    ui.button(row.cell(2, 1, 0, GAP), "x", text::KEEP, Command::Close.into(), Style::Primary);
    ui.button(
        row.cell(2, 1, 1, GAP),
        "trash",
        text::RESET,
        Command::ConfirmReset.into(),
        Style::Danger,
    );
}
