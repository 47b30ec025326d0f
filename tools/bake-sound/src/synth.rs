//! The voices that effects are built from. Times are in seconds and pitches in hertz.

use crate::audio::{Audio, RATE, frames_in};
use std::f32::consts::{PI, TAU};

pub const C4: f32 = 261.63;
pub const E4: f32 = 329.63;
pub const G4: f32 = 392.0;
pub const A4: f32 = 440.0;
pub const C5: f32 = 2.0 * C4;
pub const E5: f32 = 2.0 * E4;
pub const G5: f32 = 2.0 * G4;
pub const A5: f32 = 2.0 * A4;
pub const C6: f32 = 2.0 * C5;
pub const E6: f32 = 2.0 * E5;
pub const G6: f32 = 2.0 * G5;

/// How a struck thing rings: each partial's frequency ratio, level and share of the ringing time.
pub type Body = &'static [(f32, f32, f32)];

pub const MARIMBA: Body = &[(1.0, 1.0, 1.0), (4.0, 0.22, 0.3), (9.2, 0.04, 0.12)];
pub const WOOD: Body = &[(1.0, 1.0, 1.0), (1.58, 0.6, 0.7), (2.7, 0.4, 0.5), (4.3, 0.18, 0.3)];
pub const STEEL: Body = &[(1.0, 1.0, 1.0), (1.51, 0.3, 0.8), (2.76, 0.45, 0.6), (5.4, 0.12, 0.3)];
pub const STONE: Body = &[(1.0, 1.0, 1.0), (1.7, 0.7, 0.7), (2.9, 0.55, 0.5), (4.6, 0.3, 0.35)];
pub const STRING: Body =
    &[(1.0, 1.0, 1.0), (2.0, 0.7, 0.8), (3.0, 0.45, 0.6), (4.01, 0.25, 0.45), (5.02, 0.14, 0.3)];
/// Harmonic, so that it stays in tune when repitched; the twin fundamental makes it shimmer.
pub const BELL: Body = &[
    (1.0, 1.0, 1.0),
    (1.003, 0.2, 1.0),
    (2.0, 0.4, 0.65),
    (3.0, 0.14, 0.4),
    (4.0, 0.2, 0.28),
    (6.0, 0.05, 0.12),
];
pub const PURE: Body = &[(1.0, 1.0, 1.0)];

/// The rise of a struck sound, in seconds: quick, but a soft mallet's.
const ATTACK: f32 = 0.002;
/// How hard `squash` presses: it takes 6 dB off the highest peak.
const DRIVE: f32 = 2.0;
/// Partials above this many hertz are left out, being harsh on small speakers.
const BRIGHTEST: f32 = 7_500.0;

/// Seconds between the changes of course in a voice's unsteady pitch.
const WAVER: f32 = 0.006;
/// Echoes in a second of reverberation: enough that none is heard by itself.
const ECHOES: f32 = 900.0;

/// A level from 0 to 1, given the seconds gone and the seconds in all.
pub type Envelope = fn(f32, f32) -> f32;

/// Struck: falls by 60 dB.
pub fn decay(time: f32, length: f32) -> f32 {
    (time / ATTACK).min(1.0) * 0.001f32.powf(time / length)
}

/// Rises and falls. Swells that overlap by half keep a constant power.
pub fn swell(time: f32, length: f32) -> f32 {
    (PI * time / length).sin().max(0.0)
}

/// Blown: level, with a quick start and stop.
pub fn hold(time: f32, length: f32) -> f32 {
    (time / 0.012).min((length - time) / 0.035).clamp(0.0, 1.0)
}

/// Level from end to end, for a tone that fills a loop.
pub fn steady(_time: f32, _length: f32) -> f32 {
    1.0
}

fn glide([from, to]: [f32; 2], progress: f32) -> f32 {
    from * (to / from).powf(progress)
}

