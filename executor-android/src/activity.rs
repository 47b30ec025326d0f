//! Runs the calls of [`crate::java`]. One that fails is logged and no more.

use jni::{Env, JavaVM, errors::Result, objects::JObject, refs::Global};
use std::{
    ffi::{CString, c_void},
    sync::Arc,
};

#[derive(Clone)]
pub struct Activity {
    vm: JavaVM,
    object: Arc<Global<JObject<'static>>>,
}

impl Activity {
    /// # Safety
    /// `vm` must be the process's virtual machine, and `object` a global reference to an activity.
    pub unsafe fn new(vm: *mut c_void, object: *mut c_void) -> Self {
        // SAFETY: as the caller promises. The reference is only borrowed.
        let vm = unsafe { JavaVM::from_raw(vm.cast()) };
        let raw = object.cast();
        let object = vm.attach_current_thread(|env| {
            let borrowed = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
            env.new_global_ref(&*borrowed)
        });
        Self { vm, object: Arc::new(object.expect("the activity is alive")) }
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
}

/// Writes to logcat at once. Standard error goes through a pipe, which a crash would not drain.
pub fn log(text: &str) {
    let text = CString::new(text.replace('\0', " ")).unwrap_or_default();
    let priority = ndk_sys::android_LogPriority::ANDROID_LOG_ERROR.0 as i32;
    // SAFETY: both strings end in a zero and outlive the call.
    unsafe { ndk_sys::__android_log_write(priority, c"SpanAndSpire".as_ptr(), text.as_ptr()) };
}
