//! The words for the simulation's and the saves' enums. Most are found by the variant's name.

use crate::t;
use saves::{ImportError, Loss, Notice};
use sim::{
    beam::{Beam, SHORTEST_BEAM},
    bridge::Failure,
    city::Landmark,
    code::{CodeError, MAX_DROPS},
    daily::{Puzzle, Twist},
    design::{DesignError, MAX_BEAMS, NoEffect, Tool},
    ending::Cause,
    engineer::Change,
    floor::FloorKind,
    level::{
        Challenge, Counted, District, Goal, Kind, LevelError, Limit, Quantity, TowerKind,
        Townsperson,
    },
    material::Material,
    run::{Comparison, Target},
    ship::ShipKind,
    skyspan::Forgiveness,
    tower::Grade,
};
use std::io::ErrorKind;

pub trait Words {
    fn words(&self) -> String;
}

/// Such as `material-reinforced-road`.
pub(super) fn key(prefix: &str, variant: impl Into<&'static str>) -> String {
    format!("{prefix}-{}", variant.into())
}

macro_rules! named {
    ($($kind:ty => $prefix:literal),*) => {$(
        impl Words for $kind {
            fn words(&self) -> String {
                t!(&key($prefix, self))
            }
        }
    )*};
}

named!(
    Cause => "cause", Counted => "counted", District => "district", Kind => "kind",
    Material => "material", Quantity => "quantity", Tool => "tool",
    NoEffect => "no-effect", ShipKind => "ship", FloorKind => "floor-kind",
    Townsperson => "townsperson", Twist => "twist", Puzzle => "puzzle",
    TowerKind => "tower-kind", Landmark => "landmark"
);

impl Words for Goal {
    fn words(&self) -> String {
        match *self {
            Self::Residents(count) => t!("goal-residents", count = count),
            _ => t!(&key("goal", self)),
        }
    }
}

impl Words for Challenge {
    fn words(&self) -> String {
        let limit = match self.limit {
            Limit::Without(material) => t!("limit-without", material = material.words()),
            Limit::Anchors(count) => t!("limit-anchors", count = count),
            Limit::Parts(count) => t!("limit-parts", count = count),
            Limit::NothingAbove => t!("limit-nothing-above"),
            Limit::NothingBelow => t!("limit-nothing-below"),
            Limit::Load(percent) => t!("limit-load", percent = percent),
        };
        t!("challenge-terms", limit = limit, dollars = self.price)
    }
}

impl Words for Change {
    fn words(&self) -> String {
        let material = self.beam().material.words();
        match *self {
            Self::Add(_) => t!("change-add", material = material),
            Self::Remove(_) => t!("change-remove", material = material),
            Self::Replace(old, new) if old.material == new.material => {
                t!("change-set", material = material)
            }
            Self::Replace(old, _) => {
                t!("change-replace", old = old.material.words(), material = material)
            }
        }
    }
}

impl Words for DesignError {
    fn words(&self) -> String {
        let key = &key("design-error", self);
        match self {
            Self::OutOfPieces(material) if material.is_one_piece() => {
                t!("none-left", material = material.words())
            }
            Self::NotSupplied(material) | Self::OutOfPieces(material) => {
                t!(key, material = material.words())
            }
            Self::OverPurse(dollars) => t!(key, dollars = *dollars),
            _ => t!(key, shortest = SHORTEST_BEAM, beams = MAX_BEAMS),
        }
    }
}

impl Words for Beam {
    fn words(&self) -> String {
        if self.is_fitting() {
            return self.material.words();
        }
        t!("beam", material = self.material.words(), metres = super::tenths(self.length()))
    }
}

