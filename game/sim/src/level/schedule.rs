//! What happens on a bridge level besides its traffic, and in what order.
//!
//! Each trip and each event has the number of a step. Those with the same number happen together,
//! and a step begins when the one before it is over.

use super::{Level, is_default};
use crate::{
    geometry::{DVec2, Point},
    machinery::{Gale, Quake},
    ship::Ship,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scheduled {
    pub step: u32,
    pub act: Act,
    /// It happens only if the player has switched it on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub optional: bool,
    /// In Skyspan, its step waits until this many floors stand.
    #[serde(default, skip_serializing_if = "is_default")]
    pub floor: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// Latches part, and then rams and winches make their strokes.
    Open,
    /// They all go back, and the latches lock.
    Close,
    Ship(Ship),
    Quake(Quake),
    Gale(Gale),
}

impl Scheduled {
    /// Its step and its ship, if it is one.
    pub fn ship(&self) -> Option<(u32, Ship)> {
        let Act::Ship(ship) = self.act else { return None };
        Some((self.step, ship))
    }
}

impl Level {
    pub fn schedule(&self) -> &[Scheduled] {
        self.bridge().map_or(&[], |site| &site.schedule)
    }

    /// The steps in which a vehicle sets off, or goes on from its stop.
    pub fn traffic_steps(&self) -> impl Iterator<Item = u32> + '_ {
        let onward = self.traffic().iter().filter_map(|trip| Some(trip.stop?.until));
        self.traffic().iter().map(|trip| trip.step).chain(onward)
    }

    /// The steps' numbers, in order.
    pub fn steps(&self) -> Vec<u32> {
        let steps = self.schedule().iter().map(|it| it.step).chain(self.traffic_steps());
        BTreeSet::from_iter(steps).into_iter().collect()
    }

    /// The steps at which the bridge opens, in order. A part's setting has a bit for each.
    pub fn openings(&self) -> Vec<u32> {
        let opens = self.schedule().iter().filter(|it| it.act == Act::Open);
        BTreeSet::from_iter(opens.map(|it| it.step)).into_iter().collect()
    }

    /// The steps from the last closing before this one to the first after it, without the former.
    pub fn steps_around(&self, step: u32) -> std::ops::RangeInclusive<u32> {
        let closes = || self.schedule().iter().filter(|it| it.act == Act::Close).map(|it| it.step);
        let first = closes().filter(|&close| close < step).max().map_or(0, |close| close + 1);
        first..=closes().filter(|&close| close > step).min().unwrap_or(u32::MAX)
    }

    /// The edges of the banks that a leaf must reach and has no anchor on: the nearest corner of
    /// ground to each end of a trip, on its level and towards the other end.
    pub fn bare_edges(&self) -> Vec<Point> {
        /// An anchor this near an edge is on it, in metres.
        const NEAR: f64 = 1.0;
        let opens = self.schedule().iter().any(|it| it.act == Act::Open);
        let trips = self.traffic().iter().filter(|trip| opens && trip.stop.is_none());
        let edges = trips.flat_map(|it| [(it.start, it.flag), (it.flag, it.start)]).filter_map(
            |(end, far)| {
                let corners = self.terrain.iter().flat_map(|ground| &ground.outline);
                let ahead =
                    corners.filter(|it| it.y == end.y && (it.x - end.x) * (far.x - it.x) > 0.0);
                ahead.min_by(|a, b| a.distance(end).total_cmp(&b.distance(end)))
            },
        );
        let is_bare =
            |edge: &&DVec2| self.anchors().iter().all(|it| it.metres().distance(**edge) > NEAR);
        edges.filter(is_bare).map(|&edge| Point::nearest(edge)).collect()
    }

    /// Each event, with whether it happens when the optional ones with a bit in `extras` are on.
    pub fn events(&self, extras: u16) -> impl Iterator<Item = (&Scheduled, bool)> {
        let is_on = move |(bit, it): (u32, &Scheduled)| !it.optional || extras >> bit & 1 == 1;
        self.schedule().iter().zip((0..u16::BITS).zip(self.schedule()).map(is_on))
    }

    /// The same level with those optional events switched on whose bits are set in `extras`.
    pub fn with_extras(&self, extras: u16) -> Self {
        let mut level = self.clone();
        let schedule = level.bridge_mut().into_iter().flat_map(|site| &mut site.schedule);
        for (scheduled, (_, on)) in schedule.zip(self.events(extras)) {
            scheduled.optional = !on;
        }
        level
    }
}
