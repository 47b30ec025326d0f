//! The test bench: hold, step, speed, the timeline and the inspector.

use super::{Command, Testing};
use crate::{
    screens::{
        Context,
        common::{ROOM, map_tile},
        level::{
            hud::{self, BAR},
            project, schedule,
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
    colour::{AMBER, COMPRESSION, CREAM, INK, TENSION, WHITE},
};
use sim::{
    bridge::{Activity, BeamView},
    ending::Ending,
    level::Kind,
    material::Material,
    tower::Grade,
};

const BUTTON: f32 = 66.0;
/// The least that Auto-pause has room for its caption in.
const WORDY_BUTTON: f32 = 58.0;
const SHORTEST_TIMELINE: f32 = 110.0;
const STEP_MARK: f32 = 13.0;
const INSPECTOR: f32 = 206.0;
/// How far above a picked beam its card stands.
const INSPECTOR_LIFT: f32 = 22.0;

pub fn bench(testing: &Testing, state: &LevelState, ctx: &Context) -> Widget {
    let live = &testing.live;
    let side = if ctx.metrics.narrow() { TILE } else { BAR };
    let stop = match (live.is_replay(), live.verdict()) {
        (true, _) => tile("stop", "pencil-simple", t!("my-turn")).face(Style::Primary),
        (false, Some(_)) if state.level.kind() == Kind::Tower => {
            tile("stop", "crane-tower", t!("rebuild")).face(Style::Primary)
        }
        (false, Some(it)) if live.can_retry_stage() && !it.won() => {
            tile("stop", "hammer", t!("retry-stage")).face(Style::Primary)
        }
        (false, Some(_)) => tile("stop", "pencil-simple", t!("edit")).face(Style::Primary),
        (false, None) => icon_button("stop", "stop", t!("stop")).face(Style::Danger),
    };
    let stop = stop.on(LevelCommand::Stop).square(side);
    let buttons = row![buttons(live, state)].gap(0.0);
    let from_start = icon_button("fromstart", "arrow-counter-clockwise", t!("from-start"));
    let timeline = [from_start.face(Style::Bare).on(Command::FromStart), timeline(testing)];
    let bars = match ctx.metrics.narrow() {
        true => col![
            row![row![timeline].gap(0.0).card().pad(TIGHT).grow(), stop],
            row![buttons.card().pad(TIGHT).height(BAR)].centre_along()
        ],
        false => {
            let card = row![buttons, timeline].gap(0.0).centre_across().card().pad(TIGHT);
            row![row![card.width_up_to(860.0)].centre_along().grow(), stop]
        }
    };
    let onward = match (live.purpose, live.verdict()) {
        (Purpose::LoadTest, Some(verdict))
            if verdict.won() && project::is_standing(&state.form.id, ctx.saves) =>
        {
            Some(map_tile(&state.form.id).face(Style::Go))
        }
        (Purpose::LoadTest, Some(verdict)) if verdict.won() => {
            Some(tile("start", "crane-tower", t!("build")).face(Style::Go).on(LevelCommand::Start))
        }
        (Purpose::LoadTest, _) | (_, None) => None,
        _ => Some(tile("results", "trophy", t!("results")).on(LevelCommand::Results)),
    };
    let finding = finding(testing, state);
    let gauge = match (live.run().bridge(), live.run().tower()) {
        _ if finding.is_some() => None,
        (Some(bridge), _) => Some(hud::load_gauge(bridge, None)),
        (None, tower) => tower.map(|tower| hud::gauge(t!("sway"), tower.sway(), None)),
    };
    let gauge = gauge.map(|gauge| gauge.plate(CREAM).width(150.0));
    let now = live.run().bridge().map(|bridge| bridge.schedule_step());
    let steps = schedule::steps(&state.level, live.run().options().extras);
    let cells = steps.iter().map(|step| step.cell(Some(step.number) == now));
    let strip =
        (!steps.is_empty() && finding.is_none()).then(|| schedule::strip(cells).height(hud::GAUGE));
    let (above, beside) = if ctx.metrics.narrow() { (strip, None) } else { (None, strip) };
    let foot = row![gauge, beside, space(), onward.map(|tile| tile.square(side))].end_across();
    let name = || row![hud::pause_button(), hud::name_card(live.is_replay(), state, ctx)];
    // It is said in the sky, in place of the budget, where it hides nothing of what it is about.
    let heading = match finding {
        Some(finding) if ctx.metrics.narrow() => col![name(), row![finding].centre_along()],
        Some(finding) => row![hud::pause_button(), row![finding].centre().grow(), balance(TARGET)],
        None if state.level.kind() == Kind::Tower => name(),
        None => hud::bridge_heading(live.run().cost(), Some(live), state, ctx),
    };
    col![
        heading.rigid(),
        col![above.map(|strip| row![strip].centre_along()), space(), foot].id(ROOM).grow(),
        bars.rigid(),
        inspector(testing, state)
    ]
}

fn buttons(live: &LiveRun, state: &LevelState) -> Vec<Widget> {
    let (picture, label) =
        if live.playback.paused() { ("play", t!("play")) } else { ("pause", t!("pause")) };
    let speed =
        text(t!("speed-times", times = SPEEDS[state.bench.speed]), LARGE).height(ICON).grow();
    let transport = [
        tile("stepback", "skip-back", t!("back")).on(Command::StepBack),
        tile("hold", picture, label).on(Command::Hold),
        tile("step", "skip-forward", t!("step")).on(Command::Step),
        captioned("speed", speed, t!("speed"), SMALL).on(Command::Speed),
    ];
    let mut buttons =
        Vec::from(transport.map(|button| button.face(Style::Bare).width_up_to(BUTTON)));
    if live.run().bridge().is_some() {
        buttons.extend([
            tile("pauseonbreak", "lightning", t!("auto-pause"))
                .face(Style::Bare.chosen_if(state.bench.pause_on_break))
                .on(Command::PauseOnBreak)
                .width(WORDY_BUTTON)
                .width_up_to(BUTTON),
            tile("inspector", "gauge", t!("inspect"))
                .face(Style::Bare.chosen_if(state.bench.inspector))
                .on(LevelCommand::Inspector)
                .width_up_to(BUTTON),
        ]);
    }
    buttons
}

/// With a red tick for each break, and an icon where each step of the schedule began.
fn timeline(testing: &Testing) -> Widget {
    let share = |&tick: &u32| (tick as f32 / testing.length().max(1) as f32).min(1.0);
    let breaks = Vec::from_iter(testing.live.playback.break_ticks().iter().map(share));
    let (run, began) = (testing.live.run(), testing.live.playback.step_ticks());
    let steps = schedule::steps(run.level(), run.options().extras);
    let steps = Vec::from_iter(began.iter().filter_map(|(number, tick)| {
        let things = &steps.iter().find(|step| step.number == *number)?.things;
        Some((things.iter().find(|(_, _, on)| *on)?.0, share(tick)))
    }));
    let ticks = picture(move |canvas, rect| {
        let (rail, mut last) = (slider_rail(rect), f32::MAX);
        // Of steps that crowd one another, the earlier were over at once.
        for &(name, share) in steps.iter().rev() {
            let x = rail.min.x + rail.size().x * share;
            if last - x >= STEP_MARK {
                last = x;
                canvas.icon(
                    name,
                    Vec2::new(x, rail.max.y + 0.5 * STEP_MARK + 7.0),
                    STEP_MARK,
                    MUTED,
                );
            }
        }
        let mut last = f32::MIN;
        for x in breaks.iter().map(|share| rail.min.x + rail.size().x * share) {
            if x - last >= 3.0 {
                last = x;
                canvas.rect(Rect::new(x - 1.0, rail.min.y - 15.0, 2.0, 7.0), TENSION);
            }
        }
    });
    slider("timeline", t!("timeline"), share(&testing.live.run().tick()), Command::Seek)
        .with(ticks.overlay())
        .width(SHORTEST_TIMELINE)
        .grow()
}

/// Why the run was lost, what broke where it is held, or what a load test found.
fn finding(testing: &Testing, state: &LevelState) -> Option<Widget> {
    let live = &testing.live;
    let (words, fill) = match live.verdict().map(|verdict| (verdict, verdict.ending)) {
        Some((_, Ending::Lost(cause))) => {
            (state.last_test.failure.map_or_else(|| cause.words(), |it| it.words()), TENSION)
        }
        Some((verdict, _)) if live.purpose == Purpose::LoadTest => {
            let percent = words::percent(verdict.peak_load);
            match (testing.forgiveness, state.last_test.failure) {
                (Some(found), _) => {
                    let mut words = t!("load-test-held", percent = percent, holds = found.words());
                    let calmed = live.run().mock_up().map_or(0.0, |it| it.tower.calmed_by_guys());
                    if calmed > 0.0 {
                        let percent = words::percent(calmed);
                        words = t!("load-test-guyed", held = words, percent = percent);
                    }
                    (words, if found.grade >= Grade::Good { GREEN } else { AMBER.mix(INK, 0.45) })
                }
                (None, failure) => {
                    let why = failure.map(|it| it.words()).unwrap_or_default();
                    (t!("load-test-held-broken", why = why), AMBER.mix(INK, 0.45))
                }
            }
        }
        _ => (testing.failure()?.words(), TENSION),
    };
    Some(bubble(words, fill, WHITE).width_at_most(620.0))
}

/// A beam that the player has picked gets a card beside it. The hardest-working beam changes from
/// moment to moment, so its card stays in the corner.
fn inspector(testing: &Testing, state: &LevelState) -> Option<Widget> {
    let in_corner = |card: Widget| {
        card.anchored(state.camera.room().min + Vec2::Y * GAP, Vec2::ZERO, Vec::new())
    };
    let Some(beam) = testing.inspected(state) else {
        // A chosen beam stays chosen once broken, to be there when the run is wound back.
        let chosen = state.bench.chosen.filter(|_| state.bench.inspector)?;
        return Some(in_corner(bubble(t!("beam-gone", beam = chosen.words()), CREAM, TENSION)));
    };
    let card = beam_card(&beam);
    if state.bench.chosen.or(testing.hovered).is_none() {
        return Some(in_corner(card));
    }
    let spot = state.camera.to_screen(beam.a.midpoint(beam.b));
    let tail = picture(move |canvas, card| {
        let foot =
            Vec2::new(spot.x.max(card.min.x + 24.0).min(card.max.x - 24.0), card.max.y - 1.0);
        if spot.y > card.max.y {
            let tip = foot + (spot - foot).clamp_length_max(16.0);
            canvas.convex(&[foot - Vec2::X * 9.0, foot + Vec2::X * 9.0, tip], CREAM);
        }
    });
    let beam = vec![Rect::centred(spot, Vec2::splat(INSPECTOR_LIFT))];
    Some(card.with(tail.overlay()).anchored(
        spot - Vec2::Y * INSPECTOR_LIFT,
        Vec2::new(0.5, 1.0),
        beam,
    ))
}

fn card(lines: impl IntoIterator<Item = Widget>) -> Widget {
    col![lines.into_iter().map(|line| line.align(Align::Left))]
        .gap(0.0)
        .pad_sides(PADDING, GAP)
        .plate(CREAM)
        .width(INSPECTOR)
}

fn fitting_card(fitting: &BeamView) -> Widget {
    let state = match (fitting.beam.material, fitting.activity) {
        (Material::Ballast, _) => words::weight(fitting.beam.setting.amount.into()),
        (_, Activity::Holding) => t!("latch-locked"),
        _ => t!("latch-parted", metres = words::tenths(fitting.stretch)),
    };
    let force = t!("fitting-force", kilonewtons = words::tenths(fitting.force / 1e3));
    card([
        text(t!("fitting", material = fitting.beam.words(), state = state), BODY),
        text(force, BODY).colour(MUTED),
    ])
}

fn beam_card(beam: &BeamView) -> Widget {
    if beam.beam.is_fitting() {
        return fitting_card(beam);
    }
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
    let effort = beam.beam.material.drive_limit().map(|limit| match beam.activity {
        Activity::Stalled => t!("drive-stalled"),
        Activity::Moving => t!("effort", percent = words::percent(beam.force / limit)),
        _ => t!("drive-holding"),
    });
    card(lines.into_iter().chain(effort.map(|words| text(words, SMALL).colour(MUTED))))
}
