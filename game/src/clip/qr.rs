//! A link as a QR code, sized for the card's pixels.

use glam::Vec2;
use paint::{
    Canvas, Rect, Rgba,
    colour::{INK, WHITE},
};
use qrcodegen::{QrCode, QrCodeEcc};

/// The clear modules that a scanner needs on each side.
const QUIET: i32 = 4;
/// The side that a short link's code comes near, and that none passes, in pixels.
const USUAL_SIDE: i32 = 520;
const LARGEST_SIDE: i32 = 740;
/// The pixels that a module keeps while there is room. At worst it has four.
const SOUND_MODULE: i32 = 5;
/// Up to this many bytes, it is worth some density to mend more errors.
const SHORT: usize = 300;

pub struct Qr(QrCode);

impl Qr {
    /// `None` past 2,953 bytes, which is all that any holds.
    pub fn of(text: &str) -> Option<Self> {
        let mending = if text.len() <= SHORT { QrCodeEcc::Medium } else { QrCodeEcc::Low };
        QrCode::encode_binary(text.as_bytes(), mending).ok().map(Self)
    }

    fn modules(&self) -> i32 {
        self.0.size() + 2 * QUIET
    }

    /// A side that gives each module whole pixels.
    pub fn pixels(&self) -> f32 {
        let modules = self.modules();
        (modules * (USUAL_SIDE / modules).max(SOUND_MODULE).min(LARGEST_SIDE / modules)) as f32
    }

    pub fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let module = rect.size().x / self.modules() as f32;
        canvas.round_rect(rect, 2.0 * module, WHITE);
        let corner = |x, y| rect.min + Vec2::new((x + QUIET) as f32, (y + QUIET) as f32) * module;
        let dark = INK.mix(Rgba::hex(0), 0.4);
        for y in 0..self.0.size() {
            let row = Vec::from_iter((0..self.0.size()).map(|x| (x, self.0.get_module(x, y))));
            for run in row.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1) {
                let (from, to) = (run[0].0, run[0].0 + run.len() as i32);
                canvas.rect(Rect { min: corner(from, y), max: corner(to, y + 1) }, dark);
            }
        }
    }
}
