//! A floor in the air: on its way to the tower, or tumbling away after a miss.

use super::tuning::*;
use crate::{
    STEP,
    geometry::{DVec2, Pose},
};

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub before: Pose,
    pub pose: Pose,
    pub velocity: DVec2,
    pub spin: f64,
}

impl Flight {
    pub fn new(pose: Pose, velocity: DVec2) -> Self {
        Self { before: pose, pose, velocity, spin: 0.0 }
    }

    /// Where its centre will be in some seconds.
    pub fn centre_after(&self, seconds: f64, wind: f64) -> DVec2 {
        self.pose.centre + (self.velocity + 0.5 * pull(wind) * seconds) * seconds
    }

    /// How many seconds its centre takes to come down to a height.
    pub fn time_to(&self, height: f64) -> f64 {
        let (rise, fall) = (self.velocity.y, (self.pose.centre.y - height).max(0.0));
        (rise + (rise * rise + 2.0 * FALL_GRAVITY * fall).sqrt()) / FALL_GRAVITY
    }

    pub fn step(&mut self, wind: f64) {
        self.before = self.pose;
        self.pose.centre = self.centre_after(STEP, wind);
        self.pose.angle += self.spin * STEP;
        self.velocity += pull(wind) * STEP;
    }

    pub fn at(&self, alpha: f64) -> Pose {
        self.before.lerp(self.pose, alpha)
    }

    /// Moves it out of a settled floor, and throws it clear. Returns whether they touched.
    pub fn glance_off(&mut self, floor: Pose, width: f64, side: f64) -> bool {
        let Some(push) = separation(self.pose, floor, width) else { return false };
        self.pose.centre += push;
        self.velocity.x = side * (side * self.velocity.x).max(GLANCE_OUT * width);
        if push.y > push.x.abs() {
            self.velocity.y = self.velocity.y.max(GLANCE_UP * width);
        }
        self.spin = -side * GLANCE_SPIN;
        true
    }
}

fn pull(wind: f64) -> DVec2 {
    DVec2::new(WIND_PULL * wind, -FALL_GRAVITY)
}

pub fn corners(square: Pose, width: f64) -> [DVec2; 4] {
    [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
        .map(|(x, y)| square.to_world(DVec2::new(x, y) * width))
}

/// The shortest move that takes one square out of another, by separating axes; `None` if apart.
pub fn separation(moving: Pose, fixed: Pose, width: f64) -> Option<DVec2> {
    let (a, b) = (DVec2::from_angle(moving.angle), DVec2::from_angle(fixed.angle));
    let touching = 0.5 * width * (1.0 + a.dot(b).abs() + a.perp_dot(b).abs());
    let apart = moving.centre - fixed.centre;
    let (distance, axis) = [a, a.perp(), b, b.perp()]
        .into_iter()
        .map(|axis| (apart.dot(axis), axis))
        .max_by(|p, q| p.0.abs().total_cmp(&q.0.abs()))?;
    (distance.abs() < touching).then(|| axis * distance.signum() * (touching - distance.abs()))
}
