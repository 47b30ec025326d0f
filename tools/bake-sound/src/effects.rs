//! Every effect: its name, its loudness and its recipe. The recipes for working parts and for
//! hazards are in modules of their own.
//!
//! Tuneful effects keep to C major, and all the music is in its modes, so the two agree.

use crate::{audio::RATE, hazards, machinery, synth::*};

/// A name, the loudness of the loudest 400 ms in LUFS, and a source.
pub type Effect = (&'static str, f32, Source);

pub enum Source {
    Shot(fn(&mut Synth)),
    /// A loop of so many frames; what runs past its end is folded into its start.
    Loop(usize, fn(&mut Synth)),
    /// Played on the soundfont, from the score of the same name.
    Jingle,
}
use Source::{Jingle, Loop, Shot};

/// A toy horn: every harmonic lasts the whole note.
const REED: Body =
    &[(1.0, 1.0, 1.0), (2.0, 0.6, 1.0), (3.0, 0.45, 1.0), (4.0, 0.18, 1.0), (5.0, 0.08, 1.0)];

/// Loop lengths in frames: about 1 s and 3 s, ending where a Vorbis packet does.
const ENGINE_FRAMES: usize = 43_712;
const WIND_FRAMES: usize = 132_800;

/// The more often a sound is heard, the quieter it is: buttons sit under the music, and only
/// endings and breaks rise above it.
pub const EFFECTS: &[Effect] = &[
    ("tap", -29.0, Shot(|s| _ = s.strike(MARIMBA, G5, 0.12, 1.0).strike(WOOD, G4, 0.05, 0.4))),
    ("back", -29.0, Shot(|s| _ = s.run(MARIMBA, &[E5, C5], 0.055, 0.13))),
    ("toggle", -30.0, Shot(|s| _ = s.run(WOOD, &[E5, A5], 0.04, 0.07))),
    ("place_road", -26.0, Shot(place_road)),
    ("place_wood", -26.0, Shot(|s| _ = s.run(WOOD, &[E4, G4], 0.05, 0.16))),
    ("place_steel", -26.0, Shot(place_steel)),
    ("place_cable", -26.0, Shot(|s| _ = s.tone(STRING, [C4 * 0.96, C4 * 1.12], 0.4, decay, 1.0))),
    ("erase", -28.0, Shot(erase)),
    ("move", -31.0, Shot(slide)),
    ("undo", -29.0, Shot(|s| _ = s.tone(MARIMBA, [G5, G4], 0.1, swell, 1.0))),
    ("redo", -29.0, Shot(|s| _ = s.tone(MARIMBA, [G4, G5], 0.1, swell, 1.0))),
    ("refuse", -26.0, Shot(|s| _ = s.run(STRING, &[A4 / 2.0, 207.65], 0.11, 0.2))),
    ("start", -24.0, Shot(|s| _ = s.run(MARIMBA, &[C5, E5, G5, C6], 0.06, 0.35))),
    ("stop", -26.0, Shot(|s| _ = s.run(MARIMBA, &[G5, E5, C5], 0.055, 0.25))),
    ("creak_wood", -27.0, Shot(|s| s.creak(WOOD, [380.0, 500.0], [32.0, 85.0], 0.025, 0.45))),
    ("creak_steel", -27.0, Shot(|s| s.creak(STEEL, [330.0, 275.0], [70.0, 42.0], 0.12, 0.55))),
    ("snap_wood", -22.0, Shot(snap_wood)),
    ("snap_steel", -21.0, Shot(snap_steel)),
    ("snap_cable", -23.0, Shot(snap_cable)),
    ("splash", -22.0, Shot(splash)),
    ("horn", -24.0, Shot(horn)),
    ("arrive", -23.0, Shot(|s| _ = s.run(BELL, &[G5, C6], 0.1, 0.6))),
    ("bump", -27.0, Shot(|s| _ = s.tone(STONE, [170.0, 105.0], 0.2, decay, 1.0))),
    ("engine", -33.0, Loop(ENGINE_FRAMES, engine)),
    ("wind", -32.0, Loop(WIND_FRAMES, wind)),
    ("hook", -31.0, Shot(|s| _ = s.run(STEEL, &[A5, G5, C6], 0.045, 0.1))),
    ("release", -28.0, Shot(release)),
    ("land", -23.0, Shot(land)),
    ("perfect", -20.0, Shot(|s| _ = s.strike(BELL, C5, 1.3, 1.0))),
    ("glance", -24.0, Shot(glance)),
    ("miss", -23.0, Shot(|s| _ = s.tone(MARIMBA, [A5, C4], 0.55, swell, 1.0))),
    ("combo", -21.0, Shot(|s| _ = s.run(BELL, &[C5, E5, G5, C6, E6, G6], 0.055, 0.7))),
    ("resident", -32.0, Shot(|s| _ = s.tone(PURE, [G5, G6], 0.14, decay, 1.0))),
    ("roof", -20.0, Jingle),
    ("collapse", -20.0, Shot(collapse)),
    ("star", -22.0, Shot(star)),
    ("win", -19.0, Jingle),
    ("lose", -22.0, Jingle),
    ("best", -20.0, Jingle),
    ("whoosh", -31.0, Shot(whoosh)),
    ("place_ram", -26.0, Shot(machinery::place_ram)),
    ("place_winch", -27.0, Shot(machinery::place_winch)),
    ("place_spring", -26.0, Shot(machinery::place_spring)),
    ("place_latch", -27.0, Shot(machinery::place_latch)),
    ("place_ballast", -25.0, Shot(machinery::place_ballast)),
    ("ram", -33.0, Loop(machinery::RAM_FRAMES, machinery::ram)),
    ("winch", -32.0, Loop(machinery::WINCH_FRAMES, machinery::winch)),
    ("stall", -26.0, Shot(machinery::stall)),
    ("latch", -24.0, Shot(machinery::latch)),
    ("boing", -23.0, Shot(machinery::boing)),
    ("ship_horn", -22.0, Shot(hazards::ship_horn)),
    ("strike", -20.0, Shot(hazards::strike)),
    ("quake", -24.0, Loop(hazards::QUAKE_FRAMES, hazards::quake)),
    ("barrier", -25.0, Shot(hazards::barrier)),
];

fn place_road(s: &mut Synth) {
    s.tone(STONE, [215.0, 165.0], 0.22, decay, 1.0).noise([1_100.0, 500.0], 0.12, decay, 0.35);
    s.squash();
}

fn place_steel(s: &mut Synth) {
    s.strike(WOOD, G4, 0.06, 0.7).at(0.035).strike(STEEL, E5, 0.4, 1.0);
}

fn erase(s: &mut Synth) {
    s.tone(PURE, [720.0, 200.0], 0.16, decay, 1.0).noise([2_000.0, 700.0], 0.11, swell, 0.12);
}

fn slide(s: &mut Synth) {
    s.noise([600.0, 1_100.0], 0.06, swell, 0.2).at(0.045).strike(WOOD, C5, 0.08, 1.0);
}

fn snap_wood(s: &mut Synth) {
    s.noise([2_200.0, 900.0], 0.16, decay, 0.6).at(0.025).strike(WOOD, 210.0, 0.35, 0.9);
    s.at(0.04).scatter(13, 0.34, [380.0, 1_150.0], |s, pitch, level| {
        s.strike(WOOD, pitch, 0.09, 0.7 * level)
    });
    s.squash();
}

fn snap_steel(s: &mut Synth) {
    s.noise([2_400.0, 1_200.0], 0.08, decay, 0.5).tone(STEEL, [G4, E4], 0.8, decay, 1.0);
    s.at(0.02).strike(STEEL, 233.0, 0.6, 0.6).at(0.09);
    s.scatter(4, 0.3, [800.0, 1_400.0], |s, pitch, level| s.strike(STEEL, pitch, 0.2, 0.3 * level));
    s.squash();
}

fn snap_cable(s: &mut Synth) {
    s.noise([3_000.0, 700.0], 0.18, decay, 0.5).tone(STRING, [620.0, 130.0], 0.65, decay, 1.0);
    s.squash();
}

fn splash(s: &mut Synth) {
    s.tone(PURE, [130.0, 420.0], 0.25, decay, 1.0).noise([700.0, 1_600.0], 0.14, swell, 0.3);
    s.at(0.07).noise([2_300.0, 900.0], 0.95, decay, 0.5).at(0.14);
    // A bubble's pitch rises as it nears the surface.
    s.scatter(12, 0.6, [380.0, 1_100.0], |s, pitch, level| {
        s.tone(PURE, [pitch, pitch * 2.0], 0.11, decay, 0.55 * level)
    });
}

fn horn(s: &mut Synth) {
    for (start, length) in [(0.0, 0.1), (0.15, 0.19)] {
        s.at(start).tone(REED, [G4; 2], length, hold, 1.0).tone(REED, [C5; 2], length, hold, 0.7);
    }
}

fn engine(s: &mut Synth) {
    const PUTTS: usize = 20;
    for putt in 0..PUTTS {
        let level = if putt % 2 == 0 { 1.0 } else { 0.7 } * s.between(0.9, 1.0);
        s.at((putt * ENGINE_FRAMES / PUTTS) as f32 / RATE as f32);
        s.tone(STRING, [125.0, 90.0], 0.13, decay, level).noise([650.0, 400.0], 0.09, decay, 0.18);
    }
}

fn wind(s: &mut Synth) {
    let gusts = [([330.0, 560.0], 0.8), ([450.0, 760.0], 1.0), ([680.0, 340.0], 0.85)];
    let gap = WIND_FRAMES as f32 / RATE as f32 / gusts.len() as f32;
    for (index, (pitch, level)) in gusts.into_iter().enumerate() {
        s.at(gap * index as f32).noise(pitch, 2.0 * gap, swell, level);
    }
}

fn release(s: &mut Synth) {
    s.strike(STEEL, C6, 0.06, 0.7).at(0.025).strike(WOOD, C5, 0.08, 1.0);
    s.noise([1_300.0, 600.0], 0.2, swell, 0.1);
    s.squash();
}

/// The knock above the thud is what a phone's speaker can play of it.
fn land(s: &mut Synth) {
    s.tone(STONE, [150.0, 85.0], 0.4, decay, 1.0).at(0.012).strike(WOOD, C4, 0.22, 0.7);
    s.noise([1_000.0, 400.0], 0.35, decay, 0.22).at(0.09).strike(STONE, 190.0, 0.16, 0.35);
    s.squash();
}

fn glance(s: &mut Synth) {
    s.strike(STONE, 240.0, 0.2, 1.0).noise([1_400.0, 600.0], 0.26, swell, 0.13);
    s.at(0.11).strike(WOOD, E4, 0.14, 0.6).at(0.2).strike(WOOD, C4, 0.14, 0.35);
    s.squash();
}

fn collapse(s: &mut Synth) {
    s.noise([260.0, 90.0], 2.2, decay, 0.7).noise([900.0, 250.0], 1.3, swell, 0.14);
    s.scatter(20, 1.45, [110.0, 380.0], |s, pitch, level| s.strike(STONE, pitch, 0.3, 0.7 * level));
    s.at(0.15).scatter(14, 1.5, [450.0, 1_000.0], |s, pitch, level| {
        s.strike(WOOD, pitch, 0.1, 0.35 * level)
    });
    s.squash();
}

fn star(s: &mut Synth) {
    s.tone(PURE, [C5, C6], 0.05, swell, 0.6).at(0.04).strike(BELL, C6, 0.8, 1.0);
    s.at(0.09).strike(BELL, G6, 0.6, 0.35);
}

fn whoosh(s: &mut Synth) {
    s.noise([350.0, 1_500.0], 0.2, swell, 1.0).at(0.1).noise([1_300.0, 500.0], 0.22, swell, 0.8);
}
