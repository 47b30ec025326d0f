//! What each district's map is made of.

use super::motif::Motif::{self, *};
use crate::{Palette, Rgba, colour::INK, palette};
use sim::level::District;

pub struct Theme {
    pub palette: Palette,
    /// Sets this page's patterns apart from the others'.
    pub seed: u64,
    pub ground: Rgba,
    /// Meadows, squares, dunes or drifts.
    pub patch: Rgba,
    /// The top of a bank, and its face.
    pub brink: Rgba,
    pub cliff: Rgba,
    /// How high the banks stand over the water, in units.
    pub drop: f32,
    /// Whether the banks are rock, and not quays.
    pub rugged: bool,
    pub water: [Rgba; 2],
    pub leaves: Rgba,
    pub walls: [Rgba; 3],
    pub roofs: [Rgba; 3],
    /// What stands in the built-up parts, and between them.
    pub town: &'static [Motif],
    pub country: &'static [Motif],
    pub boats: &'static [&'static str],
}

impl Theme {
    pub fn of(district: Option<District>) -> Self {
        let palette = palette(district.unwrap_or_default());
        let hex = Rgba::hex;
        let harbour = Self {
            palette,
            seed: district.map_or(7, |district| district as u64),
            ground: hex(0x9bd47e),
            patch: hex(0x8bca72),
            brink: hex(0xf4e3b5),
            cliff: palette.earth,
            drop: 6.0,
            rugged: false,
            water: [hex(0x6fcde4), hex(0x3aa5d0)],
            leaves: hex(0x4aa660),
            walls: [0xfff3de, 0xffd9c2, 0xdff0f5].map(hex),
            roofs: [0xee8465, 0x5c9bd6, 0xee8465].map(hex),
            town: &[House, House, House, House, Gable, Tree, Shed, Cargo],
            country: &[Tree, Tree, Tree, House, Tuft],
            boats: &["sailboat", "tug", "ferry", "sailboat"],
        };
        match district {
            Some(District::Harbour) => harbour,
            Some(District::OldTown) => Self {
                ground: hex(0xeccb9c),
                patch: hex(0xc9c884),
                brink: hex(0xfbe8cc),
                water: [hex(0xa9d0e6), hex(0x6fabd4)],
                leaves: hex(0x6a9e58),
                walls: [0xfdeed3, 0xf3c777, 0xf2b9a2].map(hex),
                roofs: [0xc9664c, 0xd9805a, 0x459e99].map(hex),
                town: &[House, Gable, Gable, House, Gable],
                country: &[Poplar, House, Gable, Gable, Poplar],
                boats: &["sailboat", "tug"],
                ..harbour
            },
            Some(District::Canyon) => Self {
                ground: hex(0xf3cd8b),
                patch: hex(0xecbc7a),
                brink: hex(0xfbe2ad),
                drop: 12.0,
                rugged: true,
                water: [hex(0x6cd2c4), hex(0x35adb0)],
                leaves: hex(0x6aa866),
                town: &[Mesa, Mesa, Stone],
                country: &[Cactus, Cactus, Stone, Tuft],
                boats: &[],
                ..harbour
            },
            Some(District::Highlands) => Self {
                ground: hex(0xd6e3f4),
                patch: hex(0xeef5fd),
                brink: hex(0xffffff),
                drop: 10.0,
                rugged: true,
                water: [hex(0x80c4e2), hex(0x4d98c8)],
                leaves: hex(0x4a8f86),
                walls: [0xb9814f, 0xa56f48, 0xc79360].map(hex),
                roofs: [0xffffff; 3].map(hex),
                town: &[Peak, Pine, Pine, House],
                country: &[Pine, Pine, Pine, Pine, Stone],
                boats: &["ferry"],
                ..harbour
            },
            Some(District::Downtown) => Self {
                ground: hex(0x524c88),
                patch: hex(0x4a4580),
                brink: hex(0x9a97c6),
                cliff: hex(0x45416f),
                water: [hex(0xcf9fd2), hex(0x7f88da)],
                leaves: hex(0x3f8088),
                walls: [0x6a63ad, 0x4f6fa8, 0x7d5fa5].map(hex),
                roofs: [0x8f89cc, 0x7596c9, 0xa384c6].map(hex),
                town: &[Block],
                country: &[Block, Block, Tree],
                boats: &["ferry", "tug"],
                ..harbour
            },
            Some(District::Docklands) => Self {
                ground: hex(0xc5cfc0),
                patch: hex(0xb5c3b5),
                brink: hex(0xe9e6d2),
                water: [hex(0x7ccbc2), hex(0x3f9fa6)],
                leaves: hex(0x5b9a74),
                walls: [0xc67c5e, 0xe8dcc0, 0xb06a56].map(hex),
                roofs: [0x3f9c9c, 0xdd6b35, 0xe9b73c].map(hex),
                town: &[Shed, Cargo, Cargo, Shed, Gable],
                country: &[Cargo, Cargo, Shed, Tree],
                boats: &["tug", "ferry", "tug"],
                ..harbour
            },
            None => Self {
                ground: hex(0xb2d982),
                patch: hex(0xd3de84),
                town: &[Tree, House, House, Gable, Poplar],
                country: &[Tree, Tree, Poplar, Tuft],
                boats: &["sailboat"],
                ..harbour
            },
        }
    }

    /// With grass on its sand or its concrete, against which a city's bare plots stand out.
    pub fn greened(self) -> Self {
        let grass = Self::of(Some(District::Harbour));
        let share = if self.rugged || self.is_night() { 0.0 } else { 0.5 };
        let ground = self.ground.mix(grass.ground, share);
        Self { ground, patch: self.patch.mix(grass.patch, 1.1 * share), ..self }
    }

    pub fn is_night(&self) -> bool {
        self.palette.evening > 0.5
    }

    /// The ground where something's shadow falls.
    pub fn shadow(&self) -> Rgba {
        self.palette.shade.mix(INK, 0.3).alpha(0.22)
    }
}
