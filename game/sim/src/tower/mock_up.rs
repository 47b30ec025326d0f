//! A tower as it would be after more floors of one grade, for a load test to stand on a bridge.

use super::{Floor, Grade, Hook, Impact, Offer, Tower, landing, tuning::*};
use crate::floor::FloorKind;

/// Floors that land to either side by chance drift from the axis. All but one tower in ten leans
/// less than one whose top is this many times `kept × √floors` out.
const DRIFT: f64 = 1.9;
/// The fullest meter, which is as near to falling as a tower is built on.
const FULLEST: f64 = 0.95;
/// A landing's own weight comes all at once, which is as a blow of this many times that weight.
const SUDDEN: f64 = 1.5;

impl Grade {
    /// The offset of a usual landing of this grade and of the worst, in widths.
    fn offsets(self) -> (f64, f64) {
        match self {
            Self::Perfect => (0.0, PERFECT),
            Self::Good => (0.24, GOOD),
            Self::Fair => (0.38, FAIR),
            Self::Poor => (0.52, MISS),
        }
    }
}

impl Tower {
    /// Adds floors up to this many, leaning to the right (1) or the left (−1). The last is a
    /// `top`, as are those that it is then thumped with. It takes no more.
    pub(crate) fn mock_up(&mut self, floors: u32, grade: Grade, side: f64, top: FloorKind) {
        let added = f64::from(floors.saturating_sub(self.floors()));
        let landing = landing::judge(grade.offsets().0, PERFECT).expect("no grade is a miss");
        let drift = side * DRIFT * landing.kept * self.site.floor_width / added.sqrt();
        while self.floors() < floors {
            let kind = if self.floors() + 1 == floors { top } else { FloorKind::Plain };
            self.stack.push(Floor { x: self.stack.top_x() + drift, lights: 0, kind });
        }
        let upset = self.instability + added * landing.upset.max(0.0) / self.calm();
        self.instability = upset.min(FULLEST - self.lean().abs()).max(0.0);
        self.now.sway.set_length(self.height());
        self.now.crane.serve(self.top(), floors);
        (self.hook, self.offer) = (Hook::MockUp, Offer { hook: top, other: None });
    }

    /// Jolts it as the worst landing of a grade would, and adds no floor.
    pub(crate) fn thump(&mut self, grade: Grade) {
        let (_, offset) = grade.offsets();
        let least = self.least_blow() + SUDDEN * self.offer.hook.properties().mass;
        self.impact = Impact { tick: self.now.tick, offset, least };
        self.now.sway.kick(offset);
    }
}
