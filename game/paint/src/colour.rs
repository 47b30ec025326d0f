//! Colours, and the few that the whole game shares.

/// Red, green and blue in sRGB, and straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

pub const INK: Rgba = Rgba::hex(0x1f2a44);
pub const CREAM: Rgba = Rgba::hex(0xfff8ec);
pub const AMBER: Rgba = Rgba::hex(0xffb627);
pub const TENSION: Rgba = Rgba::hex(0xe8473f);
pub const COMPRESSION: Rgba = Rgba::hex(0x2f7fe0);
pub const WHITE: Rgba = Rgba::hex(0xffffff);

impl Rgba {
    /// The opaque colour written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, u8::MAX])
    }

    /// This colour with its opacity multiplied by `share`.
    pub const fn alpha(self, share: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (a as f32 * share + 0.5) as u8])
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|i| {
            let (from, to) = (f32::from(self.0[i]), f32::from(other.0[i]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    /// Like [`mix`](Self::mix), but keeps its own opacity.
    pub fn tint(self, Self([r, g, b, _]): Self, share: f32) -> Self {
        self.mix(Self([r, g, b, self.0[3]]), share)
    }
}
