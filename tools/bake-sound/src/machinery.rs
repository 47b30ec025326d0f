//! Recipes for a bridge's working parts: rams, winches, springs, latches and ballast.

use crate::{audio::seconds_in, synth::*};
use std::f32::consts::TAU;

/// Loop lengths in frames: about 0.7 s and 0.8 s, ending where a Vorbis packet does.
pub const RAM_FRAMES: usize = 31_424;
pub const WINCH_FRAMES: usize = 35_520;

/// A pump's harmonics. The third and fourth are its whine.
const PUMP: Body = &[
    (1.0, 0.55, 1.0),
    (2.0, 0.5, 1.0),
    (3.0, 0.7, 1.0),
    (4.0, 1.0, 1.0),
    (6.0, 0.22, 1.0),
    (8.0, 0.1, 1.0),
];
const DRUM: Body =
    &[(1.0, 1.0, 1.0), (2.0, 0.8, 1.0), (3.0, 0.7, 1.0), (4.0, 0.5, 1.0), (6.0, 0.25, 1.0)];

/// A motor that is dragged down, rallies twice and gives up.
const LABOURING: Voice = Voice {
    bend: &[(0.0, 1.3), (0.26, 0.9), (0.4, 1.0), (0.6, 0.76), (0.72, 0.83), (1.0, 0.52)],
    breath: &[
        (0.0, 0.0),
        (0.07, 0.95),
        (0.26, 0.8),
        (0.4, 1.0),
        (0.6, 0.8),
        (0.73, 0.92),
        (1.0, 0.0),
    ],
    resonance: &[
        (80.0, 0.5),
        (250.0, 0.55),
        (480.0, 1.0),
        (800.0, 0.35),
        (1_100.0, 0.3),
        (1_700.0, 0.0),
    ],
    roughness: 0.025,
};

pub fn place_ram(s: &mut Synth) {
    s.tone(STONE, [230.0, 175.0], 0.16, decay, 1.0).strike(STEEL, G4, 0.12, 0.5);
    s.at(0.05).noise([3_400.0, 2_400.0], 0.2, swell, 0.1);
    s.squash();
}

pub fn place_winch(s: &mut Synth) {
    for (tooth, pitch) in [700.0, 750.0, 810.0, 880.0].into_iter().enumerate() {
        pawl(s.at(0.045 * tooth as f32), pitch, 0.7 + 0.1 * tooth as f32);
    }
    s.squash();
}

pub fn place_spring(s: &mut Synth) {
    twang(s, [G4, 2.0 * C4], 24.0, 0.26);
}

pub fn place_latch(s: &mut Synth) {
    s.strike(STEEL, 1_250.0, 0.04, 0.5).at(0.04).strike(STEEL, 930.0, 0.09, 1.0);
    s.strike(WOOD, G4, 0.07, 0.7).squash();
}

/// The knock and the grit are what a phone's speaker can play of it.
pub fn place_ballast(s: &mut Synth) {
    s.tone(STONE, [135.0, 85.0], 0.34, decay, 1.0).strike(STONE, 300.0, 0.16, 0.7);
    s.noise([800.0, 350.0], 0.24, decay, 0.35).squash();
}

pub fn ram(s: &mut Synth) {
    let length = seconds_in(RAM_FRAMES);
    let pitch = whole_cycles(G4 / 2.0, RAM_FRAMES);
    // Five strokes of the pump to a lap, each pulling the pitch a little.
    let strokes = |time: f32| pitch * (1.0 + 0.006 * (5.0 * TAU * time / length).sin());
    s.contour(PUMP, strokes, length, steady, 1.0);
    // Oil in the pipes.
    for half in [0.0, 0.5] {
        s.at(half * length).noise([1_100.0; 2], length, swell, 0.13);
    }
}

pub fn winch(s: &mut Synth) {
    const TEETH: usize = 8;
    let length = seconds_in(WINCH_FRAMES);
    let pitch = whole_cycles(C4 / 2.0, WINCH_FRAMES);
    let turning = |time: f32| pitch * (1.0 + 0.012 * (TAU * time / length).sin());
    s.contour(DRUM, turning, length, steady, 0.2);
    for tooth in 0..TEETH {
        let (pitch, level) = if tooth % 2 == 0 { (780.0, 1.3) } else { (700.0, 1.0) };
        pawl(s.at(length * tooth as f32 / TEETH as f32), pitch, level);
    }
}

pub fn stall(s: &mut Synth) {
    s.call(&LABOURING, G4 / 4.0, 1.0, 1.0);
}

/// The bolt slides, slams and settles.
pub fn latch(s: &mut Synth) {
    s.noise([900.0, 1_700.0], 0.1, swell, 0.12).at(0.09);
    s.tone(STONE, [190.0, 135.0], 0.22, decay, 1.0).strike(STEEL, G4, 0.34, 0.8);
    s.noise([2_000.0, 900.0], 0.05, decay, 0.4).at(0.16).strike(STEEL, 2.0 * G4, 0.1, 0.3);
    s.squash();
}

pub fn boing(s: &mut Synth) {
    twang(s, [C4 / 2.0, C4], 13.0, 0.65);
    s.tone(STONE, [170.0, 110.0], 0.14, decay, 0.8).squash();
}

/// A pawl dropping over one tooth of a ratchet.
fn pawl(s: &mut Synth, pitch: f32, level: f32) {
    s.strike(STEEL, pitch, 0.05, level).strike(WOOD, 0.6 * pitch, 0.04, 0.6 * level);
}

/// A spring: its pitch leaps from one note to the other, shaking `rate` times a second.
fn twang(s: &mut Synth, [from, to]: [f32; 2], rate: f32, length: f32) {
    let pitch = |time: f32| {
        let shake = 0.13 * (1.0 - time / length) * (TAU * rate * time).sin();
        curve(&[(0.0, from), (0.3 * length, to)], time) * (1.0 + shake)
    };
    // It dies slowly at first, so that the shaking is heard.
    let envelope = |time, length| hold(time, length) * (1.0 - time / length).powi(2);
    s.contour(STRING, pitch, length, envelope, 1.0);
}

/// The nearest pitch of which a loop holds whole cycles, so that it meets itself at the seam.
fn whole_cycles(pitch: f32, frames: usize) -> f32 {
    (pitch * seconds_in(frames)).round() / seconds_in(frames)
}