/// The height at `x` of a smooth line through points in order of `x`. It is level beyond them.
pub fn curve(points: &[(f32, f32)], x: f32) -> f32 {
    let next = points.partition_point(|point| point.0 <= x);
    let (from, to) = (points[next.saturating_sub(1)], points[next.min(points.len() - 1)]);
    let share = if to.0 > from.0 { (x - from.0) / (to.0 - from.0) } else { 0.0 };
    from.1 + (to.1 - from.1) * share * share * (3.0 - 2.0 * share)
}

/// A throat or a horn, whose resonances stay put while its pitch moves. Each list is a [`curve`].
pub struct Voice {
    /// The pitch's ratio to the note's, over the note's progress from 0 to 1.
    pub bend: &'static [(f32, f32)],
    /// The level over the same progress.
    pub breath: &'static [(f32, f32)],
    /// A harmonic's level, by its frequency.
    pub resonance: &'static [(f32, f32)],
    /// The share by which the pitch wavers at random.
    pub roughness: f32,
}

/// A mono sound being built up in layers. Its noise is seeded, so a render repeats exactly.
pub struct Synth {
    pub audio: Audio,
    random: fastrand::Rng,
    start: f32,
}

impl Synth {
    pub fn new() -> Self {
        Self { audio: Audio::empty(1), random: fastrand::Rng::with_seed(1), start: 0.0 }
    }

    /// Sets when the layers that follow begin.
    pub fn at(&mut self, start: f32) -> &mut Self {
        self.start = start;
        self
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.random.f32()
    }

    fn layer(&mut self, length: f32, mut sample: impl FnMut(f32) -> f32) -> &mut Self {
        let samples: Vec<f32> =
            (0..frames_in(length)).map(|frame| sample(frame as f32 / RATE as f32)).collect();
        self.audio.add(frames_in(self.start), &samples);
        self
    }

    /// A body's partials, gliding from one pitch to another.
    pub fn tone(
        &mut self,
        body: Body,
        pitch: [f32; 2],
        length: f32,
        envelope: Envelope,
        level: f32,
    ) -> &mut Self {
        self.contour(body, |time| glide(pitch, time / length), length, envelope, level)
    }

    /// A body's partials, at a pitch that is any function of the seconds gone.
    pub fn contour(
        &mut self,
        body: Body,
        pitch: impl Fn(f32) -> f32,
        length: f32,
        envelope: Envelope,
        level: f32,
    ) -> &mut Self {
        for &(ratio, share, ring) in body.iter().filter(|mode| mode.0 * pitch(0.0) < BRIGHTEST) {
            let mut turns = 0.0;
            self.layer(length * ring, |time| {
                turns = (turns + ratio * pitch(time) / RATE as f32).fract();
                level * share * envelope(time, length * ring) * (TAU * turns).sin()
            });
        }
        self
    }

    pub fn strike(&mut self, body: Body, pitch: f32, length: f32, level: f32) -> &mut Self {
        self.tone(body, [pitch; 2], length, decay, level)
    }

    /// Strikes pitches one after another, `gap` apart, starting now.
    pub fn run(&mut self, body: Body, pitches: &[f32], gap: f32, length: f32) -> &mut Self {
        let start = self.start;
        for (index, &pitch) in pitches.iter().enumerate() {
            self.at(start + gap * index as f32).strike(body, pitch, length, 1.0);
        }
        self.at(start)
    }

    /// Noise about an octave wide around a gliding pitch, as strong as a tone of the same level.
    pub fn noise(
        &mut self,
        pitch: [f32; 2],
        length: f32,
        envelope: Envelope,
        level: f32,
    ) -> &mut Self {
        let mut random = self.random.fork();
        // Two state-variable band-passes in series: one alone lets through a hiss.
        let mut stages = [(0.0, 0.0); 2];
        self.layer(length, |time| {
            let tuning = 2.0 * (PI * glide(pitch, time / length) / RATE as f32).sin();
            let mut signal = random.f32() * 2.0 - 1.0;
            for (low, band) in &mut stages {
                *low += tuning * *band;
                *band += tuning * (signal - *low - *band);
                signal = *band;
            }
            level * envelope(time, length) * signal * 2.4 / tuning.sqrt()
        })
    }

