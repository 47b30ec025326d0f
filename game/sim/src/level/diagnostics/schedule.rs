//! What is wrong with a level's schedule and its moving parts.

use super::{Findings, LevelError, Piece, Quantity, STANDING, limits};
use crate::{
    geometry::sides,
    level::{Act, BridgeSite, GRAZE, Level, Scheduled},
    ship::ShipKind,
};

impl Findings {
    fn step(&mut self, piece: Piece, step: u32) {
        self.within(piece, Quantity::Step, step.into(), 0.0..=limits::LAST_STEP.into());
    }

    pub(super) fn schedule_numbers(&mut self, site: &BridgeSite) {
        for (index, beam) in site.prebuilt.iter().enumerate() {
            let range = beam.material.adjustment().map_or([0, 0], |it| [it.least, it.most]);
            let (amount, [least, most]) = (beam.setting.amount.into(), range.map(f64::from));
            self.within(Piece::Prebuilt(index), Quantity::Setting, amount, least..=most);
        }
        for (index, trip) in site.traffic.iter().enumerate() {
            self.step(Piece::Trip(index), trip.step);
            if let Some(stop) = trip.stop {
                self.placed(Piece::Trip(index), [stop.at]);
                self.step(Piece::Trip(index), stop.until);
            }
        }
        for (index, scheduled) in site.schedule.iter().enumerate() {
            let piece = Piece::Scheduled(index);
            self.step(piece, scheduled.step);
            match scheduled.act {
                Act::Open | Act::Close => {}
                Act::Ship(ship) => {
                    self.placed(piece, [ship.at]);
                    self.within(piece, Quantity::ShipSize, ship.size, 0.5..=3.0);
                }
                Act::Quake(quake) => {
                    self.within(piece, Quantity::Amplitude, quake.amplitude, 0.01..=0.5);
                    self.within(piece, Quantity::Frequency, quake.frequency, 0.5..=5.0);
                    self.within(piece, Quantity::Duration, quake.seconds, 2.0..=30.0);
                }
                Act::Gale(gale) => {
                    self.within(piece, Quantity::Wind, gale.speed, -60.0..=60.0);
                    self.within(piece, Quantity::Duration, gale.seconds, 2.0..=30.0);
                }
            }
        }
    }

    pub(super) fn schedule(&mut self, level: &Level, site: &BridgeSite) {
        let offered = site.supplies.iter().map(|supply| supply.material);
        let mut materials = offered.chain(site.prebuilt.iter().map(|beam| beam.material));
        let (can_open, openings) = (materials.any(|it| it.opens()), level.openings());
        self.note(can_open && openings.is_empty(), Piece::Bridge, LevelError::NeverOpens);
        for (index, &Scheduled { step, act, .. }) in site.schedule.iter().enumerate() {
            let piece = Piece::Scheduled(index);
            match act {
                Act::Open => self.note(!can_open, piece, LevelError::NothingOpens),
                Act::Close => {
                    let open = *level.steps_around(step).start()..=step;
                    let opened = openings.iter().any(|opening| open.contains(opening));
                    self.note(!opened, piece, LevelError::ClosesUnopened);
                    self.note(openings.contains(&step), piece, LevelError::OpensAndCloses);
                }
                Act::Ship(ship) => {
                    let afloat = level.water.is_some_and(|y| (y - ship.at.y).abs() <= STANDING);
                    let flies = ship.kind == ShipKind::Airship;
                    let aground = sides(&ship.outline())
                        .any(|(a, b)| level.terrain.iter().any(|it| it.buries(a, b, GRAZE)));
                    self.note(!afloat && !flies, piece, LevelError::ShipOffWater);
                    self.note(aground, piece, LevelError::ShipAground);
                }
                Act::Quake(_) | Act::Gale(_) => {}
            }
        }
        for (index, trip) in site.traffic.iter().enumerate() {
            let Some(stop) = trip.stop else { continue };
            let between = (stop.at.x - trip.start.x) * (trip.flag.x - stop.at.x) > 0.0;
            self.note(!between, Piece::Trip(index), LevelError::StopOffRoute);
            self.note(stop.until <= trip.step, Piece::Trip(index), LevelError::StopTooSoon);
        }
        let beams = || site.prebuilt.iter().filter(|beam| !beam.is_fitting());
        for (index, fitting) in site.prebuilt.iter().enumerate().filter(|it| it.1.is_fitting()) {
            let on_joint = site.anchors.contains(&fitting.a)
                || beams().any(|beam| beam.ends().contains(&fitting.a));
            self.note(!on_joint, Piece::Prebuilt(index), LevelError::FittingOnNothing);
        }
    }
}
