//! Pin-jointed bars in motion: point masses and springs, stepped implicitly.
//!
//! The integrator is BDF2. With `h` the step and `β = 2h/3`,
//!
//! ```text
//! x' = x̂ + β v'          x̂ = (4x − x₋₁)/3
//! m (v' − v̂) = β f(x', v')    v̂ = (4v − v₋₁)/3
//! ```
//!
//! A step guesses `x' = 2x − x₋₁` and corrects the guess by Newton's method: `A Δx = r`, where `r`
//! is the unbalanced force and `A = m/β² + c/β + K`. One correction nearly always suffices. `r` is
//! always exact, so `A` need only be close, and its factor is kept until the shape has drifted.

mod carry;
mod coupling;
mod driven;
mod factor;
mod member;
mod pattern;
mod pin;
mod step;

pub use coupling::{Coupling, Handle};
pub use member::MemberSpec;
pub use pin::Grip;

use crate::STEP;
use factor::{Factor, Trail};
use glam::{BVec2, DVec2};
use member::Member;
use pattern::Pattern;
use pin::Pin;
use std::hash::Hasher;

/// β: how far a change of velocity carries within a step, in seconds.
pub const REACH: f64 = STEP * 2.0 / 3.0;
/// How stiffly the ground props a joint, in newtons per metre: 2 cm under ten tonnes.
pub const PROP_STIFFNESS: f64 = 5e6;

#[derive(Clone, Copy, Debug)]
pub struct JointSpec {
    pub at: DVec2,
    /// In kilograms; above zero.
    pub mass: f64,
    /// The axes along which it cannot move.
    pub held: BVec2,
}

/// A point on a member, `share` of the way from its first end to its second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub member: usize,
    pub share: f64,
}

#[derive(Clone, Debug, Default)]
struct Joint {
    home: DVec2,
    displacement: DVec2,
    /// How far it moved in the last step.
    stride: DVec2,
    velocity: DVec2,
    /// v̂.
    coasting: DVec2,
    /// The outside force for the coming step.
    applied: DVec2,
    mass: f64,
    /// The share of its velocity lost in a second.
    drag: f64,
}

/// The ground pushing on a joint for one step.
#[derive(Clone, Copy, Debug)]
struct Prop {
    place: u32,
    normal: DVec2,
    /// The displacement along `normal` at which the push ends.
    level: f64,
    pressing: bool,
}

/// A member as the factor knows it.
#[derive(Clone, Debug, Default)]
struct Factored {
    link: Option<u32>,
    opening: DVec2,
    straightening: f64,
    /// β² over the reduced mass of its ends: turns a stiffness into a share of their inertia.
    give: f64,
    slack: bool,
    rigidity: f64,
}

/// Joints are stored in elimination order, with those held both ways last. Callers number joints
/// and members as they gave them.
#[derive(Clone, Debug)]
pub struct Structure {
    pub gravity: DVec2,
    places: Vec<u32>,
    /// How many joints are in the matrix.
    free: usize,
    joints: Vec<Joint>,
    held: Vec<BVec2>,
    members: Vec<Member>,
    /// The tension-only members.
    cables: Vec<usize>,
    props: Vec<Prop>,
    pins: Vec<Pin>,
    /// The length at which each member's load is reckoned: as built, until it is driven.
    lengths: Vec<f64>,

    factor: Factor,
    factored: Vec<Factored>,
    factored_props: Vec<Prop>,
    stale: bool,
    factorisations: u64,
    /// How far joints may travel between two looks at the factor's fitness, in metres.
    leeway: f64,
    /// The share of the leeway used since the last look.
    unchecked: f64,
    /// The squared correction beyond which a step's linearisation is not trusted.
    trusted: f64,

    /// Displacements: as guessed during a step, and as settled after it.
    guess: Vec<DVec2>,
    /// `r` and then `Δx` for free joints; for the rest, the force that their anchors bear.
    residual: Vec<DVec2>,
    trails: Vec<Trail>,
    worst_load: f64,
    longest_stride: f64,
}

