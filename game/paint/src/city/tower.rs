//! A player's tower, with several of its floors to each storey so that it hides little.

use super::{frame::Detail, roof, trim::Trim};
use crate::{
    Rgba,
    colour::{CREAM, INK, TENSION, WHITE},
    miniature::stamp::Stamp,
    palette::LAMPLIGHT,
    things::facade::kind_colour,
};
use sim::{city::Building, level::TowerKind};

const DARK_GLASS: Rgba = Rgba::hex(0x2b3f66);
const DAY_GLASS: Rgba = Rgba::hex(0xe2f4fb);
const DESERTED: Rgba = Rgba::hex(0x70778a);
/// A floor that is a whole width out of line is drawn this far out.
const WOBBLE: f32 = 20.0;
const MOST_STOREYS: usize = 8;

#[derive(Clone, Copy)]
pub struct Setting {
    pub detail: Detail,
    pub outline: f32,
    pub night: f32,
    /// Whether its bank is cut off.
    pub is_deserted: bool,
    /// Sets the order in which its lights come on apart from its neighbours'.
    pub seed: usize,
}

/// Half the width of each storey from the ground, and their height. With the roof they fill
/// `layout::tower_size`.
fn build(kind: TowerKind) -> (&'static [f32], f32) {
    match kind {
        TowerKind::Homes => (&[14.0; 3], 10.0),
        TowerKind::Shops => (&[20.0, 20.0, 12.0, 12.0], 12.0),
        TowerKind::Offices => (&[16.0; 6], 12.0),
        TowerKind::Spire => (&[14.0, 14.0, 14.0, 11.5, 11.5, 11.5, 8.5, 8.5], 11.0),
    }
}

/// The mean shift and lights of the floors that each of `count` storeys stands for.
fn storeys(building: &Building, count: usize) -> [(f32, f32); MOST_STOREYS] {
    let floors = building.storeys().count();
    let mut sums = [(0.0, 0.0, 0.0); MOST_STOREYS];
    for (index, floor) in building.storeys().enumerate() {
        let sum = &mut sums[index * count / floors];
        *sum = (sum.0 + floor.shift as f32, sum.1 + f32::from(floor.lights), sum.2 + 1.0);
    }
    let mut below = (0.0, 1.0);
    sums.map(|(shift, lights, floors)| {
        if floors > 0.0 {
            below = (shift / floors * WOBBLE, lights / floors);
        }
        below
    })
}

pub fn draw(stamp: &mut Stamp, building: &Building, setting: Setting) {
    let (kind, Setting { detail, outline, .. }) = (building.kind(), setting);
    let (halves, height) = build(kind);
    let shade = |it: Rgba| if setting.is_deserted { DESERTED.mix(it, 0.13) } else { it };
    let wall = shade(kind_colour(kind));
    let trim = Trim::of(building.facade.floors, wall, shade);
    let (origin, storeys) = (stamp.foot, storeys(building, halves.len()));
    let stand = |stamp: &mut Stamp, shift: f32, level: usize| {
        stamp.foot = origin;
        stamp.foot = stamp.place((shift, level as f32 * height));
    };
    // One outline serves a run of storeys that are in line.
    let mut level = 0;
    let outlines = Vec::from_iter(halves.iter().zip(storeys).map(|(&half, it)| (half, it.0)));
    for run in outlines.chunk_by(|a, b| a == b) {
        let ((half, shift), top) = (run[0], run.len() as f32 * height);
        stand(stamp, shift, level);
        stamp.outline([-half, half], [0.0, top], outline, detail == Detail::Near);
        level += run.len();
    }
    level = 0;
    for run in outlines.chunk_by(|a, b| a == b) {
        let ((half, shift), top) = (run[0], run.len() as f32 * height);
        stand(stamp, shift, level);
        stamp.block([-half, 0.72 * half], [0.0, top], wall);
        stamp.block([0.72 * half, half], [0.0, top], wall.mix(INK, 0.22));
        level += run.len();
    }
    for (level, (&half, (shift, lights))) in halves.iter().zip(storeys).enumerate() {
        stand(stamp, shift, level);
        trim.wall(stamp, half, height, detail);
        let glass = |pane: usize| {
            // Windows light up one at a time as the evening draws in.
            let turn = (setting.seed * 7 + level * 5 + pane * 3) % 8;
            match (turn as f32) < 2.0 * lights && !setting.is_deserted {
                true if setting.night > 0.25 + 0.05 * turn as f32 => LAMPLIGHT,
                true if kind == TowerKind::Shops => DARK_GLASS.mix(DAY_GLASS, 0.25),
                true => DAY_GLASS,
                false => DARK_GLASS,
            }
        };
        match (kind, level) {
            (TowerKind::Shops, 0) => shop_front(stamp, half, glass(0), detail, shade),
            (_, 0) => entrance(stamp, half, [glass(0), glass(1)], detail),
            _ => windows(stamp, kind, (half, height), &trim, detail, glass),
        }
    }
    let top = halves.len() - 1;
    stand(stamp, storeys[top].0, top + 1);
    roof::draw(stamp, building.facade, halves[top], outline, detail, shade);
    stamp.foot = origin;
}

