//! The crane's piece of a view: its mast and rope, the floors in the air, and the wind.

use super::{Layer, Shown, View};
use crate::{
    Canvas,
    colour::{AMBER, CREAM},
    noise::dice,
    pen::{Pen, at},
    things::{crane, floor::Look},
};
use glam::DVec2;
use sim::tower::{FloorView, Tower};

const STREAKS: u64 = 9;
/// The wind speed, in metres a second, at which every streak shows.
const GALE: f64 = 9.0;

impl View<'_> {
    pub fn crane(&self, canvas: &mut Canvas, layer: Layer) {
        let Some((tower, alpha)) = self.standing_tower() else { return };
        match layer {
            Layer::Mast => {
                let (pen, site) = (&mut self.pen(canvas), tower.site());
                wind(pen, tower.wind());
                crane::frame(
                    pen,
                    tower,
                    alpha,
                    self.footing(site, site.base.x + site.mast, site.rope),
                );
            }
            Layer::Aloft => {
                let pen = &mut self.pen(canvas);
                self.floors_aloft(pen, tower, alpha);
                crane::tackle(pen, tower, alpha);
                if matches!(self.shown, Shown::Run(_, marks) if marks.aim) && tower.ready() {
                    let (size, tips) = (pen.dp(7.0), [(0.0, 0.4), (1.0, 2.0), (-1.0, 2.0)]);
                    pen.inked(
                        at(tower.aim_point()),
                        tips.map(|tip| DVec2::from(tip) * size),
                        AMBER,
                    );
                }
            }
            _ => {}
        }
    }

    fn floors_aloft(&self, pen: &mut Pen, tower: &Tower, alpha: f64) {
        let (next, width) = (tower.floors(), tower.site().floor_width);
        for view in tower.strays(alpha).chain(tower.falling(alpha)) {
            self.stage.floors.draw(pen, &Look::new(next, &view, width));
        }
        if let Some(view) = tower.hanging(alpha) {
            let (pose, width) = crane::slung(tower, &view, alpha);
            self.stage.floors.draw(pen, &Look::new(next, &FloorView { pose, ..view }, width));
        }
    }
}

/// Streaks that cross the view with the wind: the stronger it is, the more of them show.
pub(super) fn wind(pen: &mut Pen, speed: f64) {
    const COUNT: i64 = 14;
    for streak in 0..COUNT {
        let strength = (speed.abs() / GALE - streak as f64 / COUNT as f64).min(0.25) * 4.0;
        let laps = pen.seconds * 0.55 + dice(STREAKS, streak, -1).f64();
        let (mut dice, age) = (dice(STREAKS, streak, laps as i64), laps.fract());
        let start = pen.view.min + pen.view.size() * DVec2::new(dice.f64(), dice.f64());
        let colour = CREAM.alpha((0.55 * strength * (age * std::f64::consts::PI).sin()) as f32);
        let (length, run) = (pen.dp(90.0) * speed.signum(), pen.dp(6.0));
        let point = |along: f64| start + DVec2::new(length * along, run * (2.0 * along).sin());
        for piece in 0..6 {
            let [a, b] =
                [piece, piece + 1].map(|end| point(4.0 * age - 2.5 + f64::from(end) / 6.0));
            pen.bar(a, b, pen.dp(0.8 + 0.3 * f64::from(piece)), colour);
        }
    }
}
