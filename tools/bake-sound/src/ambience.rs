//! The sounds that scenery makes: one-shots from some way off, heard behind the music.

use crate::{
    effects::{Effect, Source::Shot},
    synth::*,
};

pub const AMBIENCE: &[Effect] = &[
    // The cries lie above most of the music, so they carry at a lower level.
    ("gulls", -31.0, Shot(gulls)),
    ("bells", -30.0, Shot(bells)),
    ("ferry_horn", -30.0, Shot(ferry_horn)),
];

/// "Kee-ow": the voice leaps to a squeal, breaks and slides down, loudest in its overtones.
const GULL: Voice = Voice {
    bend: &[(0.0, 0.68), (0.11, 1.1), (0.36, 1.06), (0.47, 0.93), (0.72, 0.87), (1.0, 0.66)],
    breath: &[(0.0, 0.0), (0.09, 0.9), (0.3, 1.0), (0.42, 0.75), (0.56, 0.9), (1.0, 0.0)],
    resonance: &[
        (600.0, 0.2),
        (1_900.0, 1.0),
        (2_500.0, 0.55),
        (3_200.0, 0.7),
        (4_600.0, 0.16),
        (7_000.0, 0.0),
    ],
    roughness: 0.022,
};

/// A church bell's hum, prime, tierce, quint, nominal and upper partials. The tierce is a major
/// third, not the usual minor, which would clash with the music. Twin partials make it warble.
const CHURCH_BELL: Body = &[
    (0.5, 0.35, 1.0),
    (1.0, 0.6, 0.85),
    (1.005, 0.2, 0.85),
    (1.26, 0.4, 0.6),
    (1.5, 0.14, 0.45),
    (2.0, 1.0, 0.65),
    (2.007, 0.3, 0.65),
    (2.52, 0.15, 0.3),
    (2.67, 0.12, 0.25),
    (3.0, 0.45, 0.38),
    (4.14, 0.24, 0.22),
    (5.4, 0.1, 0.13),
    (6.8, 0.04, 0.08),
];

/// The pitch sags while the air pressure is low. The overtones are what a phone can play of it.
const SHIP_HORN: Voice = Voice {
    bend: &[(0.0, 0.95), (0.1, 1.0), (0.8, 1.0), (1.0, 0.97)],
    breath: &[(0.0, 0.0), (0.13, 1.0), (0.74, 0.95), (1.0, 0.0)],
    resonance: &[(130.0, 0.8), (300.0, 1.0), (600.0, 0.35), (1_000.0, 0.1), (2_000.0, 0.0)],
    roughness: 0.002,
};

fn gulls(s: &mut Synth) {
    s.call(&GULL, 1_020.0, 0.48, 1.0).at(0.58).call(&GULL, 970.0, 0.3, 0.8);
    s.at(0.95).call(&GULL, 880.0, 0.36, 0.55).reverberate(0.7, 0.22);
}

fn bells(s: &mut Synth) {
    // Every strong partial of these two notes is in C major. Ringers never keep even time.
    for (start, pitch) in [(0.0, G4), (0.48, C4), (1.0, G4), (1.46, C4)] {
        s.at(start).strike(CHURCH_BELL, pitch, 5.5, 1.0);
    }
    s.reverberate(1.4, 0.45).fade_out(2.0, 3.2);
}

fn ferry_horn(s: &mut Synth) {
    s.call(&SHIP_HORN, C4 / 2.0, 1.4, 1.0).call(&SHIP_HORN, G4 / 2.0, 1.4, 0.4);
    s.reverberate(1.0, 0.35);
}
