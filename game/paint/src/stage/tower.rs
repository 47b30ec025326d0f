//! The tower's piece of a view: what it stands on, its settled floors and its residents.

use super::{Layer, Shown, View};
use crate::{
    Canvas, Effects,
    effects::residents,
    pen::{Pen, at},
    things::{floor::Look, foundation},
};
use glam::DVec2;
use sim::{
    geometry::Pose,
    level::{Kind, TowerSite},
    run::MockUp,
    tower::{FloorView, Tower},
};

/// The least height, in dp, of a floor that is drawn by itself and not merged with its neighbours.
const SMALLEST_FLOOR: f64 = 3.0;

impl View<'_> {
    pub fn tower(&self, canvas: &mut Canvas, layer: Layer, effects: &Effects) {
        let Some(site) = self.stage.level.tower() else { return };
        let still = Effects::default();
        let motion = if self.moment.reduced_motion { &still } else { effects };
        match (layer, self.standing_tower()) {
            (Layer::Building, tower) => {
                let pen = &mut self.pen(canvas);
                if let Some((tower, alpha)) = tower {
                    if tower.ending().is_none() {
                        self.height_marks(pen, tower);
                    }
                    if self.stage.level.kind() == Kind::Tower {
                        foundation::draw(
                            pen,
                            tower.foundation(alpha),
                            site,
                            self.footing(site, site.base.x, 0.0),
                        );
                    }
                    self.building(pen, tower, alpha, motion);
                }
                if self.stage.level.kind() == Kind::Skyspan {
                    self.plinth(pen, site);
                }
            }
            (Layer::Effects, Some((tower, alpha))) => {
                residents::draw(&mut self.pen(canvas), motion, tower, alpha);
                effects.draw(canvas, &self.moment);
            }
            (Layer::Effects, None) => {
                if let Shown::Run(run, marks) = self.shown
                    && let Some(MockUp { tower, standing, share }) = run.mock_up()
                    && tower.toppled().is_none()
                {
                    let waiting = f64::from(tower.floors() - standing) * (1.0 - share);
                    let (at, mass) = (tower.floor(0, marks.alpha).pose.centre, tower.mass());
                    let pen = &mut self.pen(canvas);
                    foundation::test_weight_label(pen, at, mass - waiting * site.floor_mass);
                    effects.draw(canvas, &self.moment);
                }
            }
            _ => {}
        }
    }

    /// The roof's height, the next rest's, and the player's best.
    fn height_marks(&self, pen: &mut Pen, tower: &Tower) {
        let site = tower.site();
        let foot =
            site.base + DVec2::Y * self.stage.level.skyspan().map_or(0.0, |it| it.plinth_height());
        let rest = site.next_stop(tower.floors()).filter(|_| self.stage.level.has_stages());
        let best = match self.shown {
            Shown::Run(_, marks) => Some(marks.best_floors).filter(|&floors| floors > 0),
            _ => None,
        };
        let marks = [(site.floors, "flag"), (best, "trophy"), (rest, "hammer")];
        for (index, &(floors, icon)) in marks.iter().enumerate() {
            if let Some(floors) = floors.filter(|_| marks[..index].iter().all(|it| it.0 != floors))
            {
                foundation::height_mark(pen, foot, site, floors, icon);
            }
        }
    }

    /// With the plan of the tower on it, or a load test's mock-up.
    fn plinth(&self, pen: &mut Pen, site: &TowerSite) {
        let (run, alpha) = match self.shown {
            Shown::Run(run, marks) => (Some(run), marks.alpha),
            Shown::Design(_, marks) => (marks.rest.map(|(run, _)| run), 1.0),
            Shown::Site => (None, 1.0),
        };
        let pose = run.and_then(|run| run.plinth(alpha)).unwrap_or(at(site.base));
        if !matches!(self.shown, Shown::Run(..)) {
            let standing = run.and_then(|run| run.tower()).map_or(0, Tower::floors);
            pen.faded(self.moment.blueprint.into(), |pen| {
                foundation::planned_tower(pen, pose.centre, site, standing);
            });
        }
        foundation::plinth(pen, pose, site);
        let Some(MockUp { tower, standing, share }) = run.and_then(|run| run.mock_up()) else {
            return;
        };
        // A tower that has toppled stays where it was, so the mock-up is moved on by the plinth.
        let (then, lift) = (tower.foundation(alpha), DVec2::Y * site.plinth_height());
        for index in 0..tower.floors() {
            let view = tower.floor(index, alpha);
            let centre = pose.to_world(lift + then.to_local(view.pose.centre));
            let view = FloorView { pose: Pose { centre, ..view.pose }, ..view };
            match index < standing {
                true => self.stage.floors.draw(pen, &Look::new(index, &view, site.floor_width)),
                false => pen.faded(0.25 + 0.75 * share, |pen| {
                    foundation::test_floor(pen, view.pose, site.floor_width);
                }),
            }
        }
    }

    /// The settled floors in view. From afar, one stands for several.
    fn building(&self, pen: &mut Pen, tower: &Tower, alpha: f64, effects: &Effects) {
        let (width, base) = (tower.site().floor_width, tower.foundation(alpha));
        let rubble = self.rubble;
        let standing = rubble.iter().map(|&(index, _)| index).fold(tower.floors(), u32::min);
        // A tower on a tipping deck leans out of its storeys' heights, so search along its axis.
        let up = pen.view.corners().map(|corner| base.to_local(corner).y / width);
        let lowest = (up.into_iter().fold(f64::MAX, f64::min) - 2.0) as u32;
        let highest = standing.min((up.into_iter().fold(f64::MIN, f64::max) + 2.0) as u32);
        let merged = ((pen.dp(SMALLEST_FLOOR) / width).ceil() as u32).next_power_of_two();
        for index in (lowest / merged * merged..highest).step_by(merged as usize) {
            let view = tower.floor(index, alpha);
            if merged > 1 {
                let top = tower.floor((index + merged).min(standing - 1), alpha);
                self.stage.floors.column(pen, index, view.pose.centre, top.pose.centre, width);
            } else {
                let lights = residents::lights(effects, index, view.residents);
                let look = Look {
                    lights,
                    squash: effects.squash(index),
                    ..Look::new(index, &view, width)
                };
                self.stage.floors.draw(pen, &look);
            }
        }
        for &(index, pose) in rubble.iter().filter(|&&(index, _)| index < tower.floors()) {
            let view = FloorView { pose, ..tower.floor(index, alpha) };
            self.stage.floors.draw(pen, &Look::new(index, &view, width));
        }
    }
}
