//! Plays the game's sound through AAudio.

use crate::activity::log;
use ndk::audio::{
    AudioCallbackResult, AudioError, AudioFormat, AudioPerformanceMode, AudioStream,
    AudioStreamBuilder, AudioUsage,
};
use platform::{Arrival, Mix, SpeakerThread};
use std::{
    slice,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::{Duration, Instant},
};

/// Frames mixed at a time: 12 ms. Left to choose, AAudio varies it, and the mixer then allocates.
const BLOCK: i32 = 512;
/// Android 11 may still be inside the callback just after a stream has stopped.
const STOPPING: Duration = Duration::from_millis(20);

pub struct Speaker {
    thread: SpeakerThread,
    errors: Receiver<AudioError>,
}

impl Speaker {
    pub fn open(mix: Mix) -> Option<Self> {
        let (report, errors) = channel();
        let open = |mix| {
            Playing::start(mix, report).inspect_err(|it| log(&format!("no sound: {it}"))).ok()
        };
        Some(Self { thread: SpeakerThread::open(mix, open)?, errors })
    }

    /// A stream is disconnected by any change of route, even with the same devices connected.
    pub fn loss(&mut self) -> Option<Arrival> {
        match self.errors.try_recv() {
            Ok(AudioError::Disconnected) => Some(Arrival::SpeakerChanged),
            Ok(_) => Some(Arrival::SpeakerStopped),
            Err(_) => self.thread.has_stopped(Instant::now()).then_some(Arrival::SpeakerStopped),
        }
    }
}

struct Playing(AudioStream);

impl Playing {
    fn start(
        Mix { rate, mut fill, .. }: Mix,
        report: Sender<AudioError>,
    ) -> Result<Self, AudioError> {
        let stream = AudioStreamBuilder::new()?
            .usage(AudioUsage::Game)
            .performance_mode(AudioPerformanceMode::LowLatency)
            .format(AudioFormat::PCM_Float)
            .channel_count(2)
            .sample_rate(rate as i32)
            .frames_per_data_callback(BLOCK)
            .data_callback(Box::new(move |_, samples, frames| {
                // SAFETY: a stream opens in the format asked for or not at all, and AAudio lends
                // room for this many frames of it.
                fill(unsafe { slice::from_raw_parts_mut(samples.cast(), frames as usize * 2) });
                AudioCallbackResult::Continue
            }))
            .error_callback(Box::new(move |_, error| _ = report.send(error)))
            .open_stream()?;
        stream.request_start()?;
        Ok(Self(stream))
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        // A disconnected stream has stopped already, and says so with an error.
        let _ = self.0.request_stop();
        thread::sleep(STOPPING);
    }
}
