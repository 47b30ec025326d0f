//! A city: the player's own, or one that they are visiting.
//!
//! The screen keeps no copy of the player's city. It shows what the saves hold, and each move is made
//! there, so a city is never anything but saved.

mod advice;
mod bars;
mod camera;
mod cards;
mod celebration;
mod command;
mod description;
mod layout;
mod marks;
mod menu;
mod moves;
mod postcard;
mod selection;
mod styles;

use super::{
    Context, Mode, News, Presentation, Request, Requests, Route, Screen, common::ROOM,
    slices::work_a_slice,
};
use crate::{
    input::Key,
    library::Library,
    sound::Effect,
    t,
    ui::{Action, Gesture, Layout, NOTCH_ZOOM, Widget},
};
use camera::MapCamera;
use command::Command;
use glam::Vec2;
use paint::{
    Canvas, Rect,
    city::{CityPainter, Look, cell_rect, crossing_rect, lot_rect, tower_rect},
};
use saves::{CityView, Saves};
use selection::Selection;
use serde_json::Value;
use sim::{
    city::{City, Goal, RushTest},
    level::TowerKind,
};
use std::rc::Rc;

/// In seconds: a day and a night; for how long an idle player's city has every frame; and how long a
/// new tower has to itself before its milestone is celebrated.
const DAY: f64 = 240.0;
const WATCHED_FOR: f64 = 20.0;
const SETTLING: f64 = 1.1;
/// The ticks of a rush hour between looks at the clock.
const STRIDE: u32 = 60;

pub struct CityScreen {
    visited: Option<City>,
    painter: Rc<CityPainter>,
    camera: MapCamera,
    selection: Option<Selection>,
    /// The population as it counts up.
    counted: f64,
    /// The screen's age when each of these began.
    landed: Option<(usize, f64)>,
    rush_hour: Option<f64>,
    celebration: Option<f64>,
    /// The rush hour that is being tried ahead of need.
    test: Option<RushTest>,
    /// How many bridges the camera has allowed for.
    bridges: usize,
    /// Whether the camera has yet to make sure that a place for the tower is in view.
    is_seeking: bool,
}

fn bridges(city: &City) -> usize {
    (0..city.map().crossings().len()).filter(|&it| city.span(it).is_some()).count()
}

/// The part of the map in which there is something to do.
fn in_reach(city: &City) -> Rect {
    let map = city.map();
    let lots = (0..map.lots().len())
        .filter(|&lot| map.lots()[lot].way.is_none_or(|it| city.span(it).is_some()));
    let towers = lots.flat_map(|lot| [lot_rect(map, lot), tower_rect(map, lot, TowerKind::Shops)]);
    let crossings = city.crossings_in_reach().map(|it| crossing_rect(map, it).inset(-24.0));
    Rect::around(towers.chain(crossings).chain([cell_rect(map.hall())]).flat_map(|it| it.corners()))
}

impl CityScreen {
    fn of(city: &City, view: Option<CityView>, library: &Library) -> Self {
        Self {
            visited: None,
            painter: library.city_painter(city.map()),
            camera: MapCamera::new(
                paint::city::bounds(city.map()),
                view.map(|it| (it.centre.into(), it.scale)),
            ),
            selection: None,
            counted: city.population().into(),
            landed: None,
            rush_hour: None,
            celebration: None,
            test: None,
            bridges: view.map_or(bridges(city), |view| view.bridges),
            is_seeking: true,
        }
    }

    /// The city that the saves have open. Its first two steps are picked for the player.
    pub fn new(saves: &Saves, library: &Library) -> Option<Self> {
        let city = saves.city()?;
        let is_led = city.buildings().next().is_none() || matches!(city.goal(), Goal::Build(_));
        let meant = saves.city_view.and_then(|view| view.lot).zip(city.in_hand());
        let meant = meant.filter(|(lot, tower)| city.allows(*lot, tower.kind()).is_ok());
        let led = || is_led.then(|| advice::of_goal(city)).flatten();
        let selection = meant.map(|(lot, _)| Selection::Lot(lot)).or_else(led);
        Some(Self { selection, ..Self::of(city, saves.city_view, library) })
    }

    pub fn visiting(city: City, library: &Library) -> Self {
        let screen = Self::of(&city, None, library);
        Self { visited: Some(city), ..screen }
    }

