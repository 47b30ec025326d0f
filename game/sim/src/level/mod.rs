//! A level as the simulation sees it. The game reads one from each scene.

mod diagnostics;
mod facade;
mod fingerprint;
mod goal;
mod ground;
mod mastery;
mod schedule;
mod text;
mod tower_site;

pub use diagnostics::{Counted, Diagnostic, LevelError, Piece, Quantity, Severity, limits};
pub use facade::{Facade, TowerKind};
pub use fingerprint::Fingerprint;
pub use goal::Goal;
pub use mastery::{Challenge, Limit, Master};
pub use schedule::{Act, Scheduled};
pub use text::plain_text;
pub use tower_site::{FLOORS_HAULED, PLINTH_HEIGHT, PORTAL_HEIGHT, TowerSite};

use crate::{
    beam::Beam,
    geometry::{Area, DVec2, Point},
    material::Material,
    vehicle::Vehicle,
};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use strum_macros::{IntoStaticStr, VariantArray};

/// How deep a beam may dip into rock or a no-build zone, in metres. Anchors stand on the very edge
/// of the ground, and an author places them by eye.
pub const GRAZE: f64 = 0.1;
/// The least room to build beyond each side of a level's frame, in metres.
const LEAST_MARGIN: f64 = 10.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Level {
    /// Names the level in saves, share codes and commands.
    pub id: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// One line for the player about what is wanted, and who wants it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub brief: String,
    #[serde(skip_serializing_if = "is_default")]
    pub speaker: Townsperson,
    /// The solution's idea in words, for a player who asks.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub hint: String,
    pub district: District,
    /// What the camera shows at first.
    pub frame: Area,
    pub terrain: Vec<Terrain>,
    /// The height of the water's surface, in metres.
    pub water: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scenery: Vec<Prop>,
    pub site: Site,
    /// How its tower looks, if not as its district's do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facade: Option<Facade>,
    /// The author's winning recording, as the text of a `Recording`; empty if there is none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub solution: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub master: Option<Master>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
}

/// What the player builds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum_macros::EnumDiscriminants)]
#[serde(rename_all = "snake_case")]
#[strum_discriminants(name(Kind), derive(IntoStaticStr, VariantArray, Serialize))]
#[strum_discriminants(serde(rename_all = "snake_case"))]
#[strum_discriminants(strum(serialize_all = "kebab-case"))]
pub enum Site {
    Bridge(BridgeSite),
    Tower(TowerSite),
    /// The tower stands on the bridge.
    Skyspan(BridgeSite, TowerSite),
}

impl Site {
    /// With neither it is an empty bridge site, which has no goal.
    pub fn new(bridge: Option<BridgeSite>, tower: Option<TowerSite>) -> Self {
        match (bridge, tower) {
            (Some(bridge), Some(tower)) => Self::Skyspan(bridge, tower),
            (None, Some(tower)) => Self::Tower(tower),
            (bridge, None) => Self::Bridge(bridge.unwrap_or_default()),
        }
    }
}

impl Default for Site {
    fn default() -> Self {
        Self::new(None, None)
    }
}

impl Level {
    pub fn kind(&self) -> Kind {
        Kind::from(&self.site)
    }

    pub fn bridge(&self) -> Option<&BridgeSite> {
        match &self.site {
            Site::Bridge(site) | Site::Skyspan(site, _) => Some(site),
            Site::Tower(_) => None,
        }
    }

    pub fn bridge_mut(&mut self) -> Option<&mut BridgeSite> {
        match &mut self.site {
            Site::Bridge(site) | Site::Skyspan(site, _) => Some(site),
            Site::Tower(_) => None,
        }
    }

    pub fn tower(&self) -> Option<&TowerSite> {
        match &self.site {
            Site::Tower(site) | Site::Skyspan(_, site) => Some(site),
            Site::Bridge(_) => None,
        }
    }

    pub fn tower_mut(&mut self) -> Option<&mut TowerSite> {
        match &mut self.site {
            Site::Tower(site) | Site::Skyspan(_, site) => Some(site),
            Site::Bridge(_) => None,
        }
    }

    /// The same level with this tower, on its bridge if it has one.
    pub fn with_tower(self, tower: TowerSite) -> Self {
        Self { site: Site::new(self.bridge().cloned(), Some(tower)), ..self }
    }

    pub fn anchors(&self) -> &[Point] {
        self.bridge().map_or(&[], |site| &site.anchors)
    }

    pub fn prebuilt(&self) -> &[Beam] {
        self.bridge().map_or(&[], |site| &site.prebuilt)
    }

