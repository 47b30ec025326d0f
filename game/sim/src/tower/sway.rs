//! How the tower bends. Floors are driven along one curve, so a step never visits them.

use super::{tuning::*, wave};
use crate::{
    STEP,
    geometry::{DVec2, Pose},
    level::TowerSite,
};
use std::f64::consts::TAU;

#[derive(Clone, Copy, Debug)]
pub struct Sway {
    /// In metres, at the height `length`.
    pub amplitude: f64,
    wanted: f64,
    /// The height over which the tower bends, in metres. It eases up after each landing, so the
    /// floors below do not jump.
    length: f64,
    wanted_length: f64,
    /// Accumulated, so that a change of period moves nothing.
    phase: f64,
    phase_rate: f64,
    kick: f64,
    /// How far a soft foundation is pressed down, in metres.
    dip: f64,
}

impl Sway {
    pub fn new(site: &TowerSite) -> Self {
        Self {
            amplitude: 0.0,
            wanted: 0.0,
            length: site.floor_width,
            wanted_length: site.floor_width,
            phase: 0.0,
            phase_rate: 0.0,
            kick: 0.0,
            dip: 0.0,
        }
    }

    /// A floor struck the top this many widths from its middle.
    pub fn kick(&mut self, offset: f64) {
        self.kick += KICK * (KICK_AT_CENTRE + offset);
    }

    /// Sets what the sway eases toward. `reach` is the crane's, in metres.
    pub fn drive(&mut self, site: &TowerSite, tempo: f64, floors: u32, drive: f64, reach: f64) {
        let (floors, width) = (f64::from(floors), site.floor_width);
        let drive = drive + self.kick + SOFT_DRIVE * site.softness;
        let free = (SWAY + SWAY_PER_FLOOR * floors) * width * drive;
        let limit = (BEND_PER_FLOOR * (floors - RIGID_FLOORS) * width).min(SHARE_OF_REACH * reach);
        // Follows `free` while that is small, and closes on `limit` without meeting it.
        self.wanted =
            if limit > 0.0 { free * limit / (free * free + limit * limit).sqrt() } else { 0.0 };
        self.wanted_length = floors.max(1.0) * width;
        self.phase_rate = tempo * TAU / (PERIOD + PERIOD_PER_FLOOR * floors).min(LONGEST_PERIOD);
    }

    /// Divides what it eases toward.
    pub fn calm(&mut self, calm: f64) {
        self.wanted /= calm;
    }

    /// Makes it bend over this height at once.
    pub fn set_length(&mut self, length: f64) {
        self.length = length;
    }

    pub fn step(&mut self) {
        *self = self.after(STEP);
        self.dip += (SOFT_DIP * self.kick - self.dip) * SOFT_RATE * STEP;
        self.kick = super::faded(self.kick, KICK_DECAY);
    }

    /// The bend some seconds from now, if its drive holds.
    pub fn after(mut self, seconds: f64) -> Self {
        let eased = 1.0 - libm::exp(-SWAY_EASING * seconds);
        self.amplitude += (self.wanted - self.amplitude) * eased;
        self.length += (self.wanted_length - self.length) * eased;
        self.phase += self.phase_rate * seconds;
        if self.phase > TAU {
            self.phase -= TAU;
        }
        self
    }

    /// How far the bend has moved the height `length` to the right, in metres.
    fn deflection(&self) -> f64 {
        self.amplitude * libm::sin(self.phase)
    }

    /// Where the bend puts the tower's axis at a height, seen from the base.
    pub fn axis(&self, height: f64) -> Pose {
        if height <= 0.0 {
            return Pose::default();
        }
        let x = self.deflection() * libm::pow(height / self.length, BEND_CURVE);
        let slope = BEND_CURVE * x / height;
        // The axis keeps its length, so it loses ½∫slope² of its height.
        let lost = 0.5 * slope * slope * height / (2.0 * BEND_CURVE - 1.0);
        Pose { centre: DVec2::new(x, height - lost), angle: -slope }
    }

    /// The mean sideways bend of a tower this high, in metres.
    pub fn mean_bend(&self, height: f64) -> f64 {
        self.axis(height).centre.x / (BEND_CURVE + 1.0)
    }

    /// A footing after a soft foundation has dipped, heaved and rocked on it.
    pub fn soften(&self, site: &TowerSite, footing: Pose, seconds: f64) -> Pose {
        if site.softness == 0.0 {
            return footing;
        }
        let rise = SOFT_HEAVE * wave(seconds, HEAVE_PERIOD) - self.dip;
        let rock = -SOFT_ROCKING * self.deflection() / self.length;
        Pose {
            centre: footing.centre + DVec2::Y * site.softness * rise,
            angle: footing.angle + site.softness * rock,
        }
    }
}
