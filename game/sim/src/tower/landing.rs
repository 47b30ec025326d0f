//! What a landing's offset from the floor below comes to. Offsets are in floor widths.

use super::tuning::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Perfect,
    Good,
    Fair,
    Poor,
}

impl Grade {
    pub fn rougher(self) -> Option<Self> {
        match self {
            Self::Perfect => Some(Self::Good),
            Self::Good => Some(Self::Fair),
            Self::Fair => Some(Self::Poor),
            Self::Poor => None,
        }
    }

    /// How many of a floor's four lights it turns on.
    pub fn lights(self) -> u8 {
        match self {
            Self::Perfect => 4,
            Self::Good => 3,
            Self::Fair => 2,
            Self::Poor => 1,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub grade: Grade,
    /// The part of the offset that stays in the building.
    pub kept: f64,
    /// What it adds to the instability; a perfect landing repays some.
    pub upset: f64,
}

/// The largest perfect offset for a drop made while the aim moved at `sweep` widths a second.
pub fn perfect_zone(sweep: f64, tempo: f64) -> f64 {
    (sweep * PERFECT_WINDOW / tempo / 2.0).clamp(PERFECT, WIDEST_PERFECT)
}

/// `None` is a miss.
pub fn judge(offset: f64, perfect_zone: f64) -> Option<Landing> {
    let size = offset.abs();
    if size <= perfect_zone {
        let upset = -REPAYMENT * (1.0 - size / perfect_zone);
        return Some(Landing { grade: Grade::Perfect, kept: 0.0, upset });
    }
    (size <= MISS).then(|| Landing {
        grade: match size {
            ..GOOD => Grade::Good,
            GOOD..FAIR => Grade::Fair,
            _ => Grade::Poor,
        },
        kept: offset * (size / SNAP_LIMIT).min(1.0),
        upset: UPSET * libm::pow((size - PERFECT) / (1.0 - PERFECT), UPSET_CURVE),
    })
}
