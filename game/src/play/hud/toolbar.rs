//! The design screen's controls: the materials and common tools, with the rest one tap away.

use super::{BAR, Session};
use crate::{
    action::{Action, Command},
    app::Services,
    text,
    ui::{GAP, Layout, Style, TARGET, Ui},
};
use glam::Vec2;
use paint::{
    Align, Rect,
    colour::{AMBER, COMPRESSION, CREAM, INK, TENSION, WHITE},
};
use sim::design::{Beam, Drafting, Tool};

/// Failed attempts after which a hint is offered.
const FAILURES_FOR_HINT: u32 = 2;
/// The room around the buttons inside a bar.
const PADDING: f32 = 5.0;

pub(super) fn icon(tool: Tool) -> &'static str {
    match tool {
        Tool::Build => "pencil-simple",
        Tool::Erase => "eraser",
        Tool::Move => "arrows-out-cardinal",
        Tool::Split => "scissors",
        Tool::Select => "selection",
        Tool::Arc => "rainbow",
    }
}

pub(super) fn paint(
    session: &Session,
    board: &Drafting,
    ui: &mut Ui,
    area: &mut Rect,
    services: &Services,
) {
    let narrow = ui.metrics.narrow();
    let mut bar = area.take_bottom(BAR);
    // On a narrow screen the materials keep the bottom row to themselves.
    let materials = bar;
    if narrow {
        bar = area.take_bottom(BAR - 6.0);
    }
    let start = bar.take_right(bar.size().y);
    let skyspan = session.level.tower.is_some();
    if skyspan {
        ui.tile(start, "crane-tower", text::BUILD, Some(Command::Start.into()), Style::Go);
    } else {
        ui.icon_button(start, "play", Some(Command::Start.into()), Style::Go);
    }
    let mut extras = { *area }.take_bottom(BAR - 6.0);
    // On a narrow screen the selection's bar needs the whole of that row.
    let spare = !(narrow && board.tool() == Tool::Select);
    if skyspan && spare {
        let test = extras.take_right(start.size().x);
        ui.tile(test, "barbell", text::TEST, Some(Command::LoadTest.into()), Style::Card);
    }
    let failures = services.saves.record(&session.form.id).failures;
    if spare
        && failures >= FAILURES_FOR_HINT
        && !session.solution.beams().is_empty()
        && !session.tutoring
    {
        let style = Style::Card.chosen_if(!session.hint.is_empty());
        ui.tile(
            extras.take_left(BAR - 6.0),
            "lightbulb",
            text::HINT,
            Some(Command::Hint.into()),
            style,
        );
    }

    let low = |rect: Rect| Rect { min: Vec2::new(rect.min.x, rect.max.y - TARGET), ..rect };
    let history = [
        ("arrow-u-up-left", Command::Undo, board.can_undo()),
        ("arrow-u-up-right", Command::Redo, board.can_redo()),
    ];
    for (icon, command, possible) in history {
        ui.icon_button(
            low(bar.take_left(TARGET)),
            icon,
            possible.then_some(command.into()),
            Style::Card,
        );
    }

    let supplies = session.level.bridge.as_ref().map_or(0, |site| site.supplies.len()) as f32;
    let swatches = supplies * 68.0 + 2.0 * PADDING;
    if narrow {
        let card = materials.at_most(swatches);
        ui.card(card);
        paint_materials(session, board, ui, card.inset(PADDING));
        let tools = low(bar).at_most(2.0 * TARGET + GAP);
        paint_tools(board, ui, tools, Style::Card, GAP);
    } else {
        // The grid and the mirror show too where there is room for them.
        let count = if bar.size().x > swatches + 4.0 * 52.0 + GAP { 4.0 } else { 2.0 };
        let width = (swatches + count * 52.0 + GAP).min(bar.size().x);
        let left = (area.centre().x - width / 2.0).min(bar.max.x - width).max(bar.min.x);
        let card = Rect::new(left, bar.min.y, width, BAR);
        ui.card(card);
        let mut inside = card.inset(PADDING);
        let tools = inside.take_right(count * 52.0);
        let rule = Vec2::new(tools.min.x - GAP / 2.0, card.centre().y);
        ui.canvas.rect(Rect::centred(rule, Vec2::new(1.0, 36.0)), INK.alpha(0.15));
        paint_materials(session, board, ui, inside);
        paint_tools(board, ui, tools, Style::Bare, 0.0);
    }

    if board.tool() == Tool::Select {
        paint_selection(board, ui, extras.at_most(6.0 * 60.0));
    }
    paint_preview(session, board, ui);
}

