//! The life of the process. It lasts as long as the game's activity, because winit allows one event
//! loop.

use crate::{
    activity::{Activity, log},
    courier,
    failure::Herald,
    java,
    phone::Phone,
};
use android_activity::AndroidApp;
use anyhow::Result;
use game::winit::platform::android::EventLoopBuilderExtAndroid;
use ndk_sys::ANativeActivity;
use std::{
    ffi::c_void,
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

/// The entry point that the manifest names. The first activity with nothing to deliver is the game,
/// and any other is a [`courier`].
///
/// android-activity's `onDestroy` blocks the UI thread until the event loop returns, and winit
/// ignores the request, so the next launch would hang. By then the window has gone, and the game
/// saved when it went.
#[unsafe(no_mangle)]
unsafe extern "C" fn span_and_spire_create(
    native: *mut ANativeActivity,
    saved_state: *const c_void,
    saved_state_size: usize,
) {
    unsafe extern "C" {
        fn ANativeActivity_onCreate(_: *mut ANativeActivity, _: *const c_void, _: usize);
    }
    extern "C" fn on_destroy(_: *mut ANativeActivity) {
        end_process()
    }
    static GAME_STARTED: AtomicBool = AtomicBool::new(false);

    // SAFETY: Android passes a live activity, whose `clazz` is the instance and not its class.
    let activity = unsafe { Activity::new((*native).vm.cast(), (*native).clazz.cast()) };
    let shared = activity.call("read the intent", java::intents::shared).flatten();
    if shared.is_some() || GAME_STARTED.swap(true, Ordering::Relaxed) {
        return courier::deliver(activity, shared);
    }
    // SAFETY: only this thread touches the activity's callbacks.
    unsafe {
        ANativeActivity_onCreate(native, saved_state, saved_state_size);
        (*(*native).callbacks).onDestroy = Some(on_destroy);
    }
}

#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    // SAFETY: both are valid while `app` is.
    let activity = unsafe { Activity::new(app.vm_as_ptr(), app.activity_as_ptr()) };
    let herald = Herald::new(app.clone(), activity.clone());
    let for_panics = herald.clone();
    panic::set_hook(Box::new(move |panic| {
        log(&panic.to_string());
        for_panics.announce(panic.payload_as_str().unwrap_or("unknown error"));
    }));
    if let Err(error) = play(app, activity.clone()) {
        log(&format!("{error:#}"));
        herald.announce(&format!("{error:#}"));
    }
    activity.call("finish", java::finish);
    end_process()
}

fn play(app: AndroidApp, activity: Activity) -> Result<()> {
    let phone = Box::new(Phone::new(app.clone(), activity)?);
    let event_loop = game::EventLoop::builder().with_android_app(app).build()?;
    game::run(event_loop, game::WindowAttributes::default(), phone, game::Start::default())
}

fn end_process() -> ! {
    // SAFETY: `_exit` has no preconditions. `exit` would run C++ destructors under the feet of
    // Android's own threads.
    unsafe { libc::_exit(0) }
}
