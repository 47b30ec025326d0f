//! The small, plain things that fill the land.

use glam::Vec2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motif {
    Tree,
    Poplar,
    Pine,
    Cactus,
    Tuft,
    Stone,
    Mesa,
    Peak,
    House,
    Gable,
    Shed,
    Cargo,
    Block,
}

impl Motif {
    /// In units.
    pub fn size(self) -> Vec2 {
        match self {
            Self::Tree => (10.0, 13.0),
            Self::Poplar => (6.0, 16.0),
            Self::Pine => (10.0, 16.0),
            Self::Cactus => (7.0, 11.0),
            Self::Tuft => (5.0, 3.0),
            Self::Stone => (8.0, 4.0),
            Self::Mesa => (26.0, 16.0),
            Self::Peak => (32.0, 22.0),
            Self::House => (15.0, 12.0),
            Self::Gable => (10.0, 17.0),
            Self::Shed => (19.0, 12.0),
            Self::Cargo => (16.0, 8.0),
            Self::Block => (13.0, 23.0),
        }
        .into()
    }
}
