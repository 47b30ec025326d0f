//! Draws motifs. Each costs a few dozen triangles, where a picture costs hundreds, and has no
//! outline, so that what the player built stands out.

use super::{clock::Clock, motif::Motif, stamp::Stamp, theme::Theme};
use crate::{
    Rgba,
    colour::{AMBER, INK, WHITE},
    palette::LAMPLIGHT,
};
use fastrand::Rng;

pub const TRUNK: Rgba = Rgba::hex(0x8a6248);

pub fn draw(
    mut stamp: Stamp,
    motif: Motif,
    theme: &Theme,
    clock: Clock,
    is_night: bool,
    dice: &mut Rng,
) {
    let leaves = theme.leaves.mix(theme.ground, 0.25 * dice.f32());
    let (wall, roof) = (theme.walls[dice.usize(..3)], theme.roofs[dice.usize(..3)]);
    let (rock, shade) =
        (theme.cliff.mix(theme.ground, 0.25), theme.palette.shade.mix(theme.ground, 0.35));
    let glass = if is_night || theme.is_night() { LAMPLIGHT } else { wall.mix(INK, 0.55) };
    let half = motif.size().x / 2.0;
    if motif != Motif::Tuft {
        stamp.block([0.8 - half, half + 1.0], [-1.0, 0.8], theme.shadow());
    }
    match motif {
        Motif::Tree => {
            stamp.block([-0.8, 0.8], [0.0, 4.0], TRUNK);
            stamp.oval::<11>((0.0, 7.8), (5.2, 5.0), leaves);
            stamp.patch::<7>((-1.2, 9.0), (2.9, 2.7), leaves.mix(theme.brink, 0.22));
        }
        Motif::Poplar => {
            stamp.block([-0.6, 0.6], [0.0, 3.0], TRUNK);
            stamp.oval::<12>((0.0, 9.0), (2.9, 7.2), leaves);
        }
        Motif::Pine => {
            stamp.block([-0.7, 0.7], [0.0, 3.0], TRUNK);
            stamp.shape([(-5.0, 2.0), (5.0, 2.0), (0.0, 12.0)], leaves.mix(INK, 0.12));
            stamp.shape([(-3.8, 7.0), (3.8, 7.0), (0.0, 16.0)], leaves);
            stamp.shape([(0.0, 16.2), (-2.0, 11.6), (0.0, 12.4), (2.0, 11.6)], WHITE);
        }
        Motif::Cactus => {
            stamp.shape([(-1.2, 0.0), (1.2, 0.0), (1.2, 10.0), (0.0, 11.0), (-1.2, 10.0)], leaves);
            for (side, y) in [(-1.0, 3.5), (1.0, 5.0)] {
                let arm = [
                    (2.2, 1.5),
                    (2.2, 4.0),
                    (3.7, 4.0),
                    (3.7, 0.8),
                    (2.9, 0.0),
                    (1.0, 0.0),
                    (1.0, 1.5),
                ];
                stamp.shape(arm.map(|(x, up)| (side * x, y + up)), leaves);
            }
        }
        Motif::Tuft => {
            for x in [-1.0, 0.0, 1.0] {
                let [root, tip] = [(x, 0.0), (2.2 * x, 3.0 - x * x)].map(|end| stamp.place(end));
                stamp.canvas.bar(root, tip, 0.7 * stamp.scale, leaves.alpha(0.6));
            }
        }
        Motif::Stone => {
            stamp.shape([(-4.0, 0.0), (4.0, 0.0), (2.6, 3.2), (-0.5, 4.0), (-3.0, 2.6)], rock);
            stamp.shape([(1.0, 0.0), (4.0, 0.0), (2.6, 3.2), (0.6, 2.4)], shade);
        }
        Motif::Mesa => {
            let (top, wide) = (11.0 + 5.0 * dice.f32(), 4.5 + 4.0 * dice.f32());
            stamp.shape(
                [(-13.0, 0.0), (13.0, 0.0), (wide + 1.0, 5.0), (-wide - 1.0, 5.0)],
                rock.mix(theme.ground, 0.3),
            );
            stamp.shape([(-wide - 1.0, 4.6), (wide + 1.0, 4.6), (wide, top), (-wide, top)], rock);
            stamp.shape(
                [
                    (wide + 1.0, 4.8),
                    (wide, top),
                    (0.4 * wide, top),
                    (0.3 * wide, 4.8),
                    (0.6 * wide, 0.0),
                    (13.0, 0.0),
                ],
                shade,
            );
            stamp.shape(
                [(-wide, top), (wide, top), (wide - 1.5, top + 1.8), (1.5 - wide, top + 1.8)],
                theme.brink,
            );
        }
        Motif::Peak => {
            let (x, top) = (4.0 * dice.f32() - 2.0, 22.0);
            stamp.shape([(-16.0, 0.0), (16.0, 0.0), (x, top)], rock.mix(theme.ground, 0.2));
            stamp.shape([(4.0, 0.0), (16.0, 0.0), (x, top)], shade);
            let slope = |side: f32| (x + 0.4 * (16.0 * side - x), 0.6 * top);
            stamp.shape(
                [
                    (x, top + 0.3),
                    slope(-1.0),
                    (x - 2.5, 15.0),
                    (x, 11.5),
                    (x + 2.8, 15.0),
                    slope(1.0),
                ],
                WHITE,
            );
        }
        Motif::House => {
            stamp.block([-6.0, 6.0], [0.0, 6.5], wall);
            stamp.block([2.5, 4.2], [9.0, 13.0], wall.mix(INK, 0.25));
            stamp.shape([(-7.5, 6.0), (7.5, 6.0), (5.2, 11.5), (-5.2, 11.5)], roof);
            stamp.block([-1.0, 1.2], [0.0, 4.2], wall.mix(INK, 0.5));
            for x in [-4.6, 2.6] {
                stamp.block([x, x + 2.0], [2.2, 4.4], glass);
            }
        }
        Motif::Gable => {
            let eaves = 9.0 + 2.0 * dice.f32();
            stamp.block([-4.3, 4.3], [0.0, eaves], wall);
            stamp.shape([(-5.5, eaves - 0.4), (5.5, eaves - 0.4), (0.0, eaves + 6.0)], roof);
            for (x, y) in [(-2.8, 5.2), (0.9, 5.2), (-2.8, 1.4)] {
                stamp.block([x, x + 1.9], [y, y + 2.4], glass);
            }
            stamp.block([0.8, 2.9], [0.0, 3.8], roof.mix(INK, 0.3));
        }
        Motif::Shed => {
            stamp.shape([(0.0, 12.0), (-9.8, 6.2), (9.8, 6.2)], roof.mix(INK, 0.25));
            stamp.shape([(0.0, 10.4), (-8.0, 6.0), (-8.0, 0.0), (8.0, 0.0), (8.0, 6.0)], roof);
            stamp.block([-3.2, 3.2], [0.0, 5.4], wall);
            stamp.block([-0.3, 0.3], [0.0, 5.4], glass);
        }
        Motif::Cargo => {
            for (x, y, colour) in
                [(-8.0, 0.0, roof), (0.2, 0.0, AMBER.mix(wall, 0.3)), (-4.5, 4.0, theme.water[1])]
            {
                stamp.block([x, x + 7.8], [y, y + 3.8], colour);
                for rib in [1.6, 3.6, 5.6] {
                    stamp.block([x + rib, x + rib + 0.7], [y + 0.6, y + 3.2], colour.mix(INK, 0.2));
                }
            }
        }
        Motif::Block => {
            let storeys = dice.u8(3..=5);
            let top = 3.8 * f32::from(storeys) + 1.6;
            stamp.block([-6.5, 6.5], [0.0, top], wall);
            stamp.block([3.8, 6.5], [0.0, top], wall.mix(INK, 0.3));
            stamp.block([-6.5, 6.5], [top, top + 2.4], roof);
            for window in 0..3 * storeys {
                let (x, y) = (3.0 * f32::from(window % 3) - 5.2, 3.8 * f32::from(window / 3) + 1.8);
                let lit = clock.sway(0.08, 60.0 * dice.f32()) > 0.15;
                stamp.block(
                    [x, x + 1.7],
                    [y, y + 2.0],
                    wall.mix(if lit { glass } else { INK }, if lit { 0.75 } else { 0.25 }),
                );
            }
        }
    }
}
