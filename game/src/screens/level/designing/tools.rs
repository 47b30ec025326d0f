//! The dialog with the tools that the toolbar has no room for.

use super::command::Command;
use crate::{
    screens::{Context, GameCommand, Screen, level::state::LevelCommand},
    t,
    ui::{style::*, *},
    words::Words,
};
use serde_json::Value;
use sim::design::{Drafting, Tool};

const CELL: (f32, f32) = (90.0, 66.0);

/// Any of its buttons closes it, so what it shows never changes.
pub struct MoreTools {
    tool: Tool,
    mirror: bool,
    grid: bool,
}

pub fn picture_of(tool: Tool) -> &'static str {
    match tool {
        Tool::Build => "pencil-simple",
        Tool::Erase => "eraser",
        Tool::Move => "arrows-out-cardinal",
        Tool::Split => "scissors",
        Tool::Select => "selection",
        Tool::Arc => "rainbow",
    }
}

pub fn tool_tile(tool: Tool) -> Widget {
    tile(format!("tool({})", <&str>::from(tool)), picture_of(tool), tool.words())
        .on(Command::Tool(tool))
}

pub fn tip(tool: Tool) -> Option<String> {
    Some(match tool {
        Tool::Build => return None,
        Tool::Erase => t!("tip-erase"),
        Tool::Move => t!("tip-move"),
        Tool::Split => t!("tip-split"),
        Tool::Select => t!("tip-select"),
        Tool::Arc => t!("tip-arc"),
    })
}

impl MoreTools {
    pub fn of(board: &Drafting) -> Self {
        Self { tool: board.tool(), mirror: board.mirror(), grid: board.grid() }
    }
}

impl Screen for MoreTools {
    fn widgets(&self, ctx: &Context) -> Widget {
        let tools = Tool::ALL
            .into_iter()
            .filter(|&tool| tool != Tool::Erase)
            .map(|tool| (tool_tile(tool), Style::Quiet.chosen_if(tool == self.tool)));
        let others = [
            (tile("triangulate", "triangle", t!("truss")).on(Command::Triangulate), Style::Quiet),
            (
                tile("mirror", "flip-horizontal", t!("mirror")).on(Command::Mirror),
                Style::Quiet.chosen_if(self.mirror),
            ),
            (
                tile("grid", "grid-four", t!("grid")).on(Command::Grid),
                Style::Quiet.chosen_if(self.grid),
            ),
            (tile("fit", "corners-out", t!("fit-view")).on(LevelCommand::FitView), Style::Quiet),
            (tile("designs", "folder-open", t!("designs")).on(Command::ListDesigns), Style::Quiet),
            (tile("reset", "trash", t!("reset")).on(Command::AskToReset), Style::Quiet),
            (tile("close", "x", t!("close")).on(GameCommand::Close), Style::Bare),
        ];
        let columns = if ctx.metrics.narrow() { 3 } else { 4 };
        let tiles = grid(
            columns,
            GAP,
            tools.chain(others).map(|(tile, style)| tile.face(style).height(CELL.1)),
        );
        col![dialog(t!("more-tools"), columns as f32 * (CELL.0 + GAP) + 2.0 * GAP).with(tiles)]
            .centre()
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["play"]["overlay"] = "tools".into();
    }
}