    fn city<'a>(visited: &'a Option<City>, ctx: &'a Context) -> Option<&'a City> {
        visited.as_ref().or_else(|| ctx.saves.city())
    }

    /// Tries a little more of the rush hours to come.
    fn look_ahead(&mut self, seconds: f64, saves: &mut Saves) {
        work_a_slice(seconds, || {
            self.test = self.test.take().or_else(|| saves.city()?.next_test());
            let Some(held) = self.test.as_mut().map(|test| test.advance(STRIDE)) else {
                return false;
            };
            if let Some((test, held)) = self.test.take_if(|_| held.is_some()).zip(held) {
                saves.change_city(|city| city.enter_test(&test, held));
                return false;
            }
            true
        });
    }
}

impl Screen for CityScreen {
    fn widgets(&self, ctx: &Context) -> Widget {
        self.page(ctx)
    }

    fn observe(&self, seen: &mut Value, ctx: &Context) {
        seen["screen"] = "city".into();
        if let Some(city) = Self::city(&self.visited, ctx) {
            seen["city"] = self.description(city, ctx.metrics.unit);
        }
    }

    fn presentation(&self) -> Presentation {
        Presentation::Page
    }

    fn mode(&self, ctx: &Context) -> Mode {
        Mode {
            lively: ctx.clock.idle < WATCHED_FOR || self.camera.is_moving(),
            district: Self::city(&self.visited, ctx).map(|city| city.map().plan().district),
            owns_keys: self.celebration.is_none(),
            ..Mode::default()
        }
    }

    fn act(&mut self, action: &Action, ctx: &mut Context) -> Option<Requests> {
        self.command(*action.get()?, ctx)
    }

    fn back(&mut self, _: &mut Context) -> Requests {
        vec![match self.selection {
            _ if self.celebration.is_some() => Request::act(Command::Cheer),
            Some(_) => Request::act(Command::Select(None)),
            None => Request::act(Route::Title),
        }]
    }

    fn key(&mut self, key: Key, ctx: &mut Context) -> Option<Requests> {
        let city = Self::city(&self.visited, ctx).filter(|_| self.celebration.is_none())?;
        let middle = self.camera.room().centre();
        let command = match key {
            _ if let Some(way) = key.direction() => {
                Command::Select(selection::towards(city, self.selection, way).or(self.selection))
            }
            Key::Char(digit @ '1'..='4') if self.visited.is_none() && city.in_hand().is_none() => {
                Command::Select(Some(Selection::Kind(
                    TowerKind::ALL[digit as usize - '1' as usize],
                    None,
                )))
            }
            Key::Char(sign @ ('+' | '=' | '-')) => {
                self.camera.look(middle, middle, NOTCH_ZOOM.powi(if sign == '-' { -2 } else { 2 }));
                return Some(Vec::new());
            }
            Key::Char('z') | Key::Ctrl('z') if city.can_undo() => Command::Undo,
            Key::Char('h') if self.visited.is_none() => Command::Hint,
            Key::Char('f') => Command::Fit,
            _ => return None,
        };
        Some(vec![Request::act(command)])
    }

    fn gesture(&mut self, gesture: Gesture, ctx: &mut Context) -> Requests {
        let tap = self.camera.gesture(gesture).filter(|_| self.celebration.is_none());
        let Some((at, city)) = tap.zip(Self::city(&self.visited, ctx)) else { return Vec::new() };
        let marked =
            Vec::from_iter(marks::places(city, self.selection).into_iter().map(|(lot, _)| lot));
        let selection = match (selection::tapped(city, &self.camera, at, &marked), self.selection) {
            // A marked lot is a place for the kind that is picked, and so keeps that in view.
            (Some(Selection::Lot(lot)), Some(Selection::Kind(kind, _)))
                if marked.contains(&lot) =>
            {
                Some(Selection::Kind(kind, Some(lot)))
            }
            (tapped, _) => tapped,
        };
        // The map does not move under a finger that may be about to tap again.
        let was = std::mem::replace(&mut self.selection, selection);
        if was == selection { Vec::new() } else { vec![Request::Hush, Effect::Tap.into()] }
    }

