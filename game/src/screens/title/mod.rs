//! The title: the ways to play, over a level that plays itself.

mod show;

use super::{
    Context, GameCommand, Mode, Presentation, Request, Requests, Route, Screen,
    common::{ROOM, kind_icon},
};
use crate::{
    library::{ENDLESS, ENDLESS_CHOICE, ENDLESS_SKYSPAN},
    t,
    ui::{style::*, *},
    words::Words,
};
use glam::Vec2;
use paint::{
    Canvas, Rect,
    colour::{INK, TENSION},
};
use saves::LevelId;
use serde_json::Value;
use show::Show;
use sim::{daily::Daily, level::Kind};

/// Seconds for which the show is worth every frame, if the player does nothing.
const WATCHED_FOR: f64 = 20.0;
/// The least height of a wide screen that has room for the large menu.
const TALL: f32 = 480.0;

#[derive(Default)]
pub struct Title {
    show: Show,
}

impl Screen for Title {
    fn widgets(&self, ctx: &Context) -> Widget {
        let (narrow, height) = (ctx.metrics.narrow(), ctx.metrics.safe.size().y);
        let large = !narrow && height > TALL;
        let clock = ctx.clock;
        let bob = Vec2::Y
            * (3.0 * (clock.seconds * 1.3).sin() as f32
                - 24.0 * (1.0 - clock.ease(clock.age, 0.7)));
        let logo = picture(move |canvas, rect| {
            canvas.fit_picture("ui/logo", Rect { min: rect.min + bob, max: rect.max + bob })
        });
        let logo = logo.label(t!("game")).height_up_to(if large { 220.0 } else { 130.0 });
        let room = space().id(ROOM);
        let page = match narrow {
            true => col![
                row![].height(TARGET / 2.0),
                logo,
                room,
                row![row![menu(large, ctx).grow()].width_up_to(420.0)]
                    .centre_along()
                    .pad_sides(0.0, TIGHT)
                    .rigid()
            ],
            false => {
                let side = col![logo, menu(large, ctx)].gap(2.0 * GAP).width_up_to(if large {
                    460.0
                } else {
                    370.0
                });
                row![row![side].centre().grow(), col![room, row![].height(height / 9.0)].grow()]
            }
        };
        let corner = row![
            icon_button("paste", "clipboard-text", t!("paste-code")).on(GameCommand::Paste),
            icon_button("settings", "gear", t!("settings")).on(Route::Settings),
        ];
        page.with(corner.in_corner(Vec2::ZERO))
    }

    fn observe(&self, seen: &mut Value, _: &Context) {
        seen["screen"] = "title".into();
    }

    fn presentation(&self) -> Presentation {
        Presentation::Page
    }

    fn mode(&self, ctx: &Context) -> Mode {
        Mode { lively: ctx.clock.idle < WATCHED_FOR, never_pauses: true, ..Mode::default() }
    }

    fn back(&mut self, _: &mut Context) -> Requests {
        vec![Request::act(GameCommand::Quit)]
    }

    fn update(&mut self, seconds: f64, ctx: &mut Context) -> Requests {
        ctx.library.read_ahead();
        self.show.update(seconds, ctx)
    }

    fn paint_under(&self, canvas: &mut Canvas, layout: &Layout, ctx: &Context) {
        if layout.rect(ROOM).and_then(|room| self.show.paint(canvas, room, ctx)).is_none() {
            canvas.rect(ctx.metrics.screen, INK);
        }
    }
}

fn menu(large: bool, ctx: &Context) -> Widget {
    let (height, letters) = if large { (124.0, LARGE) } else { (84.0, LABEL) };
    let modes = [Kind::Tower, Kind::Bridge, Kind::Skyspan].map(|kind| {
        let mode = captioned(
            <&str>::from(kind),
            icon(kind_icon(kind), 0.44 * height),
            kind.words(),
            letters,
        );
        mode.face(if kind == Kind::Bridge { Style::Primary } else { Style::Card })
            .height(height)
            .on(Route::NextUnwon(kind))
    });
    let city = captioned("city", icon("city", 0.44 * height), t!("city"), letters);
    let modes = modes.into_iter().chain(city.height(height).on(Route::City(None)));
    let endless = |id, icon, label| tile(id, icon, label).on(Route::Level(LevelId::built_in(id)));
    let others = [
        endless(ENDLESS, "infinity", t!("endless")),
        endless(ENDLESS_CHOICE, "swap", t!("endless-choice")),
        endless(ENDLESS_SKYSPAN, "hammer", t!("endless-skyspan")),
    ];
    let is_waiting = !Daily::both(ctx.today)
        .into_iter()
        .any(|it| ctx.saves.record(&LevelId::of_daily(it)).won());
    let dot = picture(|canvas, rect| canvas.circle(rect.centre(), TIGHT + 1.0, TENSION))
        .square(2.0 * GAP);
    // On its side, a phone has room for only one more row.
    let is_low = !large && !ctx.metrics.narrow();
    let place = |id, icon, label| {
        if is_low { tile(id, icon, label) } else { button(id, Some(icon), label) }
    };
    let places = [
        place("map", "map-trifold", t!("campaign")).on(Route::Map(None)),
        place("daily", "calendar-dots", t!("daily"))
            .with(is_waiting.then(|| dot.in_corner(Vec2::splat(TIGHT))))
            .on(Route::Calendar),
    ];
    let make = match is_low {
        true => captioned("make", icon("pencil-simple", 0.44 * height), t!("make"), letters),
        false => place("make", "pencil-simple", t!("make")),
    }
    .on(Route::Drafts);
    let others = others.map(|button| button.height(TILE));
    match is_low {
        true => col![
            grid(5, TIGHT, modes.chain(make)),
            grid(5, TIGHT, places.into_iter().chain(others))
        ],
        false => col![
            grid(4, GAP, modes),
            grid(3, GAP, places.into_iter().chain(make)),
            grid(3, GAP, others)
        ],
    }
    .rigid()
}
