//! The crane: a scripted pendulum under a jib that climbs with the tower.

use super::{tuning::*, wave};
use crate::{
    STEP,
    geometry::{DVec2, Pose},
    level::TowerSite,
};

#[derive(Clone, Copy, Debug)]
pub struct Crane {
    /// The middle of the trolley's run, and how fast that is moving.
    centre: DVec2,
    centre_velocity: DVec2,
    /// The height of the top that the jib is climbing to serve, in metres.
    serving: f64,
    /// The swing about the wind's heel, in radians, and its rate.
    angle: f64,
    rate: f64,
    amplitude: f64,
    pub pivot: DVec2,
    /// The hanging floor, or where it would be.
    pub load: Pose,
    pub velocity: DVec2,
}

impl Crane {
    pub fn new(site: &TowerSite, top: DVec2) -> Self {
        let mut crane = Self {
            centre: station(site, top),
            centre_velocity: DVec2::ZERO,
            serving: top.y,
            angle: -FIRST_SWING,
            rate: 0.0,
            amplitude: FIRST_SWING,
            pivot: DVec2::ZERO,
            load: Pose::default(),
            velocity: DVec2::ZERO,
        };
        crane.place(site, 0.0, site.wind);
        crane
    }

    /// Sends the jib up over a top at this height, and widens the swing.
    pub fn serve(&mut self, top: f64, floors: u32) {
        self.serving = top;
        self.amplitude = (FIRST_SWING + SWING_PER_FLOOR * f64::from(floors)).min(WIDEST_SWING);
    }

    /// `beat` is the time so far at `tempo`, and `top_x` the middle of the top's sway.
    pub fn step(&mut self, site: &TowerSite, tempo: f64, beat: f64, wind: f64, top_x: f64) {
        self.swing(SWING_GRAVITY / site.rope, STEP * tempo);

        // Critically damped, so the jib sets off and stops gently and never overshoots.
        let rate = DVec2::new(FOLLOW_RATE, CLIMB_RATE);
        let gap = station(site, DVec2::new(top_x, self.serving)) - self.centre;
        self.centre_velocity += (rate * gap - 2.0 * self.centre_velocity) * rate * STEP;
        self.centre += self.centre_velocity * STEP;

        let before = self.load.centre;
        self.place(site, beat, wind);
        self.velocity = (self.load.centre - before) / STEP;
    }

    /// Semi-implicit Euler conserves not the energy but the energy less ½·h·θ′·(g/L)·sin θ.
    /// Correcting that quantity leaves a swing at its amplitude alone.
    fn swing(&mut self, stiffness: f64, h: f64) {
        let (sin, cos) = libm::sincos(self.angle);
        let wanted = stiffness * (1.0 - libm::cos(self.amplitude));
        let energy = 0.5 * self.rate * (self.rate - h * stiffness * sin) + stiffness * (1.0 - cos);
        let correction = SWING_CORRECTION * (1.0 - energy / wanted) * self.rate;
        self.rate += (correction - stiffness * sin) * h;
        self.angle += self.rate * h;
    }

    fn place(&mut self, site: &TowerSite, beat: f64, wind: f64) {
        self.pivot = self.centre + DVec2::X * site.trolley * wave(beat, TROLLEY_PERIOD);
        let angle = self.angle + heel(wind);
        let (sin, cos) = libm::sincos(angle);
        self.load = Pose { centre: self.pivot + DVec2::new(sin, -cos) * site.rope, angle };
    }

    /// About how far to each side the swing alone can land a floor, in metres: the swing's own
    /// width and, a quarter of a period out of phase with it, the throw.
    pub fn reach(&self, site: &TowerSite, tempo: f64) -> f64 {
        let throw = tempo * tempo * SWING_GRAVITY / site.rope * fall_time_squared(site);
        site.rope * self.amplitude * (1.0 + throw).sqrt()
    }
}

/// How far the wind holds the rope from the vertical, in radians.
fn heel(wind: f64) -> f64 {
    WIND_PULL * wind / SWING_GRAVITY
}

fn fall_time_squared(site: &TowerSite) -> f64 {
    2.0 * CLEARANCE * site.floor_width / FALL_GRAVITY
}

/// Where the pivot belongs over a top. It stands upwind, so that no steady wind blows the swing
/// clear of the tower.
fn station(site: &TowerSite, top: DVec2) -> DVec2 {
    let drift = site.rope * heel(site.wind) + 0.5 * WIND_PULL * site.wind * fall_time_squared(site);
    top + DVec2::new(-drift, site.rope + (CLEARANCE + 0.5) * site.floor_width)
}
