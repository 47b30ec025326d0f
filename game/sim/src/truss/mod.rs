//! Textbook trusses, brought to rest by the game's own solver.
//!
//! Published answers are linear: they take displacements to be too small to change the shape. The
//! solver knows better, so each case is run with its loads scaled down until that is true, and the
//! forces are scaled back up. Lengths and stiffnesses are scaled too, so units do not matter.

mod file;

pub use file::{MAX_BYTES, MAX_CASES, MAX_PARTS, TrussError};

use crate::solver::{JointSpec, MemberSpec, REACH, Structure};
use file::{Case, TrussFile};
use glam::{BVec2, DVec2};

/// The largest load that is applied, with the largest EA at 1.
const LOAD: f64 = 1e-60;
/// A joint's resistance to one step, as a share of its members' stiffness. It is just clear of
/// rounding, so each step all but reaches equilibrium and a mechanism still factors.
const SLUGGISHNESS: f64 = 1e-14;
/// Per second. Drag so far above the tick rate leaves no momentum to overshoot with.
const DRAG: f64 = 1e9;
/// The most steps for a case.
const MAX_STEPS: usize = 200;
/// A case is at rest once no force changes in a step by more than this share of the largest.
const AT_REST: f64 = 1e-11;
/// The share of the loads that may then be left unbalanced; more means a mechanism.
const UNBALANCED: f64 = 1e-4;
/// The share of the members' forces that rounding may add to that, in a very slender truss.
const ROUNDING: f64 = 1e-9;

/// Each case's member forces, tension positive, for a truss in JSON.
pub fn solve(json: &[u8]) -> Result<Vec<Vec<f64>>, TrussError> {
    let file = TrussFile::read(json)?;
    let truss = Truss::new(&file);
    file.cases.iter().enumerate().map(|(index, case)| truss.forces(index, case)).collect()
}

struct Truss {
    joints: Vec<JointSpec>,
    members: Vec<MemberSpec>,
    unloaded: Structure,
}

/// The greatest size among some numbers, kept safe to divide by.
fn largest(numbers: impl Iterator<Item = f64>) -> f64 {
    numbers.map(f64::abs).fold(f64::MIN_POSITIVE, f64::max)
}

impl Truss {
    fn new(file: &TrussFile) -> Self {
        let size = largest(file.nodes.as_flattened().iter().copied());
        let stiffest = largest(file.members.iter().map(|member| member.stiffness));
        let mut joints: Vec<_> = (file.nodes.iter())
            .map(|&node| JointSpec { at: DVec2::from(node) / size, mass: 0.0, held: BVec2::FALSE })
            .collect();
        for support in &file.supports {
            joints[support.node].held |= BVec2::new(support.fix_x, support.fix_y);
        }
        let members: Vec<_> = (file.members.iter())
            .map(|member| MemberSpec {
                ends: [member.a, member.b],
                stiffness: member.stiffness / stiffest,
                limits: [f64::INFINITY; 2],
                tension_only: false,
            })
            .collect();
        for member in &members {
            let [a, b] = member.ends.map(|end| joints[end].at);
            for end in member.ends {
                joints[end].mass +=
                    member.stiffness / a.distance(b) * (SLUGGISHNESS * REACH / DRAG);
            }
        }
        for bare in joints.iter_mut().filter(|joint| joint.mass == 0.0) {
            bare.mass = 1.0;
        }
        let mut unloaded = Structure::new(&joints, &members);
        for joint in 0..joints.len() {
            unloaded.set_drag(joint, DRAG);
        }
        // Every case then starts from this one factor.
        unloaded.step(|_| ());
        Self { joints, members, unloaded }
    }

    fn forces(&self, index: usize, case: &Case) -> Result<Vec<f64>, TrussError> {
        let scale = largest(case.loads.iter().flat_map(|load| [load.fx, load.fy]));
        let mut loads = vec![DVec2::ZERO; self.joints.len()];
        for load in &case.loads {
            loads[load.node] += DVec2::new(load.fx, load.fy) / scale;
        }

        let mut structure = self.unloaded.clone();
        let mut forces = vec![0.0; self.members.len()];
        let total = self.imbalance(&loads, &forces);
        for _ in 0..MAX_STEPS {
            for (joint, &load) in loads.iter().enumerate() {
                structure.push(joint, load * LOAD);
            }
            structure.step(|_| ());
            let change = largest(forces.iter_mut().enumerate().map(|(member, force)| {
                std::mem::replace(force, structure.force(member) / LOAD) - *force
            }));
            if change <= AT_REST * largest(forces.iter().copied()).max(1.0) {
                break;
            }
        }
        let rounding = ROUNDING * forces.iter().map(|force| force.abs()).sum::<f64>();
        let balanced = self.imbalance(&loads, &forces) <= UNBALANCED * total + rounding;
        if !balanced {
            return Err(TrussError::Mechanism(index));
        }
        forces.iter_mut().for_each(|force| *force *= scale);
        if forces.iter().all(|force| force.is_finite()) {
            Ok(forces)
        } else {
            Err(TrussError::Overflow(index))
        }
    }

    /// The sizes of the forces left over on every free axis, added up.
    fn imbalance(&self, loads: &[DVec2], forces: &[f64]) -> f64 {
        let mut left = loads.to_vec();
        for (member, force) in self.members.iter().zip(forces) {
            let [a, b] = member.ends;
            let pull = (self.joints[b].at - self.joints[a].at).normalize_or_zero() * *force;
            left[a] += pull;
            left[b] -= pull;
        }
        let free = |(force, joint): (&DVec2, &JointSpec)| {
            DVec2::select(joint.held, DVec2::ZERO, force.abs()).element_sum()
        };
        left.iter().zip(&self.joints).map(free).sum()
    }
}
