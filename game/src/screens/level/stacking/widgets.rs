//! The read-outs while a tower rises: residents, lives, combo, sway and the bridge's load.

use super::{Stacking, choice};
use crate::{
    screens::{
        Context,
        common::ROOM,
        level::{
            hud::{self, BAR},
            project, rival,
            state::{LevelCommand, LevelState},
            tutorial,
        },
    },
    t,
    ui::{style::*, *},
    words,
};
use paint::{
    Align,
    colour::{AMBER, CREAM, INK, TENSION},
};
use sim::{level::Goal, tower::Tower};

/// The id of the place where a Skyspan's bridge shows while the camera is up the tower.
pub const BRIDGE_WINDOW: &str = "bridge-window";
/// The width of the read-outs down the right side.
const SIDE: f32 = 88.0;
/// The width of the purse and the yard.
const STORES: f32 = 104.0;
/// Past this many lives, a number stands for the hearts.
const MOST_HEARTS: u32 = 5;

pub fn hud(stacking: &Stacking, state: &LevelState, ctx: &Context) -> Widget {
    let (tower, narrow) = (stacking.tower(), ctx.metrics.narrow());
    let residents = row![
        icon("users", ICON),
        text(words::number(tower.residents()), TITLE).grow(),
        match state.form.id.is_project() {
            true => project::to_beat(&state.form.id, tower.residents(), ctx.saves),
            false => next_star(tower, state),
        }
    ];
    let top = row![
        hud::pause_button(),
        (!narrow).then(|| hud::name_card(stacking.live.is_replay(), state, ctx)),
        space(),
        residents.gap(TIGHT).centre_across().pad_sides(GAP, 0.0).plate(CREAM).width_up_to(160.0),
        lives_or_best(tower, stacking.best.0),
    ];
    let bridge = stacking.live.run().bridge();
    let gauges = col![
        hud::gauge(t!("sway"), tower.sway(), None),
        bridge.map(|bridge| hud::load_gauge(bridge, stacking.forecast.0))
    ]
    .gap(0.0)
    .pad_sides(0.0, 3.0);
    let gauges = gauges.plate(CREAM).width(if narrow { 128.0 } else { 170.0 });
    let window = bridge.map(|_| {
        let across = ctx.metrics.safe.size().x;
        let width =
            if narrow { across - SIDE - 2.0 * (GAP + TIGHT) } else { 0.3 * across }.min(380.0);
        row![hole(BRIDGE_WINDOW).width(width).height((0.48 * width).min(170.0))].pad(TIGHT)
    });
    let lesson = stacking.is_teaching(state).then(|| tutorial::banner(stacking.lesson()));
    // Beside the gauges, where there is room, the lesson hides neither the foundation nor the crane.
    let (high_lesson, low_lesson) = if narrow { (lesson, None) } else { (None, lesson) };
    let floors = match tower.site().floors {
        // Past the target, the count alone says that the roof is still to come.
        Some(all) if tower.floors() < all + u32::from(tower.ending().is_some()) => {
            t!("floors-of", floors = tower.floors(), all = all)
        }
        _ => words::number(tower.floors()),
    };
    let floors = figure(t!("floor"), floors, Align::Centre).plate(CREAM).width(SIDE).height(TARGET);
    let turn = stacking.live.is_replay().then(|| {
        tile("stop", "crane-tower", t!("my-turn"))
            .face(Style::Primary)
            .on(LevelCommand::Stop)
            .height(TILE)
    });
    let swap = choice::button(tower, paint::FloorStyle::of(&state.level))
        .filter(|_| !stacking.live.is_replay());
    // A wide screen may be too low for it all in one column.
    let (swap_above, swap_beside) = if narrow { (swap, None) } else { (None, swap) };
    let side = col![combo(tower), wind(tower), swap_above, turn, floors].width(SIDE);
    let side = row![swap_beside.map(|swap| swap.width(SIDE)), side].end_across().rigid();
    let run = stacking.live.run();
    let purse = run.purse().filter(|_| run.has_rest_ahead());
    let spare = purse.map(|purse| ("coins", words::money(purse.saturating_sub(run.cost()))));
    let yard = tower.yard().map(|floors| ("stack", t!("in-yard", count = floors)));
    let stores = col![spare.into_iter().chain(yard).map(|(picture, words)| {
        let words = text(words, NOTE).grow();
        row![icon(picture, LARGE).colour(MUTED), words]
            .gap(0.0)
            .centre()
            .pad(TIGHT + 2.0)
            .plate(CREAM)
    })];
    let gauges = row![gauges, stores.width(STORES)].end_across();
    // A wide screen has empty sky beside the crane.
    let (low_window, high_window) = if narrow { (window, None) } else { (None, window) };
    let lesson_room = low_lesson.as_ref().map(|_| row![].height(TARGET));
    let rival = rival::card(state).filter(|_| !stacking.live.is_replay());
    let (low_rival, high_rival) = if narrow { (rival, None) } else { (None, rival) };
    let high_window = row![high_window, space(), high_rival];
    let bottom = row![
        col![low_rival, low_window, gauges].rigid(),
        low_lesson.map_or_else(space, Widget::grow),
        side
    ]
    .end_across();

    // The swing may pass between the corners of a wide screen, but needs all of a narrow one's width.
    let room = match narrow {
        true => col![
            row![].height(TARGET),
            high_lesson.as_ref().map(|_| row![].height(TARGET)),
            space().id(ROOM),
            row![].height(BAR)
        ],
        false => col![row![].height(GAP), space().id(ROOM), lesson_room],
    };
    col![room.overlay(), top.rigid(), high_lesson, high_window, space(), bottom.rigid()]
}

