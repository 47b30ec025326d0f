//! Recipes for what bears down on a bridge: ships, trains and earthquakes.

use crate::{audio::seconds_in, synth::*};

/// The loop's length in frames: about 1.6 s, ending where a Vorbis packet does.
pub const QUAKE_FRAMES: usize = 70_336;

/// An octave under the ferry's horn, and brassier: a phone plays only its overtones.
const FOGHORN: Voice = Voice {
    bend: &[(0.0, 0.93), (0.08, 1.0), (0.85, 1.0), (1.0, 0.96)],
    breath: &[(0.0, 0.0), (0.08, 1.0), (0.8, 0.96), (1.0, 0.0)],
    resonance: &[(65.0, 0.7), (200.0, 1.0), (480.0, 0.8), (850.0, 0.25), (1_500.0, 0.0)],
    roughness: 0.001,
};

/// A flat gong: brighter and less tuneful than the bell that rewards the player.
const GONG: Body = &[(1.0, 1.0, 1.0), (1.008, 0.3, 1.0), (2.32, 0.5, 0.6), (3.9, 0.2, 0.35)];

pub fn ship_horn(s: &mut Synth) {
    s.call(&FOGHORN, C4 / 4.0, 1.25, 1.0).call(&FOGHORN, G4 / 4.0, 1.25, 0.5);
    s.reverberate(0.5, 0.2);
}

/// The hull booms, its plates scrape along the bridge and loose steel falls.
pub fn strike(s: &mut Synth) {
    s.creak(STEEL, [400.0, 290.0], [55.0, 24.0], 0.11, 0.8);
    s.at(0.0).tone(STONE, [115.0, 70.0], 0.8, decay, 1.8).strike(STEEL, 185.0, 1.0, 1.4);
    s.strike(STEEL, 466.0, 0.7, 1.2).noise([1_500.0, 400.0], 0.35, decay, 1.1).at(0.1);
    s.scatter(4, 0.4, [600.0, 1_100.0], |s, pitch, level| s.strike(STEEL, pitch, 0.15, level));
    s.squash();
}

/// Under 300 Hz a phone's speaker is silent, so grinding and rattling stones ride on the rumble.
pub fn quake(s: &mut Synth) {
    const HEAVES: usize = 4;
    const STONES: usize = 13;
    let length = seconds_in(QUAKE_FRAMES);
    let gap = length / HEAVES as f32;
    for heave in 0..HEAVES {
        let level = s.between(0.75, 1.0);
        s.at(gap * heave as f32).noise([75.0; 2], 2.0 * gap, swell, 1.0);
        s.noise([190.0, 140.0], 2.0 * gap, swell, 0.6);
        s.noise([560.0, 420.0], 2.0 * gap, swell, 0.65 * level);
    }
    for stone in 0..STONES {
        let start = length * (stone as f32 + s.between(0.0, 0.8)) / STONES as f32;
        let (pitch, level) = (s.between(280.0, 480.0), s.between(0.7, 1.3));
        s.at(start).tone(STONE, [pitch, 0.9 * pitch], 0.07, swell, 0.9 * level);
    }
}

pub fn barrier(s: &mut Synth) {
    s.run(GONG, &[2.0 * G4; 2], 0.3, 0.6);
}
