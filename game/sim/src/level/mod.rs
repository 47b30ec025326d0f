//! A level as the simulation sees it. The game reads one from each scene.

mod fingerprint;
pub(crate) mod ground;
mod problems;
mod suggest;

pub use fingerprint::Fingerprint;
pub use problems::{Fault, Part, Problem, Severity, limits};
pub use suggest::{SuggestError, Suggestion, suggest};

use crate::{
    design::Beam,
    geometry::{Area, DVec2, Point},
    material::Material,
    vehicle::Vehicle,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Level {
    /// Names the level in saves, share codes and commands.
    pub id: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// One line for the player about the level's idea.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub brief: String,
    pub district: District,
    /// What the camera shows at first.
    pub frame: Area,
    pub terrain: Vec<Terrain>,
    /// The height of the water's surface, in metres.
    pub water: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scenery: Vec<Prop>,
    pub bridge: Option<BridgeSite>,
    pub tower: Option<TowerSite>,
    /// The author's winning play, as the text of a `Play`; empty if there is none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub solution: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Bridge,
    Tower,
    Skyspan,
}

impl Level {
    /// Whether its tower has no roof to reach, and so can only end by falling.
    pub fn is_endless(&self) -> bool {
        self.tower.as_ref().is_some_and(|site| site.floors.is_none())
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
            scenery: Vec::new(),
            solution: String::new(),
            ..self.clone()
        }
    }

    pub fn kind(&self) -> Kind {
        match (&self.bridge, &self.tower) {
            (Some(_), Some(_)) => Kind::Skyspan,
            (None, Some(_)) => Kind::Tower,
            (_, None) => Kind::Bridge,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum District {
    #[default]
    Harbour,
    OldTown,
    Canyon,
    Highlands,
    Downtown,
}

impl District {
    pub const ALL: [Self; 5] =
        [Self::Harbour, Self::OldTown, Self::Canyon, Self::Highlands, Self::Downtown];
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
    /// In dollars; `None` in the sandbox. Going over it costs a star, not the level.
    pub budget: Option<u32>,
    /// The materials on offer.
    pub supplies: Vec<Supply>,
    pub traffic: Vec<Trip>,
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
}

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
    /// The width of a floor, in metres.
    pub floor_width: f64,
    /// Kilograms in a floor; only a bridge feels it.
    pub floor_mass: f64,
    /// Floors to raise, the roof included; `None` for the endless tower.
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
        }
    }
}
