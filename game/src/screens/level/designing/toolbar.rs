//! The materials and the common tools, with the rest one tap away.

use super::{command::Command, tools::picture_of};
use crate::{
    screens::{
        Context,
        level::{
            hud::BAR,
            state::{LevelCommand, LevelState},
        },
    },
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use glam::Vec2;
use paint::colour::{COMPRESSION, INK, TENSION, WHITE};
use sim::{
    design::{Drafting, Tool},
    level::Kind,
    material::Material,
};

/// Failed attempts after which a hint is offered.
const FAILURES_FOR_HINT: u32 = 2;
/// The widths of a material's button and a tool's, and of the sample on the first.
const SWATCH: f32 = 68.0;
const TOOL: f32 = 52.0;
const SAMPLE: f32 = 44.0;

pub fn material_id(material: Material) -> String {
    format!("material({material:?})").to_lowercase()
}

fn corner_size(ctx: &Context) -> f32 {
    if ctx.metrics.narrow() { TILE } else { BAR }
}

pub fn bars(board: &Drafting, state: &LevelState, ctx: &Context) -> Widget {
    let start = match state.level.kind() {
        Kind::Skyspan => tile("start", "crane-tower", t!("build")),
        _ => {
            pressable("start", t!("start-test")).with(icon("play", corner_size(ctx) / 2.0)).centre()
        }
    };
    let start = start.face(Style::Go).on(LevelCommand::Start).square(corner_size(ctx));
    let history = [
        icon_button("undo", "arrow-u-up-left", t!("undo")).on_if(board.can_undo(), Command::Undo),
        icon_button("redo", "arrow-u-up-right", t!("redo")).on_if(board.can_redo(), Command::Redo),
    ];
    let materials = state.level.supplies().iter().map(|supply| swatch(board, supply.material));
    if ctx.metrics.narrow() {
        // The materials keep the bottom row to themselves.
        let tools = row![tools(board, Style::Card, false)].centre_along().grow();
        return col![
            row![history, tools, start].end_across(),
            row![row![materials].gap(0.0).pad(TIGHT).card().height(BAR)].centre_along()
        ];
    }
    let corners = 2.0 * TARGET + BAR + 6.0 * GAP;
    let roomy = ctx.metrics.safe.size().x
        > corners + materials.len() as f32 * SWATCH + 4.0 * TOOL + 2.0 * GAP;
    let rule = row![row![].width(1.0).fill(INK.alpha(0.15))].pad_sides(TIGHT, GAP).rigid();
    let tools = tools(board, Style::Bare, roomy)
        .into_iter()
        .map(|tool| tool.width(TOOL).height(BAR - 2.0 * TIGHT));
    let card = row![materials, rule, tools].gap(0.0).pad(TIGHT).card().height(BAR);
    row![
        history,
        row![card, balance(2.0 * TARGET + GAP - BAR)].gap(0.0).centre_along().grow(),
        start
    ]
    .end_across()
}

fn swatch(board: &Drafting, material: Material) -> Widget {
    let sample = picture(move |canvas, rect| paint::beam_sample(canvas, rect, material))
        .width(SAMPLE)
        .height(ICON + TIGHT);
    let badge = board.pieces_left(material).map(|left| {
        let count = row![text(words::number(left), SMALL).hug()].colour(WHITE).pad_sides(GAP, 1.0);
        count.fill(if left == 0 { TENSION } else { INK }).in_corner(Vec2::new(0.0, -PADDING))
    });
    let chosen = board.material() == material && matches!(board.tool(), Tool::Build | Tool::Arc);
    let button = captioned(material_id(material), sample, material.words(), SMALL).with(badge);
    button.face(Style::Bare.chosen_if(chosen)).on(Command::Material(material)).width_up_to(SWATCH)
}

/// The grid and the mirror show too with `switches`.
fn tools(board: &Drafting, style: Style, switches: bool) -> Vec<Widget> {
    let (tool, erasing) = (board.tool(), board.tool() == Tool::Erase);
    let tucked_away = !erasing && tool != Tool::Build;
    let erase = icon_button("tool(erase)", picture_of(Tool::Erase), Tool::Erase.words());
    let mut buttons = vec![erase.face(style.chosen_if(erasing)).on(Command::Tool(Tool::Erase))];
    // A switch that is on turns blue; only the tool in hand is amber.
    let switch = |id: &str, name, label, on: bool| {
        pressable(id, label)
            .with(icon(name, ICON).colour(if on { COMPRESSION } else { INK }))
            .centre()
            .face(style)
    };
    if switches {
        buttons.push(switch("grid", "grid-four", t!("grid"), board.grid()).on(Command::Grid));
        buttons.push(
            switch("mirror", "flip-horizontal", t!("mirror"), board.mirror()).on(Command::Mirror),
        );
    }
    let more = icon_button(
        "tools",
        if tucked_away { picture_of(tool) } else { "dots-three" },
        t!("more-tools"),
    );
    buttons.push(more.face(style.chosen_if(tucked_away)).on(Command::MoreTools));
    buttons
}

/// What floats above the bars: the hint, the selection's tools and the load test.
pub fn extras(board: &Drafting, hinting: bool, state: &LevelState, ctx: &Context) -> Widget {
    let selection = (board.tool() == Tool::Select).then(|| selection_bar(board));
    // On a narrow screen the selection's bar needs the whole row.
    let spare = !(ctx.metrics.narrow() && selection.is_some());
    let stuck = ctx.saves.record(&state.form.id).failures >= FAILURES_FOR_HINT;
    let hint =
        (spare && stuck && !state.tutoring && !state.solution.beams().is_empty()).then(|| {
            tile("hint", "lightbulb", t!("hint"))
                .face(Style::Card.chosen_if(hinting))
                .on(Command::Hint)
                .square(TILE)
        });
    let load_test = (spare && state.level.kind() == Kind::Skyspan).then(|| {
        tile("loadtest", "barbell", t!("load-test"))
            .on(LevelCommand::LoadTest)
            .width(corner_size(ctx))
    });
    row![hint, row![selection].centre_along().grow(), load_test].height(TILE)
}

fn selection_bar(board: &Drafting) -> Widget {
    let any = !board.selection().is_empty();
    let buttons = [
        tile("selectall", "selection", t!("select-all")).on(Command::SelectAll),
        tile("copy", "copy", t!("copy")).on_if(any, Command::Copy),
        tile("pastebeams", "clipboard-text", t!("paste")).on_if(board.can_paste(), Command::Paste),
        tile("flip", "flip-horizontal", t!("flip")).on_if(any || board.can_paste(), Command::Flip),
        tile("triangulate", "triangle", t!("truss")).on_if(any, Command::Triangulate),
        tile("delete", "trash", t!("delete")).on_if(any, Command::Delete),
    ];
    row![buttons.map(|button| button.face(Style::Bare).width_up_to(BAR))].gap(0.0).pad(TIGHT).card()
}
