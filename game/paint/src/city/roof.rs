//! Each district's roof, as it shows on the map.

use super::frame::Detail;
use crate::{
    Rgba,
    colour::{AMBER, CREAM, INK, WHITE},
    miniature::stamp::Stamp,
    palette::LAMPLIGHT,
    things::facade::kind_colour,
};
use sim::level::{District, Facade, TowerKind};

const COPPER: Rgba = Rgba::hex(0x5cc7b2);
/// What darkens any wall's colour into its roof's without muddying it.
const TILES: Rgba = Rgba::hex(0x7a2448);
const TANK: Rgba = Rgba::hex(0x2fa5a0);
const NEON: Rgba = Rgba::hex(0xff6fb5);
const ONION: [(f32, f32); 10] = [
    (0.0, 0.0),
    (0.66, 0.0),
    (0.72, 0.3),
    (0.55, 0.6),
    (0.14, 0.88),
    (0.0, 1.2),
    (-0.14, 0.88),
    (-0.55, 0.6),
    (-0.72, 0.3),
    (-0.66, 0.0),
];

/// It stands on a storey that reaches `half` to each side. `shade` is what has become of the
/// tower's colours.
pub fn draw(
    stamp: &mut Stamp,
    facade: Facade,
    half: f32,
    outline: f32,
    detail: Detail,
    shade: impl Fn(Rgba) -> Rgba,
) {
    let wall = shade(kind_colour(facade.kind));
    // A kind keeps its silhouette under any roof: Offices stay flat, with the roof as a penthouse.
    let (wide, high) = match facade.kind {
        TowerKind::Homes => (half + 2.0, 13.0),
        TowerKind::Shops => (half - 1.0, 10.0),
        TowerKind::Offices => (0.45 * half, 8.5),
        TowerKind::Spire => (half, 17.0),
    };
    let at = |(x, y): (f32, f32)| (x * wide, y * high + outline);
    let (mast, is_close) = (0.5 * outline, detail > Detail::Far);
    if facade.kind == TowerKind::Spire {
        stamp.block([-mast, mast], [0.0, high + 9.0], INK);
    }
    let spot = |stamp: &mut Stamp, y: f32, colour: Rgba| {
        if is_close {
            stamp.patch::<8>(at((0.0, y)), (0.15 * high, 0.15 * high), shade(colour));
        }
    };
    match facade.roof {
        District::Harbour => {
            if is_close {
                stamp.block([-mast, mast], [high, high + 7.0], INK);
                stamp.shape(
                    [(mast, high + 7.0), (6.0, high + 5.2), (mast, high + 3.4)],
                    shade(AMBER),
                );
            }
            stamp.inked(
                [(-1.0, 0.0), (1.0, 0.0), (0.0, 1.0)].map(at),
                outline,
                wall.mix(TILES, 0.45),
            );
            spot(stamp, 0.36, CREAM);
        }
        District::OldTown => {
            let dome = [(0.0, 1.05), (-0.75, 0.5), (-0.7, 0.0), (0.7, 0.0), (0.75, 0.5)];
            match detail {
                Detail::Far => stamp.inked(dome.map(at), outline, shade(COPPER)),
                _ => stamp.inked(ONION.map(at), outline, shade(COPPER)),
            }
            spot(stamp, 0.3, CREAM);
        }
        District::Canyon => {
            let gable = [(-0.5, 0.0), (0.5, 0.0), (0.45, 0.75), (0.0, 1.0), (-0.45, 0.75)];
            let step = [[-0.85 * wide, 0.85 * wide], [outline, 0.35 * high + outline]];
            stamp.outline(step[0], step[1], outline, false);
            stamp.inked(gable.map(at), outline, wall);
            stamp.block(step[0], step[1], wall);
            stamp.block([-0.2 * wide, 0.2 * wide], [0.3 * high, 0.75 * high], INK);
            spot(stamp, 0.42, AMBER);
        }
        District::Highlands => {
            stamp.inked([(-1.1, 0.0), (1.1, 0.0), (0.0, 1.1)].map(at), outline, shade(WHITE));
            stamp.shape([(-0.62, 0.0), (0.62, 0.0), (0.0, 0.62)].map(at), wall.mix(INK, 0.2));
            spot(stamp, 0.22, LAMPLIGHT);
        }
        District::Docklands => {
            let tank = 0.33 * high;
            for x in [-0.7 * tank, 0.7 * tank] {
                stamp.block([x - mast, x + mast], [0.0, 0.4 * high], INK);
            }
            stamp.outline([-tank, tank], [0.35 * high, 0.85 * high], outline, false);
            stamp.block([-tank, tank], [0.35 * high, 0.85 * high], shade(TANK));
            let lid = [(-tank - 1.0, 0.85 * high), (tank + 1.0, 0.85 * high), (0.0, 1.15 * high)];
            stamp.inked(lid, outline, shade(AMBER));
        }
        District::Downtown => {
            for (half, top, colour) in
                [(0.3, 0.85, shade(WHITE)), (0.68, 0.45, wall.mix(WHITE, 0.35))]
            {
                let (across, up) = ([-half * wide, half * wide], [outline, top * high + outline]);
                stamp.outline(across, up, outline, false);
                stamp.block(across, up, colour);
            }
            stamp.block([-0.5 * wide, 0.5 * wide], [0.25 * high, 0.36 * high], shade(NEON));
            spot(stamp, 1.1, NEON);
        }
    }
}
