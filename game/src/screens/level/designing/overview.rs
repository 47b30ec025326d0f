//! The strip that shows all of a long site while the view is close enough to build in.

use super::command::Command;
use crate::{
    screens::level::{
        camera,
        state::{LevelCommand, LevelState},
    },
    t,
    ui::{style::*, *},
};
use glam::{DVec2, Vec2};
use paint::{
    Camera, Rect,
    colour::{AMBER, CREAM, INK},
};
use sim::design::Design;
use std::rc::Rc;

/// Goes between the whole site and the work.
pub fn zoom_button(state: &LevelState) -> Widget {
    match state.camera.is_fitted() {
        true => icon_button("zoom", "magnifying-glass-plus", t!("zoom-in")).on(Command::ZoomToWork),
        false => icon_button("zoom", "corners-out", t!("fit-view")).on(LevelCommand::FitView),
    }
}

/// A touch on it takes the view to that place.
pub fn strip(design: Rc<Design>, state: &LevelState, metrics: Metrics) -> Widget {
    let (level, seen) = (state.level.clone(), state.camera.camera().visible());
    let site = camera::site(&level, metrics);
    let place = move |share: f32| Command::LookAt(site.min.x + site.size().x * f64::from(share));
    let street =
        level.traffic().first().map_or(site.centre().y, |it| it.start.y.midpoint(it.flag.y));
    let strip = slider("overview", t!("overview"), 0.0, place).drawn_by(move |canvas, rect| {
        let inner = rect.inset(TIGHT);
        let camera = Camera {
            centre: DVec2::new(site.centre().x, street),
            pixels_per_metre: f64::from(slider_rail(rect).size().x) / site.size().x,
            viewport: inner.size(),
            density: 1.0,
        };
        canvas.round_rect(rect, GAP, CREAM);
        canvas.set_clip(Some(inner));
        paint::site_sample(canvas, inner, camera, &level, &design);
        canvas.set_clip(None);
        let [left, right] = [seen.min, seen.max].map(|side| inner.min.x + camera.to_screen(side).x);
        let view = Rect::around([Vec2::new(left, inner.min.y), Vec2::new(right, inner.max.y)]);
        canvas.round_frame(view.intersection(inner), TIGHT, 4.5, INK);
        canvas.round_frame(view.intersection(inner), TIGHT, 2.5, AMBER);
    });
    row![strip.grow(), zoom_button(state)].rigid()
}
