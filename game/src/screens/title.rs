//! The title: the three ways to play, over a Skyspan level building itself.

use crate::{
    action::Action,
    library::{Library, Shelf},
    text,
    ui::{GAP, Layout, Style, TARGET, Ui},
};
use glam::{DVec2, Vec2};
use paint::{Camera, Effects, Moment, Rect, RunMarks, Stage, colour::INK};
use sim::{
    TICKS_PER_SECOND,
    level::Kind,
    run::{Options, Play, Playback, Run},
};

/// Seconds that the finished tower stands before the show begins again.
const CURTAIN: u32 = 5;

#[derive(Default)]
pub struct Title {
    show: Option<Box<Show>>,
}

struct Show {
    stage: Stage,
    playback: Playback,
    effects: Effects,
}

impl Show {
    fn new(library: &Library) -> Option<Self> {
        let mut levels = library.on(Shelf::Campaign).map(|entry| &library.form(entry).level);
        let level = levels.find(|level| level.kind() == Kind::Skyspan)?;
        let play = Play::from_text(&level.solution).ok()?;
        let run = Run::new(level.clone(), play.design, Options::default()).ok()?;
        let playback = Playback::replaying(run, play.drops);
        Some(Self { stage: Stage::new(level.clone()), playback, effects: Effects::default() })
    }

    /// Stands the finished tower in `room`.
    fn paint(&self, ui: &mut Ui, room: Rect) {
        let run = self.playback.run();
        let Some(site) = &run.level().tower else { return };
        let height = f64::from(site.floors.unwrap_or(0) + 2) * site.floor_width + site.rope + 3.0;
        let size = DVec2::new(run.level().frame.size().x * 0.7, height);
        let pixels_per_metre =
            (room.size().as_dvec2() / size).min_element() * f64::from(ui.metrics.unit);
        let (viewport, density) = (ui.metrics.pixels(), ui.metrics.unit);
        let mut camera = Camera { centre: DVec2::ZERO, pixels_per_metre, viewport, density };
        camera.centre = site.base
            - DVec2::Y * 3.0
            - camera.to_world(Vec2::new(room.centre().x, room.max.y) * density);
        let moment = Moment {
            camera,
            seconds: ui.seconds,
            blueprint: 0.0,
            reduced_motion: ui.reduced_motion,
        };
        self.stage.backdrop(ui.canvas, &moment);
        self.stage.run(
            ui.canvas,
            &moment,
            run,
            self.playback.alpha(),
            &self.effects,
            &RunMarks::default(),
        );
        self.stage.foreground(ui.canvas, &moment);
    }
}

impl Title {
    pub fn update(&mut self, seconds: f64, library: &Library, still: bool) {
        let over = |show: &mut Box<Show>| {
            let run = show.playback.run();
            run.verdict()
                .is_some_and(|verdict| run.tick() > verdict.tick + CURTAIN * TICKS_PER_SECOND)
        };
        self.show.take_if(over);
        self.show = self.show.take().or_else(|| Show::new(library).map(Box::new));
        let Some(show) = self.show.as_mut().filter(|_| !still) else { return };
        show.playback.advance(seconds, TICKS_PER_SECOND);
        for event in show.playback.drain_events().collect::<Vec<_>>() {
            show.effects.react(&event, show.playback.run().level());
        }
        show.effects.update(seconds);
    }

    pub fn paint(&self, ui: &mut Ui, age: f64) {
        let mut room = ui.metrics.safe;
        let narrow = ui.metrics.narrow();
        let tall = !narrow && room.size().y > 480.0;
        let (mode_height, logo_height) = if tall { (124.0, 220.0) } else { (92.0, 130.0) };
        let menu_height = mode_height + GAP + 56.0;
        let mut corner = { room }.take_top(TARGET);
        let (logo, mut menu) = if narrow {
            room.take_top(TARGET - 20.0);
            (room.take_top(logo_height), room.take_bottom(menu_height + GAP).at_most(420.0))
        } else {
            let side =
                room.take_left(room.size().x * 0.5).at_most(if tall { 460.0 } else { 340.0 });
            let height = (logo_height + 2.0 * GAP + menu_height).min(side.size().y);
            let mut column = Rect::centred(side.centre(), Vec2::new(side.size().x, height));
            let menu = column.take_bottom(menu_height);
            room.max.y -= room.size().y * 0.12;
            (column, menu)
        };

        match &self.show {
            Some(show) => show.paint(ui, room),
            None => {
                ui.begin();
                ui.canvas.rect(ui.metrics.screen, INK);
            }
        }
        ui.begin();
        let bob =
            Vec2::Y * (3.0 * (ui.seconds * 1.3).sin() as f32 - 24.0 * (1.0 - ui.ease(age, 0.7)));
        ui.canvas.fit_picture("ui/logo", Rect { min: logo.min + bob, max: logo.max + bob });

        let modes = menu.take_top(mode_height);
        let kinds = [
            (Kind::Tower, Action::Tower),
            (Kind::Bridge, Action::Bridge),
            (Kind::Skyspan, Action::Skyspan),
        ];
        for (index, (kind, action)) in kinds.into_iter().enumerate() {
            let style = if kind == Kind::Bridge { Style::Primary } else { Style::Card };
            let (picture, ink) =
                ui.captioned(modes.cell(3, 1, index, GAP), text::kind(kind), Some(action), style);
            ui.canvas.icon(super::map::icon(kind), picture.centre(), picture.size().y * 0.66, ink);
        }
        let row = menu.take_top(56.0);
        ui.button(row.cell(2, 1, 0, GAP), "map-trifold", text::CITY_MAP, Action::Map, Style::Card);
        ui.button(row.cell(2, 1, 1, GAP), "infinity", text::ENDLESS, Action::Endless, Style::Card);
        ui.icon_button(corner.take_right(TARGET), "gear", Some(Action::Settings), Style::Card);
        ui.icon_button(
            corner.take_right(TARGET),
            "clipboard-text",
            Some(Action::Paste),
            Style::Card,
        );
    }
}
