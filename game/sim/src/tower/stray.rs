//! Floors that missed. Their fate is settled; they only have to get out of the way believably.

use super::{
    Tower, TowerEvent,
    flight::{Flight, corners},
    tuning::STRAY_LIFE,
};
use crate::{STEP, floor::FloorKind, geometry::DVec2, level::PLINTH_HEIGHT};

#[derive(Clone, Copy, Debug)]
pub struct Stray {
    pub flight: Flight,
    pub kind: FloorKind,
    /// The side of the tower that it falls on: 1 for the right, −1 for the left.
    pub side: f64,
    pub age: f64,
    pub glanced: bool,
}

impl Tower {
    pub(super) fn step_strays(&mut self, events: &mut Vec<TowerEvent>) {
        let mut strays = std::mem::take(&mut self.strays);
        strays.retain_mut(|stray| {
            stray.flight.step(self.now.wind);
            stray.age += STEP;
            self.deflect(stray, events) && stray.age < STRAY_LIFE
        });
        self.strays = strays;
    }

    /// Ends each stray for which `hit`, given its centre, finds a place that it has struck.
    pub(crate) fn smash_strays(
        &mut self,
        hit: impl Fn(DVec2) -> Option<DVec2>,
        events: &mut Vec<TowerEvent>,
    ) {
        self.strays.retain(|stray| {
            let at = hit(stray.flight.pose.centre);
            events.extend(at.map(|at| TowerEvent::Smashed { at, splash: false }));
            at.is_none()
        });
    }

    /// Keeps a stray out of everything solid. Returns false once it has come to its end.
    pub(super) fn deflect(&self, stray: &mut Stray, events: &mut Vec<TowerEvent>) -> bool {
        let width = self.site.floor_width;
        let flight = &mut stray.flight;
        if self.toppled.is_none() {
            let storey = (self.now.base.to_local(flight.pose.centre).y / width) as u32;
            for index in (storey.saturating_sub(2)..self.floors().min(storey + 3)).rev() {
                let floor = self.floor_pose(&self.now, index);
                if flight.glance_off(floor, width, stray.side) && !stray.glanced {
                    stray.glanced = true;
                    events.push(TowerEvent::Glanced {
                        at: floor.centre.midpoint(flight.pose.centre),
                    });
                }
            }
        }
        if let Some(at) = corners(flight.pose, width).into_iter().find(|&at| self.is_ground(at)) {
            events.push(TowerEvent::Smashed { at, splash: false });
            return false;
        }
        if let Some(water) = self.level.water.filter(|&water| flight.pose.centre.y < water) {
            let at = DVec2::new(flight.pose.centre.x, water);
            events.push(TowerEvent::Smashed { at, splash: true });
            return false;
        }
        true
    }

    fn is_ground(&self, place: DVec2) -> bool {
        let local = self.now.base.to_local(place);
        let in_foundation =
            local.x.abs() < self.site.base_width / 2.0 && (-PLINTH_HEIGHT..0.0).contains(&local.y);
        in_foundation || self.level.terrain.iter().any(|terrain| terrain.depth(place) > 0.0)
    }
}
