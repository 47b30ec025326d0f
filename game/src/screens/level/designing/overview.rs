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

const HEIGHT: f32 = 64.0;

/// The tutorial's banner has its place, while there is one.
pub fn shows(state: &LevelState, metrics: Metrics) -> bool {
    camera::is_cramped(&state.level, metrics) && !state.tutoring
}

/// Goes between the whole site and the work.
fn zoom_button(state: &LevelState) -> Widget {
    if state.camera.is_close() {
        return fit_button();
    }
    icon_button("zoom", "magnifying-glass-plus", t!("zoom-in")).on(Command::ZoomToWork)
}

pub fn fit_button() -> Widget {
    icon_button("zoom", "corners-out", t!("fit-view")).on(LevelCommand::FitView)
}

/// A touch on it takes the view to that place.
pub fn strip(design: Rc<Design>, state: &LevelState, metrics: Metrics) -> Widget {
    let (level, seen) = (state.level.clone(), state.camera.camera().visible());
    let site = camera::site(&level, metrics);
    let heights = level.anchors().iter().map(|anchor| anchor.metres().y);
    let (low, high) = (heights.clone().fold(f64::MAX, f64::min), heights.fold(f64::MIN, f64::max));
    let size = Vec2::new(metrics.safe.size().x - TARGET - GAP, HEIGHT);
    let (inner, rail) = (size - 2.0 * TIGHT, slider_rail(Rect::centred(Vec2::ZERO, size)).size().x);
    let reach = DVec2::new(site.size().x, high - low + 2.0);
    let camera = Camera {
        centre: DVec2::new(site.centre().x, low.midpoint(high)),
        pixels_per_metre: (inner.as_dvec2() / reach).min_element(),
        viewport: inner,
        density: 1.0,
    };
    let place = move |share: f32| {
        let x = camera.to_world(inner / 2.0 + Vec2::X * rail * (share - 0.5)).x;
        Command::LookAt(x.clamp(site.min.x, site.max.x))
    };
    let strip = slider("overview", t!("overview"), 0.0, place).drawn_by(move |canvas, rect| {
        let inner = rect.inset(TIGHT);
        canvas.round_rect(rect, GAP, CREAM);
        canvas.set_clip(Some(inner));
        paint::site_sample(canvas, inner, camera, &level, &design);
        canvas.set_clip(None);
        let [left, right] = [seen.min, seen.max].map(|side| inner.min.x + camera.to_screen(side).x);
        let view = Rect::around([Vec2::new(left, inner.min.y), Vec2::new(right, inner.max.y)]);
        canvas.round_frame(view.intersection(inner), TIGHT, 4.5, INK);
        canvas.round_frame(view.intersection(inner), TIGHT, 2.5, AMBER);
    });
    row![strip.height(HEIGHT).grow(), zoom_button(state)].centre_across().rigid()
}
