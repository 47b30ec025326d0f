//! What is wrong with the things that tie a tower to its bridge.

use super::{Findings, LevelError, Piece};
use crate::{level::Level, material::Material, vehicle::Vehicle};

impl Findings {
    pub(super) fn skyspan(&mut self, level: &Level) {
        let guys = level.supplies_material(Material::Guy);
        self.note(guys && !level.has_stages(), Piece::Bridge, LevelError::GuysNeedStages);
        let is_timed = level.schedule().iter().any(|it| it.floor > 0);
        let floors = level.tower().map_or(0, |site| site.floors.unwrap_or(u32::MAX));
        for (index, scheduled) in level.schedule().iter().enumerate() {
            let piece = Piece::Scheduled(index);
            self.note(floors > 0 && !is_timed, piece, LevelError::TowerIgnoresIt);
            self.note(scheduled.floor > floors, piece, LevelError::FloorNeverComes);
        }
        let Some(site) = level.tower() else { return };
        let (staged, piece) = (site.stage_floors > 0, Piece::Tower);
        if level.bridge().is_none() {
            let asked = staged || site.deliveries || site.portal || site.floors_strike;
            return self.note(asked || site.residents_star, piece, LevelError::NeedsBridge);
        }
        let hauled = level.traffic().iter().any(|trip| trip.vehicle == Vehicle::Hauler);
        self.note(site.deliveries && !hauled, piece, LevelError::NoHauler);
        self.note(site.stage_floors >= floors, piece, LevelError::NeverRests);
        self.note(staged && site.rent == 0, piece, LevelError::NoRent);
    }
}
