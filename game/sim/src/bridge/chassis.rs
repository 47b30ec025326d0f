//! A vehicle as rigid bodies, stepped by the same BDF2 as the bridge.
//!
//! Its four coordinates are the centre of mass of its body, that body's angle and the trailer's
//! angle, so the hitch needs no constraint. Without a trailer the fourth stays at zero.

use super::tuning::{GRAVITY, TUNING};
use crate::{
    STEP,
    geometry::{DVec2, Pose},
    solver::REACH,
    vehicle::{Body, Properties},
};
use arrayvec::ArrayVec;
use glam::{DMat4, DVec4, Vec4Swizzles};

/// The height of a centre of mass over that of its body: engines and loads sit low.
const BALANCE_HEIGHT: f64 = 0.3;
/// The radius of a body's corners, in metres.
const CORNER_RADIUS: f64 = 0.25;
/// The angle between trailer and tractor past which the hitch resists, in radians.
const HITCH_PLAY: f64 = 0.6;
/// The angular acceleration with which it then resists, per second squared and radian.
const HITCH_STIFFNESS: f64 = 300.0;

pub const MAX_FEELERS: usize = 11;

/// A circle fixed to a body, by which it meets the ground: a wheel or a corner.
#[derive(Clone, Copy, Debug)]
pub struct Feeler {
    pub on_trailer: bool,
    /// From its body's pivot: the centre of mass, or the hitch for a trailer.
    pub offset: DVec2,
    /// For a wheel, the radius and the suspension's droop together.
    pub reach: f64,
    /// The mass that rests on it, in kilograms.
    pub burden: f64,
    pub is_wheel: bool,
}

#[derive(Clone, Debug)]
pub struct Chassis {
    pub properties: Properties,
    /// The wheels from the front, then the corners.
    pub feelers: ArrayVec<Feeler, MAX_FEELERS>,
    /// From the centre of mass.
    hitch: DVec2,
    /// From the hitch to the ground under the trailer's middle.
    trailer_foot: DVec2,
    pub place: DVec4,
    pub velocity: DVec4,
    stride: DVec4,
    coasting: DVec4,
}

/// A chassis's place, with its sines and cosines worked out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stance {
    pub centre: DVec2,
    hitch: DVec2,
    /// The unit x axes of the body and of the trailer.
    pub axes: [DVec2; 2],
}

/// A chassis partway through a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    pub stance: Stance,
    /// The velocity that goes with the guess.
    pub velocity: DVec4,
    /// Turns a generalised force into a correction.
    pub compliance: DMat4,
    /// The correction to the guess with nothing touching.
    pub falling: DVec4,
}

impl Stance {
    pub fn point(&self, on_trailer: bool, offset: DVec2) -> DVec2 {
        let pivot = if on_trailer { self.hitch } else { self.centre };
        pivot + self.axes[usize::from(on_trailer)].rotate(offset)
    }

    /// The generalised force of `force` at `point`; also how fast that point moves along it.
    pub fn lever(&self, on_trailer: bool, point: DVec2, force: DVec2) -> DVec4 {
        let joint = if on_trailer { self.hitch } else { point };
        let torques = [joint - self.centre, point - joint].map(|arm| arm.perp_dot(force));
        DVec4::new(force.x, force.y, torques[0], torques[1])
    }
}

fn balance(body: Body) -> DVec2 {
    DVec2::new(0.0, body.height * BALANCE_HEIGHT)
}

fn inertia(body: Body) -> f64 {
    body.mass * (body.length * body.length + body.height * body.height) / 12.0
}

fn axis(angle: f64) -> DVec2 {
    let (sine, cosine) = libm::sincos(angle);
    DVec2::new(cosine, sine)
}

