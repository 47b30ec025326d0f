//! The streets and their lamps.

use super::{
    frame::{Detail, Frame, Reach},
    layout::{CELL, STREET},
    network::Street,
};
use crate::{
    Canvas, Rect, Rgba,
    colour::{CREAM, INK},
    miniature::{curve::oval, stamp::Stamp, theme::Theme},
    palette::{ASPHALT, LAMPLIGHT},
};
use glam::Vec2;

const KERB: f32 = 1.8;
const MOST_LAMPS: usize = 70;

pub fn surface(theme: &Theme) -> Rgba {
    ASPHALT.mix(Rgba::hex(0xd5dcf0), 0.3).mix(theme.ground, 0.08)
}

pub fn kerb(theme: &Theme) -> Rgba {
    theme.brink.mix(CREAM, 0.4)
}

impl Street {
    pub fn is_seen(&self, frame: &Frame) -> bool {
        frame.sees(Rect { min: self.from, max: self.to }.inset(-CELL / 4.0))
    }

    /// The way it runs.
    pub fn heading(&self) -> Vec2 {
        if self.from.y == self.to.y { Vec2::X } else { Vec2::Y }
    }

    fn pave(&self, canvas: &mut Canvas, frame: &Frame, half: f32, colour: Rgba) {
        let line = Rect { min: self.from, max: self.to };
        if frame.detail == Detail::Far {
            return canvas.rect(line.inset(-half), colour);
        }
        let across = (Vec2::ONE - self.heading()) * half;
        canvas.rect(Rect { min: line.min - across, max: line.max + across }, colour);
        for (end, bends) in [self.from, self.to].into_iter().zip(self.bends) {
            if bends && self.heading() == Vec2::X {
                match frame.detail {
                    Detail::Near => canvas.circle(end, half, colour),
                    _ => canvas.fan(&oval::<8>(end, Vec2::splat(half), |_| 1.0), colour),
                }
            }
        }
    }
}

/// Until a bank has its bridge, it has only tracks.
pub fn draw(canvas: &mut Canvas, frame: &Frame, streets: &[Street]) {
    let theme = frame.theme;
    let seen = streets.iter().filter(|it| it.is_seen(frame));
    let is_paved = |street: &&Street| frame.reach(street.way) != Reach::Unbridged;
    for street in seen.clone() {
        match is_paved(&street) {
            true => street.pave(canvas, frame, STREET + KERB, kerb(theme)),
            false => street.pave(canvas, frame, 0.6 * STREET, theme.brink.mix(theme.ground, 0.3)),
        }
    }
    let paved = seen.filter(is_paved);
    paved.clone().for_each(|street| street.pave(canvas, frame, STREET, surface(theme)));
    let (dashes, paint) = ([0, 2, 4][frame.detail as usize], surface(theme).mix(CREAM, 0.6));
    for street in paved {
        let size = (street.heading() * 6.5).max(Vec2::splat(canvas.pixel().max(0.8)));
        for dash in 0..street.blocks * dashes {
            let along =
                (dash / dashes) as f32 + ((dash % dashes) as f32 + 1.0) / (dashes as f32 + 1.0);
            canvas.rect(Rect::centred(street.from + street.heading() * along * CELL, size), paint);
        }
    }
}

/// At every second corner. They go out when their bank is cut off.
pub fn lamps(canvas: &mut Canvas, frame: &Frame, streets: &[Street]) {
    let lit =
        streets.iter().filter(|it| it.heading() == Vec2::X && frame.reach(it.way) == Reach::Open);
    let corners =
        lit.flat_map(|it| (0..=it.blocks).map(|block| it.from + Vec2::X * CELL * block as f32));
    let has_lamp = |at: &Vec2| {
        (at.element_sum() / CELL) as i32 % 2 == 0 && frame.view.inset(-30.0).contains(*at)
    };
    for corner in corners.filter(has_lamp).take(MOST_LAMPS) {
        let foot = corner - Vec2::splat(STREET + 1.0);
        canvas.glow(corner - 2.0, Vec2::new(25.0, 20.0), LAMPLIGHT.alpha(0.55 * frame.night));
        if frame.detail > Detail::Far {
            let mut stamp = Stamp { canvas, foot, scale: 1.0 };
            stamp.block([-0.6, 0.6], [0.0, 10.0], INK.mix(CREAM, 0.2));
            stamp.block(
                [-1.5, 1.5],
                [9.0, 12.0],
                if frame.night > 0.3 { LAMPLIGHT } else { CREAM },
            );
            stamp.block([-2.0, 2.0], [12.0, 13.0], INK.mix(CREAM, 0.2));
        }
    }
}