impl Structure {
    /// A structure at rest with no gravity. Every member must join two different places.
    pub fn new(joints: &[JointSpec], members: &[MemberSpec]) -> Self {
        Self::with_pins(joints, members, &[])
    }

    /// `pins` are pairs of joints at one place, which [`Self::set_pin`] can hold together.
    pub fn with_pins(joints: &[JointSpec], members: &[MemberSpec], pins: &[[usize; 2]]) -> Self {
        let (moving, anchored): (Vec<_>, Vec<_>) =
            (0..joints.len()).partition(|&joint| !joints[joint].held.all());
        let free = moving.len();
        let mut places = vec![0; joints.len()];
        for (place, &joint) in (0..).zip(moving.iter().chain(&anchored)) {
            places[joint] = place;
        }
        let links = members.iter().map(|member| &member.ends).chain(pins);
        let links = links.map(|ends| ends.map(|end| places[end] as usize));
        let (pattern, order) = Pattern::new(free, links.filter(|&[a, b]| a.max(b) < free));
        for (&joint, place) in moving.iter().zip(order) {
            places[joint] = place;
        }

        let mut placed = vec![Joint::default(); joints.len()];
        let mut held = vec![BVec2::TRUE; joints.len()];
        for (spec, &place) in joints.iter().zip(&places) {
            placed[place as usize] = Joint { home: spec.at, mass: spec.mass, ..Joint::default() };
            held[place as usize] = spec.held;
        }
        let span = |spec: &MemberSpec| joints[spec.ends[1]].at - joints[spec.ends[0]].at;
        let bars: Vec<_> = (members.iter())
            .map(|spec| Member::new(spec, spec.ends.map(|end| places[end]), span(spec)))
            .collect();
        Self {
            gravity: DVec2::ZERO,
            pins: pins.iter().map(|ends| Pin::new(ends.map(|end| places[end]), &pattern)).collect(),
            lengths: bars.iter().map(|bar| bar.span.length()).collect(),
            places,
            free,
            joints: placed,
            held,
            cables: (0..bars.len()).filter(|&member| members[member].tension_only).collect(),
            props: Vec::with_capacity(free),
            factored: (bars.iter())
                .map(|bar| Factored { link: pattern.link(bar.ends), ..Factored::default() })
                .collect(),
            members: bars,
            factor: Factor::new(pattern),
            factored_props: Vec::with_capacity(free),
            stale: true,
            factorisations: 0,
            leeway: f64::INFINITY,
            unchecked: 0.0,
            trusted: (members.iter())
                .map(|spec| step::trusted_correction(spec, span(spec)))
                .fold(f64::INFINITY, f64::min),
            guess: vec![DVec2::ZERO; joints.len()],
            residual: vec![DVec2::ZERO; joints.len()],
            trails: Vec::new(),
            worst_load: 0.0,
            longest_stride: 0.0,
        }
    }

    /// Makes room for this many more handles in a step, so that stepping does not allocate.
    pub fn reserve_handles(&mut self, handles: usize) {
        /// Longer than the trail of a wheel on any ordinary bridge.
        const TRAIL: usize = 128;
        self.trails.reserve_exact(handles * self.free.min(TRAIL));
    }

    fn joint(&self, joint: usize) -> &Joint {
        &self.joints[self.places[joint] as usize]
    }

    fn joint_mut(&mut self, joint: usize) -> &mut Joint {
        &mut self.joints[self.places[joint] as usize]
    }

    fn shares(&self, spot: Spot) -> [(u32, f64); 2] {
        let [a, b] = self.members[spot.member].ends;
        [(a, 1.0 - spot.share), (b, spot.share)]
    }

    /// Where a joint is, `alpha` of the way through the last step.
    pub fn position(&self, joint: usize, alpha: f64) -> DVec2 {
        let joint = self.joint(joint);
        joint.home + joint.displacement - joint.stride * (1.0 - alpha)
    }

