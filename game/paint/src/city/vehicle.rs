//! Vehicles and people, in a few rectangles each.

use crate::{
    Rgba,
    colour::{AMBER, COMPRESSION, CREAM, INK, TENSION},
    miniature::stamp::Stamp,
    palette::LAMPLIGHT,
};
use sim::vehicle::Vehicle;

const TEAL: Rgba = Rgba::hex(0x2aa5a0);
const GLASS: Rgba = Rgba::hex(0xbfe6f7);
const SKIN: [Rgba; 3] = [Rgba::hex(0xf6c9a0), Rgba::hex(0xc98b5f), Rgba::hex(0x8a5a3c)];
const PAINTS: [Rgba; 5] = [TENSION, CREAM, AMBER, COMPRESSION, TEAL];

/// From the side, with its wheels on the stamp's foot. `facing` is −1 or 1.
pub fn side(stamp: &mut Stamp, vehicle: Vehicle, facing: f32, variety: usize, is_lit: bool) {
    let paint = PAINTS[variety % PAINTS.len()];
    let mut part =
        |across: [f32; 2], up, colour| stamp.block(across.map(|x| x * facing), up, colour);
    let (nose, axles): (f32, &[f32]) = match vehicle {
        Vehicle::Scooter => {
            part([-4.0, 4.0], [1.5, 4.0], paint);
            part([-1.8, 1.2], [4.0, 7.5], TEAL.mix(INK, 0.3));
            part([-1.5, 1.5], [7.5, 10.3], AMBER);
            (4.0, &[-2.8, 2.8])
        }
        Vehicle::Car => {
            part([-7.8, 7.8], [0.8, 5.8], INK);
            part([-5.4, 4.2], [5.0, 9.0], INK);
            part([-7.0, 7.0], [1.3, 5.0], paint);
            part([-4.6, 3.4], [5.0, 8.2], paint);
            part([-3.4, 2.8], [5.0, 7.3], GLASS);
            (7.0, &[-4.0, 4.0])
        }
        Vehicle::Bus => {
            part([-12.8, 12.8], [0.8, 11.8], INK);
            part([-12.0, 12.0], [1.3, 5.5], TEAL);
            part([-12.0, 12.0], [5.5, 11.0], CREAM);
            for x in [-10.5, -3.0, 4.5] {
                part(
                    [x, x + 6.4],
                    [6.2, 9.6],
                    if is_lit { LAMPLIGHT } else { GLASS.mix(INK, 0.45) },
                );
            }
            (12.0, &[-7.5, 7.5])
        }
        Vehicle::Truck | Vehicle::Hauler => {
            part([-14.8, 6.3], [1.7, 13.8], INK);
            part([6.3, 14.8], [0.8, 11.3], INK);
            part([-14.0, 5.5], [2.5, 13.0], CREAM);
            part([-14.0, 5.5], [6.0, 8.0], TENSION);
            part([6.5, 14.0], [1.3, 10.5], COMPRESSION);
            part([9.5, 14.0], [6.0, 9.3], GLASS);
            (14.0, &[-10.0, 2.0, 10.5])
        }
    };
    for x in axles {
        part([x - 1.5, x + 1.5], [0.0, 2.8], INK);
    }
    if is_lit {
        part([nose - 1.0, nose + 1.2], [2.6, 4.4], LAMPLIGHT);
    }
}

/// A car on a street, heading along one axis, with the stamp's foot at its middle.
pub fn car(stamp: &mut Stamp, (right, down): (f32, f32), variety: usize, is_lit: bool) {
    let paint = PAINTS[variety % PAINTS.len()];
    let mut part = |along: [f32; 2], half: f32, colour| match down == 0.0 {
        true => stamp.block(along.map(|it| it * right), [-half, half], colour),
        false => stamp.block([-half, half], along.map(|it| -it * down), colour),
    };
    part([-4.6, 4.6], 2.3, paint);
    part([0.6, 2.4], 1.8, INK.mix(GLASS, 0.25));
    if is_lit {
        part([4.2, 6.2], 2.0, LAMPLIGHT);
    }
}

pub fn person(stamp: &mut Stamp, variety: usize) {
    stamp.block([-0.9, 0.9], [0.0, 2.0], INK);
    stamp.block([-1.3, 1.3], [1.8, 4.8], PAINTS[[0, 3, 4, 2][variety % 4]]);
    stamp.block([-1.0, 1.0], [4.8, 6.8], SKIN[variety % SKIN.len()]);
}
