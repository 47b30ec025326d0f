//! Each district's colours and the shape of its land.

use crate::Rgba;
use sim::level::District;

#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// Overhead, half-way down and at the horizon.
    pub sky: [Rgba; 3],
    pub sun: Rgba,
    pub cloud: Rgba,
    /// The farthest hills, the far skyline and the near one.
    pub distance: [Rgba; 3],
    /// The nearest slope of the valley.
    pub valley: Rgba,
    /// Grass, sand, snow or paving.
    pub turf: Rgba,
    pub earth: Rgba,
    /// Cliff faces, and the earth far down.
    pub shade: Rgba,
    /// At the surface and deep down.
    pub water: [Rgba; 2],
    /// The district's colour on cards and maps.
    pub accent: Rgba,
    /// Where the sun is, in shares of the view's width and of the way up from the horizon.
    pub(crate) sun_at: [f32; 2],
    /// How far the evening has come at street level, from 0 to 1: it lights windows and stars.
    pub(crate) evening: f32,
    pub(crate) relief: Relief,
    /// The district's name in the names of pictures.
    pub(crate) art: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relief {
    Hills,
    Mesas,
    Peaks,
}

const fn hex<const N: usize>(values: [u32; N]) -> [Rgba; N] {
    let mut colours = [Rgba([0; 4]); N];
    let mut index = 0;
    while index < N {
        colours[index] = Rgba::hex(values[index]);
        index += 1;
    }
    colours
}

/// The skies that a tower climbs through, and the distant land under them.
pub(crate) const DUSK_SKY: [Rgba; 3] = hex([0x4a3f9e, 0xf2899a, 0xffc690]);
pub(crate) const DUSK_DISTANCE: [Rgba; 3] = hex([0xdb9a9c, 0xa9709a, 0x64497f]);
pub(crate) const NIGHT_SKY: [Rgba; 3] = hex([0x141849, 0x3a2f88, 0x9a55a0]);
pub(crate) const NIGHT_DISTANCE: [Rgba; 3] = hex([0x5d4487, 0x43366f, 0x2a2654]);
/// A blueprint's darkest and lightest blues.
pub(crate) const BLUEPRINT: [Rgba; 2] = hex([0x112f66, 0x4f9cf0]);

pub(crate) const ASPHALT: Rgba = Rgba::hex(0x3d445c);
pub(crate) const CONCRETE: Rgba = Rgba::hex(0xcdd5e0);
pub(crate) const IRON: Rgba = Rgba::hex(0x59627f);
pub(crate) const LAMPLIGHT: Rgba = Rgba::hex(0xffe08a);
pub(crate) const GREEN: Rgba = Rgba::hex(0x3fae6a);

pub const fn palette(district: District) -> Palette {
    match district {
        District::Harbour => Palette {
            sky: hex([0x54aef0, 0x97d3f7, 0xd9f1fa]),
            sun: Rgba::hex(0xfff6d2),
            cloud: Rgba::hex(0xffffff),
            distance: hex([0xbbe2f0, 0xa2d0ea, 0x86bbdf]),
            valley: Rgba::hex(0x62b594),
            turf: Rgba::hex(0x68bd5e),
            earth: Rgba::hex(0xd0a06f),
            shade: Rgba::hex(0x9c7455),
            water: hex([0x47b8d6, 0x2568a8]),
            accent: Rgba::hex(0xf2704f),
            sun_at: [0.8, 0.62],
            evening: 0.0,
            relief: Relief::Hills,
            art: "harbour",
        },
        District::OldTown => Palette {
            sky: hex([0x7a9adb, 0xe6b3b0, 0xffd3a0]),
            sun: Rgba::hex(0xfff2c8),
            cloud: Rgba::hex(0xffe9d8),
            distance: hex([0xf5bfa0, 0xe6a8a0, 0xcc8d9c]),
            valley: Rgba::hex(0x96809a),
            turf: Rgba::hex(0x6dab5c),
            earth: Rgba::hex(0xb9846c),
            shade: Rgba::hex(0x855c58),
            water: hex([0x74a0c6, 0x3d5896]),
            accent: Rgba::hex(0x2fb0a6),
            sun_at: [0.25, 0.36],
            evening: 0.3,
            relief: Relief::Hills,
            art: "old_town",
        },
        District::Canyon => Palette {
            sky: hex([0x3fa9dc, 0x9fdbe4, 0xfdeec4]),
            sun: Rgba::hex(0xfffbe6),
            cloud: Rgba::hex(0xfffaf0),
            distance: hex([0xf5d7ae, 0xefc39a, 0xe6ae87]),
            valley: Rgba::hex(0xd08e6e),
            turf: Rgba::hex(0xf3cd83),
            earth: Rgba::hex(0xd67c48),
            shade: Rgba::hex(0x9e4c38),
            water: hex([0x45c2b8, 0x1f7c92]),
            accent: Rgba::hex(0xe8873a),
            sun_at: [0.68, 0.7],
            evening: 0.0,
            relief: Relief::Mesas,
            art: "canyon",
        },
        District::Highlands => Palette {
            sky: hex([0x6f9fd8, 0xb0cfec, 0xe9f1f8]),
            sun: Rgba::hex(0xfffdf2),
            cloud: Rgba::hex(0xffffff),
            distance: hex([0xb4c8e4, 0xa3bbdb, 0x8eabcc]),
            valley: Rgba::hex(0x6494a6),
            turf: Rgba::hex(0xf6faff),
            earth: Rgba::hex(0x8791a9),
            shade: Rgba::hex(0x58617f),
            water: hex([0x6bb7d4, 0x2c5c94]),
            accent: Rgba::hex(0x4f8fd6),
            sun_at: [0.2, 0.66],
            evening: 0.0,
            relief: Relief::Peaks,
            art: "highlands",
        },
        District::Downtown => Palette {
            sky: hex([0x33327c, 0x9c64a4, 0xfba590]),
            sun: Rgba::hex(0xffdca8),
            cloud: Rgba::hex(0xf2b4bc),
            distance: hex([0xe699a2, 0xc283ac, 0x9a70ae]),
            valley: Rgba::hex(0x7a68ac),
            turf: Rgba::hex(0x9ea3c4),
            earth: Rgba::hex(0x5b5782),
            shade: Rgba::hex(0x39375f),
            water: hex([0x6a6cc0, 0x232a66]),
            accent: Rgba::hex(0x9a62d9),
            sun_at: [0.74, 0.3],
            evening: 0.75,
            relief: Relief::Hills,
            art: "downtown",
        },
        District::Docklands => Palette {
            sky: hex([0x5aa9b8, 0xa9d6d0, 0xf8edcb]),
            sun: Rgba::hex(0xfff4c4),
            cloud: Rgba::hex(0xf4f8ee),
            distance: hex([0xcfe0cb, 0xadcfc4, 0x88b7b4]),
            valley: Rgba::hex(0x6a9fa2),
            turf: Rgba::hex(0xc9cbbf),
            earth: Rgba::hex(0xb0705a),
            shade: Rgba::hex(0x774a48),
            water: hex([0x45a8a6, 0x1b5a6e]),
            accent: Rgba::hex(0xdd6b35),
            sun_at: [0.22, 0.34],
            evening: 0.0,
            relief: Relief::Hills,
            art: "docklands",
        },
    }
}
