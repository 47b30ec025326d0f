//! What the painter and the HUD read. `alpha` runs from the previous tick (0) to this one (1).

use super::{Ending, Hook, Motion, Tower, tuning::*};
use crate::{
    STEP,
    floor::FloorKind,
    geometry::{DVec2, Pose},
    level::TowerSite,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FloorView {
    pub pose: Pose,
    /// How many of its four lights are on.
    pub residents: u8,
    pub kind: FloorKind,
}

impl Tower {
    pub fn site(&self) -> &TowerSite {
        &self.site
    }

    /// How many floors have settled.
    pub fn floors(&self) -> u32 {
        self.stack.count()
    }

    /// A settled floor, counted from the ground.
    pub fn floor(&self, index: u32, alpha: f64) -> FloorView {
        FloorView {
            pose: self
                .floor_pose(&self.before, index)
                .lerp(self.floor_pose(&self.now, index), alpha),
            residents: self.stack.floor(index).lights,
            kind: self.stack.floor(index).kind,
        }
    }

    /// Each settled floor's distance to the right of the lowest when still, in widths, and its lights.
    pub fn shape(&self) -> impl Iterator<Item = (f64, u8)> {
        let floors = (0..self.floors()).map(|index| self.stack.floor(index));
        floors.map(|it| ((it.x - self.stack.floor(0).x) / self.site.floor_width, it.lights))
    }

    /// The y of the top, in metres, leaving out the sway.
    pub fn top(&self) -> f64 {
        self.still_top().y
    }

    /// The middle of the top, leaving out the sway: a steady place for a camera to follow.
    pub fn still_top(&self) -> DVec2 {
        self.footing.to_world(DVec2::new(self.stack.top_x(), self.height()))
    }

    /// The middle of the top of the foundation or plinth.
    pub fn foundation(&self, alpha: f64) -> Pose {
        self.before.base.lerp(self.now.base, alpha)
    }

    /// Whether a floor is on the hook.
    pub fn ready(&self) -> bool {
        matches!(self.hook, Hook::Loaded { .. })
    }

    pub fn hanging(&self, alpha: f64) -> Option<FloorView> {
        self.ready().then(|| self.next_floor(self.load(alpha)))
    }

    /// How far the hanging floor has appeared, from 0 to 1.
    pub fn arrival(&self, alpha: f64) -> f64 {
        let Hook::Loaded { since } = self.hook else { return 0.0 };
        ((f64::from(self.now.tick - since) + alpha) * STEP / ARRIVAL).min(1.0)
    }

    pub fn falling(&self, alpha: f64) -> Option<FloorView> {
        let Hook::Dropped { flight, .. } = self.hook else { return None };
        Some(self.next_floor(flight.at(alpha)))
    }

    /// Floors that missed and are tumbling away.
    pub fn strays(&self, alpha: f64) -> impl Iterator<Item = FloorView> {
        self.strays.iter().map(move |stray| FloorView {
            pose: stray.flight.at(alpha),
            residents: 0,
            kind: stray.kind,
        })
    }

    /// Where the rope leaves the trolley.
    pub fn pivot(&self, alpha: f64) -> DVec2 {
        self.before.crane.pivot.lerp(self.now.crane.pivot, alpha)
    }

    pub fn hook(&self, alpha: f64) -> DVec2 {
        self.load(alpha).to_world(DVec2::Y * SLING * self.site.floor_width)
    }

    /// The sway meter: instability, lean and exposure. At 1 the tower falls, and only then.
    pub fn sway(&self) -> f64 {
        (self.instability + self.lean().abs() + self.exposure()).min(1.0)
    }

    /// The part of the sway meter that is the wind on its gardens.
    pub fn exposure(&self) -> f64 {
        let each = GARDEN_LOAD + GARDEN_WIND * (self.site.wind.abs() + self.site.gusts);
        f64::from(self.stack.gardens) * each / self.calm()
    }

    /// What the sway, and each landing's upset, are divided by.
    pub fn calm(&self) -> f64 {
        (1.0 + DAMPER_CALM * f64::from(self.stack.dampers)) * (1.0 + self.guyed)
    }

    /// The share of its sway that guys take away.
    pub fn calmed_by_guys(&self) -> f64 {
        self.guyed / (1.0 + self.guyed)
    }

    /// Between stages, the seconds since the last landing.
    pub fn rested(&self) -> Option<f64> {
        let Hook::Resting { since } = self.hook else { return None };
        Some(f64::from(self.now.tick - since) * STEP)
    }

    /// The floors that wait in the yard, on a level with deliveries.
    pub fn yard(&self) -> Option<u32> {
        self.yard
    }

    /// Whether a garden is holding the running combo.
    pub fn is_combo_held(&self) -> bool {
        self.score.held
    }

    /// The part of the sway meter that is lean; negative to the left.
    pub fn lean(&self) -> f64 {
        let width = self.site.floor_width;
        let lean = self.stack.lean(width, self.footing.angle) / (LEAN_LIMIT * width);
        lean * lean.abs()
    }

    /// How far the top sways to each side, in metres.
    pub fn amplitude(&self) -> f64 {
        self.now.sway.amplitude
    }

    pub fn residents(&self) -> u32 {
        self.score.residents
    }

    /// What a staged tower has earned by now, in dollars.
    pub fn rent(&self) -> u32 {
        let payers = self.score.residents + self.score.banked + PERFECT_RENT * self.score.perfects;
        self.site.rent.saturating_mul(payers)
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The running combo's perfect landings, and its meter from 0 to 1.
    pub fn combo(&self) -> Option<(u32, f64)> {
        (self.score.chain > 0).then_some((self.score.chain, self.score.meter))
    }

    /// The residents who will move in when the running combo ends.
    pub fn combo_bonus(&self) -> u32 {
        self.score.banked
    }

    /// In metres a second, to the right.
    pub fn wind(&self) -> f64 {
        self.now.wind
    }

    /// The way that the tower fell: 1 to the right, −1 to the left. Its floors stay where they
    /// were, for the engine's physics to take over.
    pub fn toppled(&self) -> Option<f64> {
        self.toppled
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub(super) fn height(&self) -> f64 {
        f64::from(self.floors()) * self.site.floor_width
    }

    /// The pose of a floor at this storey that stands `x` metres from the tower's axis.
    pub(super) fn storey_pose(&self, motion: &Motion, index: u32, x: f64) -> Pose {
        let axis = motion.sway.axis((f64::from(index) + 0.5) * self.site.floor_width);
        Pose {
            centre: motion.base.to_world(axis.to_world(DVec2::X * x)),
            angle: motion.base.angle + axis.angle,
        }
    }

    pub(super) fn floor_pose(&self, motion: &Motion, index: u32) -> Pose {
        let mut pose = self.storey_pose(motion, index, self.stack.floor(index).x);
        if index + 1 == self.floors() {
            pose.centre += motion.unseated.centre;
            pose.angle += motion.unseated.angle;
        }
        pose
    }

    fn load(&self, alpha: f64) -> Pose {
        self.before.crane.load.lerp(self.now.crane.load, alpha)
    }

    fn next_floor(&self, pose: Pose) -> FloorView {
        FloorView { pose, residents: 0, kind: self.offer.hook }
    }
}
