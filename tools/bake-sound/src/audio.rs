//! Sampled sound, and the edits and measurements made on it.

use anyhow::Result;
use ebur128::{EbuR128, Mode};

/// Frames a second: the mixer's own rate, so nothing is resampled.
pub const RATE: usize = 44_100;
/// A tail is cut where it has fallen this far below the peak (dB), under any music.
const TAIL_DB: f32 = -46.0;
/// Frames over which a one-shot fades in (1 ms) and out (30 ms).
const FADES: (usize, usize) = (44, 1_323);
/// Frames of silence on each side of a one-shot (6 ms), which hold what the codec smears.
const MARGIN: usize = 256;

pub fn frames_in(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

pub fn seconds_in(frames: usize) -> f32 {
    frames as f32 / RATE as f32
}

pub fn decibels(amplitude: f32) -> f32 {
    20.0 * amplitude.max(1e-6).log10()
}

pub fn amplitude(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}

/// Interleaved samples, with full scale at 1.
#[derive(Clone, Debug)]
pub struct Audio {
    pub channels: usize,
    pub samples: Vec<f32>,
}

impl Audio {
    pub fn empty(channels: usize) -> Self {
        Self { channels, samples: Vec::new() }
    }

    pub fn frames(&self) -> usize {
        self.samples.len() / self.channels
    }

    pub fn peak(&self) -> f32 {
        self.samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    pub fn amplified(mut self, decibels: f32) -> Self {
        let gain = amplitude(decibels);
        self.samples.iter_mut().for_each(|sample| *sample *= gain);
        self
    }

    /// Adds interleaved samples from a frame onwards, growing to hold them.
    pub fn add(&mut self, frame: usize, samples: &[f32]) {
        let start = frame * self.channels;
        self.samples.resize(self.samples.len().max(start + samples.len()), 0.0);
        self.samples[start..].iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }

    pub fn mono(&self) -> Self {
        let mean = |frame: &[f32]| frame.iter().sum::<f32>() / self.channels as f32;
        Self { channels: 1, samples: self.samples.chunks(self.channels).map(mean).collect() }
    }

    /// One turn of this sound repeated every `frames`: what rings on past the end joins the start.
    pub fn folded(&self, frames: usize) -> Self {
        let length = frames * self.channels;
        let mut turn = Self { channels: self.channels, samples: vec![0.0; length] };
        self.samples.chunks(length).for_each(|lap| turn.add(0, lap));
        turn
    }

    /// A mono one-shot without its inaudible tail, starting and ending in silence.
    pub fn trimmed(mut self) -> Self {
        let floor = self.peak() * amplitude(TAIL_DB);
        let length = self.samples.iter().rposition(|sample| sample.abs() > floor).unwrap_or(0);
        self.samples.truncate(length);
        for (index, sample) in self.samples.iter_mut().enumerate() {
            let rise = index as f32 / FADES.0 as f32;
            let fall = (length - 1 - index) as f32 / FADES.1 as f32;
            *sample *= rise.min(fall).min(1.0);
        }
        self.samples.splice(0..0, [0.0; MARGIN]);
        self.samples.extend([0.0; MARGIN]);
        self
    }

    /// Integrated loudness by ITU-R BS.1770, in LUFS. Its gate ignores a part's rests.
    pub fn loudness(&self) -> Result<f32> {
        let mut meter = EbuR128::new(self.channels as u32, RATE as u32, Mode::I)?;
        meter.add_frames_f32(&self.samples)?;
        Ok(meter.loudness_global()? as f32)
    }

    /// The loudness of the loudest 400 ms, in LUFS: the measure for sounds too short to integrate.
    pub fn loudest_moment(&self) -> Result<f32> {
        let mut meter = EbuR128::new(self.channels as u32, RATE as u32, Mode::M)?;
        let mut loudest = f64::NEG_INFINITY;
        for hop in self.samples.chunks(self.channels * RATE / 50) {
            meter.add_frames_f32(hop)?;
            loudest = loudest.max(meter.loudness_momentary()?);
        }
        Ok(loudest as f32)
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn sine(hertz: f64, peak: f32, frames: usize) -> Audio {
        let step = std::f64::consts::TAU * hertz / RATE as f64;
        let samples = (0..frames).map(|frame| peak * (step * frame as f64).sin() as f32).collect();
        Audio { channels: 1, samples }
    }

    #[test]
    fn both_meters_read_the_standards_reference_tone() {
        let tone = sine(997.0, 1.0, RATE);
        assert!((tone.loudness().unwrap() + 3.01).abs() < 0.05);
        assert!((tone.loudest_moment().unwrap() + 3.01).abs() < 0.05);
    }

    #[test]
    fn folding_lays_the_tail_over_the_start_of_each_channel() {
        let audio = Audio { channels: 2, samples: vec![1.0, 2.0, 3.0, 4.0, 10.0, 20.0] };
        assert_eq!(audio.folded(2).samples, [11.0, 22.0, 3.0, 4.0]);
    }
}