    pub fn no_build(&self) -> &[Area] {
        self.bridge().map_or(&[], |site| &site.no_build)
    }

    pub fn supplies(&self) -> &[Supply] {
        self.bridge().map_or(&[], |site| &site.supplies)
    }

    pub fn supplies_material(&self, material: Material) -> bool {
        self.supplies().iter().any(|supply| supply.material == material)
    }

    pub fn traffic(&self) -> &[Trip] {
        self.bridge().map_or(&[], |site| &site.traffic)
    }

    /// Whether its tower has no roof to reach, and so can only end by falling.
    pub fn is_endless(&self) -> bool {
        self.tower().is_some_and(|site| site.floors.is_none())
    }

    /// Where the tools can put a joint: the frame with generous room around it. A design that is
    /// already beyond it still runs, so that moving a level's camera voids nothing.
    pub fn bounds(&self) -> Area {
        let margin = DVec2::splat((self.frame.size().max_element() / 2.0).max(LEAST_MARGIN));
        Area { min: self.frame.min - margin, max: self.frame.max + margin }
    }

    /// The height of the lowest ground or water, or of the frame's foot if that is lower still.
    pub fn bottom(&self) -> f64 {
        let corners = self.terrain.iter().flat_map(|ground| &ground.outline);
        corners.map(|corner| corner.y).chain(self.water).fold(self.frame.min.y, f64::min)
    }

    /// What its runs and their stars depend on, with none of its words or looks. A few hundred
    /// bytes of this keep a level's codes and bests playing after it has been remade.
    pub fn bare(&self) -> Self {
        Self {
            name: String::new(),
            brief: String::new(),
            speaker: Townsperson::Nobody,
            hint: String::new(),
            scenery: Vec::new(),
            facade: None,
            solution: String::new(),
            master: None,
            challenge: None,
            ..self.clone()
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum District {
    #[default]
    Harbour,
    OldTown,
    Canyon,
    Highlands,
    Downtown,
    Docklands,
}

impl District {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}

/// Someone who sends the player on errands. Each but the first has a portrait in `data/art/portraits`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Townsperson {
    #[default]
    Nobody,
    Mayor,
    Captain,
    Baker,
    Driver,
    Prospector,
    Landlady,
}

/// A piece of solid ground. Wheels roll on its upper edges.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terrain {
    /// The corners of a simple polygon, in metres, in either winding.
    pub outline: Vec<DVec2>,
}

/// A picture that takes no part in play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    /// The name of a picture under `data/art/scenery`.
    pub picture: String,
    /// Where its foot stands.
    pub at: DVec2,
    /// A negative width mirrors it.
    pub scale: DVec2,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BridgeSite {
    pub anchors: Vec<Point>,
    /// Beams that come with the level. They are free, and cannot be edited.
    pub prebuilt: Vec<Beam>,
    pub no_build: Vec<Area>,
    /// In dollars; `None` in the sandbox. Going over it costs a star, not the level. With stages it
    /// is the first purse, which cannot be overspent.
    pub budget: Option<u32>,
    /// The materials on offer.
    pub supplies: Vec<Supply>,
    pub traffic: Vec<Trip>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub schedule: Vec<Scheduled>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Supply {
    pub material: Material,
    /// How many beams of it may be used; `None` for any number.
    pub pieces: Option<u32>,
}

/// One vehicle's journey. It faces its flag.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trip {
    pub vehicle: Vehicle,
    /// The place on the ground under its middle.
    pub start: DVec2,
    /// The place on the ground where its flag stands.
    pub flag: DVec2,
    /// Seconds that it waits before setting off.
    pub delay: f64,
    /// Multiplies its usual speed.
    pub pace: f64,
    /// The step of the schedule in which it sets off. Until then it waits at a barrier.
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stop: Option<Stop>,
}

impl Trip {
    /// A vehicle that goes faster than this, in metres a second, is meant to jump.
    pub const RUSHING: f64 = 7.0;

    pub fn is_rushing(&self) -> bool {
        self.vehicle.properties().speed * self.pace > Self::RUSHING
    }

    /// One that sets off at once, at its usual speed.
    pub fn new(vehicle: Vehicle, start: DVec2, flag: DVec2) -> Self {
        Self { vehicle, start, flag, delay: 0.0, pace: 1.0, step: 0, stop: None }
    }
}

/// A place on the way where a vehicle waits, as it would on a lift.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    /// The place on the road under its middle. Only the x decides where it stops.
    pub at: DVec2,
    /// The step in which it goes on.
    pub until: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
