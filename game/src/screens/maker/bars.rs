//! The maker's bars: the name and Undo, what is wrong or comes next, the chosen piece, and the tools.

use super::{
    Maker, Panel,
    commands::{Command, Text},
    panels,
};
use crate::{
    screens::{Context, common::ROOM},
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use paint::{
    Align,
    colour::{AMBER, CREAM, INK, TENSION},
};
use sim::{
    level::{Kind, Piece},
    maker::{Handle, List},
};

/// The width of the tools, and of a panel, beside a wide view.
const SIDE: f32 = 300.0;
const PANEL: f32 = 340.0;
/// The share of an upright screen's height that a panel takes.
const PANEL_SHARE: f32 = 0.52;
const WIDEST: f32 = 460.0;

pub fn widgets(maker: &Maker, ctx: &Context) -> Widget {
    let (can_undo, can_redo) = ctx.saves.can_undo_and_redo_draft(&maker.work.id);
    let name = pressable("rename", Text::Name.label())
        .with([
            text(&*maker.work.draft.level.name, LABEL).align(Align::Left).grow(),
            icon("pencil-simple", LABEL).colour(MUTED),
        ])
        .centre_across()
        .pad_sides(PADDING, 0.0)
        .face(Style::Card)
        .on(Command::Ask(Text::Name));
    let leave = icon_button("back", "arrow-left", t!("back")).on(super::Leave);
    let history = [
        icon_button("undo", "arrow-u-up-left", t!("undo")).on_if(can_undo, Command::Undo),
        icon_button("redo", "arrow-u-up-right", t!("redo")).on_if(can_redo, Command::Redo),
    ];
    let fit = (!maker.camera.is_fitted()).then(|| {
        row![space(), icon_button("fit", "corners-out", t!("fit-view")).on(Command::FitView)]
    });
    let room = col![space(), fit].id(ROOM).grow();
    let (size, panel) = (ctx.metrics.safe.size(), maker.panel.map(|it| panels::panel(it, maker)));
    let page = match (ctx.metrics.narrow(), panel) {
        (true, panel) => col![
            row![leave, name.grow(), history].rigid(),
            status(maker).rigid(),
            room,
            match panel {
                Some(panel) => panel.height(size.y * PANEL_SHARE).rigid(),
                None => col![chosen(maker, !can_undo), tools(maker)].rigid(),
            }
        ],
        (false, Some(panel)) => row![
            col![row![leave, name.grow(), history].rigid(), room, status(maker).rigid()].grow(),
            panel.width(PANEL.min(size.x / 2.0))
        ],
        (false, None) => col![
            row![
                leave,
                name.width(size.x.min(900.0) / 4.0),
                row![status(maker).width_up_to(WIDEST)].centre_along().grow(),
                history
            ]
            .rigid(),
            room,
            row![
                row![chosen(maker, !can_undo).width_up_to(WIDEST)].grow(),
                tools(maker).width(SIDE)
            ]
            .rigid()
        ],
    };
    // A second tap must not land on what the first one opened.
    page.id(maker.panel.map_or("maker", Into::into))
}

/// The first thing that is wrong or, with none, what the level needs next.
fn status(maker: &Maker) -> Widget {
    let line = |name, colour, words: String| {
        [
            icon(name, ICON).colour(colour),
            paragraph(words, SMALL + 1.0).align(Align::Left).colour(INK).grow(),
        ]
    };
    let (work, level) = (&maker.work, &maker.work.level);
    let plate = match (&maker.proving, work.problems.as_slice()) {
        (Some(proving), _) => row![
            col![
                text(t!("proving"), NOTE).align(Align::Left),
                meter(proving.progress() as f32, AMBER)
            ]
            .gap(TIGHT)
            .grow()
        ],
        (None, [first, rest @ ..]) => {
            let command = match (first.piece, rest) {
                (Some(piece), []) => Command::Choose(piece),
                _ => Command::Show(Some(Panel::Problems)),
            };
            let more = (!rest.is_empty())
                .then(|| text(t!("more-problems", count = rest.len()), NOTE).hug().rigid());
            return pressable("problems", t!("problems"))
                .with(line("warning", TENSION, first.words.clone()))
                .with(more)
                .centre_across()
                .pad_sides(PADDING, 0.0)
                .height(TARGET)
                .face(Style::Card)
                .on(command);
        }
        (None, []) if work.solution().is_none() => {
            row![line("lightbulb", MUTED, t!("needs-proof"))]
        }
        (None, []) => {
            let words = match (level.bridge().and_then(|site| site.budget), level.tower()) {
                (Some(dollars), _) => t!("proven-budget", dollars = dollars),
                (None, Some(site)) if level.bridge().is_none() => {
                    t!("proven-stars", count = site.star_residents[1])
                }
                (None, _) => t!("proven"),
            };
            row![line("check", GREEN, words)]
        }
    };
    plate.centre_across().pad_sides(PADDING, 0.0).height(TARGET).plate(CREAM)
}

/// What can be done to the chosen piece or, with none, how to begin.
fn chosen(maker: &Maker, is_untouched: bool) -> Widget {
    let (draft, height) = (&maker.work.draft, TILE + GAP);
    let Some(handle) = maker.chosen else {
        let tip = match maker.unproven.filter(|it| it.0 == maker.work.fingerprint) {
            Some((_, why)) => Some((why.words(), TENSION)),
            None if !is_untouched || maker.proving.is_some() => None,
            None if draft.level.kind() == Kind::Tower => Some((t!("maker-tip-tower"), INK)),
            None => Some((t!("maker-tip"), INK)),
        };
        let tip = tip.map(|(words, fill)| {
            col![paragraph(words, NOTE)].pad_sides(GAP, TIGHT).plate(fill).colour(CREAM)
        });
        return row![tip].centre().height(height);
    };
    let (piece, is_corner) = (handle.piece(), matches!(handle, Handle::Corner(..)));
    let buttons = match piece {
        Piece::Terrain(index) if maker.is_reshaping => {
            let has_spare = draft.level.terrain[index].outline.len() > 3;
            vec![
                tile("addcorner", "plus", t!("add-corner")).on_if(is_corner, Command::AddCorner),
                tile("delete", "trash", t!("delete"))
                    .on_if(is_corner && has_spare, Command::Delete),
                tile("done", "check", t!("done")).on(Command::Reshape(false)),
            ]
        }
        _ => Vec::from_iter(
            [
                matches!(piece, Piece::Terrain(_)).then(|| {
                    tile("reshape", "pencil-simple", t!("reshape")).on(Command::Reshape(true))
                }),
                maker.options(piece).map(|it| {
                    tile("options", "gear-six", t!("options")).on(Command::Show(Some(it)))
                }),
                List::of(piece)
                    .map(|_| tile("duplicate", "copy", t!("copy")).on(Command::Duplicate)),
                draft
                    .can_remove(piece)
                    .then(|| tile("delete", "trash", t!("delete")).on(Command::Delete)),
            ]
            .into_iter()
            .flatten(),
        ),
    };
    let name = match maker.is_reshaping {
        true => t!("drag-corners"),
        false => words::maker::piece(&draft.level, piece),
    };
    row![
        row![paragraph(name, NOTE).align(Align::Left).grow()]
            .centre_across()
            .pad_sides(GAP, 0.0)
            .grow(),
        buttons.into_iter().map(|tile| tile.face(Style::Bare).width(TILE + TIGHT))
    ]
    .gap(0.0)
    .card()
    .pad(TIGHT)
    .height(height)
}

fn tools(maker: &Maker) -> Widget {
    let show = |panel| Command::Show(Some(panel));
    let onward =
        match (&maker.proving, maker.work.solution().filter(|_| maker.work.to_mend().is_none())) {
            (Some(_), _) => tile("stopproving", "stop", t!("stop"))
                .face(Style::Danger)
                .on(Command::Prove(false)),
            (None, None) => tile("prove", "graduation-cap", t!("prove"))
                .face(Style::Primary)
                .on(Command::Prove(true)),
            (None, Some(_)) => {
                tile("share", "share-network", t!("share")).face(Style::Go).on(Command::Share)
            }
        };
    let tiles = [
        tile("add", "plus", t!("add")).on(show(Panel::Parts)),
        tile("rules", "gear", t!("rules")).on(show(Panel::Rules)),
        tile("test", "play", t!("test-level")).on(Command::Test),
        onward,
    ];
    row![tiles.map(Widget::grow)].height(TILE + GAP)
}
