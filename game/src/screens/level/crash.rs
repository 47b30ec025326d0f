//! The show that a failure earns: the screen is cleared, time slows, and the camera goes with it.

use crate::{screens::common::ROOM, t, ui::*};
use glam::DVec2;
use sim::{geometry::Area, run::Run};

/// Until this many real seconds have passed, it plays at this share of the speed.
const SLOW_MOTION: [(f64, f64); 2] = [(0.7, 0.25), (2.2, 0.5)];
/// Seconds in which a tap was meant for what came before, and does not skip it.
const UNSEEN: f64 = 0.3;
/// The least that the camera shows, in metres.
const VIEW: DVec2 = DVec2::new(12.0, 12.0);

#[derive(Default)]
pub struct Crash {
    /// In real seconds.
    pub age: f64,
    /// Where it began.
    at: DVec2,
    edge: EdgeGuard,
}

#[derive(Clone, Copy)]
pub struct Skip;

impl Crash {
    pub fn at(at: DVec2) -> Self {
        Self { at, ..Self::default() }
    }

    pub fn speed(&self, clock: Clock) -> f64 {
        let slow = SLOW_MOTION.into_iter().find(|&(until, _)| self.age < until);
        slow.filter(|_| !clock.reduced_motion).map_or(1.0, |(_, speed)| speed)
    }

    pub fn is_skipped_by(&mut self, gesture: Gesture, metrics: Metrics) -> bool {
        self.edge.is_tap(gesture, metrics) && self.age > UNSEEN
    }

    /// Where it began and the vehicle nearest to that, down to the water that it falls into.
    pub fn view(&self, run: &Run, alpha: f64) -> Area {
        let vehicles = run.bridge().into_iter().flat_map(|bridge| bridge.vehicles(alpha));
        let nearest =
            vehicles.min_by_key(|it| (!it.falling, it.body.centre.distance(self.at) as u32));
        let (mut focus, floor) = match nearest {
            Some(it) if it.falling => ([it.body.centre; 2], run.level().water),
            Some(it) => ([self.at, it.body.centre], None),
            None => ([self.at; 2], None),
        };
        focus[0].y = focus[0].y.max(floor.unwrap_or(run.level().bottom()) + 0.15 * VIEW.y);
        focus[1].y = focus[1].y.max(floor.unwrap_or(run.level().bottom()));
        let area = Area::between(focus[0], focus[1]);
        let half = VIEW.max(area.size() + VIEW / 2.0) / 2.0;
        Area { min: area.centre() - half, max: area.centre() + half }
    }

    pub fn widgets() -> Widget {
        let skip =
            icon_button("skip", "skip-forward", t!("skip")).on(Skip).in_corner(Default::default());
        col![space().id(ROOM), skip]
    }
}
