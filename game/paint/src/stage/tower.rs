//! The tower's piece of a view: what it stands on, its settled floors and its residents.

use super::{Layer, Shown, View};
use crate::{
    Canvas, Effects,
    effects::residents,
    pen::{Pen, at},
    things::{floor::Look, foundation},
};
use sim::{
    level::{Kind, TowerSite},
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
                        foundation::target(pen, site);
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
                    && let Some((pose, share)) = run.plinth(marks.alpha).zip(run.test_weight())
                {
                    foundation::test_weight_label(&mut self.pen(canvas), pose, site, share);
                }
            }
            _ => {}
        }
    }

    /// With the plan of the tower on it, or a load test's weight.
    fn plinth(&self, pen: &mut Pen, site: &TowerSite) {
        let Shown::Run(run, marks) = self.shown else {
            pen.faded(self.moment.blueprint.into(), |pen| foundation::planned_tower(pen, site));
            return foundation::plinth(pen, at(site.base), site);
        };
        let Some(pose) = run.plinth(marks.alpha) else { return };
        foundation::plinth(pen, pose, site);
        if let Some(share) = run.test_weight() {
            foundation::test_weight(pen, pose, site, share);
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
