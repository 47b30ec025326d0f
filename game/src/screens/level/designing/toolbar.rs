//! The materials and the common tools, with the rest one tap away.

use super::{
    command::Command,
    hints::Hints,
    overview,
    tools::{picture_of, tool_tile},
};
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
    words::Words,
};
use glam::Vec2;
use paint::colour::{COMPRESSION, INK, TENSION, WHITE};
use sim::{
    design::{Drafting, Tool},
    level::Kind,
    material::Material,
};

/// Failed attempts after which the Hint button asks to be pressed.
const FAILURES_FOR_HINT: u32 = 2;
/// The widths of a material's button and a tool's, and of the sample on the first.
const SWATCH: f32 = 68.0;
const TOOL: f32 = 52.0;
const SAMPLE: f32 = 44.0;
/// The materials that the narrowest screen has room for, and the width that has room for them all.
const MOST_SWATCHES: usize = 6;
const ROOM_FOR_ALL: f32 = 1100.0;
/// An upright screen this high has room over the water for a row of tools.
const TALL: f32 = 700.0;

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
    let purse = state.rest.as_ref().map_or(state.level.first_purse(), |it| it.live.run().purse());
    let is_paid_for = purse.is_none_or(|purse| board.design().cost() <= purse);
    let start = start
        .face(if is_paid_for { Style::Go } else { Style::Card })
        .on(LevelCommand::Start)
        .square(corner_size(ctx));
    let history = [
        icon_button("undo", "arrow-u-up-left", t!("undo")).on_if(board.can_undo(), Command::Undo),
        icon_button("redo", "arrow-u-up-right", t!("redo")).on_if(board.can_redo(), Command::Redo),
    ];
    let materials = swatches(board, state, ctx);
    if ctx.metrics.narrow() {
        // The materials keep the bottom row to themselves.
        let tools = row![tools(board, Style::Card, false)].centre_along().grow();
        let spare = ctx.metrics.safe.size().y > TALL
            && !state.tutoring
            && state.level.openings().is_empty();
        return col![
            spare.then(|| tool_row(board)),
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
        .map(|tool| tool.width(TARGET).width_up_to(TOOL).height(BAR - 2.0 * TIGHT));
    let card = row![materials, rule, tools].gap(0.0).pad(TIGHT).card().height(BAR);
    row![
        history,
        row![card, balance(2.0 * TARGET + GAP - BAR)].gap(0.0).centre_along().grow(),
        start
    ]
    .end_across()
}

/// The tools that are otherwise in the dialog.
fn tool_row(board: &Drafting) -> Widget {
    let tools = [Tool::Move, Tool::Split, Tool::Select, Tool::Arc]
        .map(|tool| tool_tile(tool).face(Style::Bare.chosen_if(board.tool() == tool)));
    let others = [
        tile("truss", "triangle", t!("truss")).face(Style::Bare).on(Command::Triangulate),
        tile("mirror", "flip-horizontal", t!("mirror"))
            .face(Style::Bare.chosen_if(board.mirror()))
            .on(Command::Mirror),
    ];
    let buttons = tools.into_iter().chain(others).map(|button| button.width_up_to(BAR));
    row![row![buttons].gap(0.0).pad(TIGHT).card()].centre_along()
}

/// Where they do not all fit, the beams and the moving parts take turns.
fn swatches(board: &Drafting, state: &LevelState, ctx: &Context) -> Vec<Widget> {
    let offered = state.level.supplies().iter().map(|supply| supply.material);
    // A guy needs a floor to go to.
    let offered = offered.filter(|&it| it != Material::Guy || state.rest.is_some());
    let fits = offered.clone().count() <= MOST_SWATCHES || ctx.metrics.safe.size().x > ROOM_FOR_ALL;
    let moving = board.material().is_one_piece();
    let (shown, rest): (Vec<_>, Vec<_>) =
        offered.partition(|it| fits || it.is_one_piece() == moving);
    let turn = rest.first().map(|&first| {
        let (icon, label) =
            if moving { ("bridge", t!("beams")) } else { ("gear-six", t!("moving-parts")) };
        tile("othermaterials", icon, label)
            .face(Style::Quiet)
            .on(Command::Material(first))
            .width(TARGET)
    });
    shown.into_iter().map(|material| swatch(board, material)).chain(turn).collect()
}

fn swatch(board: &Drafting, material: Material) -> Widget {
    let sample = picture(move |canvas, rect| paint::beam_sample(canvas, rect, material))
        .width(SAMPLE)
        .height(ICON + TIGHT);
    let badge = board.pieces_left(material).map(|left| {
        let count = row![text(t!("pieces-left", count = left), TINY).hug()]
            .colour(WHITE)
            .pad_sides(6.0, 1.0);
        count.fill(if left == 0 { TENSION } else { INK }).in_corner(Vec2::new(0.0, -GAP))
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

/// What floats above the bars: the hint, the peaks, the selection's tools and the load test.
pub fn extras(board: &Drafting, hinting: bool, state: &LevelState, ctx: &Context) -> Widget {
    let selection = match board.tool() {
        _ if board.is_waiting() => Some(waiting_bar(board)),
        Tool::Select => Some(selection_bar(board)),
        _ => None,
    };
    // On a narrow screen the selection's bar needs the whole row.
    let spare = !(ctx.metrics.narrow() && selection.is_some());
    let peaks = (spare && !state.last_test.peaks.is_empty()).then(|| {
        let peaks = tile("peaks", "gauge", t!("peaks")).on(Command::Peaks).square(TILE);
        peaks.face(Style::Card.chosen_if(state.bench.peaks))
    });
    // Where there is an overview, the button is beside that.
    let fit = (spare && !overview::shows(state, ctx.metrics) && !state.camera.is_fitted())
        .then(|| overview::fit_button().square(TILE));
    let stuck = ctx.saves.record(&state.form.id).failures >= FAILURES_FOR_HINT;
    let hint = (spare && Hints::are_offered(state)).then(|| {
        tile("hint", "lightbulb", t!("hint"))
            .with((stuck && !hinting).then(|| glow(ctx.clock.seconds)))
            .face(Style::Card.chosen_if(hinting))
            .on(Command::Hint)
            .square(TILE)
    });
    let load_test = (spare && state.level.kind() == Kind::Skyspan).then(|| {
        tile("loadtest", "barbell", t!("load-test"))
            .on(LevelCommand::LoadTest)
            .width(corner_size(ctx))
    });
    row![hint, peaks, row![selection].centre_along().grow(), fit, load_test].height(TILE)
}

/// For a beam, an arc or a paste that is waiting for its next touch.
fn waiting_bar(board: &Drafting) -> Widget {
    let (words, flip) = match board.tool() {
        Tool::Select => {
            let flip = tile("flip", "flip-horizontal", t!("flip")).on(Command::Flip);
            (t!("tip-paste"), Some(flip))
        }
        Tool::Arc if !board.preview().added.is_empty() => (t!("tip-bend"), None),
        _ => (t!("tip-far-end"), None),
    };
    let buttons = flip.into_iter().chain(tile("cancel", "x", t!("cancel")).on(Command::Cancel));
    let buttons = buttons.map(|button| button.face(Style::Quiet).width(TILE));
    let words = row![text(words, NOTE).hug()].centre_across().pad_sides(GAP, 0.0);
    row![words, buttons].gap(TIGHT).pad(TIGHT).card()
}

fn selection_bar(board: &Drafting) -> Widget {
    let any = !board.selection().is_empty();
    let buttons = [
        tile("selectall", "selection", t!("select-all")).on(Command::SelectAll),
        tile("copy", "copy", t!("copy")).on_if(any, Command::Copy),
        tile("pastebeams", "clipboard-text", t!("paste")).on_if(board.can_paste(), Command::Paste),
        tile("flip", "flip-horizontal", t!("flip")).on_if(any, Command::Flip),
        tile("triangulate", "triangle", t!("truss")).on_if(any, Command::Triangulate),
        tile("delete", "trash", t!("delete")).on_if(any, Command::Delete),
    ];
    row![buttons.map(|button| button.face(Style::Bare).width_up_to(BAR))].gap(0.0).pad(TIGHT).card()
}