fn paint_materials(session: &Session, board: &Drafting, ui: &mut Ui, row: Rect) {
    let supplies = session.level.bridge.as_ref().map_or(&[][..], |site| &site.supplies);
    for (index, supply) in supplies.iter().enumerate() {
        let (material, rect) = (supply.material, row.cell(supplies.len(), 1, index, 0.0));
        let chosen =
            board.material() == material && matches!(board.tool(), Tool::Build | Tool::Arc);
        let action = Some(Command::Material(material).into());
        let (room, _) =
            ui.captioned(rect, text::material(material), action, Style::Bare.chosen_if(chosen));
        paint::beam_sample(ui.canvas, room.at_most(44.0), material);
        if let Some(left) = board.pieces_left(material) {
            let badge = Rect::centred(
                Vec2::new(rect.max.x - 13.0, rect.min.y - 2.0),
                Vec2::new(26.0, 18.0),
            );
            ui.canvas.round_rect(badge, 9.0, if left == 0 { TENSION } else { INK });
            ui.label(&left.to_string(), badge.inset(2.0), 12.0, Align::Centre, WHITE);
        }
    }
}

fn paint_tools(board: &Drafting, ui: &mut Ui, row: Rect, style: Style, gap: f32) {
    let tool = board.tool();
    let tucked_away = !matches!(tool, Tool::Build | Tool::Erase);
    let erase = (icon(Tool::Erase), Command::Tool(Tool::Erase), tool == Tool::Erase);
    let more = (if tucked_away { icon(tool) } else { "dots-three" }, Command::Tools, tucked_away);
    let (grid, mirror) = (
        ("grid-four", Command::Grid, board.grid()),
        ("flip-horizontal", Command::Mirror, board.mirror()),
    );
    let buttons: &[_] =
        if row.size().x < 3.0 * TARGET { &[erase, more] } else { &[erase, grid, mirror, more] };
    for (index, &(icon, command, on)) in buttons.iter().enumerate() {
        let rect = row.cell(buttons.len(), 1, index, gap);
        // A switch that is on turns blue; only the tool in hand is amber.
        let switch = matches!(command, Command::Grid | Command::Mirror);
        let (face, ink) = ui.face(rect, Some(command.into()), style.chosen_if(on && !switch));
        ui.canvas.icon(icon, face.centre(), 24.0, if on && switch { COMPRESSION } else { ink });
    }
}

fn paint_selection(board: &Drafting, ui: &mut Ui, card: Rect) {
    let any = !board.selection().is_empty();
    let buttons = [
        ("selection", text::ALL, Command::SelectAll, true),
        ("copy", text::COPY, Command::Copy, any),
        ("clipboard-text", text::PASTE, Command::PasteBeams, board.can_paste()),
        ("flip-horizontal", text::FLIP, Command::Flip, any || board.can_paste()),
        ("triangle", text::TRUSS, Command::Triangulate, any),
        ("trash", text::DELETE, Command::Delete, any),
    ];
    ui.card(card);
    for (index, (icon, label, command, possible)) in buttons.into_iter().enumerate() {
        let rect = card.inset(3.0).cell(buttons.len(), 1, index, 0.0);
        ui.tile(rect, icon, label, possible.then_some(Action::Play(command)), Style::Bare);
    }
}

/// The length and cost of what is being drawn, or why it cannot be.
fn paint_preview(session: &Session, board: &Drafting, ui: &mut Ui) {
    let preview = board.preview();
    if let Some(cursor) = session.hands.cursor {
        ui.canvas.ring(session.view.to_screen(cursor), 13.0, 3.0, WHITE);
    }
    let Some(cursor) = preview.cursor else { return };
    let has_road =
        |beams: &[Beam]| beams.iter().any(|beam| beam.material.properties().carries_wheels);
    let (words, fill, ink) = match preview.refusal {
        Some(refusal) => (text::refusal(refusal), TENSION, WHITE),
        None if preview.added.is_empty() => return,
        None if has_road(&preview.removed) && !has_road(&preview.added) => {
            (text::REPLACES_ROAD.into(), AMBER, INK)
        }
        None => (text::preview(preview.length, preview.cost), CREAM, INK),
    };
    let top = match session.hands.finger {
        Some(finger) => {
            let lens = Session::loupe(finger, ui.metrics);
            Vec2::new(lens.centre().x, lens.min.y - 46.0)
        }
        None => session.view.to_screen(cursor) - Vec2::Y * 62.0,
    };
    ui.bubble(&words, top, fill, ink);
}
