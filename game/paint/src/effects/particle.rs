//! One speck of an effect. Its place is a formula of its age, so any frame rate looks the same.

use crate::{
    Rgba,
    colour::INK,
    mesh::{FillRule, Mesh},
    pen::Pen,
    picture::Picture,
};
use glam::{Affine2, DVec2, Vec2};
use sim::geometry::Pose;
use std::{f64::consts::PI, sync::LazyLock};

/// Five points on the unit circle.
static STAR: LazyLock<Mesh> = LazyLock::new(|| {
    let corner = |step: usize| DVec2::from_angle(step as f64 * PI / 5.0) * [1.0, 0.5][step % 2];
    Mesh::fill(&[(0..10).map(|step| corner(step).as_vec2()).collect()], FillRule::NonZero)
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Dust,
    Star,
    Splinter,
    Drop,
    Confetti,
    Ring,
    /// Who leaps clear of a falling vehicle, and floats down under an umbrella.
    Driver,
}

impl Kind {
    /// Its life in seconds, its drag per second, and its weight in metres a second squared.
    const fn motion(self) -> (f64, f64, f64) {
        match self {
            Self::Dust => (0.65, 5.0, -1.0),
            Self::Star => (0.95, 3.5, 1.5),
            Self::Splinter => (1.1, 0.8, 14.0),
            Self::Drop => (0.95, 0.5, 15.0),
            Self::Confetti => (3.2, 2.6, 5.0),
            Self::Ring => (0.4, 1.0, 0.0),
            Self::Driver => (7.0, 3.0, 2.2),
        }
    }
}

/// How a handful of particles is thrown.
#[derive(Clone, Copy)]
pub struct Burst {
    pub count: u32,
    /// The fastest, in metres a second.
    pub speed: f64,
    /// The largest, in metres.
    pub size: f64,
    pub heading: DVec2,
    /// How far they stray to each side of the heading, in radians.
    pub fan: f64,
}

impl Burst {
    pub const UP: Self = Self { count: 1, speed: 0.0, size: 1.0, heading: DVec2::Y, fan: 0.0 };
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    kind: Kind,
    start: DVec2,
    velocity: DVec2,
    size: f64,
    /// In radians a second.
    spin: f64,
    colour: Rgba,
    age: f64,
    life: f64,
}

impl Particle {
    pub fn new(
        kind: Kind,
        start: DVec2,
        colour: Rgba,
        burst: &Burst,
        dice: &mut fastrand::Rng,
    ) -> Self {
        let mut between = |low: f64, high: f64| low + (high - low) * dice.f64();
        let direction =
            DVec2::from_angle(burst.heading.to_angle() + between(-burst.fan, burst.fan));
        Self {
            kind,
            start,
            velocity: direction * burst.speed * between(0.35, 1.0),
            size: burst.size * if kind == Kind::Ring { 1.0 } else { between(0.55, 1.0) },
            spin: between(-11.0, 11.0),
            colour,
            age: 0.0,
            life: kind.motion().0 * between(0.7, 1.0),
        }
    }

    /// Returns whether it is still alive.
    pub fn grow_older(&mut self, seconds: f64) -> bool {
        self.age += seconds;
        self.age < self.life
    }

    /// A `still` particle fades where it would have been a third of the way through its life.
    pub fn draw(&self, pen: &mut Pen, water: Option<f64>, still: bool) {
        let (_, drag, weight) = self.kind.motion();
        let seconds = if still { self.life / 3.0 } else { self.age };
        // The solution of v′ = g − k v.
        let terminal = DVec2::NEG_Y * weight / drag;
        let coasted = (1.0 - (-drag * seconds).exp()) / drag;
        let centre = self.start + terminal * seconds + (self.velocity - terminal) * coasted;
        let (size, lived) = (self.size, seconds / self.life);
        let sunk = self.kind != Kind::Dust && water.is_some_and(|water| centre.y < water);
        if sunk || !pen.sees(centre, centre, 2.0 * size) {
            return;
        }
        let pose = Pose { centre, angle: self.spin * (seconds + 1.0) };
        let fade = (3.0 * (1.0 - self.age / self.life)).min(1.0);
        pen.faded(fade, |pen| match self.kind {
            Kind::Dust => {
                pen.circle(centre, size * 1.2 * (PI * (0.15 + 0.85 * lived)).sin(), self.colour)
            }
            Kind::Drop => pen.circle(centre, size * (1.0 - 0.6 * lived), self.colour),
            Kind::Ring => {
                pen.ring(centre, size * lived.sqrt(), 0.14 * size * (1.0 - lived), self.colour)
            }
            Kind::Star => {
                let radius = 0.7 * size * (PI * (0.2 + 0.7 * lived)).sin();
                let (scale, origin) =
                    (Vec2::splat(pen.pixels(radius)), pen.camera.to_screen(centre));
                let place =
                    Affine2::from_scale_angle_translation(scale, 0.3 * pose.angle as f32, origin);
                pen.canvas.mesh(&STAR, place, true, |_| self.colour);
            }
            Kind::Splinter => {
                for (grown, colour) in [(1.35, INK), (1.0, self.colour)] {
                    let corners = [(1.3, 0.0), (-0.8, 0.45), (-0.6, -0.4)];
                    pen.shape(
                        pose,
                        corners.map(|corner| DVec2::from(corner) * size * grown),
                        colour,
                    );
                }
            }
            Kind::Driver => {
                let pose = Pose { centre, angle: 0.25 * (4.0 * seconds).sin() };
                let scale = DVec2::splat(2.0 * (5.0 * seconds).min(1.0));
                pen.picture(Picture::required("people/resident_a"), pose, scale, |colour| colour);
            }
            Kind::Confetti => {
                let flutter = pose.angle.sin();
                let half = DVec2::from_angle(0.4 * pose.angle) * size;
                let centre = centre + DVec2::X * size * flutter;
                pen.bar(centre - half, centre + half, size * (0.25 + flutter.abs()), self.colour);
            }
        });
    }
}
