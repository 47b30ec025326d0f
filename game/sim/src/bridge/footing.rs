//! Joints against rock. Rock props a joint and rubs on it, but only an anchor holds one.

use super::{Layout, land::Land, tuning::TUNING};
use crate::{
    STEP,
    solver::{PROP_STIFFNESS, Structure},
};

/// A joint deeper than this was built inside the rock, and is left alone. In metres.
const BURIED: f64 = 0.3;
/// The rate of the spring and damper by which a joint sticks, per second. They act explicitly,
/// so it stays well under the tick rate.
const STICK_RATE: f64 = 60.0;

#[derive(Clone, Debug)]
pub struct Footings {
    feet: Vec<Foot>,
    /// No joint has travelled further than this, in metres.
    odometer: f64,
    /// The least of the feet's `due`.
    due: f64,
}

#[derive(Clone, Debug)]
struct Foot {
    joint: usize,
    /// The odometer's reading before which it cannot reach rock.
    due: f64,
    /// The depth at which it was first seen in the rock. Pushing only from there adds no energy.
    bedded: Option<f64>,
    /// The friction that holds it still, in newtons.
    grip: f64,
}

impl Footings {
    pub fn of(layout: &Layout) -> Self {
        let joints = (0..layout.joints.len()).filter(|&joint| !layout.joints[joint].held.all());
        let feet = joints.map(|joint| Foot { joint, due: 0.0, bedded: None, grip: 0.0 }).collect();
        Self { feet, odometer: 0.0, due: 0.0 }
    }

    pub fn forget(&mut self, joint: usize) {
        if let Ok(index) = self.feet.binary_search_by_key(&joint, |foot| foot.joint) {
            self.feet[index].due = f64::INFINITY;
        }
    }

    /// Props, for the coming step, the joints that touch rock.
    pub fn support(&mut self, structure: &mut Structure, land: &Land) {
        self.odometer += structure.longest_stride();
        if self.odometer < self.due {
            return;
        }
        self.due = f64::INFINITY;
        for foot in &mut self.feet {
            if foot.due <= self.odometer {
                foot.due = self.odometer + foot.support(structure, land);
            }
            self.due = self.due.min(foot.due);
        }
    }
}

impl Foot {
    /// Returns how far the joint may move before it needs another look.
    fn support(&mut self, structure: &mut Structure, land: &Land) -> f64 {
        let face = land.face(structure.position(self.joint, 1.0));
        let depth = -face.clearance;
        if !(0.0..BURIED).contains(&depth) {
            (self.bedded, self.grip) = (None, 0.0);
            return depth.abs();
        }
        let bedded = self.bedded.map_or(depth, |bedded| bedded.min(depth));
        self.bedded = Some(bedded);
        structure.prop(self.joint, face.normal, depth - bedded);

        let along = face.normal.perp();
        let limit = TUNING.rock_friction * PROP_STIFFNESS * (depth - bedded);
        let rubbing =
            structure.velocity(self.joint).dot(along) * structure.mass(self.joint) * STICK_RATE;
        self.grip = (self.grip - rubbing * STICK_RATE * STEP).max(-limit).min(limit);
        structure.push(self.joint, along * (self.grip - rubbing).max(-limit).min(limit));
        0.0
    }
}