    /// One note of a voice. As in a reed, the high harmonics come last and go first.
    pub fn call(&mut self, voice: &Voice, pitch: f32, length: f32, level: f32) -> &mut Self {
        let waver: Vec<_> = (0..=(length / WAVER) as usize)
            .map(|step| (step as f32 * WAVER, 1.0 + voice.roughness * self.between(-1.0, 1.0)))
            .collect();
        let mut turns = 0.0;
        self.layer(length, |time| {
            let pitch = pitch * curve(voice.bend, time / length) * curve(&waver, time);
            let breath = curve(voice.breath, time / length);
            turns = (turns + pitch / RATE as f32).fract();
            let harmonics = (1..=(BRIGHTEST / pitch) as usize).map(|number| {
                let number = number as f32;
                let strength = curve(voice.resonance, number * pitch) * breath.powf(number.sqrt());
                // Staggered phases keep the harmonics from piling up into a spike.
                strength * (TAU * number * turns + number * number).sin()
            });
            level * harmonics.sum::<f32>()
        })
    }

    /// Moves all that is there so far into the distance, adding echoes that fall by 60 dB over
    /// `length` and together are `level` times as strong as the sound itself.
    pub fn reverberate(&mut self, length: f32, level: f32) -> &mut Self {
        let echoes: Vec<_> = (0..(ECHOES * length) as usize)
            .map(|_| self.between(0.02, length))
            .map(|delay| (frames_in(delay), decay(delay, length)))
            .collect();
        let scale = level / echoes.iter().map(|echo| echo.1.powi(2)).sum::<f32>().sqrt();
        let direct = self.audio.samples.clone();
        for (delay, share) in echoes {
            let gain = scale * if self.random.bool() { share } else { -share };
            self.audio.add(delay, &direct.iter().map(|sample| gain * sample).collect::<Vec<_>>());
        }
        self
    }

    /// Fades all that is there so far to silence, to shorten what would ring on for long.
    pub fn fade_out(&mut self, from: f32, to: f32) {
        for (frame, sample) in self.audio.samples.iter_mut().enumerate() {
            *sample *= curve(&[(from, 1.0), (to, 0.0)], frame as f32 / RATE as f32);
        }
    }

    /// Rounds off the peaks of all that is there so far, which gives an impact more body.
    pub fn squash(&mut self) {
        let scale = DRIVE / self.audio.peak();
        self.audio.samples.iter_mut().for_each(|sample| *sample = (*sample * scale).tanh());
    }

    /// Stick and slip: a body struck at a gliding, unsteady rate (strikes a second).
    pub fn creak(&mut self, body: Body, pitch: [f32; 2], rate: [f32; 2], ring: f32, length: f32) {
        let mut time = 0.0;
        while time < length {
            let level = swell(time, length) * self.between(0.6, 1.0);
            self.at(time).strike(body, glide(pitch, time / length), ring, level);
            time += self.between(0.9, 1.1) / glide(rate, time / length);
        }
    }

    /// Debris or droplets: `count` things over `span` from now, thinning and fading as they go.
    /// `each` is given a random pitch within `pitch`, and a level.
    pub fn scatter(
        &mut self,
        count: usize,
        span: f32,
        pitch: [f32; 2],
        each: impl Fn(&mut Self, f32, f32) -> &mut Self,
    ) -> &mut Self {
        let start = self.start;
        for index in 0..count {
            let progress = (index as f32 + self.random.f32()) / count as f32;
            let pitch = glide(pitch, self.random.f32());
            each(self.at(start + span * progress.powf(1.5)), pitch, 1.0 - 0.85 * progress);
        }
        self.at(start)
    }
}

#[test]
fn a_curve_passes_through_its_points_and_is_level_beyond_them() {
    let points = [(0.0, 2.0), (1.0, 4.0), (3.0, 0.0)];
    let heights = [-1.0, 0.0, 0.5, 1.0, 2.0, 3.0, 9.0].map(|x| curve(&points, x));
    assert_eq!(heights, [2.0, 2.0, 3.0, 4.0, 2.0, 0.0, 0.0]);
}
