//! A level that is being made, and how it has come from the scene that it began as.

use crate::{
    level::{Level, LevelError, Piece, Severity, Site},
    material::Material,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub level: Level,
    /// Each piece that was deleted, in turn, by its place at the time. New pieces go at the end of
    /// their lists, so this is enough to tell which of the scene's nodes each piece is.
    pub removed: Vec<(List, usize)>,
    /// Whether the author has set the budget or the stars, which a proof then leaves alone.
    pub has_own_figures: bool,
}

/// The kinds of piece that a level has any number of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Terrain,
    Scenery,
    Anchors,
    Prebuilt,
    NoBuild,
    Traffic,
    Schedule,
}

impl List {
    pub fn piece(self, index: usize) -> Piece {
        match self {
            Self::Terrain => Piece::Terrain(index),
            Self::Scenery => Piece::Prop(index),
            Self::Anchors => Piece::Anchor(index),
            Self::Prebuilt => Piece::Prebuilt(index),
            Self::NoBuild => Piece::NoBuild(index),
            Self::Traffic => Piece::Trip(index),
            Self::Schedule => Piece::Scheduled(index),
        }
    }

    /// The list that a piece is in, and its place there.
    pub fn of(piece: Piece) -> Option<(Self, usize)> {
        Some(match piece {
            Piece::Terrain(index) => (Self::Terrain, index),
            Piece::Prop(index) => (Self::Scenery, index),
            Piece::Anchor(index) => (Self::Anchors, index),
            Piece::Prebuilt(index) => (Self::Prebuilt, index),
            Piece::NoBuild(index) => (Self::NoBuild, index),
            Piece::Trip(index) => (Self::Traffic, index),
            Piece::Scheduled(index) => (Self::Schedule, index),
            Piece::Level | Piece::Frame | Piece::Water | Piece::Bridge | Piece::Tower => {
                return None;
            }
        })
    }

    pub fn count(self, level: &Level) -> usize {
        match self {
            Self::Terrain => level.terrain.len(),
            Self::Scenery => level.scenery.len(),
            Self::Anchors => level.anchors().len(),
            Self::Prebuilt => level.prebuilt().len(),
            Self::NoBuild => level.no_build().len(),
            Self::Traffic => level.traffic().len(),
            Self::Schedule => level.schedule().len(),
        }
    }
}

impl Level {
    pub fn has(&self, piece: Piece) -> bool {
        match piece {
            _ if let Some((list, index)) = List::of(piece) => index < list.count(self),
            Piece::Water => self.water.is_some(),
            Piece::Bridge => self.bridge().is_some(),
            Piece::Tower => self.tower().is_some(),
            _ => true,
        }
    }

    /// The first reason why it may not be simulated or painted.
    pub fn invalidity(&self) -> Option<LevelError> {
        self.faults().iter().find(|it| it.severity == Severity::Invalid).map(|it| it.error)
    }

    pub fn is_valid(&self) -> bool {
        self.invalidity().is_none()
    }
}

impl Draft {
    pub fn new(level: Level) -> Self {
        Self { level, ..Self::default() }
    }

    /// A level keeps its bridge, or its tower if it has only that.
    pub fn can_remove(&self, piece: Piece) -> bool {
        let is_spare = match piece {
            Piece::Level | Piece::Frame | Piece::Bridge => false,
            Piece::Tower => self.level.bridge().is_some(),
            _ => true,
        };
        is_spare && self.level.has(piece)
    }

    /// Ground takes with it the anchors that it alone held, and a tower its guys and the waits for its floors.
    pub fn remove(&mut self, piece: Piece) {
        if !self.can_remove(piece) {
            return;
        }
        if let Piece::Terrain(index) = piece {
            let (terrain, anchors) = (&self.level.terrain, self.level.anchors());
            let only_there = |&anchor: &usize| {
                let holds = |ground| super::ground::holds(ground, anchors[anchor].metres());
                holds(&terrain[index]) && terrain.iter().filter(|it| holds(it)).count() == 1
            };
            for anchor in Vec::from_iter((0..anchors.len()).rev().filter(only_there)) {
                self.remove(Piece::Anchor(anchor));
            }
        }
        self.removed.extend(List::of(piece));
        let level = &mut self.level;
        match (piece, level.bridge_mut()) {
            (Piece::Anchor(index), Some(site)) => _ = site.anchors.remove(index),
            (Piece::Prebuilt(index), Some(site)) => _ = site.prebuilt.remove(index),
            (Piece::NoBuild(index), Some(site)) => _ = site.no_build.remove(index),
            (Piece::Trip(index), Some(site)) => _ = site.traffic.remove(index),
            (Piece::Scheduled(index), Some(site)) => _ = site.schedule.remove(index),
            (Piece::Tower, Some(site)) => {
                site.supplies.retain(|supply| supply.material != Material::Guy);
                site.schedule.iter_mut().for_each(|event| event.floor = 0);
                level.site = Site::Bridge(site.clone());
            }
            (Piece::Terrain(index), _) => _ = level.terrain.remove(index),
            (Piece::Prop(index), _) => _ = level.scenery.remove(index),
            (Piece::Water, _) => level.water = None,
            _ => {}
        }
    }
}