/// The residents that the next star asks for.
fn next_star(tower: &Tower, state: &LevelState) -> Option<Widget> {
    let thresholds = state.level.goals().into_iter().filter_map(|goal| match goal {
        Goal::Residents(least) if !state.level.is_endless() => Some(least),
        _ => None,
    });
    let last = thresholds.clone().max()?;
    let next = thresholds.filter(|&least| least > tower.residents()).min();
    let figure = text(words::number(next.unwrap_or(last)), TINY).colour(MUTED);
    Some(col![row![star(16.0, next.is_none())].centre(), figure].gap(0.0).width(36.0))
}

fn lives_or_best(tower: &Tower, best: u32) -> Option<Widget> {
    let (lives, all) = (tower.lives(), tower.site().lives);
    let heart = |life: u32| {
        icon("heart", ICON).colour(if life < lives { TENSION } else { MUTED.alpha(0.3) })
    };
    let card = match tower.site().floors {
        Some(_) if all > MOST_HEARTS => row![heart(0), text(words::number(lives), LARGE).hug()],
        Some(_) => row![(0..all).map(heart)],
        None => {
            return (best > 0).then(|| {
                figure(t!("best"), words::number(best), Align::Centre).plate(CREAM).width(96.0)
            });
        }
    };
    Some(
        card.label(t!("lives", lives = lives, all = all))
            .gap(2.0)
            .centre()
            .pad_sides(GAP, 0.0)
            .plate(CREAM)
            .rigid(),
    )
}

fn wind(tower: &Tower) -> Option<Widget> {
    (tower.site().wind != 0.0 || tower.site().gusts != 0.0).then(|| {
        let speed = text(words::number(tower.wind().abs().round() as u32), LABEL).grow();
        let arrow = icon(if tower.wind() < 0.0 { "arrow-left" } else { "arrow-right" }, LABEL);
        row![icon("wind", LARGE).colour(MUTED), speed, arrow]
            .gap(0.0)
            .centre()
            .pad(GAP)
            .plate(CREAM)
    })
}

fn combo(tower: &Tower) -> Option<Widget> {
    let (chain, left) = tower.combo()?;
    let words = match tower.combo_bonus() {
        0 => t!("combo"),
        bonus => t!("combo-bonus", chain = chain, bonus = bonus),
    };
    Some(
        col![text(words, SMALL).colour(AMBER), meter(left as f32, AMBER)]
            .gap(TIGHT)
            .pad(GAP)
            .plate(INK),
    )
}
