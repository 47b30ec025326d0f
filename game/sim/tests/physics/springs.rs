//! Springs and quakes, held to the theory of a mass on a spring.

use glam::{BVec2, DVec2};
use sim::{
    STEP, TICKS_PER_SECOND,
    machinery::{Quake, Spring},
    solver::{JointSpec, MemberSpec, Structure},
};
use std::f64::consts::TAU;

const LENGTH: f64 = 2.0;
const MASS: f64 = 1000.0;
const LIMIT: f64 = 50e3;

/// A mass on a level rail, joined to an anchor by a spring.
struct Oscillator {
    structure: Structure,
    spring: Spring,
}

impl Oscillator {
    /// `ratio` is the share of critical damping, and `preload` how far it is squeezed as built.
    fn new(frequency: f64, ratio: f64, preload: f64) -> Self {
        let joint =
            |x, held| JointSpec { at: DVec2::X * x, mass: MASS, held: BVec2::new(held, true) };
        let member =
            MemberSpec { ends: [0, 1], stiffness: 1e6, limits: [LIMIT; 2], tension_only: false };
        let omega = TAU * frequency;
        Self {
            structure: Structure::new(&[joint(0.0, true), joint(LENGTH, false)], &[member]),
            spring: Spring::new(
                0,
                LENGTH + preload,
                MASS * omega * omega,
                2.0 * ratio * MASS * omega,
            ),
        }
    }

    /// How far the mass is from where it was built after each step, under a sideways gravity.
    fn trace(&mut self, seconds: u32, lurch: impl Fn(f64) -> f64) -> Vec<f64> {
        let step = |tick| {
            self.structure.gravity.x = lurch(f64::from(tick) * STEP);
            self.spring.work(&mut self.structure);
            self.structure.step(|_| {});
            self.structure.position(1, 1.0).x - LENGTH
        };
        (1..=seconds * TICKS_PER_SECOND).map(step).collect()
    }
}

#[test]
fn a_spring_rings_at_its_frequency_however_far_it_swings() {
    let mut worst = 0.0;
    for frequency in [0.5, 1.0, 2.0, 4.0] {
        for preload in [0.01, 0.5, -0.5] {
            let trace = Oscillator::new(frequency, 0.01, preload).trace(10, |_| 0.0);
            let rises =
                trace.windows(2).enumerate().filter(|(_, it)| it[0] < preload && it[1] >= preload);
            let times: Vec<_> = rises
                .map(|(tick, it)| (tick as f64 + (preload - it[0]) / (it[1] - it[0])) * STEP)
                .collect();
            let found = (times.len() - 1) as f64 / (times[times.len() - 1] - times[0]);
            worst = (found / frequency - 1.0).abs().max(worst);
        }
    }
    println!("off its frequency by {:.2}%", worst * 100.0);
    assert!(worst < 0.01);
}

#[test]
fn a_spring_squeezed_to_a_quarter_obeys_hooke_and_knows_its_load() {
    let (mut oscillator, stiffness) = (Oscillator::new(0.5, 1.0, 0.0), MASS * (TAU / 2.0).powi(2));
    let force = -1.5 * stiffness;
    let rest = *oscillator.trace(20, |_| force / MASS).last().unwrap();
    assert!((rest + 1.5).abs() < 1e-6, "{rest}");
    assert!((oscillator.structure.force(0) / force - 1.0).abs() < 1e-6);
    assert!((oscillator.structure.load(0) * LIMIT / force - 1.0).abs() < 1e-6);
    oscillator.structure.remove(0);
    assert!(oscillator.trace(1, |_| 0.0).iter().all(|now| (now - rest).abs() < 1e-6));
}

#[test]
fn a_quake_is_amplified_at_resonance_and_isolated_above_it_as_theory_says() {
    let mut worst = 0.0;
    for (own, ratio) in [(0.7, 0.05), (2.0, 0.05), (2.0, 0.3)] {
        for tuning in [0.5, 1.0, 3.0] {
            let quake = Quake { amplitude: 0.03, frequency: own * tuning, seconds: 70.0 };
            let trace = Oscillator::new(own, ratio, 0.0).trace(60, |time| quake.lurch(time));
            let absolute =
                (1..).zip(trace).map(|(tick, it)| it + quake.shift(f64::from(tick) * STEP));
            let found = absolute.skip(50 * 240).fold(0.0, f64::max) / quake.amplitude;
            let damped = (2.0 * ratio * tuning).powi(2);
            let theory = ((1.0 + damped) / ((1.0 - tuning * tuning).powi(2) + damped)).sqrt();
            println!(
                "{own} Hz at {ratio}, shaken {tuning} times as fast: {found:.3} for {theory:.3}"
            );
            worst = (found / theory - 1.0).abs().max(worst);
        }
    }
    println!("off theory by {:.2}%", worst * 100.0);
    assert!(worst < 0.05);
}

#[test]
fn a_quake_leaves_a_loose_mass_where_it_found_it() {
    let quake = Quake { amplitude: 0.2, frequency: 1.3, seconds: 4.2 };
    let mut loose = Oscillator::new(1.0, 0.0, 0.0);
    loose.structure.remove(0);
    let trace = loose.trace(10, |time| quake.lurch(time));
    assert!(trace.iter().any(|&it| it > 0.19) && trace.last().unwrap().abs() < 1e-6);
}
