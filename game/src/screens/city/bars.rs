//! What is always on a city's screen: its figures, its goal, its towers and its tools.

use super::{command::Command, selection::Selection};
use crate::{
    screens::{Context, Route},
    t,
    ui::{style::*, *},
    words::{self, Words},
};
use paint::{
    Align,
    colour::{AMBER, CREAM, INK},
};
use saves::LevelId;
use sim::{
    city::{City, Project, Unlock},
    level::{Facade, TowerKind},
};

pub const KINDS: f32 = 72.0;

/// `shown` is the population as it counts up. A visitor has no money here, and no menu.
pub fn heading(city: &City, shown: u32, is_own: bool) -> Widget {
    let (name, next) = (&city.map().plan().name, city.next_milestone().filter(|_| is_own));
    let title = t!("city-heading", name = name, rank = words::city::rank(city.reached()));
    let figures = row![
        icon("users", LARGE),
        text(words::number(shown), LARGE).hug(),
        next.map(|it| text(t!("city-of-milestone", count = it.population), SMALL)
            .hug()
            .colour(MUTED)),
        space(),
        is_own.then(|| text(words::money(city.money()), BODY).hug().colour(GREEN)),
    ];
    let card = col![
        text(title.to_uppercase(), TINY).align(Align::Left).colour(MUTED),
        figures.gap(TIGHT).centre_across(),
        next.map(|it| meter(shown as f32 / it.population as f32, AMBER).height(6.0)),
    ];
    row![
        icon_button("back", "house", t!("back")).on(Route::Title),
        card.gap(0.0).centre_along().pad_sides(GAP + 2.0, 0.0).plate(CREAM).height(TILE).grow(),
        is_own.then(|| icon_button("menu", "dots-three", t!("city-menu")).on(Command::Menu)),
    ]
    .centre_across()
    .rigid()
}

pub fn goal(city: &City) -> Widget {
    let words = city.goal().words();
    pressable("goal", words.clone())
        .with([icon("flag", LARGE), paragraph(words, NOTE).align(Align::Left).grow()])
        .centre_across()
        .pad_sides(PADDING, 0.0)
        .face(Style::Chosen)
        .on(Command::Goal)
        .rigid()
}

pub fn tools(city: &City, is_own: bool) -> Widget {
    row![
        (is_own && city.can_undo())
            .then(|| button("undo", Some("arrow-u-up-left"), t!("undo")).on(Command::Undo)),
        space(),
        is_own.then(|| icon_button("hint", "lightbulb", t!("hint")).on(Command::Hint)),
        icon_button("fit", "corners-out", t!("city-fit")).on(Command::Fit),
    ]
    .rigid()
}

/// A kind's picture in the city's styles, with a lock on it if it is not open.
pub fn sample(city: &City, kind: TowerKind) -> Widget {
    let facade = Facade { kind, floors: city.floors, roof: city.roof };
    let is_locked = city.lock_on(Unlock::Tower(kind)).is_some();
    picture(move |canvas, rect| match is_locked {
        true => canvas.icon("lock", rect.centre(), ICON, INK.alpha(0.35)),
        false => paint::city::tower_sample(canvas, rect, facade),
    })
}

/// Whether a project has a tower that was left half-raised.
pub fn is_under_way(city: &City, project: Project, ctx: &Context) -> bool {
    ctx.saves.tower_form(&LevelId::of_project(city.map(), project)).is_some()
}

pub fn kinds(city: &City, selection: Option<Selection>, ctx: &Context) -> Widget {
    let tiles = TowerKind::ALL.map(|kind| {
        let is_picked = matches!(selection, Some(Selection::Kind(picked, _)) if picked == kind);
        let paused = is_under_way(city, Project::Tower(kind), ctx).then(|| icon("pause", NOTE));
        captioned(<&str>::from(kind), sample(city, kind).square(42.0), kind.words(), NOTE)
            .with(paused.map(|it| it.in_corner(glam::Vec2::splat(TIGHT))))
            .face(Style::Card.chosen_if(is_picked))
            .height(KINDS)
            .on(Command::Select(Some(Selection::Kind(kind, None))))
    });
    grid(4, GAP, tiles).rigid()
}

/// In place of the kinds, while a tower is in hand.
pub fn placing(city: &City, lot: Option<usize>, ctx: &Context) -> Widget {
    let kind = city.in_hand().map(|tower| tower.kind());
    let lot = lot.filter(|&lot| kind.is_some_and(|kind| city.allows(lot, kind).is_ok()));
    let is_first = lot.is_some() && city.buildings().next().is_none();
    let place = button("place", Some("arrow-line-down"), t!("city-place"))
        .with(is_first.then(|| glow(ctx.clock.seconds)))
        .face(if lot.is_some() { Style::Go } else { Style::Card })
        .on_if(lot.is_some(), Command::Place(lot.unwrap_or_default()));
    row![
        tile("discard", "trash", t!("city-discard")).width(KINDS).on(Command::Discard),
        place.grow()
    ]
    .height(KINDS)
}

pub fn visiting() -> Widget {
    let words = row![paragraph(t!("city-visiting"), NOTE).grow()].centre().pad(GAP).plate(CREAM);
    let home = tile("city", "city", t!("city-mine")).face(Style::Primary).on(Route::City(None));
    row![words.grow(), home.width(KINDS + GAP)].height(KINDS)
}
