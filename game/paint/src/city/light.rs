//! Night and dimming. Both change colours as they are drawn: a veil would cost overdraw, and
//! would put out the lamps.

use crate::{Canvas, Rgba, palette::LAMPLIGHT};
use glam::Vec3;

/// The share of each channel that is kept, and what is then added to it.
const NIGHT: [Vec3; 2] = [Vec3::new(0.35, 0.46, 0.5), Vec3::new(0.0, 2.0, 38.0)];
const DIM: [Vec3; 2] = [Vec3::new(0.62, 0.68, 0.72), Vec3::new(6.0, 12.0, 26.0)];

pub struct Light {
    /// Out of 256.
    kept: [u32; 3],
    added: [u32; 3],
    /// Whether what has the colour of lamplight keeps it.
    has_lamps: bool,
}

impl Light {
    pub fn new(night: f32, dimmed: bool) -> Self {
        let (mut kept, mut added) = (Vec3::ONE.lerp(NIGHT[0], night), NIGHT[1] * night);
        if dimmed {
            // The night has done some of the dimming already.
            let share = 1.0 - 0.6 * night;
            let dim = Vec3::ONE.lerp(DIM[0], share);
            (kept, added) = (kept * dim, added * dim + DIM[1] * share);
        }
        let [kept, added] = [kept * 256.0, added].map(|it| it.as_uvec3().to_array());
        Self { kept, added, has_lamps: !dimmed }
    }

    pub fn on(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        let first = canvas.vertices().len();
        draw(canvas);
        if self.kept != [256; 3] {
            canvas.recolour_from(first, |colour| self.shade(colour));
        }
    }

    fn shade(&self, Rgba(colour): Rgba) -> Rgba {
        if self.has_lamps && colour[..3] == LAMPLIGHT.0[..3] {
            return Rgba(colour);
        }
        let lit = |i: usize| (u32::from(colour[i]) * self.kept[i] / 256 + self.added[i]) as u8;
        Rgba([lit(0), lit(1), lit(2), colour[3]])
    }
}
