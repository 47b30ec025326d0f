//! Read-outs that several phases show.

use super::{
    rival,
    state::{LevelCommand, LevelState},
};
use crate::{
    screens::{Context, common::map_tile, live_run::LiveRun},
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use paint::{
    Align, Rect,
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
        _ if let Some(rest) = &state.rest => stage(rest.live.run().rebuilds() as u32 + 2, state),
        Some(number) => t!("level-place", district = state.level.district.words(), number = number),
        None if state.form.id.daily().is_some() => t!("daily"),
        None if state.form.id.is_draft() => t!("testing-draft"),
        None if state.form.id.is_project() => t!("city"),
        None if state.form.id.is_custom() => t!("my-levels"),
        None => t!("free-play"),
    };
    figure(heading.to_uppercase(), state.level.name.clone(), Align::Left)
        .plate(CREAM)
        .width_up_to(NAME_CARD)
}

fn stage(number: u32, state: &LevelState) -> String {
    let site = state.level.tower();
    match site.and_then(|site| Some(site.floors?.div_ceil(site.stage_floors.max(1)))) {
        Some(all) => t!("stage-of", stage = number, all = all),
        None => t!("stage-number", stage = number),
    }
}

/// Pause, the level's name, the budget and the stars. `run` is one whose purse has had rent.
pub fn bridge_heading(
    cost: u32,
    run: Option<&LiveRun>,
    state: &LevelState,
    ctx: &Context,
) -> Widget {
    let replay = run.is_some_and(LiveRun::is_replay);
    let budget =
        run.and_then(|it| it.run().purse()).or(state.level.bridge().and_then(|it| it.budget));
    let (size, width) = if ctx.metrics.narrow() { (20.0, 92.0) } else { (25.0, 116.0) };
    let earned = stars(size, ctx.saves.record(&state.form.id).goals);
    let goals = pressable("goals", t!("goals"))
        .with(earned)
        .centre()
        .width(width)
        .face(Style::Card)
        .on(LevelCommand::Pause);
    let id = &state.form.id;
    let goals = if id.is_draft() || id.is_project() { map_tile(id).width(width) } else { goals };
    let rival = rival::card(state).filter(|_| !replay);
    let (name, purse) = (
        name_card(replay, state, ctx),
        purse(cost, budget).plate(CREAM).width_up_to(PURSE).height(TARGET),
    );
    match ctx.metrics.narrow() {
        true => col![row![pause_button(), name.grow(), goals], row![purse, rival].centre_along()],
        false => row![
            pause_button(),
            name,
            space(),
            purse,
            rival,
            space(),
            balance(TARGET + NAME_CARD - width),
            goals
        ],
    }
    .rigid()
}

fn purse(cost: u32, budget: Option<u32>) -> Widget {
    let Some(budget) = budget else {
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
/// A mark on it shows what is `coming`.
pub fn gauge(heading: String, share: f64, coming: Option<f64>) -> Widget {
    let colour = |share| match share {
        ..0.55 => GREEN,
        ..0.8 => AMBER,
        _ => TENSION,
    };
    let mark = coming.map(|coming| {
        picture(move |canvas, rect| {
            let [from, to] =
                [share, coming.max(share)].map(|it| rect.min.x + rect.size().x * it as f32);
            let (top, height) = (rect.min.y, rect.size().y);
            canvas.rect(
                Rect::new(from, top + 1.0, to - from, height - 2.0),
                colour(coming).alpha(0.45),
            );
            canvas.rect(Rect::new(to - 2.0, top - 2.0, 2.0, height + 4.0), INK);
        })
        .overlay()
    });
    let parts = [
        text(&*heading, TINY).align(Align::Left).colour(MUTED),
        meter(share as f32, colour(share)).label(heading).with(mark),
    ];
    col![parts].gap(TIGHT).centre_along().pad_sides(PADDING, 0.0).height(GAUGE)
}

/// Once a beam has gone, what the rest bear says little about the bridge.
pub fn load_gauge(bridge: &Bridge, coming: Option<f64>) -> Widget {
    match bridge.broken() {
        0 => {
            gauge(t!("bridge-load", percent = words::percent(bridge.load())), bridge.load(), coming)
        }
        // A tower may go on rising, on what is left.
        broken if coming.is_some() => {
            gauge(t!("beams-broken", count = broken), bridge.load(), coming)
        }
        broken => gauge(t!("beams-broken", count = broken), 1.0, None),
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
