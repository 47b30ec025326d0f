//! The test bench: hold, step, speed, the timeline and the inspector.

use super::{Command, Testing};
use crate::{
    screens::{
        Context,
        common::ROOM,
        level::{
            hud::{self, BAR},
            state::{LevelCommand, LevelState, SPEEDS},
        },
        live_run::{LiveRun, Purpose},
    },
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use glam::Vec2;
use paint::{
    Align, Rect,
    colour::{COMPRESSION, CREAM, TENSION, WHITE},
};
use sim::{bridge::BeamView, ending::Ending};

const BUTTON: f32 = 66.0;
const INSPECTOR: f32 = 206.0;
/// How far above a picked beam its card stands.
const INSPECTOR_LIFT: f32 = 22.0;
/// A load test has no sway and no impacts, which would take a bridge past this load over its limit.
const LITTLE_TO_SPARE: f64 = 0.85;

pub fn bench(testing: &Testing, state: &LevelState, ctx: &Context) -> Widget {
    let live = &testing.live;
    let side = if ctx.metrics.narrow() { TILE } else { BAR };
    let stop = match (live.is_replay(), live.run().verdict()) {
        (true, _) => tile("stop", "pencil-simple", t!("my-turn")).face(Style::Primary),
        (false, Some(_)) => tile("stop", "pencil-simple", t!("edit")).face(Style::Primary),
        (false, None) => icon_button("stop", "stop", t!("stop")).face(Style::Danger),
    };
    let stop = stop.on(LevelCommand::Stop).square(side);
    let buttons = row![buttons(live, state).map(|button| button.width_up_to(BUTTON))].gap(0.0);
    let bars = match ctx.metrics.narrow() {
        true => col![
            row![row![timeline(live)].card().pad(TIGHT).grow(), stop],
            row![buttons.card().pad(TIGHT).height(BAR)].centre_along()
        ],
        false => row![
            row![row![buttons.rigid(), timeline(live)].card().pad(TIGHT).width_up_to(720.0)]
                .centre_along()
                .grow(),
            stop
        ],
    };
    let onward = match (live.purpose, live.run().verdict()) {
        (Purpose::LoadTest, Some(verdict)) if verdict.won() => {
            Some(tile("start", "crane-tower", t!("build")).face(Style::Go).on(LevelCommand::Start))
        }
        (Purpose::LoadTest, _) | (_, None) => None,
        _ => Some(tile("results", "trophy", t!("results")).on(LevelCommand::Results)),
    };
    let foot = row![status(live, state).grow(), onward.map(|tile| tile.square(side))].end_across();
    let inspector = testing
        .inspected(state)
        .map(|beam| inspector(&beam, testing.picked == Some(beam.index), state));
    col![
        hud::bridge_heading(live.run().cost(), live.is_replay(), state, ctx),
        col![inspector, space(), foot].id(ROOM).grow(),
        bars.rigid()
    ]
}

fn buttons(live: &LiveRun, state: &LevelState) -> [Widget; 5] {
    let (picture, label) =
        if live.playback.paused() { ("play", t!("play")) } else { ("pause", t!("pause")) };
    let speed =
        text(t!("speed-times", times = SPEEDS[state.bench.speed]), LARGE).height(ICON).grow();
    [
        tile("hold", picture, label).face(Style::Bare).on(Command::Hold),
        tile("step", "skip-forward", t!("step")).face(Style::Bare).on(Command::Step),
        captioned("speed", speed, t!("speed"), SMALL).face(Style::Bare).on(Command::Speed),
        tile("pauseonbreak", "lightning", t!("auto-pause"))
            .face(Style::Bare.chosen_if(state.bench.pause_on_break))
            .on(Command::PauseOnBreak),
        tile("inspector", "gauge", t!("inspect"))
            .face(Style::Bare.chosen_if(state.bench.inspector))
            .on(LevelCommand::Inspector),
    ]
}

/// With a red tick for each break.
fn timeline(live: &LiveRun) -> Widget {
    let share = |&tick: &u32| (tick as f32 / live.playback.furthest().max(1) as f32).min(1.0);
    let breaks = Vec::from_iter(live.playback.break_ticks().iter().map(share));
    let ticks = picture(move |canvas, rect| {
        let (rail, mut last) = (slider_rail(rect), f32::MIN);
        for x in breaks.iter().map(|share| rail.min.x + rail.size().x * share) {
            if x - last >= 3.0 {
                last = x;
                canvas.rect(Rect::new(x - 1.0, rail.min.y - 15.0, 2.0, 7.0), TENSION);
            }
        }
    });
    slider("timeline", t!("timeline"), share(&live.run().tick()), Command::Seek)
        .with(ticks.overlay())
        .grow()
}

/// The load so far, or how the test ended and where to start looking.
fn status(live: &LiveRun, state: &LevelState) -> Widget {
    let (words, fill) = match (live.run().verdict(), state.first_break) {
        (Some(&sim::run::Verdict { ending: Ending::Lost(cause), .. }), Some(beam)) => {
            let material = beam.material.words().to_lowercase();
            (
                t!(
                    "lost-after-break",
                    cause = cause.words(),
                    metres = words::tenths(beam.length()),
                    material = material
                ),
                TENSION,
            )
        }
        (Some(&sim::run::Verdict { ending: Ending::Lost(cause), .. }), None) => {
            (t!("lost-without-break", cause = cause.words()), TENSION)
        }
        (Some(verdict), _) if live.purpose == Purpose::LoadTest => {
            let percent = words::percent(verdict.peak_load);
            let words = match verdict.broken {
                0 if verdict.peak_load > LITTLE_TO_SPARE => {
                    t!("load-test-barely-held", percent = percent)
                }
                0 => t!("load-test-held", percent = percent),
                _ => t!("load-test-held-broken"),
            };
            (words, GREEN)
        }
        _ => {
            return row![
                live.run().bridge().map(|bridge| hud::load_gauge(bridge).plate(CREAM).width(150.0))
            ];
        }
    };
    row![bubble(words, fill, WHITE)].centre_along()
}

/// A beam that the player has picked gets a card beside it. The hardest-working beam changes from
/// moment to moment, so its card stays in the corner.
fn inspector(beam: &BeamView, picked: bool, state: &LevelState) -> Widget {
    let signed = |value: f64| format!("{value:+.1}").replace('-', "−");
    let (material, metres) = (beam.beam.material.words(), words::tenths(beam.beam.length()));
    let (heading, tint) = match beam.force {
        _ if beam.slack => (t!("beam-slack", material = material, metres = metres), TENSION),
        ..0.0 => (t!("beam-pushed", material = material, metres = metres), COMPRESSION),
        _ => (t!("beam-pulled", material = material, metres = metres), TENSION),
    };
    let lines = [
        text(heading, BODY),
        text(
            t!(
                "beam-force",
                kilonewtons = signed(beam.force / 1e3),
                percent = words::percent(beam.load)
            ),
            BODY,
        )
        .colour(tint),
        text(
            t!(
                "beam-stretch",
                millimetres = signed(beam.stretch * 1e3),
                percent = words::percent(beam.peak)
            ),
            SMALL,
        )
        .colour(MUTED),
    ];
    let card = col![lines.map(|line| line.align(Align::Left))]
        .gap(0.0)
        .pad_sides(PADDING, GAP)
        .plate(CREAM)
        .width(INSPECTOR);
    if !picked {
        return card;
    }
    let spot = state.camera.to_screen(beam.a.midpoint(beam.b));
    let tail = picture(move |canvas, card| {
        let foot =
            Vec2::new(spot.x.max(card.min.x + 24.0).min(card.max.x - 24.0), card.max.y - 1.0);
        if spot.y > card.max.y {
            canvas.convex(
                &[
                    foot - Vec2::X * 9.0,
                    foot + Vec2::X * 9.0,
                    foot + (spot - foot).clamp_length_max(16.0),
                ],
                CREAM,
            );
        }
    });
    card.with(tail.overlay()).anchored(spot - Vec2::Y * INSPECTOR_LIFT, Vec2::new(0.5, 1.0))
}