    pub fn velocity(&self, joint: usize) -> DVec2 {
        self.joint(joint).velocity
    }

    pub fn mass(&self, joint: usize) -> f64 {
        self.joint(joint).mass
    }

    pub fn set_mass(&mut self, joint: usize, mass: f64) {
        self.stale |= std::mem::replace(&mut self.joint_mut(joint).mass, mass) != mass;
    }

    /// Sets the share of its velocity that a joint loses in a second.
    pub fn set_drag(&mut self, joint: usize, drag: f64) {
        self.stale |= std::mem::replace(&mut self.joint_mut(joint).drag, drag) != drag;
    }

    /// Adds a force for the coming step.
    pub fn push(&mut self, joint: usize, force: DVec2) {
        self.joint_mut(joint).applied += force;
    }

    /// Lets the ground push on a joint in the coming step, as it is now `depth` metres in.
    pub fn prop(&mut self, joint: usize, normal: DVec2, depth: f64) {
        let level = self.joint(joint).displacement.dot(normal) + depth;
        self.props.push(Prop { place: self.places[joint], normal, level, pressing: false });
    }

    /// Stops a joint for good. It is for joints that have lost all their members.
    pub fn retire(&mut self, joint: usize) {
        let place = self.places[joint] as usize;
        let Joint { home, displacement, .. } = self.joints[place];
        self.joints[place] = Joint { home, displacement, ..Joint::default() };
        self.held[place] = BVec2::TRUE;
        self.stale = true;
    }

    /// Takes a member's stiffness away. Its mass is the caller's to take from the joints.
    pub fn remove(&mut self, member: usize) {
        self.members[member].remove();
        self.stale = true;
    }

    /// In newtons; tension is positive.
    pub fn force(&self, member: usize) -> f64 {
        let member = &self.members[member];
        member.force(member.opening(&self.guess))
    }

    /// Force over limit; tension is positive.
    pub fn load(&self, member: usize) -> f64 {
        self.members[member].load()
    }

    /// The greatest size that a member's load has had.
    pub fn peak(&self, member: usize) -> f64 {
        self.members[member].peak()
    }

    /// The same in tension and in compression.
    pub fn peaks(&self, member: usize) -> [f64; 2] {
        self.members[member].peaks().into()
    }

    /// The greatest size of any load after the last step.
    pub fn worst_load(&self) -> f64 {
        self.worst_load
    }

    /// The furthest that any joint moved in the last step, in metres.
    pub fn longest_stride(&self) -> f64 {
        self.longest_stride
    }

    /// How many times the matrix has been factored.
    pub fn factorisations(&self) -> u64 {
        self.factorisations
    }

    /// The sum of the forces from joints held both ways, in newtons.
    pub fn reactions(&self) -> DVec2 {
        -self.residual[self.free..].iter().sum::<DVec2>()
    }

    /// Kinetic, gravitational and elastic energy, in joules above the structure as built.
    pub fn energy(&self) -> f64 {
        let of_joint = |joint: &Joint| {
            joint.mass
                * (joint.velocity.length_squared() / 2.0 - self.gravity.dot(joint.displacement))
        };
        self.joints.iter().map(of_joint).chain(self.members.iter().map(Member::energy)).sum()
    }

    pub fn hash_into(&self, hasher: &mut impl Hasher) {
        for joint in &self.joints {
            hash_numbers(hasher, joint.displacement.to_array());
            hash_numbers(hasher, joint.velocity.to_array());
        }
        hash_numbers(hasher, self.members.iter().map(Member::peak));
    }
}

/// Feeds numbers to a hasher as the same bytes on every processor.
pub(crate) fn hash_numbers(hasher: &mut impl Hasher, numbers: impl IntoIterator<Item = f64>) {
    for number in numbers {
        // Adding zero turns −0 into 0: `f64::min` and `max` may return either.
        hasher.write(&(number + 0.0).to_le_bytes());
    }
}
