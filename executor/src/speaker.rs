//! Plays the game's sound on the system's default device.

use platform::{Mix, SpeakerThread};
use std::panic::PanicHookInfo;
use tinyaudio::OutputDeviceParameters;

pub fn open(mix: Mix) -> Option<SpeakerThread> {
    #[cfg(target_os = "linux")]
    hush_alsa();
    SpeakerThread::open(mix, |Mix { rate, block, fill }| {
        let parameters = OutputDeviceParameters {
            sample_rate: rate,
            channels_count: 2,
            channel_sample_count: block,
        };
        tinyaudio::run_output_device(parameters, fill).ok()
    })
}

/// On Windows, tinyaudio's thread panics if its device goes at the wrong moment.
pub fn caused(panic: &PanicHookInfo) -> bool {
    panic.location().is_some_and(|place| place.file().contains("tinyaudio"))
}

/// With no sound card, ALSA would print ten lines at every try.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    unsafe extern "C" {
        // A C function may ignore the arguments that it is given.
        safe fn snd_lib_error_set_handler(handler: extern "C" fn()) -> i32;
    }
    extern "C" fn ignore() {}
    snd_lib_error_set_handler(ignore);
}
