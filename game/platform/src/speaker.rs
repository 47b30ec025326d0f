//! A speaker on a thread of its own, so that a sound driver that hangs cannot hang the game.

use crate::Mix;
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

/// How long a driver may take to open. Bluetooth takes up to a second.
const OPENING: Duration = Duration::from_secs(2);
/// How long a speaker is watched before it is judged.
const WATCH: Duration = Duration::from_secs(3);
/// A speaker that takes sound this many times too fast or too slowly is not playing it.
const WRONG_PACE: f64 = 8.0;

/// Dropping it silences the speaker at once, and closes it whenever the driver lets that happen.
pub struct SpeakerThread {
    meter: Arc<Meter>,
    rate: usize,
    watched_since: Instant,
    _closes_when_dropped: Sender<()>,
}

#[derive(Default)]
struct Meter {
    closed: AtomicBool,
    frames: AtomicUsize,
}

impl SpeakerThread {
    /// `open` gives whatever keeps the device playing until it is dropped.
    pub fn open<T>(mix: Mix, open: impl FnOnce(Mix) -> Option<T> + Send + 'static) -> Option<Self> {
        let (Mix { rate, block, mut fill }, meter) = (mix, Arc::<Meter>::default());
        let ((close, closed), (report, opened)) = (channel(), channel());
        let speaker = Self {
            meter: meter.clone(),
            rate,
            watched_since: Instant::now(),
            _closes_when_dropped: close,
        };
        let fill = Box::new(move |samples: &mut [f32]| {
            meter.frames.fetch_add(samples.len() / 2, Relaxed);
            if meter.closed.load(Relaxed) { samples.fill(0.0) } else { fill(samples) }
        });
        thread::spawn(move || {
            let device = open(Mix { rate, block, fill });
            if report.send(device.is_some()).is_ok() {
                let _ = closed.recv();
            }
        });
        (opened.recv_timeout(OPENING) == Ok(true)).then_some(speaker)
    }

    /// Drivers seldom say that their device has gone: they stop asking for sound, or never rest.
    pub fn has_stopped(&mut self, now: Instant) -> bool {
        let watched = now - self.watched_since;
        if watched < WATCH {
            return false;
        }
        self.watched_since = now;
        let taken = self.meter.frames.swap(0, Relaxed) as f64;
        let pace = taken / (self.rate as f64 * watched.as_secs_f64());
        !(1.0 / WRONG_PACE..WRONG_PACE).contains(&pace)
    }
}

impl Drop for SpeakerThread {
    fn drop(&mut self) {
        self.meter.closed.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Fill;

    fn loud() -> Mix {
        Mix { rate: 100, block: 10, fill: Box::new(|samples| samples.fill(1.0)) }
    }

    /// A speaker whose driver is the test.
    fn driven<T: Send + 'static>(device: T) -> (SpeakerThread, Fill) {
        let (send, fill) = channel();
        let speaker =
            SpeakerThread::open(loud(), move |mix| send.send(mix.fill).ok().map(|()| device));
        (speaker.unwrap(), fill.recv().unwrap())
    }

    #[test]
    fn a_device_that_never_closes_is_silenced_and_left_behind() {
        struct Unplugged(Sender<()>);
        impl Drop for Unplugged {
            fn drop(&mut self) {
                self.0.send(()).unwrap();
                loop {
                    thread::park();
                }
            }
        }
        let (send, closing) = channel();
        let (speaker, mut fill) = driven(Unplugged(send));
        let mut samples = [0.5; 2];
        fill(&mut samples);
        assert_eq!(samples, [1.0; 2]);
        drop(speaker);
        closing.recv().unwrap();
        fill(&mut samples);
        assert_eq!(samples, [0.0; 2]);
    }

    #[test]
    fn a_speaker_has_stopped_if_it_takes_nothing_or_never_rests() {
        let (mut speaker, mut fill) = driven(());
        let mut now = speaker.watched_since;
        assert!(!speaker.has_stopped(now + WATCH / 2));
        for (frames, stopped) in [(300, false), (0, true), (150, false), (30_000, true)] {
            fill(&mut vec![0.0; frames * 2]);
            now += WATCH;
            assert_eq!(speaker.has_stopped(now), stopped, "{frames}");
        }
    }

    #[test]
    fn no_device_is_no_speaker() {
        assert!(SpeakerThread::open(loud(), |_| None::<()>).is_none());
    }
}