impl Chassis {
    /// A chassis at rest, with the ground under its middle at `foot`.
    pub fn new(properties: Properties, facing: f64, foot: Pose) -> Self {
        let Properties { body, axle, wheel_radius, trailer, .. } = properties;
        let wheel = |on_trailer, origin: DVec2, x: f64, burden| Feeler {
            on_trailer,
            offset: origin + DVec2::new(x * facing, wheel_radius),
            reach: wheel_radius + TUNING.suspension_sag,
            burden,
            is_wheel: true,
        };
        let corners = |on_trailer, origin: DVec2, body: Body| {
            let x = body.length / 2.0 - CORNER_RADIUS;
            let (low, high) = (wheel_radius + CORNER_RADIUS, body.height - CORNER_RADIUS);
            [(x, low), (-x, low), (x, high), (-x, high)].map(|corner| Feeler {
                on_trailer,
                offset: origin + DVec2::from(corner),
                reach: CORNER_RADIUS,
                burden: body.mass / 2.0,
                is_wheel: false,
            })
        };

        let origin = -balance(body);
        let mut feelers =
            ArrayVec::from_iter([axle, -axle].map(|x| wheel(false, origin, x, body.mass / 2.0)));
        let (mut hitch, mut trailer_foot) = (DVec2::ZERO, DVec2::ZERO);
        if let Some(trailer) = trailer {
            hitch = origin + DVec2::new(-axle * facing, trailer.hitch_height);
            trailer_foot = -DVec2::new(trailer.kingpin * facing, trailer.hitch_height);
            let on_axle = trailer.body.mass * trailer.kingpin / (trailer.kingpin + trailer.axle);
            feelers[1].burden += trailer.body.mass - on_axle;
            feelers.push(wheel(true, trailer_foot, -trailer.axle, on_axle));
            feelers.extend(corners(true, trailer_foot, trailer.body));
        }
        feelers.extend(corners(false, origin, body));

        let centre = foot.centre + axis(foot.angle).rotate(balance(body));
        let place = DVec4::new(centre.x, centre.y, foot.angle, trailer.map_or(0.0, |_| foot.angle));
        let (velocity, stride, coasting) = Default::default();
        Self { properties, feelers, hitch, trailer_foot, place, velocity, stride, coasting }
    }

    fn stance_at(&self, place: DVec4) -> Stance {
        let axes = [axis(place.z), self.properties.trailer.map_or(DVec2::X, |_| axis(place.w))];
        Stance { centre: place.xy(), hitch: place.xy() + axes[0].rotate(self.hitch), axes }
    }

    /// The point that is on the ground under the body's middle at rest.
    pub fn foot(&self, stance: &Stance) -> DVec2 {
        stance.point(false, -balance(self.properties.body))
    }

    /// The stance `alpha` of the way through the last step, and the poses of the ground under
    /// the body and the trailer.
    pub fn poses(&self, alpha: f64) -> (Stance, Pose, Option<Pose>) {
        let place = self.place - self.stride * (1.0 - alpha);
        let stance = self.stance_at(place);
        let foot = self.foot(&stance);
        let trailer = Pose { centre: stance.point(true, self.trailer_foot), angle: place.w };
        (stance, Pose { centre: foot, angle: place.z }, self.properties.trailer.map(|_| trailer))
    }

    /// Guesses the end of the coming step, losing `drag` of the velocity in a second. `lurch` is
    /// a quake's sideways gravity.
    pub fn predict(&self, drag: f64, lurch: f64) -> Motion {
        let guess = self.place + self.stride;
        let stance = self.stance_at(guess);
        let velocity = self.stride / STEP;
        let body = self.properties.body;
        let own_masses = DVec4::new(body.mass, body.mass, inertia(body), 1.0);
        let mut force = DVec4::new(lurch * body.mass, -GRAVITY * body.mass, 0.0, 0.0);

        let inverse = if let Some(trailer) = self.properties.trailer {
            let centre = stance.point(true, self.trailer_foot + balance(trailer.body));
            let mut masses = DMat4::from_diagonal(own_masses.with_w(inertia(trailer.body)));
            for direction in DVec2::AXES {
                let lever = stance.lever(true, centre, direction);
                let [x, y, z, w] = lever.to_array().map(|part| lever * (part * trailer.body.mass));
                masses += DMat4::from_cols(x, y, z, w);
            }
            let flung = (stance.hitch - stance.centre) * (velocity.z * velocity.z)
                + (centre - stance.hitch) * (velocity.w * velocity.w);
            force += stance.lever(
                true,
                centre,
                (flung + DVec2::new(lurch, -GRAVITY)) * trailer.body.mass,
            );
            let fold = guess.w - guess.z;
            let strain = fold - fold.clamp(-HITCH_PLAY, HITCH_PLAY);
            force += DVec4::new(0.0, 0.0, 1.0, -1.0) * (strain * HITCH_STIFFNESS * inertia(body));
            masses.inverse()
        } else {
            DMat4::from_diagonal(own_masses.recip())
        };

        let compliance = inverse * (REACH * REACH);
        let slowing = (velocity - self.coasting) * REACH + velocity * (drag * REACH * REACH);
        Motion { stance, velocity, compliance, falling: compliance * force - slowing }
    }

    /// Ends the step at the guess plus `correction`.
    pub fn commit(&mut self, correction: DVec4) {
        let velocity = self.stride / STEP + correction / REACH;
        self.coasting = velocity + (velocity - self.velocity) / 3.0;
        self.velocity = velocity;
        self.stride += correction;
        self.place += self.stride;
    }

    pub fn freeze(&mut self) {
        (self.velocity, self.stride, self.coasting) = Default::default();
    }
}
