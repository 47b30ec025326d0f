//! The names of the sounds, and how one is asked for.

use sim::{level::District, material::Material};
use strum_macros::{EnumIter, IntoStaticStr};

/// Something for the player to hear or feel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Play {
        effect: Effect,
        gain: f64,
        pitch: f64,
    },
    /// Keeps a looping effect at this level. It fades once it is no longer asked for each frame.
    Sustain(Effect, f64),
    Haptic(platform::Haptic),
}

impl From<Effect> for Cue {
    fn from(effect: Effect) -> Self {
        Self::Play { effect, gain: 1.0, pitch: 1.0 }
    }
}

pub struct MaterialSounds {
    pub place: Effect,
    pub creak: Effect,
    pub snap: Effect,
}

/// Each is a file under `data/sound`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    Tap,
    Back,
    Toggle,
    Whoosh,
    PlaceRoad,
    PlaceWood,
    PlaceSteel,
    PlaceCable,
    Erase,
    Move,
    Undo,
    Redo,
    Refuse,
    Start,
    Stop,
    CreakWood,
    CreakSteel,
    SnapWood,
    SnapSteel,
    SnapCable,
    Splash,
    Horn,
    Arrive,
    Bump,
    Engine,
    Wind,
    Hook,
    Release,
    Land,
    Perfect,
    Glance,
    Miss,
    Combo,
    Resident,
    Roof,
    Collapse,
    Star,
    Win,
    Lose,
    Best,
    PlaceRam,
    PlaceWinch,
    PlaceSpring,
    PlaceLatch,
    PlaceBallast,
    Ram,
    Winch,
    Stall,
    Latch,
    ShipHorn,
    Strike,
    Quake,
    Barrier,
    Boing,
}

impl Effect {
    pub(super) fn path(self) -> String {
        format!("data/sound/{}.ogg", <&str>::from(self))
    }

    pub fn of(material: Material) -> MaterialSounds {
        let [place, creak, snap] = match material {
            Material::Road => [Self::PlaceRoad, Self::CreakWood, Self::SnapWood],
            Material::ReinforcedRoad => [Self::PlaceRoad, Self::CreakSteel, Self::SnapSteel],
            Material::Wood => [Self::PlaceWood, Self::CreakWood, Self::SnapWood],
            Material::Steel => [Self::PlaceSteel, Self::CreakSteel, Self::SnapSteel],
            Material::Cable | Material::Guy => {
                [Self::PlaceCable, Self::CreakSteel, Self::SnapCable]
            }
            Material::Ram => [Self::PlaceRam, Self::CreakSteel, Self::SnapSteel],
            Material::Winch => [Self::PlaceWinch, Self::CreakSteel, Self::SnapCable],
            Material::Latch => [Self::PlaceLatch, Self::CreakSteel, Self::SnapSteel],
            Material::Ballast => [Self::PlaceBallast, Self::CreakSteel, Self::SnapSteel],
            Material::Spring => [Self::PlaceSpring, Self::Boing, Self::SnapCable],
        };
        MaterialSounds { place, creak, snap }
    }
}

/// The track under `data/music` for a district, or for the menus.
pub fn music_for(district: Option<District>) -> &'static str {
    match district {
        None => "title",
        Some(District::Harbour) => "harbour",
        Some(District::OldTown) => "old_town",
        Some(District::Canyon) => "canyon",
        Some(District::Highlands) => "highlands",
        Some(District::Downtown) => "downtown",
        Some(District::Docklands) => "docklands",
    }
}