    fn hear(&mut self, news: News, ctx: &mut Context) -> Requests {
        if news == News::Leaving && self.visited.is_none() {
            let lot = match self.selection {
                Some(Selection::Kind(_, lot)) => lot,
                _ => None,
            };
            let view = |(centre, scale): (Vec2, f32)| CityView {
                centre: centre.into(),
                scale,
                bridges: self.bridges,
                lot,
            };
            ctx.saves.city_view = self.camera.view().map(view);
        }
        Vec::new()
    }

    fn update(&mut self, seconds: f64, ctx: &mut Context) -> Requests {
        if self.visited.is_some() {
            return Vec::new();
        }
        self.look_ahead(seconds, ctx.saves);
        let Some(city) = ctx.saves.city() else {
            return vec![Request::act(Route::City(None)), Request::Say(t!("city-deleted"))];
        };
        // Another window, or an import, may have put a tower in hand.
        self.selection.take_if(|it| matches!(it, Selection::Kind(..)) && city.in_hand().is_some());
        let behind = f64::from(city.population()) - self.counted;
        self.counted += if behind.abs() < 1.0 || ctx.clock.reduced_motion {
            behind
        } else {
            behind * (6.0 * seconds).min(1.0)
        };
        let is_due = city.celebrated < city.reached();
        self.celebration.take_if(|_| !is_due);
        let has_settled = self.landed.is_none_or(|(_, began)| ctx.clock.age - began > SETTLING);
        if is_due && has_settled && self.celebration.is_none() {
            (self.celebration, self.selection) = (Some(ctx.clock.age), None);
            return vec![Effect::Win.into(), Effect::Best.into()];
        }
        Vec::new()
    }

    fn arrange(&mut self, layout: &Layout, seconds: f64, ctx: &Context) {
        let Some(city) = Self::city(&self.visited, ctx) else { return };
        let unframed = Some(self.camera.room()).filter(|room| room.size() != Vec2::ZERO);
        let room = layout.rect(ROOM).or(unframed).unwrap_or(ctx.metrics.safe);
        let seconds = if ctx.clock.reduced_motion { 1.0 } else { seconds as f32 };
        self.camera.update(room, || in_reach(city), seconds);
        // A new bridge shows off the bank that it has opened.
        if std::mem::replace(&mut self.bridges, bridges(city)) < self.bridges {
            self.camera.frame(in_reach(city));
        } else if std::mem::take(&mut self.is_seeking)
            && let Some(rect) = marks::best_out_of_view(city, self.selection, &self.camera)
        {
            self.camera.reveal(rect.inset(-rect.size().x));
        }
    }

    fn paint_under(&self, canvas: &mut Canvas, _: &Layout, ctx: &Context) {
        let Some(city) = Self::city(&self.visited, ctx) else { return };
        let (clock, is_plain) = (ctx.clock, self.celebration.is_some());
        let marks = if is_plain { Vec::new() } else { marks::marks(city, self.selection) };
        let ghost = match (self.selection, city.in_hand()) {
            (Some(Selection::Lot(lot)), Some(tower)) => {
                city.allows(lot, tower.kind()).ok().map(|()| (lot, tower))
            }
            _ => None,
        };
        // It begins at noon, and is dark for about a quarter of the time.
        let sun = (clock.seconds / DAY * std::f64::consts::TAU).cos() as f32;
        let look = Look {
            screen: ctx.metrics.screen,
            origin: self.camera.to_screen(Vec2::ZERO),
            scale: self.camera.scale(),
            seconds: clock.seconds,
            // Marks dim the map, which on top of the night would be too much.
            night: (-2.5 * (sun + 0.35)).clamp(0.0, if marks.len() > 1 { 0.4 } else { 1.0 }),
            reduced_motion: clock.reduced_motion,
            marks: &marks,
            ghost,
            landed: self.landed.map(|(lot, began)| (lot, clock.age - began)),
            rush_hour: self.rush_hour.map(|began| clock.age - began),
            celebration: self.celebration.map(|began| clock.age - began),
        };
        self.painter.paint(canvas, city, &look);
        if !is_plain && self.visited.is_none() {
            marks::label_lots(canvas, city, self.selection, &self.camera);
            marks::label_bridges(canvas, city, &self.camera);
        }
    }
}
