//! Read-outs that several phases show.

use super::state::{LevelCommand, LevelState};
use crate::{
    screens::Context,
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use paint::{
    Align,
    colour::{AMBER, CREAM, INK, TENSION},
};
use saves::Score;
use sim::{bridge::Bridge, level::Level};

/// The height of the bar along the bottom.
pub const BAR: f32 = 62.0;
pub const GAUGE: f32 = 42.0;
const NAME_CARD: f32 = 220.0;
const PURSE: f32 = 270.0;
/// The rows of a table of scores.
pub const SCORES: usize = 5;

pub fn pause_button() -> Widget {
    icon_button("pause", "pause", t!("pause")).on(LevelCommand::Pause)
}

pub fn name_card(replay: bool, state: &LevelState, ctx: &Context) -> Widget {
    let heading = match ctx.library.number(&state.form.id) {
        _ if replay => t!("replay"),
        Some(number) => t!("level-place", district = state.level.district.words(), number = number),
        None => t!("free-play"),
    };
    figure(heading.to_uppercase(), state.level.name.clone(), Align::Left)
        .plate(CREAM)
        .width_up_to(NAME_CARD)
}

/// Pause, the level's name, the budget and the stars.
pub fn bridge_heading(cost: u32, replay: bool, state: &LevelState, ctx: &Context) -> Widget {
    let (size, width) = if ctx.metrics.narrow() { (20.0, 92.0) } else { (25.0, 116.0) };
    let earned = stars(size, ctx.saves.record(&state.form.id).goals);
    let goals = pressable("goals", t!("goals"))
        .with(earned)
        .centre()
        .width(width)
        .face(Style::Card)
        .on(LevelCommand::Pause);
    let (name, purse) = (
        name_card(replay, state, ctx),
        purse(cost, &state.level).plate(CREAM).width_up_to(PURSE).height(TARGET),
    );
    match ctx.metrics.narrow() {
        true => col![row![pause_button(), name.grow(), goals], row![purse].centre_along()],
        false => row![
            pause_button(),
            name,
            space(),
            purse,
            space(),
            balance(TARGET + NAME_CARD - width),
            goals
        ],
    }
    .rigid()
}

fn purse(cost: u32, level: &Level) -> Widget {
    let Some(budget) = level.bridge().and_then(|site| site.budget) else {
        return figure(t!("no-budget"), words::money(cost), Align::Centre);
    };
    let (ink, fill) = if cost > budget { (TENSION, TENSION) } else { (INK, GREEN) };
    let figures = row![
        text(words::money(cost), LARGE).align(Align::Left).colour(ink).grow(),
        text(t!("of-budget", dollars = budget), NOTE).align(Align::Right).colour(MUTED).grow(),
    ];
    col![figures.centre_across(), meter(cost as f32 / budget.max(1) as f32, fill)]
        .gap(2.0)
        .centre_along()
        .pad_sides(PADDING, 0.0)
}

/// A heading over a meter, which is green while there is room, then amber, and red at the limit.
pub fn gauge(heading: String, share: f64) -> Widget {
    let colour = match share {
        ..0.55 => GREEN,
        ..0.8 => AMBER,
        _ => TENSION,
    };
    let parts = [
        text(&*heading, TINY).align(Align::Left).colour(MUTED),
        meter(share as f32, colour).label(heading),
    ];
    col![parts].gap(TIGHT).centre_along().pad_sides(PADDING, 0.0).height(GAUGE)
}

/// Once a beam has gone, what the rest bear says little about the bridge.
pub fn load_gauge(bridge: &Bridge) -> Widget {
    match bridge.broken() {
        0 => gauge(t!("bridge-load", percent = words::percent(bridge.load())), bridge.load()),
        broken => gauge(t!("beams-broken", count = broken), 1.0),
    }
}

/// Each goal's words, under the star that `star` makes for it.
pub fn goals(level: &Level, mut star: impl FnMut(usize) -> Widget, met: [bool; 3]) -> Widget {
    let cells = level.goals().into_iter().enumerate().map(|(index, goal)| {
        col![
            row![star(index)].centre(),
            text(goal.words(), SMALL).colour(if met[index] { INK } else { MUTED })
        ]
        .gap(2.0)
    });
    grid(3, TIGHT, cells)
}

/// A row of the endless tower's table. `rank` is `None` for a run that did not make it.
pub fn score_row(rank: Option<usize>, (residents, floors): Score) -> Widget {
    let score = match rank {
        Some(rank) => t!("score", rank = rank + 1, count = residents),
        None => t!("score-unranked", count = residents),
    };
    let parts = [
        text(score, BODY).align(Align::Left).grow(),
        text(t!("floors", count = floors), NOTE).hug(),
    ];
    row![parts].centre_across().pad_sides(PADDING, 1.0)
}
