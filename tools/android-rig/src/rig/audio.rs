//! AAudio: one stream at a time, pulled at the pace of a speaker.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

const DISCONNECTED: i32 = -899;
const UNAVAILABLE: i32 = -889;
const PCM_FLOAT: i32 = 2;

/// How many of the next opens fail.
pub static REFUSALS: AtomicU32 = AtomicU32::new(0);
/// Whether a sample other than silence has been played since this was cleared.
pub static HEARD: AtomicBool = AtomicBool::new(false);
static RUNNING: AtomicBool = AtomicBool::new(false);
static STREAM: Mutex<Option<(Builder, Option<JoinHandle<()>>)>> = Mutex::new(None);

type Fill = unsafe extern "C" fn(usize, usize, *mut f32, i32) -> i32;
type Fail = unsafe extern "C" fn(usize, usize, i32);

#[derive(Clone, Copy, Default)]
struct Builder {
    fill: Option<(Fill, usize)>,
    fail: Option<(Fail, usize)>,
    rate: i32,
    block: i32,
}

pub fn is_open() -> bool {
    STREAM.lock().unwrap().is_some()
}

/// What any change of route does to a stream.
pub fn disconnect() {
    let stream = STREAM.lock().unwrap();
    let (fail, data) =
        stream.as_ref().and_then(|it| it.0.fail).expect("a stream that hears of errors");
    // SAFETY: it was registered with this data, and the stream cannot close while it is locked.
    unsafe { fail(1, data, DISCONNECTED) };
}

stand_ins! {
    fn AAudio_createStreamBuilder(out: &mut *mut Builder) -> i32 {
        *out = Box::into_raw(Box::default());
        0
    }
    fn AAudioStreamBuilder_delete(_: Box<Builder>) -> i32 { 0 }
    fn AAudioStreamBuilder_setUsage() {}
    fn AAudioStreamBuilder_setPerformanceMode() {}
    fn AAudioStreamBuilder_setFormat(_: usize, format: i32) { assert_eq!(format, PCM_FLOAT) }
    fn AAudioStreamBuilder_setChannelCount(_: usize, channels: i32) { assert_eq!(channels, 2) }
    fn AAudioStreamBuilder_setSampleRate(builder: &mut Builder, rate: i32) { builder.rate = rate }
    fn AAudioStreamBuilder_setFramesPerDataCallback(builder: &mut Builder, block: i32) { builder.block = block }
    fn AAudioStreamBuilder_setDataCallback(builder: &mut Builder, fill: Fill, data: usize) {
        builder.fill = Some((fill, data));
    }
    fn AAudioStreamBuilder_setErrorCallback(builder: &mut Builder, fail: Fail, data: usize) {
        builder.fail = Some((fail, data));
    }
    fn AAudioStreamBuilder_openStream(builder: &Builder, out: &mut usize) -> i32 {
        let mut stream = STREAM.lock().unwrap();
        if stream.is_some() || REFUSALS.try_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok() {
            return UNAVAILABLE;
        }
        (*stream, *out) = (Some((*builder, None)), 1);
        0
    }
    fn AAudioStream_requestStart() -> i32 {
        let mut stream = STREAM.lock().unwrap();
        let (Builder { fill, rate, block, .. }, thread) = stream.as_mut().expect("an open stream");
        let ((fill, data), rate, block) = (fill.expect("a callback"), *rate, *block);
        RUNNING.store(true, Relaxed);
        *thread = Some(thread::spawn(move || {
            let mut samples = vec![0.0; block as usize * 2];
            while RUNNING.load(Relaxed) {
                fill(1, data, samples.as_mut_ptr(), block);
                HEARD.fetch_or(samples.iter().any(|sample| sample.abs() > 0.01), Relaxed);
                thread::sleep(Duration::from_secs(block as u64) / rate as u32);
            }
        }));
        0
    }
    fn AAudioStream_requestStop() -> i32 {
        RUNNING.store(false, Relaxed);
        0
    }
    fn AAudioStream_close() -> i32 {
        assert!(!RUNNING.load(Relaxed), "a stream was closed without being stopped");
        let mut stream = STREAM.lock().unwrap();
        if let Some((_, Some(thread))) = stream.take() {
            thread.join().unwrap();
        }
        0
    }
}
