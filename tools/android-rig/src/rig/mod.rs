//! The parts of the rig, and the table of every stand-in that the library is linked to.

/// Defines stand-ins for C functions, and `find`, which looks one up by name.
macro_rules! stand_ins {
    ($($(#[$note:meta])* fn $name:ident($($argument:tt: $kind:ty),* $(,)?) $(-> $result:ty)? $body:block)*) => {
        $(
            $(#[$note])*
            #[allow(non_snake_case, unsafe_op_in_unsafe_fn)]
            unsafe extern "C" fn $name($($argument: $kind),*) $(-> $result)? $body
        )*
        pub fn find(name: &str) -> Option<usize> {
            [$((stringify!($name), $name as *const () as usize)),*]
                .into_iter()
                .find_map(|(known, address)| (known == name).then_some(address))
        }
    };
}

mod activity;
mod audio;
mod bionic;
mod graphics;
mod input;
mod java;
mod loader;
mod log;
mod looper;
mod scenarios;
mod window;

use anyhow::{Result, bail};
use std::{env, fs, path::Path};

fn stand_in(name: &str) -> Option<usize> {
    let parts = [audio::find, input::find, log::find, looper::find, window::find, bionic::find];
    extern "C" fn unexpected() {
        panic!("the library unwound, or read one of the APK's assets");
    }
    let is_unexpected = name.starts_with("_Unwind_") || name.starts_with("AAsset");
    let own = parts.iter().find_map(|find| find(name));
    own.or(is_unexpected.then_some(unexpected as *const () as usize))
        .or_else(|| bionic::from_glibc(name))
}

fn run() -> Result<()> {
    let [_, jvm, library, classes, pictures, scenario] = &env::args().collect::<Vec<_>>()[..]
    else {
        bail!("usage: android-rig LIBJVM LIBRARY CLASSES PICTURES SCENARIO");
    };
    let entry = loader::load(&fs::read(library)?, "span_and_spire_create", stand_in)?;
    let device = activity::Device::boot(entry, jvm, classes)?;
    scenarios::play(scenario, &device, Path::new(pictures))?;
    log::say(&format!("{scenario}: passed on {}", env::consts::ARCH));
    Ok(())
}

pub fn main() -> ! {
    log::begin();
    log::end(run())
}