impl Words for Failure {
    fn words(&self) -> String {
        let key = &key("failure", self);
        let beam = self.beam().map(|beam| beam.words()).unwrap_or_default();
        match *self {
            Self::Folded(_, Some(_)) => t!("folded-and-broke", beam = beam),
            Self::Hinged(_, Some(_)) => t!("hinged-and-broke", beam = beam),
            Self::FellShort(_, metres) => t!(key, metres = super::tenths(metres.max(0.1))),
            Self::Unlatched(_, metres) => t!(key, metres = super::tenths(metres)),
            Self::TooHeavy(drive) | Self::Overbalanced(drive) => {
                t!(
                    key,
                    beam = beam,
                    kilonewtons = drive.material.drive_limit().unwrap_or(0.0) / 1e3
                )
            }
            Self::Gap(from, to) => t!(key, metres = super::tenths(from.distance(to))),
            _ => {
                let force = self.broken().map_or(0.0, |broken| (broken.force.abs() / 1e3).round());
                t!(key, beam = beam, kilonewtons = force)
            }
        }
    }
}

impl Words for Forgiveness {
    fn words(&self) -> String {
        let name = |grade: Grade| match grade {
            Grade::Perfect => t!("landing-perfect", chain = 0),
            Grade::Good => t!("landing-good"),
            Grade::Fair => t!("landing-fair"),
            Grade::Poor => t!("landing-poor-grade"),
        };
        let holds = match self.grade.rougher() {
            Some(next) => t!("load-test-forgives", grade = name(self.grade), next = name(next)),
            None => t!("load-test-forgives-all"),
        };
        match [self.with_hauler, self.with_damper].map(|holds| holds == Some(false)) {
            [true, true] => t!("load-test-not-with-either", holds = holds),
            [true, false] => t!("load-test-not-with-hauler", holds = holds),
            [false, true] => t!("load-test-not-with-damper", holds = holds),
            [false, false] => holds,
        }
    }
}

impl Words for LevelError {
    fn words(&self) -> String {
        let key = &key("level-error", self);
        match *self {
            Self::OutOfRange { what, least, most } => {
                t!(key, what = what.words(), least = least, most = most)
            }
            Self::TooMany { what, most } => t!(key, what = what.words(), most = most),
            _ => t!(key, shortest = SHORTEST_BEAM),
        }
    }
}

impl Words for CodeError {
    fn words(&self) -> String {
        let key = &key("code-error", self);
        match self {
            Self::UnknownLevel(id) | Self::ChangedLevel(id) => t!(key, id = id),
            _ => t!(key, beams = MAX_BEAMS, drops = MAX_DROPS),
        }
    }
}

impl Words for Target {
    fn words(&self) -> String {
        match *self {
            Self::Cost(dollars) => t!("money", dollars = dollars),
            Self::Residents(count) => t!("residents", count = count),
        }
    }
}

impl Words for Comparison {
    fn words(&self) -> String {
        match self {
            Self::Beat(target) => t!("shared-beaten", figure = target.words()),
            Self::Tied(target) => t!("shared-tied", figure = target.words()),
            Self::Behind(target) => t!("shared-ahead", figure = target.words()),
            Self::WonWhereItLost => t!("shared-lost"),
            Self::BothLost => t!("shared-lost-too"),
        }
    }
}

impl Words for ImportError {
    fn words(&self) -> String {
        match self {
            Self::NotFound => t!("import-error-not-found"),
            Self::Cut => t!("import-error-cut"),
            Self::Damaged => t!("import-error-damaged"),
            Self::NewerVersion => t!("import-error-newer-version"),
            Self::TooLarge => t!("import-error-too-large"),
        }
    }
}

impl Words for Notice {
    fn words(&self) -> String {
        match self {
            Self::Recovered { set_aside, loss: Loss::Nothing } => {
                t!("save-recovered", file = set_aside)
            }
            Self::Recovered { set_aside, loss: Loss::Part } => {
                t!("save-partly-recovered", file = set_aside)
            }
            Self::Recovered { set_aside, loss: Loss::All } => t!("save-lost", file = set_aside),
            Self::SettingsReset => t!("settings-reset"),
            Self::NewerVersion => t!("saves-newer"),
            Self::CannotWrite(kind, reason) => {
                let why = match kind {
                    ErrorKind::StorageFull => t!("storage-full"),
                    ErrorKind::PermissionDenied => t!("storage-blocked"),
                    _ => reason.clone(),
                };
                t!("cannot-save", why = why)
            }
            Self::KeptBothDesigns { number } => t!("kept-both-designs", number = number),
            Self::TowerOutdated => t!("tower-outdated"),
        }
    }
}
