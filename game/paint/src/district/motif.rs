//! The small, plain things that fill the land. Each costs a few dozen triangles, where a picture
//! costs hundreds, and has no outline, so that the sites stand out.

use super::{Page, curve::oval};
use crate::{
    Canvas, Rect, Rgba,
    colour::{AMBER, INK, WHITE},
    palette::LAMPLIGHT,
};
use fastrand::Rng;
use glam::Vec2;

const TRUNK: Rgba = Rgba::hex(0x8a6248);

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

/// Draws in units, from a motif's foot and with y up.
struct Stamp<'a> {
    canvas: &'a mut Canvas,
    foot: Vec2,
    scale: f32,
}

impl Stamp<'_> {
    fn place(&self, (x, y): (f32, f32)) -> Vec2 {
        self.foot + Vec2::new(x, -y) * self.scale
    }

    fn shape<const N: usize>(&mut self, corners: [(f32, f32); N], colour: Rgba) {
        self.canvas.convex(&corners.map(|corner| self.place(corner)), colour);
    }

    fn block(&mut self, [left, right]: [f32; 2], [bottom, top]: [f32; 2], colour: Rgba) {
        let (min, max) = (self.place((left, top)), self.place((right, bottom)));
        self.canvas.rect(Rect { min, max }, colour);
    }

    fn oval<const N: usize>(&mut self, centre: (f32, f32), radii: (f32, f32), colour: Rgba) {
        let outline = oval::<N>(self.place(centre), Vec2::from(radii) * self.scale, |_| 1.0);
        self.canvas.convex(&outline, colour);
    }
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

    pub fn draw(self, canvas: &mut Canvas, page: &Page, foot: Vec2, scale: f32, dice: &mut Rng) {
        let (theme, mut stamp) = (&page.theme, Stamp { canvas, foot, scale });
        let leaves = theme.leaves.mix(theme.ground, 0.25 * dice.f32());
        let (wall, roof) = (theme.walls[dice.usize(..3)], theme.roofs[dice.usize(..3)]);
        let (rock, shade) =
            (theme.cliff.mix(theme.ground, 0.25), theme.palette.shade.mix(theme.ground, 0.35));
        let glass = if theme.is_night() { LAMPLIGHT } else { wall.mix(INK, 0.55) };
        let half = self.size().x / 2.0;
        if self != Self::Tuft {
            stamp.block([0.8 - half, half + 1.0], [-1.0, 0.8], theme.shadow());
        }
        match self {
            Self::Tree => {
                stamp.block([-0.8, 0.8], [0.0, 4.0], TRUNK);
                stamp.oval::<11>((0.0, 7.8), (5.2, 5.0), leaves);
                stamp.oval::<6>((-1.2, 9.0), (2.9, 2.7), leaves.mix(theme.brink, 0.22));
            }
            Self::Poplar => {
                stamp.block([-0.6, 0.6], [0.0, 3.0], TRUNK);
                stamp.oval::<12>((0.0, 9.0), (2.9, 7.2), leaves);
            }
            Self::Pine => {
                stamp.block([-0.7, 0.7], [0.0, 3.0], TRUNK);
                stamp.shape([(-5.0, 2.0), (5.0, 2.0), (0.0, 12.0)], leaves.mix(INK, 0.12));
                stamp.shape([(-3.8, 7.0), (3.8, 7.0), (0.0, 16.0)], leaves);
                stamp.shape([(0.0, 16.2), (-2.0, 11.6), (0.0, 12.4), (2.0, 11.6)], WHITE);
            }
            Self::Cactus => {
                stamp.shape(
                    [(-1.2, 0.0), (1.2, 0.0), (1.2, 10.0), (0.0, 11.0), (-1.2, 10.0)],
                    leaves,
                );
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
            Self::Tuft => {
                for x in [-1.0, 0.0, 1.0] {
                    let [root, tip] =
                        [(x, 0.0), (2.2 * x, 3.0 - x * x)].map(|end| stamp.place(end));
                    stamp.canvas.bar(root, tip, 0.7 * scale, leaves.alpha(0.6));
                }
            }
            Self::Stone => {
                stamp.shape([(-4.0, 0.0), (4.0, 0.0), (2.6, 3.2), (-0.5, 4.0), (-3.0, 2.6)], rock);
                stamp.shape([(1.0, 0.0), (4.0, 0.0), (2.6, 3.2), (0.6, 2.4)], shade);
            }
            Self::Mesa => {
                let (top, wide) = (11.0 + 5.0 * dice.f32(), 4.5 + 4.0 * dice.f32());
                stamp.shape(
                    [(-13.0, 0.0), (13.0, 0.0), (wide + 1.0, 5.0), (-wide - 1.0, 5.0)],
                    rock.mix(theme.ground, 0.3),
                );
                stamp.shape(
                    [(-wide - 1.0, 4.6), (wide + 1.0, 4.6), (wide, top), (-wide, top)],
                    rock,
                );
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
            Self::Peak => {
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
            Self::House => {
                stamp.block([-6.0, 6.0], [0.0, 6.5], wall);
                stamp.block([2.5, 4.2], [9.0, 13.0], wall.mix(INK, 0.25));
                stamp.shape([(-7.5, 6.0), (7.5, 6.0), (5.2, 11.5), (-5.2, 11.5)], roof);
                stamp.block([-1.0, 1.2], [0.0, 4.2], wall.mix(INK, 0.5));
                for x in [-4.6, 2.6] {
                    stamp.block([x, x + 2.0], [2.2, 4.4], glass);
                }
            }
            Self::Gable => {
                let eaves = 9.0 + 2.0 * dice.f32();
                stamp.block([-4.3, 4.3], [0.0, eaves], wall);
                stamp.shape([(-5.5, eaves - 0.4), (5.5, eaves - 0.4), (0.0, eaves + 6.0)], roof);
                for (x, y) in [(-2.8, 5.2), (0.9, 5.2), (-2.8, 1.4)] {
                    stamp.block([x, x + 1.9], [y, y + 2.4], glass);
                }
                stamp.block([0.8, 2.9], [0.0, 3.8], roof.mix(INK, 0.3));
            }
            Self::Shed => {
                stamp.shape([(0.0, 12.0), (-9.8, 6.2), (9.8, 6.2)], roof.mix(INK, 0.25));
                stamp.shape([(0.0, 10.4), (-8.0, 6.0), (-8.0, 0.0), (8.0, 0.0), (8.0, 6.0)], roof);
                stamp.block([-3.2, 3.2], [0.0, 5.4], wall);
                stamp.block([-0.3, 0.3], [0.0, 5.4], glass);
            }
            Self::Cargo => {
                for (x, y, colour) in [
                    (-8.0, 0.0, roof),
                    (0.2, 0.0, AMBER.mix(wall, 0.3)),
                    (-4.5, 4.0, theme.water[1]),
                ] {
                    stamp.block([x, x + 7.8], [y, y + 3.8], colour);
                    for rib in [1.6, 3.6, 5.6] {
                        stamp.block(
                            [x + rib, x + rib + 0.7],
                            [y + 0.6, y + 3.2],
                            colour.mix(INK, 0.2),
                        );
                    }
                }
            }
            Self::Block => {
                let storeys = dice.u8(3..=5);
                let top = 3.8 * f32::from(storeys) + 1.6;
                stamp.block([-6.5, 6.5], [0.0, top], wall);
                stamp.block([3.8, 6.5], [0.0, top], wall.mix(INK, 0.3));
                stamp.block([-6.5, 6.5], [top, top + 2.4], roof);
                for window in 0..3 * storeys {
                    let (x, y) =
                        (3.0 * f32::from(window % 3) - 5.2, 3.8 * f32::from(window / 3) + 1.8);
                    let lit = page.sway(0.08, 60.0 * dice.f32()) > 0.15;
                    stamp.block(
                        [x, x + 1.7],
                        [y, y + 2.0],
                        wall.mix(if lit { glass } else { INK }, if lit { 0.75 } else { 0.25 }),
                    );
                }
            }
        }
    }
}
