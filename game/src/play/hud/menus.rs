//! The dialogs inside a level: pause, the other tools, and the question before a reset.

use super::{Session, toolbar::icon};
use crate::play::Question;
use crate::{
    action::{Action, Command},
    text,
    ui::{GAP, Layout, MUTED, Style, TARGET, Ui},
};
use glam::Vec2;
use paint::{Align, colour::INK};
use sim::design::{Drafting, Tool};

pub(super) fn pause(session: &Session, record: &saves::Record, ui: &mut Ui, age: f64) {
    let mut room = ui.dialog(Vec2::new(380.0, 320.0), age, Command::Close.into());
    ui.label(&session.level.name, room.take_top(26.0), 24.0, Align::Centre, INK);
    ui.label(&session.level.brief, room.take_top(14.0), 14.0, Align::Centre, MUTED);
    let row = room.take_top(44.0);
    for (index, goal) in
        (0_usize..).zip(text::goals(&session.level)).filter(|_| !session.level.is_endless())
    {
        let mut cell = row.cell(3, 1, index, 0.0);
        ui.label(&goal, cell.take_bottom(14.0).inset(2.0), 12.0, Align::Centre, INK);
        ui.star(cell.centre() + Vec2::Y * 3.0, 26.0, record.goals[index]);
    }
    ui.button(room.take_top(52.0), "play", text::RESUME, Command::Close.into(), Style::Primary);
    let again = match (&session.trial, &session.drafting) {
        (None, _) => ("arrow-counter-clockwise", text::RESET, Command::Reset),
        (Some(_), Some(_)) => ("pencil-simple", text::EDIT, Command::Stop),
        (Some(_), None) => ("arrow-counter-clockwise", text::RESTART, Command::Stop),
    };
    let mut buttons = vec![
        (again.0, again.1, again.2.into()),
        ("gear", text::SETTINGS, Action::Settings),
        ("map-trifold", text::MAP, Action::Map),
        ("clipboard-text", text::OPEN_CODE, Action::Paste),
    ];
    if record.has_best_run() {
        buttons.push(("eye", text::BEST_RUN, Action::BestRun));
    }
    if session.form.id.is_custom() {
        buttons.push(("trash", text::DELETE, Command::DeleteLevel.into()));
    }
    let columns = buttons.len().div_ceil(2);
    for (index, (icon, label, action)) in buttons.into_iter().enumerate() {
        ui.tile(room.cell(columns, 2, index, GAP), icon, label, Some(action), Style::Quiet);
    }
}

pub(super) fn designs(session: &Session, ui: &mut Ui, age: f64) {
    let mut room = ui.dialog(Vec2::new(420.0, 560.0), age, Command::Close.into());
    let mut top = room.take_top(TARGET);
    ui.icon_button(top.take_right(TARGET), "x", Some(Command::Close.into()), Style::Bare);
    let rows = ((room.size().y + GAP) / (64.0 + GAP)) as usize;
    let page = session.page.min(session.list.len().saturating_sub(1) / rows);
    let room_for = |command: Command| session.has_room().then_some(command.into());
    let next =
        ((page + 1) * rows < session.list.len()).then_some(Command::DesignsPage(page + 1).into());
    ui.icon_button(top.take_right(TARGET), "caret-right", next, Style::Bare);
    let previous = page.checked_sub(1).map(|page| Command::DesignsPage(page).into());
    ui.icon_button(top.take_right(TARGET), "caret-left", previous, Style::Bare);
    ui.tile(top.cell(2, 1, 0, GAP), "plus", text::NEW, room_for(Command::NewDesign), Style::Quiet);
    ui.tile(
        top.cell(2, 1, 1, GAP),
        "copy",
        text::COPY,
        room_for(Command::CopyDesign),
        Style::Quiet,
    );
    let open = session.open.as_ref().map(|open| Command::Design(open.number()));
    for row in session.list.iter().skip(page * rows).take(rows) {
        let mut rect = room.take_top(64.0);
        let bin = rect.take_right(TARGET);
        if let Some(delete) = row.delete {
            ui.icon_button(bin, "trash", Some(delete.into()), Style::Bare);
        }
        let (face, _) =
            ui.face(rect, Some(row.open.into()), Style::Quiet.chosen_if(open == Some(row.open)));
        let mut inside = face.inset(6.0);
        paint::design_sample(ui.canvas, inside.take_left(96.0), &session.level, &row.design);
        ui.label(&text::design(row.open), inside.take_top(20.0), 16.0, Align::Left, INK);
        let stars = inside.take_right(56.0).centre();
        ui.stars(stars, 16.0, [0, 1, 2].map(|star| row.stars > Some(star)));
        ui.label(&text::money(row.design.cost()), inside, 15.0, Align::Left, MUTED);
    }
}

pub(super) fn question(question: Question, session: &Session, ui: &mut Ui, age: f64) {
    let (words, yes) = match question {
        Question::AbandonTower => {
            (text::abandon_tower(session.level.is_endless()), Command::Confirm.into())
        }
        Question::Repair => (text::REPAIR, Command::Confirm.into()),
        Question::DeleteDesign { .. } => (text::DELETE_DESIGN, Command::Confirm.into()),
        Question::DeleteLevel => (text::DELETE_LEVEL, Action::ConfirmDeleteLevel),
    };
    ask(words, yes, ui, age);
}

pub(super) fn tools(board: &Drafting, ui: &mut Ui, age: f64) {
    let tool =
        |tool| (icon(tool), text::tool(tool).to_owned(), Command::Tool(tool), board.tool() == tool);
    let other = |icon, label: &str, command, on| (icon, label.to_owned(), command, on);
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
        other("folder-open", text::DESIGNS, Command::Designs, false),
        other("trash", text::RESET, Command::Reset, false),
    ];
    let (columns, rows) = if ui.metrics.narrow() { (3, 4) } else { (4, 3) };
    let room = ui.dialog(
        Vec2::new(columns as f32 * 98.0, rows as f32 * 74.0) + 20.0,
        age,
        Command::Close.into(),
    );
    for (index, (icon, label, command, on)) in tiles.into_iter().enumerate() {
        let rect = room.cell(columns, rows, index, GAP);
        ui.tile(rect, icon, &label, Some(command.into()), Style::Quiet.chosen_if(on));
    }
    ui.tile(
        room.cell(columns, rows, 11, GAP),
        "x",
        text::CLOSE,
        Some(Command::Close.into()),
        Style::Bare,
    );
}

pub(super) fn confirm_reset(ui: &mut Ui, age: f64) {
    ask(
        [text::RESET_QUESTION, text::RESET_NOTE, text::RESET],
        Command::ConfirmReset.into(),
        ui,
        age,
    );
}

fn ask([question, note, answer]: [&str; 3], yes: Action, ui: &mut Ui, age: f64) {
    let mut room = ui.dialog(Vec2::new(330.0, 190.0), age, Command::Close.into());
    ui.label(question, room.take_top(32.0), 22.0, Align::Centre, INK);
    let row = room.take_bottom(TARGET + 4.0);
    ui.paragraph(note, room, 14.0, MUTED);
    ui.button(row.cell(2, 1, 0, GAP), "x", text::KEEP, Command::Close.into(), Style::Primary);
    ui.button(row.cell(2, 1, 1, GAP), "check", answer, yes, Style::Danger);
}
