//! One bridge as every engine is given it, and how an engine is judged on it.

use sim::{
    bridge::{GRAVITY, Layout, TUNING},
    geometry::DVec2,
    scenes::Scene,
    vehicle::Vehicle,
};

/// The frame by which every engine is stepped and timed, in seconds.
pub const FRAME: f64 = 1.0 / 60.0;
/// Seconds of heavy damping, and of that and the game's light damping, before an engine is judged.
const DAMPED_FOR: f64 = 3.0;
pub const JUDGED_AT: f64 = 5.0;

pub struct Model {
    pub layout: Layout,
    /// The joint that bears `load`: on the deck, a quarter of the way along the first span.
    pub loaded: usize,
    /// A car's weight, in newtons.
    pub load: f64,
    /// The cables known to be slack at rest, for an engine whose springs cannot slacken.
    pub slack: Vec<usize>,
}

/// A bar as an engine needs it.
pub struct Bar {
    pub ends: [usize; 2],
    pub length: f64,
    /// In newtons per metre.
    pub stiffness: f64,
    /// The reduced mass of its moving ends, in kilograms.
    pub mass: f64,
    pub tension_only: bool,
}

impl Bar {
    /// In newton seconds per metre.
    pub fn damper(&self, ratio: f64) -> f64 {
        2.0 * ratio * (self.stiffness * self.mass).sqrt()
    }
}

impl Model {
    pub fn new(scene: &Scene, bay: f64) -> Self {
        let layout = Layout::new(scene.design().beams().iter().copied(), &scene.site.anchors);
        let loaded = layout.joints.iter().position(|joint| joint.at == DVec2::X * 4.0 * bay);
        let load = Vehicle::Car.properties().mass() * GRAVITY;
        Self { loaded: loaded.expect("a deck joint"), layout, load, slack: Vec::new() }
    }

    pub fn bars(&self) -> impl Iterator<Item = Bar> {
        self.layout.members.iter().map(|member| {
            let ends = member.ends.map(|end| self.layout.joints[end]);
            let length = ends[0].at.distance(ends[1].at);
            let moving = ends.iter().filter(|end| !end.held.all());
            Bar {
                ends: member.ends,
                length,
                stiffness: member.stiffness / length,
                mass: 1.0 / moving.map(|end| 1.0 / end.mass).sum::<f64>(),
                tension_only: member.tension_only,
            }
        })
    }

    /// How many times its own weight pulls on a joint.
    pub fn gravity_scale(&self, joint: usize) -> f64 {
        let load = if joint == self.loaded { self.load } else { 0.0 };
        1.0 + load / (self.layout.joints[joint].mass * GRAVITY)
    }
}

/// What may be tuned in an engine.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// Steps in a frame.
    pub steps: u32,
    /// Each bar's share of critical damping.
    pub damping: f64,
}

pub trait Engine {
    /// Sets the share of its velocity that each joint loses in a second.
    fn set_drag(&mut self, drag: f64);
    fn frame(&mut self);
    fn reading(&self) -> Reading;
}

pub struct Reading {
    /// For each bar, in newtons; tension is positive.
    pub forces: Vec<f64>,
    /// For each joint, in metres.
    pub heights: Vec<f64>,
}

/// Settles an engine with the game's two drags, and reads it.
pub fn settle(engine: &mut dyn Engine) -> Reading {
    engine.set_drag(TUNING.settling_drag);
    (0..(DAMPED_FOR / FRAME) as u32).for_each(|_| engine.frame());
    engine.set_drag(TUNING.air_drag);
    (0..((JUDGED_AT - DAMPED_FOR) / FRAME) as u32).for_each(|_| engine.frame());
    engine.reading()
}

impl Reading {
    /// The worst errors in force and in sag, each as a share of the largest true one.
    pub fn errors(&self, truth: &Self, model: &Model) -> [f64; 2] {
        let built: Vec<_> = model.layout.joints.iter().map(|joint| joint.at.y).collect();
        let unloaded = vec![0.0; truth.forces.len()];
        // `total_cmp` lets a NaN win, where `f64::max` would hide it.
        let gap = |a: &[f64], b: &[f64]| {
            a.iter().zip(b).map(|(a, b)| (a - b).abs()).max_by(f64::total_cmp).unwrap_or(0.0)
        };
        [
            gap(&self.forces, &truth.forces) / gap(&unloaded, &truth.forces),
            gap(&self.heights, &truth.heights) / gap(&built, &truth.heights),
        ]
    }

    pub fn is_accurate(&self, truth: &Self, model: &Model) -> bool {
        let [force, sag] = self.errors(truth, model);
        force <= 0.01 && sag <= 0.05
    }
}