fn windows(
    stamp: &mut Stamp,
    kind: TowerKind,
    (half, height): (f32, f32),
    trim: &Trim,
    detail: Detail,
    glass: impl Fn(usize) -> Rgba,
) {
    // How many there are, and the share of its bay that each fills.
    let (panes, filled) = match kind {
        TowerKind::Offices if detail == Detail::Far => (1, 0.96),
        TowerKind::Offices => (3, 0.88),
        TowerKind::Shops if half > 15.0 => (3, 0.65),
        TowerKind::Spire => (2, 0.5),
        _ => (2, 0.55),
    };
    let (bay, rise) = (1.6 * half / panes as f32, [0.22 * height, 0.7 * height]);
    for pane in 0..panes {
        let middle = bay * (pane as f32 + 0.5) - 0.86 * half;
        let across = [middle - filled * bay / 2.0, middle + filled * bay / 2.0];
        if detail == Detail::Near {
            trim.window(stamp, across, rise);
        }
        // Lamplight would be lost against a yellow wall.
        let across = match kind == TowerKind::Shops && glass(pane) == LAMPLIGHT {
            true => {
                stamp.block(across, [rise[0] - 0.8, rise[1] + 0.8], DARK_GLASS);
                [across[0] + 0.9, across[1] - 0.9]
            }
            false => across,
        };
        stamp.block(across, rise, glass(pane));
    }
}

fn entrance(stamp: &mut Stamp, half: f32, glass: [Rgba; 2], detail: Detail) {
    stamp.block([-3.6, 2.0], [0.0, 7.0], DARK_GLASS);
    if detail > Detail::Far {
        stamp.block([-5.0, 3.4], [6.6, 8.0], CREAM);
        for (side, glass) in [-0.66, 0.52].into_iter().zip(glass) {
            stamp.block([side * half - 2.0, side * half + 2.0], [2.6, 7.0], glass);
        }
    }
}

/// A wide window under a striped awning.
fn shop_front(
    stamp: &mut Stamp,
    half: f32,
    glass: Rgba,
    detail: Detail,
    shade: impl Fn(Rgba) -> Rgba,
) {
    stamp.block([2.5 - half, half - 2.5], [1.5, 8.0], glass);
    stamp.block([-3.0, 3.0], [0.0, 8.0], DARK_GLASS);
    let (stripes, half) = (if detail == Detail::Far { 7 } else { 11 }, half + 1.5);
    stamp.block([-half, half], [7.0, 12.5], shade(TENSION));
    for stripe in (1..stripes).step_by(2) {
        let edge = |stripe: u32| half * (2.0 * stripe as f32 / stripes as f32 - 1.0);
        stamp.block([edge(stripe), edge(stripe + 1)], [7.0, 12.5], shade(WHITE));
    }
}
