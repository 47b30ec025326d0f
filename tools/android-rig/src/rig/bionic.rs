//! Android's C library. glibc serves for all of it but the names and layouts that differ.

use super::graphics;
use libc::{c_char, c_void, pthread_attr_t, pthread_t};
use std::{
    ffi::{CStr, CString},
    ptr,
    sync::OnceLock,
    thread,
};

/// The status with which the library asked to end the process.
pub static EXIT: OnceLock<i32> = OnceLock::new();

/// The only library that is there to be opened.
const EGL: *mut c_void = ptr::dangling_mut();

pub fn from_glibc(name: &str) -> Option<usize> {
    let name = match name {
        "__errno" => "__errno_location",
        "strerror_r" => "__xpg_strerror_r",
        same => same,
    };
    let name = CString::new(name).ok()?;
    // SAFETY: the names end in zeros.
    let address =
        unsafe { libc::dlsym(libc::dlopen(c"libm.so.6".as_ptr(), libc::RTLD_NOW), name.as_ptr()) };
    (!address.is_null()).then_some(address as usize)
}

stand_ins! {
    /// The process stays, so that the scenario can see how it would have ended.
    fn _exit(status: i32) {
        EXIT.get_or_init(|| status);
        loop {
            thread::park();
        }
    }
    fn abort() {
        panic!("the library aborted");
    }
    fn __system_property_get(name: *const c_char, value: *mut c_char) -> i32 {
        let known = match CStr::from_ptr(name).to_bytes() {
            b"debug.spanandspire.observe" => c"1",
            b"ro.build.version.sdk" => c"30",
            _ => c"",
        };
        libc::strcpy(value, known.as_ptr());
        known.count_bytes() as i32
    }
    /// This machine's variables are not a phone's.
    fn getenv() -> usize { 0 }
    fn sysconf(name: i32) -> libc::c_long {
        libc::sysconf(match name {
            0x27 | 0x28 => libc::_SC_PAGESIZE,
            0x60 | 0x61 => libc::_SC_NPROCESSORS_ONLN,
            other => panic!("sysconf({other})"),
        })
    }

    // glibc's attributes are too large for the room that the library leaves, so only the size of
    // the stack is kept.
    fn pthread_attr_init(stack: &mut usize) -> i32 {
        *stack = 1 << 20;
        0
    }
    fn pthread_attr_setstacksize(stack: &mut usize, size: usize) -> i32 {
        *stack = size;
        0
    }
    fn pthread_atfork() -> i32 { 0 }
    fn pthread_attr_destroy() -> i32 { 0 }
    fn pthread_create(thread: *mut pthread_t, stack: &usize, start: extern "C" fn(*mut c_void) -> *mut c_void, argument: *mut c_void) -> i32 {
        let mut attributes: pthread_attr_t = std::mem::zeroed();
        libc::pthread_attr_init(&mut attributes);
        libc::pthread_attr_setstacksize(&mut attributes, *stack);
        libc::pthread_create(thread, &attributes, start, argument)
    }

    fn dlopen(name: *const c_char) -> *mut c_void {
        if CStr::from_ptr(name) == c"libEGL.so" { EGL } else { ptr::null_mut() }
    }
    fn dlsym(library: *mut c_void, name: *const c_char) -> usize {
        if library == EGL { graphics::function(CStr::from_ptr(name)) } else { 0 }
    }
    fn dlerror() -> *const c_char { ptr::null() }
    fn dlclose() -> i32 { 0 }
    fn dladdr() -> i32 { 0 }
}
