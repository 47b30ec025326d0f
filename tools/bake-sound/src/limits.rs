//! What a finished file must satisfy, measured on its decoded samples.

use crate::audio::{Audio, RATE, decibels};
use anyhow::Result;
use std::fmt;

/// Every piece's integrated loudness, in LUFS, so that no district is louder than another.
pub const MUSIC_LUFS: f32 = -20.0;
/// Bytes. The web build fetches each piece when it is first wanted.
const PIECE_BYTES: usize = 450_000;
/// Bytes for all effects together: every build embeds them.
pub const EFFECTS_BYTES: usize = 325_000;
/// Bytes for all the ambience together, which every build embeds too.
pub const AMBIENCE_BYTES: usize = 32_000;
/// Peaks in dBFS, which leave the mixer room to add sounds together.
const MUSIC_PEAK: f32 = -4.0;
const EFFECT_PEAK: f32 = -6.0;
/// How far a file may be from its intended loudness, in LU.
const TOLERANCE: f32 = 1.0;
/// The engine panics on very short sounds; an effect has more frames than this.
pub const SHORTEST: usize = 2_000;
/// The loudest first or last sample of a one-shot, in dBFS, that makes no click.
const EDGE: f32 = -60.0;
/// Frames on each side of a seam (25 ms) that it is compared with.
const NEIGHBOURS: usize = 1_100;

/// The join between a loop's end and its start, in the worse channel.
pub struct Seam {
    /// The difference between the last sample and the first.
    step: f32,
    /// The waveform's bend there (its second difference), over the sharpest bend nearby.
    /// A click is a bend that stands out, which the step alone does not show.
    bend: f32,
}

impl Seam {
    pub fn of(audio: &Audio) -> Self {
        let mut seam = Self { step: 0.0, bend: 0.0 };
        let frames = audio.frames();
        for channel in 0..audio.channels {
            let around: Vec<f32> = (frames - NEIGHBOURS..frames + NEIGHBOURS)
                .map(|frame| audio.samples[frame % frames * audio.channels + channel])
                .collect();
            let sharpest = |run: &[f32]| {
                run.windows(3).map(|w| (w[0] - 2.0 * w[1] + w[2]).abs()).fold(1e-6, f32::max)
            };
            let (end, start) = around.split_at(NEIGHBOURS);
            let across = sharpest(&around[NEIGHBOURS - 2..NEIGHBOURS + 2]);
            seam.step = seam.step.max((start[0] - end[NEIGHBOURS - 1]).abs());
            seam.bend = seam.bend.max(across / sharpest(end).max(sharpest(start)));
        }
        seam
    }

    pub fn is_clean(&self) -> bool {
        self.bend <= 1.0
    }
}

/// What a file is meant to be.
#[derive(Clone, Copy)]
pub enum Spec {
    Music { frames: usize },
    Effect { lufs: f32, loop_frames: Option<usize> },
}

/// A file's measurements, and each limit that it breaks.
pub struct Report {
    frames: usize,
    bytes: usize,
    lufs: f32,
    peak: f32,
    ends: String,
    pub faults: Vec<&'static str>,
}

impl Report {
    pub const HEADINGS: &str = " seconds   frames   bytes   LUFS   peak  ends (dBFS)";

    pub fn new(audio: &Audio, bytes: usize, spec: Spec) -> Result<Self> {
        let (frames, peak) = (audio.frames(), decibels(audio.peak()));
        let mut faults = Vec::new();
        let mut require = |holds: bool, fault| faults.extend((!holds).then_some(fault));
        let (lufs, target, ceiling, channels, loop_frames) = match spec {
            Spec::Music { frames: length } => {
                require((45 * RATE..=70 * RATE).contains(&frames), "not 45 to 70 s long");
                require(bytes <= PIECE_BYTES, "file too big");
                (audio.loudness()?, MUSIC_LUFS, MUSIC_PEAK, 2, Some(length))
            }
            Spec::Effect { lufs, loop_frames } => {
                require(frames > SHORTEST, "too short");
                (audio.loudest_moment()?, lufs, EFFECT_PEAK, 1, loop_frames)
            }
        };
        require(audio.channels == channels, "wrong number of channels");
        require((lufs - target).abs() <= TOLERANCE, "wrong loudness");
        require(peak < ceiling, "peak too high");
        let ends = if let Some(length) = loop_frames {
            let seam = Seam::of(audio);
            require(frames == length, "wrong loop length");
            require(seam.is_clean(), "click at the seam");
            format!("step {:.0}, bend {:.2}", decibels(seam.step), seam.bend)
        } else {
            let edge = decibels(audio.samples[0].abs().max(audio.samples[frames - 1].abs()));
            require(edge < EDGE, "click at an end");
            format!("edge {edge:.0}")
        };
        Ok(Self { frames, bytes, lufs, peak, ends, faults })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { frames, bytes, lufs, peak, ends, faults } = self;
        let seconds = *frames as f32 / RATE as f32;
        write!(f, "{seconds:8.2} {frames:8} {bytes:7} {lufs:6.1} {peak:6.1}  {ends}")?;
        faults.iter().try_for_each(|fault| write!(f, "  FAULT: {fault}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::tests::sine;

    fn faults(audio: Audio, loop_frames: Option<usize>) -> Vec<&'static str> {
        Report::new(&audio, 0, Spec::Effect { lufs: -23.0, loop_frames }).unwrap().faults
    }

    #[test]
    fn a_loop_must_hold_whole_cycles_and_keep_its_length() {
        assert!(faults(sine(1_000.0, 0.1, RATE), Some(RATE)).is_empty());
        assert_eq!(faults(sine(1_000.25, 0.1, RATE), Some(RATE)), ["click at the seam"]);
        assert_eq!(faults(sine(1_000.0, 0.1, 2 * RATE), Some(RATE)), ["wrong loop length"]);
    }

    #[test]
    fn a_one_shot_must_end_in_silence_at_its_level() {
        let cut_off = sine(1_000.25, 0.1, RATE);
        assert_eq!(faults(cut_off.clone(), None), ["click at an end"]);
        assert!(faults(cut_off.clone().trimmed(), None).is_empty());
        let loud = cut_off.trimmed().amplified(16.0);
        assert_eq!(faults(loud, None), ["wrong loudness", "peak too high"]);
    }
}
