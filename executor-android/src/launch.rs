//! The life of the process. It lasts as long as one activity, because winit allows one event loop.

use crate::{
    activity::{Activity, log},
    java,
    phone::Phone,
};
use android_activity::AndroidApp;
use anyhow::{Context, Result};
use game::winit::platform::android::EventLoopBuilderExtAndroid;
use ndk_sys::ANativeActivity;
use std::{ffi::c_void, panic, thread, time::Duration};

/// How long Android shows a long toast. It calls an app unresponsive after five seconds.
const TOAST_TIME: Duration = Duration::from_millis(3500);

/// The entry point that the manifest names: android-activity's own, with another `onDestroy`.
///
/// android-activity's `onDestroy` blocks the UI thread until the event loop returns, and winit
/// ignores the request, so the next launch would hang. By then the window has gone, and the game
/// saved when it went.
#[unsafe(no_mangle)]
unsafe extern "C" fn span_and_spire_create(
    activity: *mut ANativeActivity,
    saved_state: *const c_void,
    saved_state_size: usize,
) {
    unsafe extern "C" {
        fn ANativeActivity_onCreate(_: *mut ANativeActivity, _: *const c_void, _: usize);
    }
    extern "C" fn on_destroy(_: *mut ANativeActivity) {
        end_process()
    }
    // SAFETY: Android passes a live activity, and only this thread touches its callbacks.
    unsafe {
        ANativeActivity_onCreate(activity, saved_state, saved_state_size);
        (*(*activity).callbacks).onDestroy = Some(on_destroy);
    }
}

#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    let activity = Activity::new(&app).expect("the activity is alive while android_main runs");
    let for_panics = activity.clone();
    panic::set_hook(Box::new(move |panic| {
        log(&panic.to_string());
        show_failure(&for_panics, panic.payload_as_str().unwrap_or("unknown error"));
    }));
    if let Err(error) = play(app, activity.clone()) {
        log(&format!("{error:#}"));
        show_failure(&activity, &format!("{error:#}"));
    }
    activity.call("finish", java::finish);
    end_process()
}

fn play(app: AndroidApp, activity: Activity) -> Result<()> {
    let saves = app.internal_data_path().context("Android gave no folder for saves")?;
    let event_loop = game::EventLoop::builder().with_android_app(app).build()?;
    let phone = Box::new(Phone::new(activity, saves));
    game::run(event_loop, game::WindowAttributes::default(), phone, game::Start::default())
}

/// Keeps the process alive while the player reads why it is about to end.
fn show_failure(activity: &Activity, cause: &str) {
    let text = game::t!("stopped", why = cause);
    activity.post("show a failure", move |env, activity| java::toast(env, activity, &text));
    thread::sleep(TOAST_TIME);
}

fn end_process() -> ! {
    // SAFETY: `_exit` has no preconditions. `exit` would run C++ destructors under the feet of
    // Android's own threads.
    unsafe { libc::_exit(0) }
}
