//! A level's tower, its crane, and what ties it to the bridge in Skyspan.

use super::{Level, Site, is_default};
use crate::{
    floor::FloorKind,
    geometry::{DVec2, Point},
};
use serde::{Deserialize, Serialize};

/// The thickness of a Skyspan's slab, in metres.
pub const PLINTH_HEIGHT: f64 = 0.4;
/// From the deck up to the slab of a portal, in metres: room for the tallest vehicle.
pub const PORTAL_HEIGHT: f64 = 2.9;
/// The floors that a hauler brings, folded flat, and the share of its finished mass that each has.
pub const FLOORS_HAULED: u32 = 4;
const FOLDED_MASS: f64 = 0.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TowerSite {
    /// The middle of the foundation's top or, in Skyspan, the place on the deck under the middle
    /// of the plinth.
    pub base: DVec2,
    /// The width of the foundation or plinth, in metres.
    pub base_width: f64,
    /// How much the foundation gives, from 0 (bedrock) to 1 (a barge).
    pub softness: f64,
    /// The width of a plain floor, and the height of any, in metres.
    pub floor_width: f64,
    /// Kilograms in a floor; only a bridge feels it.
    pub floor_mass: f64,
    /// Floors to raise, the roof included; `None` for an endless tower.
    pub floors: Option<u32>,
    pub lives: u32,
    /// The residents needed for two stars and for three.
    pub star_residents: [u32; 2],
    /// From the crane's pivot to the centre of the hanging floor, in metres.
    pub rope: f64,
    /// How far the trolley runs to each side, in metres.
    pub trolley: f64,
    /// The steady wind, in metres a second; positive blows to the right.
    pub wind: f64,
    /// How far gusts rise and fall around it, in metres a second.
    pub gusts: f64,
    /// Where the crane's mast stands, in metres to the right of `base`.
    pub mast: f64,
    /// The special floors that the player may choose among.
    #[serde(skip_serializing_if = "is_default")]
    pub offers: Vec<FloorKind>,
    /// How many floors the player may add before the roof, beyond `floors`.
    #[serde(skip_serializing_if = "is_default")]
    pub extra_floors: u32,

    // The rest is for Skyspan alone.
    /// Whether the slab stands on legs, with the traffic passing under it.
    #[serde(skip_serializing_if = "is_default")]
    pub portal: bool,
    /// Whether floors that miss or topple strike the deck, and those that land strike harder.
    #[serde(skip_serializing_if = "is_default")]
    pub floors_strike: bool,
    /// Whether the crane has only the floors that haulers bring.
    #[serde(skip_serializing_if = "is_default")]
    pub deliveries: bool,
    /// The crane rests each time that so many more floors stand; 0 for never.
    #[serde(skip_serializing_if = "is_default")]
    pub stage_floors: u32,
    /// What each new resident pays at a rest, in dollars.
    #[serde(skip_serializing_if = "is_default")]
    pub rent: u32,
    /// Whether the third star is for the residents that three stars ask of a tower.
    #[serde(skip_serializing_if = "is_default")]
    pub residents_star: bool,
}

impl Default for TowerSite {
    fn default() -> Self {
        Self {
            base: DVec2::ZERO,
            base_width: 4.0,
            softness: 0.0,
            floor_width: 2.0,
            floor_mass: 800.0,
            floors: Some(10),
            lives: 3,
            star_residents: [0, 0],
            rope: 5.0,
            trolley: 0.0,
            wind: 0.0,
            gusts: 0.0,
            mast: 9.0,
            offers: Vec::new(),
            extra_floors: 0,
            portal: false,
            floors_strike: false,
            deliveries: false,
            stage_floors: 0,
            rent: 0,
            residents_star: false,
        }
    }
}

impl TowerSite {
    /// In Skyspan, from the deck up to the first floor's foot, in metres.
    pub fn plinth_height(&self) -> f64 {
        PLINTH_HEIGHT + if self.portal { PORTAL_HEIGHT } else { 0.0 }
    }

    /// Where a design has a guy meet the floor with this index: at its middle, were the tower
    /// straight and the deck unbent.
    pub fn eyelet(&self, index: u32) -> Point {
        let height = self.plinth_height() + (f64::from(index) + 0.5) * self.floor_width;
        Point::nearest(self.base + DVec2::Y * height)
    }

    /// The index of the floor that has this eyelet.
    pub fn floor_of(&self, eyelet: Point) -> Option<u32> {
        let height = eyelet.metres().y - self.base.y - self.plinth_height();
        Some((height / self.floor_width) as u32).filter(|&index| self.eyelet(index) == eyelet)
    }

    /// How many floors will stand when the crane next stops, at a rest or with the roof on.
    pub fn next_stop(&self, floors: u32) -> Option<u32> {
        let rest = floors.checked_div(self.stage_floors).map(|done| (done + 1) * self.stage_floors);
        rest.into_iter().chain(self.floors).min()
    }
}

impl Level {
    /// The tower of a Skyspan.
    pub fn skyspan(&self) -> Option<&TowerSite> {
        let Site::Skyspan(_, site) = &self.site else { return None };
        Some(site)
    }

    pub fn has_stages(&self) -> bool {
        self.skyspan().is_some_and(|site| site.stage_floors > 0)
    }

    pub fn has_deliveries(&self) -> bool {
        self.skyspan().is_some_and(|site| site.deliveries)
    }

    /// What each hauler carries, in kilograms.
    pub fn cargo(&self) -> f64 {
        let site = self.skyspan().filter(|site| site.deliveries);
        site.map_or(0.0, |site| f64::from(FLOORS_HAULED) * FOLDED_MASS * site.floor_mass)
    }

    /// With stages, the most that the first design may cost; `None` for any price.
    pub fn first_purse(&self) -> Option<u32> {
        self.bridge()?.budget.filter(|_| self.has_stages())
    }
}
