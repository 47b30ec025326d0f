//! The ordinary levels in which a city's towers are stacked and its bridges designed.
//!
//! A saved city's bridges stand on what these make, so their rock and anchors must never change.

use super::{
    map::CityMap,
    plan::{CrossingPlan, Footing},
    rush::Rush,
    tuning::{SKYSPAN_FLOOR_MASS, STAR_RESIDENTS, TOWERS},
};
use crate::{
    geometry::{Area, DVec2, Point},
    landscape::{
        Chance, Scenery, TOWER_FRAME,
        gorge::{self, Bank},
        plot, traffic,
    },
    level::{BridgeSite, Facade, Level, Site, Supply, TowerKind, TowerSite},
    material::Material,
};
use std::fmt;

/// How much of each bank the camera shows, in metres. A long queue comes in from beyond that.
const BANK_IN_VIEW: f64 = 5.0;

/// Something to build, which is a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Project {
    Tower(TowerKind),
    /// By its crossing.
    Bridge(usize),
    Skyspan(usize, TowerKind),
}

impl Project {
    pub fn crossing(self) -> Option<usize> {
        match self {
            Self::Tower(_) => None,
            Self::Bridge(crossing) | Self::Skyspan(crossing, _) => Some(crossing),
        }
    }

    pub fn kind(self) -> Option<TowerKind> {
        match self {
            Self::Bridge(_) => None,
            Self::Tower(kind) | Self::Skyspan(_, kind) => Some(kind),
        }
    }
}

/// As the ids of levels have it.
impl fmt::Display for Project {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Tower(kind) => f.write_str(kind.into()),
            Self::Bridge(index) => write!(f, "bridge-{}", index + 1),
            Self::Skyspan(index, kind) => write!(f, "{}-{}", Self::Tower(kind), index + 1),
        }
    }
}

impl CityMap {
    /// Every one that could ever be built here.
    pub fn projects(&self) -> impl Iterator<Item = Project> {
        let crossings = self.crossings().iter().enumerate().flat_map(|(index, crossing)| {
            let kinds = TowerKind::ALL.into_iter().filter(|_| crossing.lot.is_some());
            kinds.map(move |kind| Project::Skyspan(index, kind)).chain([Project::Bridge(index)])
        });
        TowerKind::ALL.map(Project::Tower).into_iter().chain(crossings)
    }

    /// With no words and no budget. A tower on land has no use for the rush hour.
    pub fn level(&self, project: Project, rush: Rush) -> Level {
        let mut level = match project {
            Project::Tower(kind) => self.tower_level(kind),
            Project::Bridge(index) => self.bridge_level(index, rush),
            Project::Skyspan(index, kind) => {
                let span = f64::from(self.crossings()[index].plan.span);
                self.bridge_level(index, rush).with_tower(TowerSite {
                    base: DVec2::X * span / 2.0,
                    floor_mass: SKYSPAN_FLOOR_MASS,
                    mast: span / 2.0 + 2.0,
                    portal: true,
                    offers: Vec::new(),
                    ..self.tower_site(kind)
                })
            }
        };
        level.facade = project.kind().map(|kind| Facade { kind, ..Facade::default() });
        Level { district: self.plan().district, ..level }
    }

    fn tower_site(&self, kind: TowerKind) -> TowerSite {
        let (plan, row) = (self.plan(), &TOWERS[kind as usize]);
        let floors = plan.floors[kind as usize];
        TowerSite {
            base: DVec2::new(0.0, 0.5),
            floor_width: row.floor_width,
            floors: Some(floors),
            lives: row.lives,
            star_residents: STAR_RESIDENTS.map(|each| each * floors / 10 * 10),
            wind: plan.wind.into(),
            gusts: f64::from(plan.wind) / 2.0,
            offers: if plan.floor_choice { row.offers.into() } else { Vec::new() },
            ..TowerSite::default()
        }
    }

    fn tower_level(&self, kind: TowerKind) -> Level {
        let (site, chance) = (self.tower_site(kind), &mut Chance::new(kind as u64));
        let mut scenery = Scenery::new(self.plan().district, chance);
        let (terrain, water) = plot(&site, true, &mut scenery, chance);
        scenery.sky(DVec2::new(-7.0, 9.0), chance);
        let (scenery, site) = (scenery.props, Site::Tower(site));
        Level { frame: TOWER_FRAME, terrain, water, scenery, site, ..Level::default() }
    }

    fn bridge_level(&self, index: usize, rush: Rush) -> Level {
        let CrossingPlan { span, footing, .. } = self.crossings()[index].plan;
        let (span, chance) = (f64::from(span), &mut Chance::new(index as u64));
        let halves = |metres: f64| libm::round(2.0 * metres) / 2.0;
        let (water, drop) = (-halves(4.0 + span / 8.0), halves(2.0 + span / 12.0));
        let mut banks = [(DVec2::ZERO, 1.0), (DVec2::X * span, -1.0)]
            .map(|(edge, facing)| Bank::new(edge, facing, water, chance));
        let (mut site, mut pier) = (BridgeSite::default(), None);
        for bank in &mut banks {
            match footing {
                Footing::Masts => bank.anchors.push(DVec2::new(0.5 - BANK_IN_VIEW, 0.0)),
                _ => bank.anchor_below(drop),
            }
            site.anchors.extend(bank.anchors.iter().map(|&it| Point::nearest(bank.to_world(it))));
        }
        if footing == Footing::Pier {
            let top = DVec2::new(halves(span / 3.0), -drop);
            site.anchors.push(Point::nearest(top));
            pier = Some(gorge::pier(top, 0.6, water, chance));
        }
        if footing == Footing::Channel {
            let [left, right] = [0.25, 0.75].map(|share| halves(share * span));
            site.no_build.push(Area::between(DVec2::new(left, water), DVec2::new(right, -1.0)));
        }
        site.supplies =
            Material::PLAIN.iter().map(|&material| Supply { material, pieces: None }).collect();
        site.traffic = traffic::trips(rush.vehicles(), false, DVec2::X * span).0;

        let top = 4.0 + span / 8.0;
        let mut scenery = Scenery::new(self.plan().district, chance);
        for bank in &banks {
            scenery.row(bank.to_world(DVec2::new(-0.8, 0.0)), -bank.facing * 24.0, top, chance);
        }
        scenery.boat(DVec2::new(0.6 * span, water), DVec2::new(0.4 * span, -water - 1.5), chance);
        scenery.sky(DVec2::new(0.2 * span, top - 1.5), chance);
        Level {
            frame: Area {
                min: DVec2::new(-BANK_IN_VIEW, water - 0.8),
                max: DVec2::new(span + BANK_IN_VIEW, top),
            },
            terrain: banks.iter().map(Bank::terrain).chain(pier).collect(),
            water: Some(water),
            scenery: scenery.props,
            site: Site::Bridge(site),
            ..Level::default()
        }
    }
}
