//! Hooke's springs stepped by symplectic Euler: the least work that a step can do.

use crate::model::{Engine, FRAME, Model, Reading, Setting};
use sim::{bridge::GRAVITY, geometry::DVec2};

struct Joint {
    at: DVec2,
    velocity: DVec2,
    force: DVec2,
    weight: DVec2,
    /// The step over the mass; zero for an anchor.
    kick: f64,
}

struct Spring {
    ends: [usize; 2],
    rest: f64,
    stiffness: f64,
    /// The damper over the step.
    damper: f64,
    least: f64,
    length: f64,
}

pub struct Springs {
    joints: Vec<Joint>,
    springs: Vec<Spring>,
    steps: u32,
    drag: f64,
}

impl Springs {
    pub fn new(model: &Model, setting: Setting) -> Self {
        let step = FRAME / f64::from(setting.steps);
        let joints = model.layout.joints.iter().enumerate().map(|(index, joint)| {
            let weight = DVec2::NEG_Y * joint.mass * GRAVITY * model.gravity_scale(index);
            let kick = if joint.held.all() { 0.0 } else { step / joint.mass };
            Joint { at: joint.at, velocity: DVec2::ZERO, force: weight, weight, kick }
        });
        let springs = model.bars().map(|bar| Spring {
            ends: bar.ends,
            rest: bar.length,
            stiffness: bar.stiffness,
            damper: bar.damper(setting.damping) / step,
            least: if bar.tension_only { 0.0 } else { f64::NEG_INFINITY },
            length: bar.length,
        });
        Self {
            joints: joints.collect(),
            springs: springs.collect(),
            steps: setting.steps,
            drag: 0.0,
        }
    }
}

impl Engine for Springs {
    fn set_drag(&mut self, drag: f64) {
        self.drag = drag;
    }

    fn frame(&mut self) {
        let step = FRAME / f64::from(self.steps);
        let kept = 1.0 / (1.0 + self.drag * step);
        for _ in 0..self.steps {
            for spring in &mut self.springs {
                let [a, b] = spring.ends;
                let span = self.joints[b].at - self.joints[a].at;
                let length = span.length();
                let tension = spring.stiffness * (length - spring.rest)
                    + spring.damper * (length - std::mem::replace(&mut spring.length, length));
                let tension = if tension < spring.least { spring.least } else { tension };
                let force = span * (tension / length);
                self.joints[a].force += force;
                self.joints[b].force -= force;
            }
            for joint in &mut self.joints {
                joint.velocity = (joint.velocity + joint.force * joint.kick) * kept;
                joint.at += joint.velocity * step;
                joint.force = joint.weight;
            }
        }
    }

    fn reading(&self) -> Reading {
        let force =
            |spring: &Spring| (spring.stiffness * (spring.length - spring.rest)).max(spring.least);
        Reading {
            forces: self.springs.iter().map(force).collect(),
            heights: self.joints.iter().map(|joint| joint.at.y).collect(),
        }
    }
}
