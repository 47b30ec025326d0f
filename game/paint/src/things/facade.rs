//! What tells a city's kinds of tower apart, on its map and under the crane.

use crate::{Rgba, palette::LAMPLIGHT};
use sim::level::TowerKind;

/// The most that any channel of a wall's shadows and markings differs from the wall's.
const TONES: u8 = 38;
/// Snow and white trim have at least this much in every channel.
const PALE: u8 = 0xe0;

/// Two are warm and two cool, and one of each pair is much darker, so no colour blindness confuses them.
pub const fn kind_colour(kind: TowerKind) -> Rgba {
    Rgba::hex(match kind {
        TowerKind::Homes => 0xe9603f,
        TowerKind::Shops => 0xf9bf34,
        TowerKind::Offices => 0x45a6ee,
        TowerKind::Spire => 0x7049bd,
    })
}

/// Turns the tones of `wall` into the same tones of a kind's colour, and leaves other colours be.
pub fn repaint(colour: Rgba, wall: Rgba, kind: TowerKind) -> Rgba {
    let (Rgba(own), Rgba(from), Rgba(to)) = (colour, wall, kind_colour(kind));
    let is_tone = (0..3).all(|i| own[i].abs_diff(from[i]) <= TONES);
    if !is_tone || colour == LAMPLIGHT || own.iter().all(|&channel| channel >= PALE) {
        return colour;
    }
    Rgba(std::array::from_fn(|i| {
        (i16::from(to[i]) + i16::from(own[i]) - i16::from(from[i])).clamp(0, 255) as u8
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::colour::{CREAM, INK};

    #[test]
    fn a_wall_and_its_shade_are_repainted_and_nothing_else() {
        let (wall, shade) = (Rgba::hex(0xf5d3a0), Rgba::hex(0xd7b793));
        let paint = |colour| repaint(colour, wall, TowerKind::Offices);
        assert_eq!(
            [wall, shade].map(paint),
            [kind_colour(TowerKind::Offices), Rgba::hex(0x278ae1)]
        );
        assert_eq!([LAMPLIGHT, CREAM, INK].map(paint), [LAMPLIGHT, CREAM, INK]);
    }
}
