//! Box2D 3: a body for each joint and a sprung distance joint for each bar.
//!
//! Every call is safe because every id belongs to `world`, which lives as long as the struct.

use crate::model::{Engine, FRAME, Model, Reading, Setting};
use boxdd_sys::ffi::*;
use sim::{bridge::GRAVITY, geometry::DVec2};
use std::f64::consts::TAU;

pub struct Box2d {
    world: b2WorldId,
    bodies: Vec<b2BodyId>,
    bars: Vec<(b2JointId, [usize; 2])>,
    steps: u32,
}

fn vector(v: b2Vec2) -> DVec2 {
    DVec2::new(v.x.into(), v.y.into())
}

impl Box2d {
    pub fn new(model: &Model, setting: Setting) -> Self {
        unsafe {
            let world = b2CreateWorld(&b2WorldDef {
                gravity: b2Vec2 { x: 0.0, y: -GRAVITY as f32 },
                enableSleep: false,
                enableContinuous: false,
                ..b2DefaultWorldDef()
            });
            let mut bodies = Vec::new();
            for (index, joint) in model.layout.joints.iter().enumerate() {
                let mut def = b2DefaultBodyDef();
                (def.position.x, def.position.y) = joint.at.as_vec2().into();
                def.gravityScale = model.gravity_scale(index) as f32;
                if !joint.held.all() {
                    def.type_ = b2BodyType_b2_dynamicBody;
                }
                let body = b2CreateBody(world, &def);
                if !joint.held.all() {
                    let (mass, center) = (joint.mass as f32, b2Vec2 { x: 0.0, y: 0.0 });
                    b2Body_SetMassData(body, b2MassData { mass, center, rotationalInertia: 0.0 });
                }
                bodies.push(body);
            }
            let bars = model.bars().map(|bar| {
                let mut def = b2DefaultDistanceJointDef();
                [def.base.bodyIdA, def.base.bodyIdB] = bar.ends.map(|end| bodies[end]);
                def.length = bar.length as f32;
                def.enableSpring = true;
                def.hertz = ((bar.stiffness / bar.mass).sqrt() / TAU) as f32;
                def.dampingRatio = setting.damping as f32;
                if bar.tension_only {
                    def.upperSpringForce = 0.0;
                }
                (b2CreateDistanceJoint(world, &def), bar.ends)
            });
            Self { world, bars: bars.collect(), bodies, steps: setting.steps }
        }
    }

    /// Makes a bar a ram, whose motor runs at this many metres a second with at most this force.
    pub fn drive(&mut self, bar: usize, speed: f64, limit: f64) {
        let joint = self.bars[bar].0;
        unsafe {
            b2DistanceJoint_SetSpringHertz(joint, 0.0);
            b2DistanceJoint_EnableMotor(joint, true);
            b2DistanceJoint_SetMaxMotorForce(joint, limit as f32);
            b2DistanceJoint_SetMotorSpeed(joint, speed as f32);
        }
    }

    fn position(&self, joint: usize) -> DVec2 {
        vector(unsafe { b2Body_GetPosition(self.bodies[joint]) })
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        unsafe { b2DestroyWorld(self.world) }
    }
}

impl Engine for Box2d {
    fn set_drag(&mut self, drag: f64) {
        for &body in &self.bodies {
            unsafe { b2Body_SetLinearDamping(body, drag as f32) }
        }
    }

    fn frame(&mut self) {
        unsafe { b2World_Step(self.world, FRAME as f32, self.steps as i32) }
    }

    fn reading(&self) -> Reading {
        let force = |&(joint, [a, b]): &(b2JointId, [usize; 2])| {
            let inward = (self.position(a) - self.position(b)).normalize();
            vector(unsafe { b2Joint_GetConstraintForce(joint) }).dot(inward)
        };
        Reading {
            forces: self.bars.iter().map(force).collect(),
            heights: (0..self.bodies.len()).map(|joint| self.position(joint).y).collect(),
        }
    }
}
