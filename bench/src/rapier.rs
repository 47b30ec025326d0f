//! Rapier: a body for each joint and a spring joint for each bar. Its springs cannot go slack, so
//! those that should be are given no strength.

use crate::model::{Engine, FRAME, Model, Reading, Setting};
use rapier2d::prelude::*;
use sim::bridge::GRAVITY;

pub struct Rapier {
    world: PhysicsWorld,
    bodies: Vec<RigidBodyHandle>,
    bars: Vec<ImpulseJointHandle>,
}

impl Rapier {
    pub fn new(model: &Model, setting: Setting) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::new(0.0, -GRAVITY as f32);
        world.integration_parameters.dt = FRAME as f32;
        world.integration_parameters.num_solver_iterations = setting.steps as usize;
        // Off by default; with it, far fewer steps are needed.
        world.integration_parameters.warmstart_joints = true;
        let mut bodies = Vec::new();
        for (index, joint) in model.layout.joints.iter().enumerate() {
            let kind = if joint.held.all() { RigidBodyType::Fixed } else { RigidBodyType::Dynamic };
            let body = RigidBodyBuilder::new(kind)
                .translation(Vector::new(joint.at.x as f32, joint.at.y as f32))
                .additional_mass(joint.mass as f32)
                .gravity_scale(model.gravity_scale(index) as f32)
                .lock_rotations()
                .can_sleep(false);
            bodies.push(world.insert_body(body));
        }
        let bars = model.bars().enumerate().map(|(index, bar)| {
            let damper = bar.damper(setting.damping) as f32;
            let mut spring = SpringJoint::new(bar.length as f32, bar.stiffness as f32, damper);
            if model.slack.contains(&index) {
                spring.data.set_motor_max_force(JointAxis::LinX, 0.0);
            }
            world.insert_impulse_joint(bodies[bar.ends[0]], bodies[bar.ends[1]], spring)
        });
        Self { bars: bars.collect(), world, bodies }
    }
}

impl Engine for Rapier {
    fn set_drag(&mut self, drag: f64) {
        for &body in &self.bodies {
            self.world.bodies[body].set_linear_damping(drag as f32);
        }
    }

    fn frame(&mut self) {
        self.world.step();
    }

    fn reading(&self) -> Reading {
        let step = FRAME / self.world.integration_parameters.num_solver_iterations as f64;
        let force = |&bar: &ImpulseJointHandle| {
            let joint = self.world.impulse_joints.get(bar).expect("no joint is removed");
            f64::from(joint.data.motors[0].impulse) / step
        };
        let height = |&body: &RigidBodyHandle| f64::from(self.world.bodies[body].translation().y);
        Reading {
            forces: self.bars.iter().map(force).collect(),
            heights: self.bodies.iter().map(height).collect(),
        }
    }
}
