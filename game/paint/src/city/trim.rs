//! The marks of each district's floors, as they show on the map.

use super::frame::Detail;
use crate::{Rgba, colour::INK, miniature::stamp::Stamp};
use sim::level::District;

pub struct Trim {
    district: District,
    cornice: Rgba,
    frame: Rgba,
    /// Boards, stones, beams or neon.
    marking: Rgba,
}

impl Trim {
    /// `shade` is what has become of the tower's colours.
    pub fn of(district: District, wall: Rgba, shade: impl Fn(Rgba) -> Rgba) -> Self {
        let own = |colour| shade(Rgba::hex(colour));
        let (cornice, frame, marking) = match district {
            District::Harbour => (own(0xfff8ec), own(0xfff8ec), wall.mix(INK, 0.14)),
            District::OldTown => (own(0xf3e2c0), own(0x1f7f80), own(0xf3e2c0).mix(wall, 0.35)),
            District::Canyon => (own(0xf3c79c), own(0x27b5b8), own(0x6b4430)),
            District::Highlands => (own(0x6b4430), own(0xf7fbff), own(0x6b4430)),
            District::Docklands => (own(0x1f7f80), own(0x4a5677), wall.mix(INK, 0.2)),
            District::Downtown => (own(0x2c3266), own(0xeef2ff), own(0x6ff3f0)),
        };
        Self { district, cornice, frame, marking }
    }

    /// What goes on a storey's bare wall.
    pub fn wall(&self, stamp: &mut Stamp, half: f32, height: f32, detail: Detail) {
        if detail == Detail::Far {
            return;
        }
        let under = height - if self.district == District::Downtown { 2.4 } else { 1.3 };
        stamp.block([-half, half], [under, height], self.cornice);
        if detail < Detail::Near {
            return;
        }
        let mut mark = |across: [f32; 2], up: [f32; 2]| stamp.block(across, up, self.marking);
        let columns = [-0.9, -0.48, -0.06, 0.36, 0.78].map(|share| share * half);
        match self.district {
            District::Harbour => {
                for y in [0.15, 0.4, 0.65].map(|share| share * height) {
                    mark([-half, 0.72 * half], [y, y + 0.6]);
                }
            }
            District::OldTown => {
                for (y, long) in [(0.6, 2.6), (3.4, 1.6), (6.2, 2.6)] {
                    mark([-half, long - half], [y, y + 2.0]);
                }
            }
            District::Canyon => {
                columns.into_iter().for_each(|x| mark([x, x + 1.3], [under - 0.7, under + 0.6]));
            }
            District::Highlands => {
                for x in [-half, -0.06 * half - 0.6, half - 1.2] {
                    mark([x, x + 1.2], [0.0, under]);
                }
            }
            District::Docklands => {
                columns.into_iter().for_each(|x| mark([x, x + 0.8], [0.6, under]))
            }
            District::Downtown => mark([1.5 - half, half - 1.5], [under + 0.8, height - 0.8]),
        }
    }

    /// What goes behind a pane: a frame, shutters or a sill.
    pub fn window(&self, stamp: &mut Stamp, [left, right]: [f32; 2], [bottom, top]: [f32; 2]) {
        let (aside, below, above) = match self.district {
            District::OldTown => (1.6, 0.0, 0.0),
            District::Highlands => (0.7, 1.5, 0.0),
            _ => (0.7, 0.7, 0.7),
        };
        stamp.block([left - aside, right + aside], [bottom - below, top + above], self.frame);
    }
}
