//! Runs the calls of [`crate::java`] on the right thread. One that fails is logged and no more.

use android_activity::AndroidApp;
use jni::{Env, JavaVM, errors::Result, objects::JObject, refs::Global};
use std::{ffi::CString, sync::Arc};

#[derive(Clone)]
pub struct Activity {
    app: AndroidApp,
    vm: JavaVM,
    object: Arc<Global<JObject<'static>>>,
}

impl Activity {
    pub fn new(app: &AndroidApp) -> Result<Self> {
        // SAFETY: this is the process's virtual machine.
        let vm = unsafe { JavaVM::from_raw(app.vm_as_ptr().cast()) };
        let raw = app.activity_as_ptr().cast();
        let object = vm.attach_current_thread(|env| {
            // SAFETY: this global reference is valid while `app` is, and is only borrowed.
            let borrowed = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
            env.new_global_ref(&*borrowed)
        })?;
        Ok(Self { app: app.clone(), vm, object: Arc::new(object) })
    }

    /// Runs `job` on this thread, in a frame of local references of its own. A Java exception is
    /// cleared, and comes back as `None`.
    pub fn call<T>(
        &self,
        purpose: &str,
        job: impl FnOnce(&mut Env, &JObject) -> Result<T>,
    ) -> Option<T> {
        self.vm
            .attach_current_thread(|env| job(env, &self.object))
            .inspect_err(|error| log(&format!("could not {purpose}: {error}")))
            .ok()
    }

    /// Runs `job` later on the UI thread, which alone may touch views. Never wait for it: that
    /// thread waits for the game's whenever the activity pauses or loses its window.
    pub fn post(
        &self,
        purpose: &'static str,
        job: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static,
    ) {
        let activity = self.clone();
        self.app.run_on_java_main_thread(Box::new(move || {
            activity.call(purpose, job);
        }));
    }
}

/// Writes to logcat at once. Standard error goes through a pipe, which a crash would not drain.
pub fn log(text: &str) {
    let text = CString::new(text.replace('\0', " ")).unwrap_or_default();
    let priority = ndk_sys::android_LogPriority::ANDROID_LOG_ERROR.0 as i32;
    // SAFETY: both strings end in a zero and outlive the call.
    unsafe { ndk_sys::__android_log_write(priority, c"SpanAndSpire".as_ptr(), text.as_ptr()) };
}
